import { describe, expect, it } from '@jest/globals';
import { runAgent } from '#runtime';
import { agentAsking, run, scriptedModel } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

describe('clock', () => {
  it("gives the caller's own date and zone, after a prefix that never changes", async () => {
    const { model, requests } = await scriptedModel(inTurn({ text: 'Hello.' }));
    for (const now of ['2027-03-01T00:30:00+08:00', '2027-03-04T23:10:00-08:00']) {
      await runAgent(agentAsking([]), null, run({ model, now }));
    }
    expect(requests.map(({ opening }) => opening.split('\n')[0])).toEqual([
      'Today is Monday 2027-03-01, 00:30 (UTC+08:00).',
      'Today is Thursday 2027-03-04, 23:10 (UTC-08:00).',
    ]);
    expect(requests[0]!.system).toBe(requests[1]!.system);
  });
});
