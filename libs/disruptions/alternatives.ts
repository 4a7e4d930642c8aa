import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Replacements, type Replacement } from '#aftersales';
import { isSandbox } from '#bookings';
import type { DisruptionKind } from '#contracts';
import { Database } from '#platform';
import { traced } from '#suppliers';
import { addDays, dateOf, minutesBetween, type Words } from '#travel';
import { DisruptionRecord, WatchRecord } from './disruption.entity.js';
import { flightKey, type BookedFlight } from './flights.js';
import { leavesBefore } from './kinds.js';
import { hasLeft } from './rhythm.js';
import { Watches } from './watches.js';
import { CARD_NOTICE } from './wording.js';
import type { Report } from './work.js';

/** Each costs a search and a status call. When so many are in trouble too, a person does better. */
const MOST_ALTERNATIVES = 3;

export interface Trouble {
  booking: BookedFlight;
  report: Report;
  kind: DisruptionKind;
  risks: Words[];
  conversationId: string;
}

/** Finds the flight to offer in place of one that is cancelled or late. */
@Injectable()
export class Alternatives {
  constructor(
    private readonly database: Database,
    private readonly replacements: Replacements,
    private readonly watches: Watches,
  ) {}

  /** Never a flight that this booking has left for trouble, or that is in trouble itself. */
  async to({ booking, report, kind, conversationId }: Trouble): Promise<Replacement | null> {
    const { manager } = this.database;
    const { item } = booking;
    const days = In([0, 1, 2].map((days) => addDays(item.date, days)));
    const watched = isSandbox(booking) ? [] : await manager.findBy(WatchRecord, { date: days });
    const troubled = [
      ...(await manager.findBy(DisruptionRecord, { bookingId: booking.id })),
      ...watched.filter(({ status }) => status?.state === 'cancelled'),
    ].map(({ flight }) => flight);
    const draft = (): Promise<Replacement | null> =>
      this.replacements.draft(booking, conversationId, {
        delayedTo: kind === 'delayed' ? report.status.arrive : null,
        isRuledOut: ({ number, depart }) =>
          troubled.includes(flightKey({ ...item, number, date: dateOf(depart) })),
        notices: [CARD_NOTICE],
      });
    for (let tried = 0; tried < MOST_ALTERNATIVES; tried++) {
      const replacement = await draft();
      if (!replacement || isSandbox(booking) || !(await this.isInTrouble(replacement, booking)))
        return replacement;
      troubled.push(flightKey(replacement.leg));
    }
    return null;
  }

  /** A supplier may go on selling a flight that is cancelled, gone, early or late. One that no source lists is taken as sold. */
  private async isInTrouble({ leg }: Replacement, booking: BookedFlight): Promise<boolean> {
    const { status } = (await traced(booking.id, () => this.watches.ask(leg))) ?? {};
    if (!status) return false;
    if (status.state === 'cancelled' || hasLeft(status) || leavesBefore(leg.depart, status)) return true;
    const { arrive } = status;
    if (minutesBetween(leg.arrive ?? arrive, arrive) <= 0) return false;
    const [late, punctual] = await Promise.all(
      [arrive, leg.arrive ?? arrive].map((at) => this.replacements.risksOfArriving(booking, at)),
    );
    return late?.length !== punctual?.length;
  }
}
