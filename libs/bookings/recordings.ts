import { Injectable } from '@nestjs/common';
import { outlineOf, type BookedItem, type Booking, type RecordedBooking } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { TravelRequests } from '#trips';
import { BookingRecord, BookingStepRecord } from './booking.entity.js';
import { Bookings, shownBooking } from './bookings.js';
import { asOffer, recordedItem } from './recorded-items.js';

function keyOf(item: BookedItem): string {
  return JSON.stringify(
    item.kind === 'leg'
      ? [item.number, item.date, item.from.id, item.to.id]
      : [item.city.id, item.hotel, item.checkIn, item.checkOut],
  );
}

/** Bookings that were made outside TripDesk. */
@Injectable()
export class Recordings {
  constructor(
    private readonly database: Database,
    private readonly bookings: Bookings,
    private readonly requests: TravelRequests,
    private readonly clock: Clock,
  ) {}

  /** What recording it would store. Throws a 400 that names the field at fault. */
  preview(input: RecordedBooking): BookedItem {
    return recordedItem(input, this.clock.instant());
  }

  /** When the caller holds the same ticket or room already, that booking is the answer. */
  record(caller: Caller, input: RecordedBooking): Promise<Booking & { repeated: boolean }> {
    return this.database.transaction(async () => {
      const { id: ownerId, name, costCentre } = caller.person;
      caller.must('write', 'Booking', { ownerId });
      const item = this.preview(input);
      const request = input.requestId ? await this.requests.open(caller, 'write', input.requestId) : null;
      await this.database.lock(`bookings:${ownerId}`);
      const { endDate } = outlineOf(item);
      const held = await this.database.manager.findBy(BookingRecord, {
        ownerId,
        endDate,
        status: 'confirmed',
      });
      const same = held.find((booking) => keyOf(booking.item) === keyOf(item));
      if (same) return { ...shownBooking(same), repeated: true };

      const { quantity = 1, price = null, reference = null } = input;
      const booking = {
        ownerId,
        tripId: request?.tripId ?? null,
        requestId: request?.id ?? null,
        item,
        offer: asOffer(item, price, quantity, this.clock.instant()),
        travellers: [{ id: ownerId, name }],
        quantity,
        price,
        costCentre: request?.costCentre ?? costCentre,
        supplier: null,
        reference,
        sample: false,
      };
      return {
        ...shownBooking(await this.bookings.add(booking, 'recorded', caller.person)),
        repeated: false,
      };
    });
  }

  /** Forgets the record. The ticket or room itself is not cancelled. */
  async remove(caller: Caller, id: string): Promise<void> {
    const { supplier } = await this.bookings.open(caller, 'write', id);
    if (supplier !== null) {
      throw new Problem(409, 'booked_here', {
        zh: '这项预订是通过 TripDesk 下的单，不能删除，只能取消。',
        en: 'This booking was made through TripDesk, so it can be cancelled but not removed.',
      });
    }
    const last = await this.database.manager.findOne(BookingStepRecord, {
      where: { bookingId: id },
      order: { serial: 'DESC' },
    });
    if (last?.step === 'cancellation_referred' || last?.step === 'change_referred') {
      throw new Problem(409, 'with_travel_desk', {
        zh: '差旅服务台正在处理这项预订，处理完才能删除。',
        en: 'The travel desk is working on this booking. It can be removed once that is done.',
      });
    }
    await this.database.manager.delete(BookingRecord, { id });
  }
}
