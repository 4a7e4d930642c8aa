import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** So many run at once however busy the process is. */
export const ALWAYS_ADMITTED = 4;
const WATCH_MS = 50;
const BUSY_SHARE = 0.7;

async function hasTimeToSpare(): Promise<boolean> {
  const before = performance.eventLoopUtilization();
  await sleep(WATCH_MS);
  return performance.eventLoopUtilization(before).utilization < BUSY_SHARE;
}

/**
 * Starts heavy work in order, and more of it only while the process has time to spare. Runs that wait for a model
 * or a supplier overlap. Runs that compute would all end late together, and hold their offers in memory meanwhile.
 */
export class Pacer {
  private running = 0;
  private lastAdmitted: Promise<void> = Promise.resolve();

  constructor(private readonly watch: () => Promise<boolean> = hasTimeToSpare) {}

  async run(work: () => Promise<void>): Promise<void> {
    await (this.lastAdmitted = this.lastAdmitted.then(() => this.admit()));
    try {
      await work();
    } finally {
      this.running -= 1;
    }
  }

  private async admit(): Promise<void> {
    while (this.running >= ALWAYS_ADMITTED) if (await this.watch()) break;
    this.running += 1;
  }
}
