import { getEventListeners, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from '@jest/globals';
import { withSignal } from './index.js';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

async function collectGarbage() {
  // A WeakRef keeps its target until the end of the turn in which it was made.
  await nextTurn();
  gc();
}

const reasonOf = async (signal) => {
  if (!signal.aborted) await once(signal, 'abort');
  return signal.reason;
};

describe('withSignal', () => {
  it('aborts with the reason of the first cause, before the work or during it', async () => {
    expect(await withSignal([undefined, AbortSignal.abort('stopped')], reasonOf)).toBe('stopped');

    const [quiet, loud] = [new AbortController(), new AbortController()];
    const reason = withSignal([quiet.signal, loud.signal], reasonOf);
    loud.abort('lease lost');
    expect(await reason).toBe('lease lost');
  });

  it('leaves nothing on a cause, even when the work fails', async () => {
    const { signal } = new AbortController();
    await expect(withSignal([signal], () => Promise.reject(new Error('No seats')))).rejects.toThrow(
      'No seats',
    );
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  it('frees what a forgotten listener holds', async () => {
    const { signal: longLived } = new AbortController();
    const answer = await withSignal([longLived], async (signal) => {
      const offers = [];
      signal.addEventListener('abort', () => offers.pop());
      return new WeakRef(offers);
    });
    await collectGarbage();
    expect(answer.deref()).toBeUndefined();
  });

  it('still times out after a garbage collection', async () => {
    const reason = withSignal([AbortSignal.timeout(300)], reasonOf);
    await collectGarbage();
    expect((await reason).name).toBe('TimeoutError');
  });
});
