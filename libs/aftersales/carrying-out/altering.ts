import { Injectable } from '@nestjs/common';
import { Bookings, HELD, type BookingRecord } from '#bookings';
import { Clock, Database, type WorkResult } from '#platform';
import { cancelledText, Referrals, SupplierOrders } from '#purchases';
import type { ChangeOutcome, ChangeQuote, Order } from '#suppliers';
import type { Words } from '#travel';
import { AlterationRecord } from '../alteration.entity.js';
import { Amendments } from '../quoting/amendments.js';
import { SOLD_OUT, SupplierQuotes, Unanswered } from '../quoting/supplier-quotes.js';
import { Hindrance, orHindrance, type CancelStep, type ChangeStep } from '../steps.js';
import { changedText, otherFigures, refundOf } from '../wording.js';
import { Alterations } from './alterations.js';
import { DeskChanges } from './desk-changes.js';

/** How often the approver's decision is looked for: after a tenth of the time waited so far, within these. */
const LOOK_AGAIN_MS = { least: 1000, most: 30_000 };

const BY_HAND: Words = {
  zh: 'TripDesk 无法直接向供应商办理。',
  en: 'TripDesk cannot do this with the supplier itself.',
};
const UNANSWERED: Words = {
  zh: '供应商没有确认结果，可能已经办成，也可能没有；不会再次发送。',
  en: 'The supplier has not confirmed it, so it may or may not have gone through. It will not be sent again.',
};
const NOT_APPROVED: Words = {
  zh: '差旅单的变更未获批准。',
  en: 'The amended travel request was not approved.',
};
const TICKET_STANDS: Words = { zh: '车票或机票没有改成。', en: 'The ticket was not changed.' };

function holds({ status, item }: Order, { item: wanted }: ChangeQuote): boolean {
  if (status !== 'ticketed' || item.offer.id !== wanted.offer.id) return false;
  return (
    item.kind !== 'room' ||
    wanted.kind !== 'room' ||
    (item.checkIn === wanted.checkIn && item.checkOut === wanted.checkOut)
  );
}

/**
 * Carries out a confirmed card, one booking after another. Every step is chosen from what is stored, so a run may
 * die at any point, and two may run at once. The private steps give the time to wait before the next.
 */
@Injectable()
export class Altering {
  constructor(
    private readonly database: Database,
    private readonly alterations: Alterations,
    private readonly bookings: Bookings,
    private readonly orders: SupplierOrders,
    private readonly quotes: SupplierQuotes,
    private readonly amendments: Amendments,
    private readonly referrals: Referrals,
    private readonly deskChanges: DeskChanges,
    private readonly clock: Clock,
  ) {}

  async carryOn(confirmationId: string, stopping: AbortSignal): Promise<WorkResult> {
    while (!stopping.aborted) {
      const [next] = await this.alterations.openOf(confirmationId);
      // Closing the travel desk's task starts this again.
      if (!next || (await this.awaitsDesk(next))) return 'done';
      const againInMs = await this.step(next);
      if (againInMs > 0) return { againInMs };
    }
    return { againInMs: 0 };
  }

  /** Rises with each booking that is dealt with, so that only failures at one point add up. */
  async progress(confirmationId: string): Promise<number> {
    const all = await this.alterations.of(confirmationId);
    return all.length - (await this.alterations.openOf(confirmationId)).length;
  }

  /** Work that keeps failing ends with the travel desk. */
  async giveUp(confirmationId: string): Promise<void> {
    for (const alteration of await this.alterations.openOf(confirmationId)) {
      if (await this.awaitsDesk(alteration)) continue;
      if (await this.isUnwanted(alteration)) await this.alterations.keep(alteration, TICKET_STANDS);
      // It may have been sent, whatever has become of its travel request since.
      else if (alteration.status === 'due') await this.refer(alteration, UNANSWERED);
      else if (alteration.status === 'awaiting_ticket') await this.refer(alteration, BY_HAND);
      else if (alteration.awaits && (await this.amendments.decision(alteration.awaits)) === 'approved')
        await this.refer(alteration, BY_HAND);
      else await this.alterations.keep(alteration, NOT_APPROVED);
    }
  }

  private async step(alteration: AlterationRecord): Promise<number> {
    const { step, awaits, status } = alteration;
    const booking = await this.bookings.get(step.bookingId);
    const decision =
      awaits && status === 'awaiting_approval' ? await this.amendments.decision(awaits) : 'approved';
    if (decision === null) {
      const waited = this.clock.now().getTime() - alteration.createdAt.getTime();
      return Math.round(Math.min(LOOK_AGAIN_MS.most, Math.max(LOOK_AGAIN_MS.least, waited / 10)));
    }
    if (decision === 'refused' || !HELD.includes(booking.status))
      await this.alterations.keep(alteration, NOT_APPROVED);
    else if (await this.isUnwanted(alteration)) await this.alterations.keep(alteration, TICKET_STANDS);
    else if (status !== 'due') await this.release(alteration, booking);
    else
      return step.action === 'cancel'
        ? this.cancel(alteration, step, booking)
        : this.change(alteration, step, booking);
    return 0;
  }

  private async isUnwanted(alteration: AlterationRecord): Promise<boolean> {
    return (await this.alterations.ticketOf(alteration)) === 'kept';
  }

  private async awaitsDesk(alteration: AlterationRecord): Promise<boolean> {
    return (
      alteration.status === 'awaiting_ticket' && (await this.alterations.ticketOf(alteration)) === 'referred'
    );
  }

  /** The card's quote has lapsed while the approver decided, or the travel desk changed the ticket. */
  private async release(alteration: AlterationRecord, booking: BookingRecord): Promise<void> {
    const step = await orHindrance(this.quotes.renewed(booking, alteration.step));
    if (step instanceof Unanswered) throw step;
    if (step instanceof Hindrance) return this.alterations.keep(alteration, step.words);
    await this.database.transaction(async () => {
      const { id, bookingId, status } = alteration;
      // A newer card may be taking this one's place.
      await this.database.lock(`alteration:${bookingId}`);
      await this.database.manager.update(AlterationRecord, { id, status }, { status: 'due', step });
    });
  }

  private async cancel(
    alteration: AlterationRecord,
    { quote }: CancelStep,
    booking: BookingRecord,
  ): Promise<number> {
    if (!quote) return this.refer(alteration, BY_HAND);
    const outcome = await this.orders.cancel(booking, alteration.id, quote);
    if (outcome.kind === 'unsettled') return outcome.againInMs ?? this.refer(alteration, UNANSWERED);
    if (outcome.kind !== 'cancelled') {
      await this.alterations.keep(
        alteration,
        outcome.kind === 'refused' ? outcome.reason : otherFigures(outcome.quote),
      );
      return 0;
    }
    const { fee, refund } = outcome;
    await this.alterations.end(alteration, 'done', () =>
      this.bookings.move(
        booking,
        'cancelled',
        alteration.confirmedBy,
        {},
        { fee, refund, text: cancelledText(fee, refund) },
      ),
    );
    return 0;
  }

  private async change(
    alteration: AlterationRecord,
    { quote, to }: ChangeStep,
    booking: BookingRecord,
  ): Promise<number> {
    if (!quote) return this.refer(alteration, BY_HAND);
    const key = alteration.id;
    const outcome = await this.orders.once<ChangeOutcome>(booking, {
      ...{ key, quote, send: (ordering) => ordering.change({ key, quote }) },
      provenBy: (order) =>
        holds(order, quote) ? { kind: 'changed', order, fee: quote.fee, due: quote.due } : null,
    });
    if (outcome.kind === 'unsettled') return outcome.againInMs ?? this.refer(alteration, UNANSWERED);
    if (outcome.kind !== 'changed') {
      const why =
        outcome.kind === 'repriced'
          ? otherFigures(outcome.quote)
          : outcome.kind === 'refused'
            ? outcome.reason
            : SOLD_OUT;
      await this.alterations.keep(alteration, why);
      return 0;
    }
    const { order, fee, due } = outcome;
    const { seats, terms, locator: reference } = order;
    const changes = {
      item: to.item,
      offer: order.item.offer,
      personalShare: to.personalShare,
      price: quote.price,
      seats,
      terms,
      reference,
    };
    const note = { fee, refund: refundOf(outcome) ?? undefined, text: changedText(to.item, fee, due) };
    await this.alterations.end(alteration, 'done', () =>
      this.bookings.move(booking, 'changed', alteration.confirmedBy, changes, note),
    );
    return 0;
  }

  private async refer(alteration: AlterationRecord, why: Words): Promise<number> {
    const { step, confirmedBy } = alteration;
    await this.alterations.end(alteration, 'referred', async () => {
      const booking = await this.bookings.get(step.bookingId);
      if (step.action === 'cancel') await this.referrals.cancellation(booking, why, confirmedBy);
      else await this.deskChanges.refer(alteration, step, booking, why);
    });
    return 0;
  }
}
