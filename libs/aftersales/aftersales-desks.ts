import { Injectable } from '@nestjs/common';
import type { AftersalesDesk } from '../agents/booking/aftersales/port.js';
import { Holdings, shownBooking } from '#bookings';
import { Confirmations, type Asked } from '#confirmations';
import type { Caller } from '#people';
import { Cancellations } from './quoting/cancellations.js';
import { Changes } from './quoting/changes.js';
import { Hindrance, orHindrance } from './steps.js';

/** What BookingAgent can reach of changes and cancellations. Nothing here can answer a card. */
@Injectable()
export class AftersalesDesks {
  constructor(
    private readonly holdings: Holdings,
    private readonly cancellations: Cancellations,
    private readonly changes: Changes,
    private readonly confirmations: Confirmations,
  ) {}

  open(caller: Caller, conversationId: string): AftersalesDesk {
    return {
      bookedTrips: async () =>
        (await this.holdings.journeys(caller)).map(({ bookings }) => bookings.map(shownBooking)),
      quoteCancellation: (ids) =>
        this.drafted(caller, () => this.cancellations.draft(caller, conversationId, ids)),
      quoteChange: (wish) => this.drafted(caller, () => this.changes.draft(caller, conversationId, wish)),
    };
  }

  private async drafted(
    caller: Caller,
    draft: () => Promise<Asked>,
  ): ReturnType<AftersalesDesk['quoteChange']> {
    if (!caller.can('prepare', 'Confirmation')) return caller.refusal('prepare', 'Confirmation').words;
    const asked = await orHindrance(draft());
    return asked instanceof Hindrance
      ? asked.words
      : { card: asked.card, save: () => this.confirmations.save(asked) };
  }
}
