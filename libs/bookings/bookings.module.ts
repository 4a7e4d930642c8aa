import { Module } from '@nestjs/common';
import { ConversationsModule } from '#conversations';
import { Notifications, NotificationsModule } from '#notifications';
import { Abilities, PeopleModule, type Grant } from '#people';
import { Commitments, TripsModule } from '#trips';
import { noticeOf } from './booking-notices.js';
import { BookingRecord, BookingStepRecord, SlotRecord } from './booking.entity.js';
import { BookingsController } from './bookings.controller.js';
import { Bookings } from './bookings.js';
import { Holdings } from './holdings.js';
import { PastBookings } from './past-bookings.js';
import { Recordings } from './recordings.js';
import { SampleBookings } from './sample-bookings.js';
import { Slots } from './slots.js';

const SERVICES = [Bookings, Holdings, PastBookings, Recordings, SampleBookings, Slots];

@Module({
  imports: [PeopleModule, NotificationsModule, ConversationsModule, TripsModule],
  controllers: [BookingsController],
  providers: SERVICES,
  exports: SERVICES,
})
export class BookingsModule {
  static readonly entities = [BookingRecord, BookingStepRecord, SlotRecord];

  constructor(
    abilities: Abilities,
    commitments: Commitments,
    holdings: Holdings,
    bookings: Bookings,
    notifications: Notifications,
  ) {
    abilities.add(({ id, roles }): Grant[] => [
      { action: ['read', 'write'], subject: 'Booking', conditions: { ownerId: id } },
      { action: ['read', 'write'], subject: 'Booking', conditions: { buyerId: id } },
      ...(roles.includes('admin') || roles.includes('finance')
        ? [{ action: 'replay', subject: 'Booking' }]
        : []),
    ]);
    commitments.addSource(holdings.commitments.bind(holdings));
    bookings.onMove(async (move) => {
      const news = noticeOf(move);
      if (news) await notifications.send(news.personId, news.notice);
    });
  }
}
