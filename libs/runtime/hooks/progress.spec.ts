import { describe, expect, it } from '@jest/globals';
import { runAgent } from '#runtime';
import { agentCalling, run, tool } from '../../../test/support/runtime.js';

describe('progress', () => {
  it('is pushed when it changes, ahead of what the same step announces', async () => {
    const announce = tool('announce', (_, use) => (use.emit({ type: 'plan', data: 'plan' }), null));
    const attempt = run();
    await runAgent(
      {
        ...agentCalling([tool('search', () => null)], [announce]),
        progress: ({ moves }) => ({ type: 'progress', data: moves.filter(({ outcome }) => outcome).length }),
      },
      null,
      attempt,
    );
    expect(attempt.store.events.map(({ data }) => data)).toEqual([0, 1, 2, 'plan']);
  });
});
