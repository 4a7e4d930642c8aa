import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { Bookings } from '#bookings';
import { Caller, Can, SignedIn } from '#people';
import { Problem } from '#platform';
import { languageSchema } from '#travel';
import { calendarOf } from './calendar.js';
import { MyTrips } from './my-trips.js';

/** A link cannot set `Accept-Language`. */
const calendarQuerySchema = z.object({ language: languageSchema.default('en') });

@Controller('my-trips')
export class CalendarController {
  constructor(
    private readonly trips: MyTrips,
    private readonly bookings: Bookings,
  ) {}

  @Get(':id/calendar')
  @Can('read', 'Trip', 'Download a trip’s bookings as an .ics file')
  @ApiOkResponse({ content: { 'text/calendar': { schema: { type: 'string' } } } })
  async download(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: calendarQuerySchema }) { language }: z.infer<typeof calendarQuerySchema>,
  ): Promise<StreamableFile> {
    const { items, startDate } = await this.trips.read(caller, id);
    const booked = items.flatMap(({ booking }) => booking ?? []);
    if (booked.length === 0) {
      throw new Problem(409, 'nothing_booked', {
        zh: '这次行程还没有预订。',
        en: 'Nothing is booked for this trip yet.',
      });
    }
    const file = calendarOf(await this.bookings.withHistory(booked), language);
    return new StreamableFile(Buffer.from(file), {
      type: 'text/calendar; charset=utf-8',
      disposition: `attachment; filename="trip-${startDate}.ics"`,
    });
  }
}
