import { describe, expect, it } from '@jest/globals';
import { journalEntrySchema, runAgent } from '#runtime';
import { agentAsking, run, scriptedModel, tool } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

describe('journal', () => {
  it('stores each step with its agent and tokens, and logs it under the trace id without its contents', async () => {
    const lines: object[] = [];
    const { model, requests } = await scriptedModel(
      inTurn({ calls: [['look', { passport: 'E12345678' }]] }, { text: 'Done' }),
    );
    const attempt = run({ model, log: { debug: (fields) => lines.push(fields), warn() {} } });
    await runAgent(agentAsking([tool('look', (input) => input)]), null, attempt);

    const entries = JSON.parse(JSON.stringify(attempt.store.entries)).map((entry: unknown) =>
      journalEntrySchema.parse(entry),
    );
    expect(entries).toMatchObject([
      {
        kind: 'decision',
        agent: 'clerk',
        decider: 'model',
        modelCalls: [{ model: 'qwen-plus', usage: { input: requests[0]!.promptTokens } }],
      },
      { kind: 'result', callId: 'c1' },
      { kind: 'decision', decider: 'model', speech: { checked: 'Done' } },
      { kind: 'decision', decider: 'playbook', calls: [] },
    ]);
    const tokens = requests[0]!.promptTokens + requests[0]!.replyTokens;
    expect(lines[0]).toMatchObject({
      traceId: 'run-1',
      durationMs: expect.any(Number),
      tokens,
      tools: ['look'],
    });
    expect(JSON.stringify(lines)).not.toContain('E12345678');
  });
});
