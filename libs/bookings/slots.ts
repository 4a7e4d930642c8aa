import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { itemName } from '#contracts';
import { Database, Problem } from '#platform';
import { listed, nightsBetween, type Words } from '#travel';
import { BookingRecord, SlotRecord } from './booking.entity.js';

type Wanted = Pick<BookingRecord, 'item' | 'travellers' | 'tripId' | 'requestId'>;

/** A route is taken for its day, and also for its whole trip and request, since a second plan may pick another day. */
function slotsOf({ item, tripId, requestId }: Wanted): string[] {
  if (item.kind === 'stay') {
    return nightsBetween(item.checkIn, item.checkOut).map((night) => `night:${item.city.id}:${night}`);
  }
  return [item.date, tripId, requestId].flatMap((scope) =>
    scope ? `ride:${item.from.id}:${item.to.id}:${scope}` : [],
  );
}

export function alreadyBooked(held: Pick<BookingRecord, 'item'>[]): Words {
  const names = held.map(({ item }) => itemName(item));
  return {
    zh: `这趟行程已有预订：${listed(names).zh}。不会重复下单；如需调整，请改签或先取消。`,
    en: `This trip is booked already: ${listed(names).en}. Nothing is bought twice; change or cancel that instead.`,
  };
}

/** Keeps a traveller from holding two bookings for one ride or one night. */
@Injectable()
export class Slots {
  constructor(private readonly database: Database) {}

  /** The bookings that stand in the way. */
  async holders(wanted: Wanted): Promise<BookingRecord[]> {
    const { manager } = this.database;
    const travellerIds = wanted.travellers.map(({ id }) => id);
    const taken = await manager.findBy(SlotRecord, {
      travellerId: In(travellerIds),
      slot: In(slotsOf(wanted)),
    });
    return manager.findBy(BookingRecord, { id: In(taken.map(({ bookingId }) => bookingId)) });
  }

  /**
   * With `alone`, throws a 409 when another purchase has any of them. The insert waits for a transaction that is
   * taking the same slot, so of two at one moment the later sees the earlier.
   */
  async take(booking: BookingRecord, { alone }: { alone: boolean }): Promise<void> {
    await this.database.query(
      `INSERT INTO booking_slots (traveller_id, slot, booking_id)
       SELECT traveller, slot, $1 FROM unnest($2::uuid[]) traveller, unnest($3::text[]) slot
       ORDER BY 1, 2 ON CONFLICT DO NOTHING`,
      [booking.id, booking.travellers.map(({ id }) => id), slotsOf(booking)],
    );
    if (!alone) return;
    const others = (await this.holders(booking)).filter(
      ({ purchaseId }) => purchaseId !== booking.purchaseId,
    );
    if (others.length > 0) throw new Problem(409, 'already_booked', alreadyBooked(others));
  }

  async release(bookingId: string): Promise<void> {
    await this.database.manager.delete(SlotRecord, { bookingId });
  }
}
