import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { ALWAYS_ADMITTED, Pacer } from './pacer.js';

/** Ten jobs that end when told, in a process that answers each look at its load when told. */
async function queueUp() {
  const [started, looks] = [[], []];
  const pacer = new Pacer(() => new Promise((answer) => looks.push(answer)));
  const ends = Array.from({ length: 10 }, (_, number) =>
    pacer.run(() => new Promise((finish, fail) => started.push({ number, finish, fail }))),
  );
  await nextTurn();
  const look = async (hasTime) => {
    looks.shift()(hasTime);
    await nextTurn();
  };
  return { started, ends, look };
}

describe('the pacer', () => {
  it('starts no more than a few while the process is busy', async () => {
    const { started, look } = await queueUp();
    await look(false);
    await look(false);
    expect(started).toHaveLength(ALWAYS_ADMITTED);
  });

  it('starts one more, in order, each time that the process has time to spare', async () => {
    const { started, look } = await queueUp();
    await look(true);
    await look(false);
    await look(true);
    expect(started.map(({ number }) => number)).toEqual([...Array(ALWAYS_ADMITTED + 2).keys()]);
  });

  it('gives the place of work that ended or failed to the next, however busy', async () => {
    const { started, ends, look } = await queueUp();
    started[0].finish();
    started[1].fail(new Error('No seats'));
    await expect(ends[1]).rejects.toThrow('No seats');
    await look(false);
    expect(started).toHaveLength(ALWAYS_ADMITTED + 2);
  });
});
