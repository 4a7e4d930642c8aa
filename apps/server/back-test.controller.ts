import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { DateTime } from 'luxon';
import type { z } from 'zod';
import { PastBookings } from '#bookings';
import { backTestQuerySchema, draftBackTestSchema, type DraftBackTest } from '#contracts';
import { Caller, Can, People, SignedIn } from '#people';
import { Drafts, Policies } from '#policies';
import { backTest, type PastTrip } from '#policy';
import { addDays, dateOf, inBoth, TRIP_LIMITS, type LocalDate, type Words } from '#travel';

/** The replay holds up the process while it runs. */
const MOST_TRIPS = 5000;

function startOf({ rides, stays }: PastTrip): LocalDate {
  const dates = [...rides.map(({ offer }) => dateOf(offer.depart)), ...stays.map(({ checkIn }) => checkIn)];
  return dates.sort()[0] ?? '';
}

function titleOf(trip: PastTrip): Words {
  return inBoth(
    (language) => `${startOf(trip)} ${trip.cities.map(({ name }) => name[language]).join(' – ')}`,
  );
}

/** Here, because it joins policies and bookings. */
@Controller('policy/draft/back-test')
export class BackTestController {
  constructor(
    private readonly policies: Policies,
    private readonly drafts: Drafts,
    private readonly bookings: PastBookings,
    private readonly people: People,
  ) {}

  @Get()
  @Can('write', 'Policy', 'Replay booked trips under the draft and under the version in force')
  @ApiOkResponse({ standardSchema: draftBackTestSchema })
  async replay(
    @SignedIn() caller: Caller,
    @Query({ schema: backTestQuerySchema }) { months }: z.infer<typeof backTestQuerySchema>,
  ): Promise<DraftBackTest> {
    const { revision, document } = await this.drafts.read(caller);
    const today = this.policies.today(document);
    const since = DateTime.fromISO(today).minus({ months }).toFormat('yyyy-MM-dd');
    const booked = await this.bookings.trips(caller, since, addDays(today, TRIP_LIMITS.daysAhead));
    const trips = booked.sort((a, b) => startOf(b).localeCompare(startOf(a))).slice(0, MOST_TRIPS);
    const result = backTest(await this.policies.current(), document, trips);

    const samplePeople = new Set((await this.people.samples()).map(({ id }) => id));
    const isSample = ({ traveller, rides, stays }: PastTrip): boolean =>
      samplePeople.has(traveller.id) || [...rides, ...stays].some(({ offer }) => offer.source.sandbox);
    const named = new Set([...result.affected, ...result.skipped].map(({ tripId }) => tripId));
    return {
      ...result,
      revision,
      since,
      samples: trips.filter(isSample).length,
      partial: booked.length > trips.length,
      titles: Object.fromEntries(
        trips.filter(({ id }) => named.has(id)).map((trip) => [trip.id, titleOf(trip)]),
      ),
    };
  }
}
