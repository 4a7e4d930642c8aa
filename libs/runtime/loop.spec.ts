import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { HOOKS, Refusal, runAgent, type Hook } from '#runtime';
import { agentAsking, agentCalling, gate, run, scriptedModel, tool } from '../../test/support/runtime.js';
import { inTurn } from '../../test/support/scripted-model.js';

describe('a playbook', () => {
  it('runs a step in parallel and keeps its results in the order asked for', async () => {
    const second = gate();
    const tools = [
      tool('slow', () => second.opened.then(() => 'a')),
      tool('quick', () => (second.open(), 'b')),
    ];
    const { moves } = await runAgent(agentCalling(tools), null, run());
    expect(moves.map(({ outcome }) => outcome)).toEqual(['a', 'b'].map((output) => ({ ok: true, output })));
  });

  it("drops a failed call's events and writes, tries once more, and then stops the run", async () => {
    const written: string[] = [];
    const broken = tool('broken', (_, use) => {
      use.emit({ type: 'half', data: null });
      use.write(async () => void written.push('half'));
      throw new Error('No disk');
    });
    const attempt = run();
    await expect(runAgent(agentCalling([broken]), null, attempt)).rejects.toThrow(
      'broken keeps failing: No disk',
    );
    expect(attempt.store.entries.filter(({ kind }) => kind === 'result')).toHaveLength(2);
    expect([...written, ...attempt.store.events]).toEqual([]);
  });

  it('gives a sub-agent only the context that was handed to it', async () => {
    const inner = {
      ...agentCalling([tool('look', (_, { context, state }) => [context, state.moves.length])]),
      name: 'inner',
    };
    const outer = agentCalling(
      [tool('first', () => 1)],
      [tool('hand_over', (_, use) => use.delegate(inner, 'dossier'))],
    );
    const attempt = run();
    await runAgent(outer, 'everything', attempt);
    expect(attempt.store.entries).toContainEqual(
      expect.objectContaining({ agent: 'inner', scope: 'c2', outcome: { ok: true, output: ['dossier', 1] } }),
    );
  });
});

describe('the hook pipeline', () => {
  const failing = () => Promise.reject(new Error('Hook fault'));
  const withHook = (hook: Hook) => run({ hooks: [hook, ...HOOKS] });
  const agent = agentCalling([tool('work', () => 'done')]);

  it('goes on when an observer fails', async () => {
    expect(
      await runAgent(agent, null, withHook({ name: 'o', role: 'observer', onStep: failing })),
    ).toMatchObject({ finished: true });
  });

  it('stops when a guard fails, inside a sub-agent too', async () => {
    const outer = agentCalling([tool('hand_over', (_, use) => use.delegate(agent, null))]);
    const attempt = withHook({
      name: 'g',
      role: 'guard',
      aroundTool: (call, use, next) => (call.tool === 'work' ? failing() : next(use)),
    });
    await expect(runAgent(outer, null, attempt)).rejects.toThrow('Hook fault');
    expect(attempt.store.entries.filter(({ kind }) => kind === 'result')).toEqual([]);
  });
});

describe('the model as decider', () => {
  const lookUp = tool('look_up', (input) => input, { input: z.object({ page: z.int() }) });

  it('reads each bad call as an error and carries on', async () => {
    const gated = tool('gated', () => Promise.reject(new Refusal('Search first.')));
    const hidden = tool('hidden', () => 'secret', { playbookOnly: true });
    const { model, requests, refused } = await scriptedModel(
      inTurn(
        {
          calls: [
            ['no such tool'],
            ['look_up', '{"page": '],
            ['look_up', { page: 'x' }],
            ['gated'],
            ['hidden'],
          ],
        },
        { text: 'Sorry.' },
      ),
    );
    const state = await runAgent(agentAsking([lookUp, gated, hidden]), null, run({ model }));
    expect(requests[0]!.body.tools!.map((each) => each.function.name)).toEqual(['look_up', 'gated']);
    expect(requests[1]!.results.map(({ error }) => error)).toEqual([
      'There is no tool named no such tool.',
      expect.stringContaining('expected object'),
      expect.stringContaining('page'),
      'Search first.',
      'There is no tool named hidden.',
    ]);
    expect([state.modelAnswer, refused]).toEqual(['Sorry.', []]);
  });

  it('closes the call pending at the 15th iteration, and the playbook goes on', async () => {
    const { model, requests } = await scriptedModel(({ results }) => ({
      calls: [['look_up', { page: results.length }]],
    }));
    const finish = tool('finish', () => null);
    const agent = { ...agentCalling([finish]), tools: [lookUp, finish], mind: agentAsking([]).mind };
    const state = await runAgent(agent, null, run({ model, playbooks: false }));
    expect(requests).toHaveLength(15);
    expect(state.moves.filter(({ outcome }) => !outcome)).toEqual([]);
    expect(state.moves.at(-1)).toMatchObject({ call: { tool: 'finish' }, decider: 'playbook' });
    expect(state.modelFault).toBe('looping');
  });

  it('is cut short when it repeats itself', async () => {
    const { model, requests } = await scriptedModel(inTurn({ calls: [['look_up', { page: 1 }]] }));
    expect(await runAgent(agentAsking([lookUp]), null, run({ model }))).toMatchObject({
      modelFault: 'looping',
    });
    expect(requests).toHaveLength(3);
  });

  it('is not asked again in a run where it has failed', async () => {
    const { model, requests } = await scriptedModel(inTurn({ json: { wrong: 'shape' } }));
    const question = {
      name: 'score',
      prompt: 'Score it.',
      schema: z.object({ score: z.number() }),
      situation: null,
    };
    const asking = (name: string) => tool(name, (_, use) => use.ask(question));
    const state = await runAgent(agentCalling([asking('first')], [asking('second')]), null, run({ model }));
    expect(state.moves.map(({ outcome }) => outcome)).toEqual([1, 2].map(() => ({ ok: true, output: null })));
    expect([state.modelFault, requests.length]).toEqual(['garbled', 1]);
  });

  it('is stopped with its tools, and nothing more is recorded', async () => {
    const controller = new AbortController();
    let toolSignal!: AbortSignal;
    const endless = tool('endless', (_, { signal }) => {
      toolSignal = signal;
      controller.abort(new Error('Stopped'));
      return gate().opened;
    });
    const { model } = await scriptedModel(inTurn({ calls: [['endless']] }));
    const attempt = run({ model, signal: controller.signal });
    await expect(runAgent(agentAsking([endless]), null, attempt)).rejects.toThrow('Stopped');
    expect(toolSignal.aborted).toBe(true);
    expect(attempt.store.entries.map(({ kind }) => kind)).toEqual(['decision']);
  });
});
