import { describe, expect, it } from '@jest/globals';
import { runAgent } from '#runtime';
import { agentAsking, run, scriptedModel, tool } from '../../../test/support/runtime.js';

describe('thinking', () => {
  it("is on for judgement only, and until the run's 2,048 tokens are spent", async () => {
    // The scripted model spends 300 reasoning tokens on each call that lets it think.
    const { model, requests } = await scriptedModel(({ results: { length } }) =>
      length < 8 ? { calls: [['next', { length }]] } : { text: 'Done.' },
    );
    const agent = agentAsking([tool('next', () => null)], {
      step: ({ moves }) => ({ skill: null, phase: moves.length === 0 ? 'routine' : 'judgement' }),
    });
    await runAgent(agent, null, run({ model }));
    expect(requests.map(({ body }) => body.thinking_budget ?? 0)).toEqual([
      0, 2048, 1748, 1448, 1148, 848, 548, 0, 0,
    ]);
  });
});
