import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  outlineOf,
  type Booking,
  type BookingDetail,
  type BookingsQuery,
  type BookingStep,
  type NamedPerson,
} from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem, readPage, type Page } from '#platform';
import { TRANSITIONS } from './booking-steps.js';
import { BookingRecord, BookingStepRecord } from './booking.entity.js';

export type NewBooking = Omit<
  BookingRecord,
  'id' | 'status' | 'startDate' | 'endDate' | 'createdAt' | 'updatedAt'
>;

export function shownBooking(booking: BookingRecord): Booking {
  const { id, status, item, travellers, quantity, price, costCentre, supplier, reference } = booking;
  const { tripId, requestId, sample, offer, createdAt, updatedAt } = booking;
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
    tripId,
    requestId,
    sandbox: offer?.source.sandbox ?? false,
    sample,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}

/** Keeps bookings and their history. */
@Injectable()
export class Bookings {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A booking that the caller may not `action` is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<BookingRecord> {
    const booking = isUuid(id) ? await this.database.manager.findOneBy(BookingRecord, { id }) : null;
    if (booking && caller.can(action, 'Booking', booking)) return booking;
    throw Problem.notFound({ zh: '预订', en: 'booking' });
  }

  /** The caller's own, newest first. */
  async list(caller: Caller, { status, ...query }: BookingsQuery): Promise<Page<Booking>> {
    const filter = { ownerId: caller.person.id, ...(status && { status }) };
    const { items, next } = await readPage<BookingRecord>(
      query,
      ({ createdAt, id }) => ({ at: createdAt, id }),
      (after, take) =>
        this.database.manager
          .createQueryBuilder(BookingRecord, 'b')
          .where(caller.where('read', 'Booking', filter))
          .andWhere(after ? '(b.createdAt, b.id) < (:at, :id)' : 'true', { ...after })
          .orderBy({ 'b.createdAt': 'DESC', 'b.id': 'DESC' })
          .limit(take)
          .getMany(),
    );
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

  /** Call it in a transaction. */
  async add(
    details: NewBooking,
    step: 'drafted' | 'recorded',
    by: NamedPerson | null,
    at = this.clock.now(),
  ): Promise<BookingRecord> {
    const { startDate, endDate } = outlineOf(details.item);
    const booking = Object.assign(new BookingRecord(), {
      ...details,
      id: randomUUID(),
      status: TRANSITIONS[step].to,
      startDate,
      endDate,
      createdAt: at,
      updatedAt: at,
    });
    await this.database.manager.insert(BookingRecord, booking);
    await this.record(booking, step, by);
    return booking;
  }

  /** Call it in a transaction. Of two who move a booking from the same status, one gets a 409. */
  async move(
    booking: BookingRecord,
    step: BookingStep,
    by: NamedPerson | null,
    changes: Partial<Pick<BookingRecord, 'price' | 'reference'>> = {},
  ): Promise<BookingRecord> {
    const { from, to } = TRANSITIONS[step];
    const update = { ...changes, status: to, updatedAt: this.clock.now() };
    const where = { id: booking.id, status: In(from) };
    const { affected } = await this.database.manager.update(BookingRecord, where, update);
    if (!affected) {
      throw new Problem(409, 'booking_changed', {
        zh: '这项预订的状态已经变了，请查看最新状态后再试。',
        en: 'This booking has moved on since you saw it. Look at it again first.',
      });
    }
    const moved = Object.assign(new BookingRecord(), booking, update);
    await this.record(moved, step, by);
    return moved;
  }

  private async record(booking: BookingRecord, step: BookingStep, by: NamedPerson | null): Promise<void> {
    await this.database.manager.insert(BookingStepRecord, {
      bookingId: booking.id,
      step,
      actor: by && { id: by.id, name: by.name },
      text: TRANSITIONS[step].text,
      at: booking.updatedAt,
    });
  }
}
