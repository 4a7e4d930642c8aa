import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  myTripDetailSchema,
  myTripSchema,
  myTripsQuerySchema,
  pageSchema,
  tripDefaultsSchema,
  type MyTrip,
  type MyTripDetail,
  type MyTripsQuery,
  type TripDefaults,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Policies } from '#policies';
import { MyTrips } from './my-trips.js';

@Controller('my-trips')
export class MyTripsController {
  constructor(
    private readonly trips: MyTrips,
    private readonly policies: Policies,
  ) {}

  @Get()
  @Can('read', 'Trip', 'List your requests, plans and bookings, gathered into trips')
  @ApiOkResponse({ standardSchema: pageSchema(myTripSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: myTripsQuerySchema }) query: MyTripsQuery,
  ): Promise<Page<MyTrip>> {
    return this.trips.list(caller, query);
  }

  @Get('defaults')
  @Can('read', 'Trip', 'The currency that a new request or booking is likely to be in')
  @ApiOkResponse({ standardSchema: tripDefaultsSchema })
  async defaults(): Promise<TripDefaults> {
    return { currency: (await this.policies.current()).currency };
  }

  @Get(':id')
  @Can('read', 'Trip', 'Read a trip: its request, its legs and stays, and its history')
  @ApiOkResponse({ standardSchema: myTripDetailSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<MyTripDetail> {
    return this.trips.read(caller, id);
  }
}
