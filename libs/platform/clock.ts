import { inZone, type Instant } from '#travel';

/** The time of the business: dates, quotes and expiry. Leases and retries run on the database's clock instead. */
export class Clock {
  constructor(readonly now: () => Date = () => new Date()) {}

  /** With no zone, in the server's own. */
  instant(zone = 'system', moment = this.now()): Instant {
    return inZone(moment.toISOString(), zone);
  }
}
