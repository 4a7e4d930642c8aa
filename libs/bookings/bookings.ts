import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  outlineOf,
  type Booking,
  type BookingDetail,
  type BookingsQuery,
  type BookingStep,
  type DeskPayer,
  type NamedPerson,
} from '#contracts';
import { EventLog } from '#conversations';
import type { Caller } from '#people';
import { Clock, Database, isUuid, pageByTime, Problem, type Page } from '#platform';
import type { Money, Words } from '#travel';
import { HELD, TRANSITIONS } from './booking-steps.js';
import { BookingRecord, BookingStepRecord } from './booking.entity.js';
import { Slots } from './slots.js';

const NOT_ORDERED = {
  orderId: null,
  seats: [],
  terms: null,
  personalShare: null,
  paymentLink: null,
  assessment: null,
  purchaseId: null,
  buyerId: null,
  conversationId: null,
};
type OfAnOrder = keyof typeof NOT_ORDERED;
type Derived = 'id' | 'status' | 'startDate' | 'endDate' | 'createdAt' | 'updatedAt';

export type NewBooking = Omit<BookingRecord, Derived | OfAnOrder> & Partial<Pick<BookingRecord, OfAnOrder>>;
export type BookingChanges = Partial<Omit<BookingRecord, Derived | 'ownerId'>>;

/** What there is to say about a step, beside the changes that it makes. */
export interface StepNote {
  /** In place of the step's usual words. */
  text?: Words;
  /** What the supplier kept, and paid back, for a cancellation or a change. */
  fee?: Money;
  refund?: Money;
  /** Who paid what a change cost, when it need not be whoever paid for the order. */
  paidBy?: DeskPayer;
}

export interface BookingMove extends StepNote {
  step: BookingStep;
  /** Null for a step that begins a booking. */
  before: BookingRecord | null;
  booking: BookingRecord;
}

export function isSandbox({ offer }: BookingRecord): boolean {
  return offer?.source.sandbox ?? false;
}

export function shownBooking(booking: BookingRecord): Booking {
  const { id, status, item, travellers, quantity, price, costCentre, supplier, reference } = booking;
  const { tripId, requestId, sample, createdAt, updatedAt } = booking;
  const { seats, terms, personalShare, paymentLink, purchaseId, conversationId } = booking;
  return {
    id,
    status,
    item,
    travellers,
    quantity,
    price,
    costCentre,
    supplier,
    reference,
    seats,
    terms,
    personalShare,
    paymentLink,
    purchaseId,
    conversationId,
    tripId,
    requestId,
    sandbox: isSandbox(booking),
    sample,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}

/** Keeps bookings and their history. */
@Injectable()
export class Bookings {
  private readonly listeners: ((move: BookingMove) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
    private readonly log: EventLog,
    private readonly clock: Clock,
  ) {}

  /** The listener runs once for each step of each booking, in its transaction: the place for a charge or a refund. */
  onMove(listener: (move: BookingMove) => Promise<void>): void {
    this.listeners.push(listener);
  }

  /** For work that has no caller. */
  get(id: string): Promise<BookingRecord> {
    return this.database.manager.findOneByOrFail(BookingRecord, { id });
  }

  /** A booking that the caller may not `action` is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<BookingRecord> {
    const booking = isUuid(id) ? await this.database.manager.findOneBy(BookingRecord, { id }) : null;
    if (booking && caller.can(action, 'Booking', booking)) return booking;
    throw Problem.notFound({ zh: '预订', en: 'booking' });
  }

  /** The row is held while its history is read, so that no step can come between the two. */
  async detail(caller: Caller, id: string): Promise<BookingDetail | undefined> {
    await this.open(caller, 'read', id);
    return this.database.transaction(async () => {
      const held = await this.database.manager.find(BookingRecord, {
        where: { id },
        lock: { mode: 'pessimistic_read' },
      });
      return (await this.withHistory(held.map(shownBooking)))[0];
    });
  }

  /** The caller's own and those that they arranged, newest first. */
  async list(caller: Caller, { status, ...query }: BookingsQuery): Promise<Page<Booking>> {
    const filter = status ? { status } : {};
    const bookings = this.database.manager
      .createQueryBuilder(BookingRecord, 'b')
      .where(caller.where('read', 'Booking', filter));
    const { items, next } = await pageByTime(bookings, 'createdAt', query);
    return { items: items.map(shownBooking), next };
  }

  async withHistory(bookings: Booking[]): Promise<BookingDetail[]> {
    const steps = await this.database.manager.find(BookingStepRecord, {
      where: { bookingId: In(bookings.map(({ id }) => id)) },
      order: { serial: 'ASC' },
    });
    return bookings.map((booking) => ({
      ...booking,
      history: steps
        .filter(({ bookingId }) => bookingId === booking.id)
        .map(({ step, at, actor, text }) => ({ step, at: at.toISOString(), by: actor, text })),
    }));
  }

  /** Call it in a transaction. Throws a 409 when a traveller has another booking for what is `accepted`. */
  async add(
    details: NewBooking,
    step: 'accepted' | 'recorded',
    by: NamedPerson | null,
    at = this.clock.now(),
  ): Promise<BookingRecord> {
    const { startDate, endDate } = outlineOf(details.item);
    const booking = Object.assign(new BookingRecord(), {
      ...NOT_ORDERED,
      ...details,
      id: randomUUID(),
      status: TRANSITIONS[step].to,
      startDate,
      endDate,
      createdAt: at,
      updatedAt: at,
    });
    await this.database.manager.insert(BookingRecord, booking);
    await this.slots.take(booking, { alone: step === 'accepted' });
    await this.record({ step, before: null, booking }, by);
    return booking;
  }

  /** Call it in a transaction. Of two who move a booking from the same status to another, one gets a 409. */
  async move(
    { id, conversationId }: BookingRecord,
    step: BookingStep,
    by: NamedPerson | null,
    changes: BookingChanges = {},
    note: StepNote = {},
  ): Promise<BookingRecord> {
    const { manager } = this.database;
    const hearing = changes.conversationId ?? conversationId;
    if (hearing) await this.log.lock(hearing);
    const { from, to } = TRANSITIONS[step];
    const before = await manager.findOneOrFail(BookingRecord, {
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
    if (!from.includes(before.status)) {
      throw new Problem(409, 'booking_changed', {
        zh: '这项预订的状态已经变了，请查看最新状态后再试。',
        en: 'This booking has moved on since you saw it. Look at it again first.',
      });
    }
    const { startDate, endDate } = outlineOf(changes.item ?? before.item);
    const update = { ...changes, startDate, endDate, status: to, updatedAt: this.clock.now() };
    await manager.update(BookingRecord, { id }, update);
    const booking = Object.assign(new BookingRecord(), before, update);
    if (changes.item ?? !HELD.includes(to)) await this.slots.release(id);
    if (changes.item && HELD.includes(to)) await this.slots.take(booking, { alone: false });
    await this.record({ ...note, step, before, booking }, by);
    return booking;
  }

  private async record(move: BookingMove, by: NamedPerson | null): Promise<void> {
    const { booking, step, fee = null, text = TRANSITIONS[step].text } = move;
    await this.database.manager.insert(BookingStepRecord, {
      bookingId: booking.id,
      step,
      actor: by && { id: by.id, name: by.name },
      text,
      fee,
      at: booking.updatedAt,
    });
    if (booking.conversationId) {
      const data = { booking: shownBooking(booking), step, text };
      await this.log.append(booking.conversationId, [{ type: 'booking.updated', data }]);
    }
    for (const listener of this.listeners) await listener(move);
  }
}
