import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Bookings } from '#bookings';
import { Confirmations } from '#confirmations';
import { People } from '#people';
import { Cancellations } from '../quoting/cancellations.js';
import { Changes } from '../quoting/changes.js';
import { Unanswered } from '../quoting/supplier-quotes.js';
import { Hindrance, orHindrance } from '../steps.js';
import { Alterations } from './alterations.js';

/** Offers a fresh card for nights that failed to follow their ticket, if one can be had. It changes nothing. */
@Injectable()
export class Refitting {
  constructor(
    private readonly alterations: Alterations,
    private readonly bookings: Bookings,
    private readonly changes: Changes,
    private readonly cancellations: Cancellations,
    private readonly confirmations: Confirmations,
    private readonly people: People,
  ) {}

  async offer(alterationId: string): Promise<void> {
    const { step, bookingId, conversationId, confirmedBy } = await this.alterations.get(alterationId);
    const caller = await this.people.actingFor(confirmedBy.id);
    const booking = await this.bookings.get(bookingId);
    if (!caller.person.active || !caller.can('write', 'Booking', booking)) return;
    if (!isDeepStrictEqual(booking.item, step.item)) return;
    const stay = step.action === 'change' && step.to.item.kind === 'stay' ? step.to.item : null;
    const asked = await orHindrance(
      stay
        ? this.changes.draft(caller, conversationId, {
            bookingId,
            checkIn: stay.checkIn,
            checkOut: stay.checkOut,
          })
        : this.cancellations.draft(caller, conversationId, [bookingId]),
    );
    if (asked instanceof Unanswered) throw asked;
    if (asked instanceof Hindrance) return;
    await this.confirmations.show(asked);
  }
}
