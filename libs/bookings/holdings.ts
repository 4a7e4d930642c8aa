import { Injectable } from '@nestjs/common';
import { In, MoreThanOrEqual } from 'typeorm';
import { isPartOf, type Outline } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database } from '#platform';
import { addDays, dateOf, TRIP_LIMITS, type Commitment } from '#travel';
import { spanOf, TravelRequests } from '#trips';
import { HELD } from './booking-steps.js';
import { BookingRecord } from './booking.entity.js';
import { comesHome, journeysOf, spanOfJourney, widest, type Journey } from './journeys.js';

/** The tickets and rooms that a traveller holds, for trips that are under way or still to come. */
@Injectable()
export class Holdings {
  constructor(
    private readonly database: Database,
    private readonly requests: TravelRequests,
    private readonly clock: Clock,
  ) {}

  async journeys(caller: Caller): Promise<Journey<BookingRecord>[]> {
    return this.under(caller, await this.requests.sketches(caller));
  }

  /** What was booked for the trip that is asked `about` is no obstacle to it. */
  async commitments(caller: Caller, about?: Outline): Promise<Commitment[]> {
    const requests = await this.requests.sketches(caller);
    return (await this.under(caller, requests)).flatMap((journey) => {
      const request = requests.find(({ id }) => id === journey.id);
      if (!request && about && journey.bookings.every(({ item }) => isPartOf(item, about))) return [];
      const booked = spanOfJourney(journey);
      // Until the way home is booked too, the request says how long the traveller is away.
      const span = request && !comesHome(journey) ? widest(booked, spanOf(request)) : booked;
      return [{ id: journey.id, booked: true, ...span }];
    });
  }

  private async under(
    caller: Caller,
    requests: (Outline & { id: string; tripId: string | null })[],
  ): Promise<Journey<BookingRecord>[]> {
    const yesterday = addDays(dateOf(this.clock.instant(caller.person.baseCity?.zone)), -1);
    const bookings = await this.database.manager.findBy(
      BookingRecord,
      caller.where('read', 'Booking', {
        ownerId: caller.person.id,
        status: In(HELD),
        endDate: MoreThanOrEqual(addDays(yesterday, -TRIP_LIMITS.days)),
      }),
    );
    return journeysOf(bookings, requests).filter(
      (journey) =>
        requests.some(({ id }) => id === journey.id) ||
        journey.bookings.some(({ endDate }) => endDate >= yesterday),
    );
  }
}
