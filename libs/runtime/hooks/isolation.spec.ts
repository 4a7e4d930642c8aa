import { describe, expect, it } from '@jest/globals';
import { runAgent } from '#runtime';
import {
  agentAsking,
  agentCalling,
  gate,
  mapCache,
  run,
  scriptedModel,
  tool,
} from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

describe('isolation', () => {
  it("lets no context, memory, cache entry or result cross when two people's runs interleave", async () => {
    const cache = mapCache();
    const bothWrote = gate();
    const remember = tool('remember', async (_, use) => {
      await use.once('note', async () => use.context);
      await use.cache.set('note', use.context as string, 1000);
      if (cache.entries.size === 2) bothWrote.open();
      return bothWrote.opened.then(() => null);
    });
    const recall = tool('recall', async (_, use) => [
      await use.once('note', async () => 'forgotten'),
      await use.cache.get('note'),
    ]);
    const agent = agentCalling([remember], [recall]);
    const states = await Promise.all(
      ['first', 'second'].map((caller) => runAgent(agent, caller, run({ caller, cache }))),
    );
    expect(states.map(({ moves }) => moves[1]!.outcome)).toEqual([
      { ok: true, output: ['first', 'first'] },
      { ok: true, output: ['second', 'second'] },
    ]);
  });

  it.each([{ userId: 'other' }, { filter: [{ person_id: 'other' }] }, { apiKey: 'k' }])(
    'vetoes %j from the model',
    async (input) => {
      let calls = 0;
      const { model, requests } = await scriptedModel(
        inTurn({ calls: [['trips', input]] }, { text: 'Sorry.' }),
      );
      await runAgent(agentAsking([tool('trips', () => ++calls)]), null, run({ model }));
      expect([calls, requests[1]!.results[0].error]).toEqual([
        0,
        expect.stringContaining('signed-in person'),
      ]);
    },
  );
});
