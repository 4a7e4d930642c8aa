import { Module } from '@nestjs/common';
import { ApprovalsModule } from '#approvals';
import { BookingsModule } from '#bookings';
import { ConfirmationsModule } from '#confirmations';
import { PoliciesModule } from '#policies';
import { TripsModule } from '#trips';
import { CalendarController } from './calendar.controller.js';
import { ItineraryDesks } from './itinerary-desks.js';
import { MyTripsController } from './my-trips.controller.js';
import { MyTrips } from './my-trips.js';

@Module({
  imports: [ApprovalsModule, BookingsModule, ConfirmationsModule, PoliciesModule, TripsModule],
  controllers: [MyTripsController, CalendarController],
  providers: [ItineraryDesks, MyTrips],
  exports: [ItineraryDesks, MyTrips],
})
export class MyTripsModule {
  static readonly entities = [];
}
