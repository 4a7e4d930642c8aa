import { describe, expect, it } from '@jest/globals';
import { runAgent } from '#runtime';
import { agentAsking, run, scriptedModel, tool } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';
import { CONTEXT_BUDGET } from './compression.js';

const page = (number: number) =>
  Array.from({ length: 20 }, (_, row) => `${number}-${row} ${'高铁二等座'.repeat(20)}`);
const lookUp = tool('look_up', (input) => page((input as { page: number }).page));
const situation = () => ({ budget: '¥2,500' });

describe('compression', () => {
  it('leaves a prompt under its budget alone', async () => {
    const { model, requests } = await scriptedModel(
      inTurn({ calls: [['look_up', { page: 1 }]] }, { text: 'Done.' }),
    );
    await runAgent(
      agentAsking([lookUp]),
      null,
      run({ model, history: async () => [{ text: 'Hello', answer: 'Hi' }] }),
    );
    expect(requests[1]!.results).toEqual([page(1)]);
    expect(requests[1]!.opening).toContain('[{"text":"Hello","answer":"Hi"}]');
  });

  it('offloads the oldest big results first, and keeps the latest', async () => {
    const { model, requests } = await scriptedModel(({ results: { length } }) =>
      length < 8 ? { calls: [['look_up', { page: length }]] } : { text: 'Done.' },
    );
    await runAgent(agentAsking([lookUp]), null, run({ model }));
    const { results, promptTokens } = requests.at(-1)!;
    expect([results[0], results[7]]).toEqual([{ offloaded: expect.any(String) }, page(7)]);
    expect(promptTokens).toBeLessThan(CONTEXT_BUDGET);
  });

  it('summarises old turns, and keeps the latest ones and the situation', async () => {
    const history = Array.from({ length: 300 }, (_, turn) => ({
      text: `第${turn}次：${'改一下行程'.repeat(12)}`,
      answer: '好的',
    }));
    const { model, requests } = await scriptedModel(inTurn({ text: 'Done.' }));
    await runAgent(agentAsking([], { situation }), null, run({ model, history: async () => history }));
    const [{ opening, promptTokens, situation: seen }] = requests as [(typeof requests)[0]];
    expect(promptTokens).toBeLessThan(CONTEXT_BUDGET);
    expect(opening).toContain('296 older turns are summarised');
    expect(opening).toContain(JSON.stringify(history.slice(-4)));
    expect(seen).toEqual(situation());
  });

  it('never parts a call from its result when it drops whole rounds', async () => {
    let round = 0;
    const { model, requests, refused } = await scriptedModel(() =>
      ++round < 10
        ? {
            text: '再看看'.repeat(600),
            calls: [1, 2].map((half) => ['look_up', { page: round * 10 + half }]),
          }
        : { text: 'Done.' },
    );
    await runAgent(agentAsking([lookUp], { situation }), null, run({ model }));
    const last = requests.at(-1)!;
    expect([requests.length, refused]).toEqual([10, []]);
    expect(last.results.length).toBeLessThan(18);
    expect(last.promptTokens).toBeLessThan(CONTEXT_BUDGET);
  });
});
