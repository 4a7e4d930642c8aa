import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { Commitments, TripsModule } from '#trips';
import { BookingRecord, BookingStepRecord } from './booking.entity.js';
import { BookingsController } from './bookings.controller.js';
import { Bookings } from './bookings.js';
import { Holdings } from './holdings.js';
import { PastBookings } from './past-bookings.js';
import { Recordings } from './recordings.js';
import { SampleBookings } from './sample-bookings.js';

const SERVICES = [Bookings, Holdings, PastBookings, Recordings, SampleBookings];

@Module({
  imports: [PeopleModule, TripsModule],
  controllers: [BookingsController],
  providers: SERVICES,
  exports: SERVICES,
})
export class BookingsModule {
  static readonly entities = [BookingRecord, BookingStepRecord];

  constructor(abilities: Abilities, commitments: Commitments, holdings: Holdings) {
    abilities.add(({ id, roles }) => [
      { action: ['read', 'write'], subject: 'Booking', conditions: { ownerId: id } },
      ...(roles.includes('admin') || roles.includes('finance')
        ? [{ action: 'replay', subject: 'Booking' }]
        : []),
    ]);
    commitments.addSource(holdings.commitments.bind(holdings));
  }
}
