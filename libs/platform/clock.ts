import { setTimeout } from 'node:timers/promises';
import { inZone, type Instant } from '#travel';

/** The time of the business: dates, quotes and expiry. Leases and retries run on the database's clock instead. */
export class Clock {
  constructor(
    readonly now: () => Date = () => new Date(),
    /** Waits for this clock to move on, and rejects when the signal aborts. */
    readonly sleep: (ms: number, signal: AbortSignal) => Promise<void> = (ms, signal) =>
      setTimeout(ms, undefined, { signal }),
  ) {}

  /** With no zone, in the server's own. */
  instant(zone = 'system', moment = this.now()): Instant {
    return inZone(moment.toISOString(), zone);
  }

  daysAgo(days: number): Date {
    return new Date(this.now().getTime() - days * 86_400_000);
  }
}
