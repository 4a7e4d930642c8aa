import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  bookingDetailSchema,
  bookingSchema,
  bookingsQuerySchema,
  pageSchema,
  recordedBookingSchema,
  type Booking,
  type BookingDetail,
  type BookingsQuery,
  type RecordedBooking,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Bookings } from './bookings.js';
import { Recordings } from './recordings.js';

@Controller('bookings')
export class BookingsController {
  constructor(
    private readonly bookings: Bookings,
    private readonly recordings: Recordings,
  ) {}

  @Get()
  @Can('read', 'Booking', 'List your bookings, one per leg or stay, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(bookingSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: bookingsQuerySchema }) query: BookingsQuery,
  ): Promise<Page<Booking>> {
    return this.bookings.list(caller, query);
  }

  @Post('elsewhere')
  @Can('write', 'Booking', 'Record a booking made elsewhere; one that you hold is answered, not added again')
  @ApiCreatedResponse({ standardSchema: bookingSchema.extend({ repeated: z.boolean() }) })
  record(
    @SignedIn() caller: Caller,
    @Body({ schema: recordedBookingSchema }) input: RecordedBooking,
  ): Promise<Booking> {
    return this.recordings.record(caller, input);
  }

  @Get(':id')
  @Can('read', 'Booking', 'Read a booking, with its history')
  @ApiOkResponse({ standardSchema: bookingDetailSchema })
  read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<BookingDetail | undefined> {
    return this.bookings.detail(caller, id);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'Booking', 'Remove the record of a booking made elsewhere')
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.recordings.remove(caller, id);
  }
}
