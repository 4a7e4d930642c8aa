import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { runAgent, type Tool } from '#runtime';
import { agentCalling, gate, mapCache, run, tool } from '../../../test/support/runtime.js';
import { breaker } from './breaker.js';
import { journal } from './journal.js';

const remote = { failed: (output: unknown) => output === 'down', unavailable: () => 'resting' };

afterEach(() => void jest.restoreAllMocks());

describe('breaker', () => {
  const hooks = [breaker({ timeoutMs: 100, failures: 2, restMs: 30_000 }), journal];

  it('aborts a sub-agent that timed out before it is tried again, and records nothing more from it', async () => {
    const late = gate();
    const signals: AbortSignal[] = [];
    const work = tool(
      'work',
      (_, { signal }) => (signals.push(signal) === 1 ? late.opened.then(() => 'late') : signals[0]!.aborted),
      { untimed: true },
    );
    const attempt = run({ hooks });
    const handOver = tool('hand_over', (_, use) =>
      use.delegate(agentCalling([work]), null).then(({ moves }) => moves[0]!.outcome),
    );
    const { moves } = await runAgent(agentCalling([handOver]), null, attempt);
    expect(moves.map(({ outcome }) => outcome)).toEqual([
      { ok: false, error: 'hand_over timed out.' },
      { ok: true, output: { ok: true, output: true } },
    ]);
    late.open();
    await new Promise((resolve) => setImmediate(resolve));
    expect(JSON.stringify(attempt.store.entries)).not.toContain('late');
  });

  it('holds a tool to its own time limit', async () => {
    const patient = [breaker({ timeoutMs: 1, failures: 2, restMs: 30_000 }), journal];
    const slow = tool('wait', () => new Promise((done) => setTimeout(done, 20, 'done')), {
      timeoutMs: 60_000,
    });
    const { moves } = await runAgent(agentCalling([slow]), null, run({ hooks: patient }));
    expect(moves[0]!.outcome).toEqual({ ok: true, output: 'done' });
  });

  it("gives a remote tool's own answer for a time-out", async () => {
    const { moves } = await runAgent(
      agentCalling([tool('search', () => gate().opened, { remote })]),
      null,
      run({ hooks }),
    );
    expect(moves[0]!.outcome).toEqual({ ok: true, output: 'resting' });
  });

  it('rests a failing tool for everyone who shares the cache, until a trial call works', async () => {
    const cache = mapCache();
    let supplier = 'down';
    let people = 0;
    const search: Tool<unknown> = tool('search', () => supplier, { remote });
    const now = jest.spyOn(Date, 'now');
    const searchAt = async (seconds: number) => {
      now.mockReturnValue(seconds * 1000);
      const { moves } = await runAgent(
        agentCalling([search]),
        null,
        run({ hooks, cache, caller: `person-${++people}` }),
      );
      return (moves[0]!.outcome as { output: string }).output;
    };
    expect([await searchAt(0), await searchAt(1), await searchAt(2)]).toEqual(['down', 'down', 'resting']);
    expect([await searchAt(40), await searchAt(41)]).toEqual(['down', 'resting']);
    supplier = 'up';
    expect([await searchAt(50), await searchAt(80), await searchAt(81)]).toEqual(['resting', 'up', 'up']);
  });
});
