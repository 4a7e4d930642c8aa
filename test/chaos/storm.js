import { setTimeout as sleep } from 'node:timers/promises';
import { Dice } from '../../dist/apps/sandbox/dice.js';
import { until } from './children.js';

/** The kind of pending work that carries a purchase out. */
const PURCHASE = 'carry-on-purchase';
const KILLS_PER_RESTART = 25;
const KILLS_PER_FLUSH = 10;
const LONGEST_AIM_MS = 1000;

/**
 * Kills workers, each at a random moment after a purchase is seen to be in hand, and now and then crashes
 * PostgreSQL or flushes Redis; each of those at least once. `launch` starts one more trip, if it is time for one.
 */
export async function storm({ kills, seed, crew, postgres, redis, launch, tally }) {
  const dice = new Dice(seed, 'storm');
  const [restartAt, flushAt] = [KILLS_PER_RESTART, KILLS_PER_FLUSH].map((every) =>
    dice.whole(0, Math.min(every, kills) - 1),
  );

  async function aim() {
    for (let tries = 0; tries < 3 && crew.holding(PURCHASE).length === 0; tries++) {
      launch();
      await until('a purchase', () => crew.holding(PURCHASE)[0], { seconds: 1.5, everyMs: 10 }).catch(
        () => null,
      );
    }
    await sleep(dice.between(0, LONGEST_AIM_MS));
  }

  for (let turn = 0; turn < kills; turn++) {
    await crew.muster(kills - turn);
    if (turn % KILLS_PER_RESTART === restartAt) {
      await aim();
      await postgres.crash(dice.between(0, 1000));
      tally.restarts += 1;
    }
    await aim();
    if (turn % KILLS_PER_FLUSH === flushAt) {
      await redis.flush();
      tally.flushes += 1;
    }
    const inHand = await crew.kill(PURCHASE, dice.between(0, 1));
    tally.kills += 1;
    if (inHand.includes(PURCHASE)) tally.midPurchase += 1;
    if (inHand.includes('supplier')) tally.midSupplierCall += 1;
    if (tally.kills % 20 === 0) console.error(`${tally.kills} kills after ${Math.round(process.uptime())} s`);
  }
  await crew.muster(0);
}
