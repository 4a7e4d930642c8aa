import { expect, it } from '@jest/globals';
import { Masker } from '#runtime';
import { stepsOf } from './steps.js';

it("shows the model's turns and parallel calls in the order asked for, timed from the run's start", () => {
  const about = { agent: 'itinerary-plan', scope: 'c1' };
  const usage = { input: 10, output: 5, reasoning: 0, cached: 0 };
  const decision = {
    kind: 'decision',
    decider: 'model',
    durationMs: 300,
    calls: ['a', 'b', 'c'].map((id) => ({ id, tool: 'search', input: { note: '13800138000' } })),
    speech: { text: 'Calling 13800138000.', reasoning: '', checked: '' },
    modelCalls: [{ model: 'm', usage, durationMs: 300, failure: null }],
  };
  const journal = [
    [400, decision],
    [450, { kind: 'result', callId: 'b', durationMs: 40, outcome: { ok: false, error: 'No 13800138000.' } }],
    [900, { kind: 'result', callId: 'a', durationMs: 490, outcome: { ok: true, output: 7 } }],
  ].map(([ms, entry]) => ({ at: new Date(ms), entry: { ...about, ...entry } }));

  expect(stepsOf(journal, new Date(0), new Masker())).toMatchObject([
    { tool: null, parentId: 'c1', startMs: 100, output: { text: 'Calling ••••.' }, modelCalls: [{ usage }] },
    { id: 'a', decider: 'model', status: 'ok', startMs: 410, durationMs: 490, output: 7 },
    { id: 'b', status: 'failed', startMs: 410, error: 'No ••••.' },
    { id: 'c', status: 'unfinished', startMs: 400, durationMs: null, input: { note: '••••' } },
  ]);
});
