import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { Bookings, isSandbox } from '#bookings';
import {
  bookingDisruptionSchema,
  stagedDisruptionSchema,
  type BookingDisruption,
  type StagedDisruption,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Clock, Problem } from '#platform';
import { addMinutes, minutesBetween, type Words } from '#travel';
import { Alerts } from './alerts.js';
import { flightKey, isIssuedFlight } from './flights.js';

const SANDBOX: Words = { zh: '沙盒', en: 'TripDesk Sandbox' };
const NOT_STAGEABLE: Words = {
  zh: '只能对已出票、尚未起飞的沙盒航班模拟取消或延误。',
  en: 'A disruption can be staged only for a sandbox flight that is ticketed and has yet to leave.',
};

@Controller('bookings/:id')
export class DisruptionsController {
  constructor(
    private readonly bookings: Bookings,
    private readonly alerts: Alerts,
    private readonly clock: Clock,
  ) {}

  @Get('disruption')
  @Can('read', 'Booking', 'Read what the traveller was told of a cancellation or delay of this flight')
  @ApiOkResponse({ standardSchema: bookingDisruptionSchema })
  async read(@SignedIn() caller: Caller, @Param('id') id: string): Promise<BookingDisruption> {
    return { disruption: await this.alerts.toldOf(await this.bookings.open(caller, 'read', id)) };
  }

  /** The report concerns this booking alone, so that one person's demo does not disturb another's. */
  @Post('sandbox-disruption')
  @HttpCode(200)
  @Can('disrupt', 'Booking', 'Have the sandbox cancel or delay a flight of your own')
  @ApiOkResponse({ standardSchema: bookingDisruptionSchema })
  async stage(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: stagedDisruptionSchema }) staged: StagedDisruption,
  ): Promise<BookingDisruption> {
    const booking = await this.bookings.open(caller, 'write', id);
    if (!caller.can('disrupt', 'Booking', booking)) throw Problem.notFound({ zh: '预订', en: 'booking' });
    const leg = isSandbox(booking) && isIssuedFlight(booking) ? booking.item : null;
    if (!leg?.depart || !leg.arrive || minutesBetween(this.clock.instant(), leg.depart) < 0)
      throw new Problem(409, 'not_a_sandbox_flight', NOT_STAGEABLE);
    const late = staged.kind === 'delayed' ? staged.minutes : 0;
    const status = {
      state: staged.kind === 'cancelled' ? ('cancelled' as const) : ('scheduled' as const),
      ...{ said: null, depart: addMinutes(leg.depart, late), arrive: addMinutes(leg.arrive, late) },
    };
    await this.alerts.weigh({ bookingId: id, flight: flightKey(leg), status, source: SANDBOX });
    return { disruption: await this.alerts.toldOf(booking) };
  }
}
