import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { BookingRecord, isSandbox } from '#bookings';
import { Accounts } from '#connections';
import type { BookedLeg } from '#contracts';
import { Clock, Database, PendingWork, type WorkResult } from '#platform';
import { traced, type FlightStatus } from '#suppliers';
import {
  addDays,
  dateOf,
  instantAt,
  minutesBetween,
  type Instant,
  type LocalDate,
  type Words,
} from '#travel';
import { WatchRecord } from './disruption.entity.js';
import { flightKey, isIssuedFlight, queryFor, type BookedFlight } from './flights.js';
import { kindOf } from './kinds.js';
import { asOf, minutesToNextLook, WATCHED_MINUTES } from './rhythm.js';
import { WATCH, WEIGH } from './work.js';

/** Around today in UTC: wide enough for 48 hours ahead in any zone. */
const DAYS = { back: 1, ahead: 3, kept: 3 };

/** Keeps one repeating job for each real flight that anyone has booked. A sandbox flight is never asked about. */
@Injectable()
export class Watches {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  /** It works from the bookings as they are, so it needs no word of a purchase, a change or a recording. */
  async enrol(): Promise<void> {
    const { manager } = this.database;
    const today = dateOf(this.clock.instant('UTC'));
    await manager.delete(WatchRecord, { date: LessThan(addDays(today, -DAYS.kept)) });
    const booked = await this.booked(addDays(today, -DAYS.back), addDays(today, DAYS.ahead));
    const flights = new Map(booked.map(({ item }) => [flightKey(item), item.date]));
    if (flights.size === 0) return;
    await this.database.transaction(async () => {
      // In one order, so that two workers cannot each wait for the other's row.
      const added = await this.database.query<{ flight: string }>(
        `INSERT INTO flight_watches (flight, date) SELECT * FROM unnest($1::text[], $2::date[]) ORDER BY 1
         ON CONFLICT DO NOTHING RETURNING flight`,
        [[...flights.keys()], [...flights.values()]],
      );
      for (const { flight } of added) await this.work.add(WATCH, { flight });
    });
  }

  /** One call, however many travellers are on the flight. */
  async look(flight: string, stopping?: AbortSignal): Promise<WorkResult> {
    const watch = await this.database.manager.findOneBy(WatchRecord, { flight });
    const onTheDay = watch ? await this.booked(watch.date, watch.date) : [];
    const bookings = onTheDay.filter(({ item }) => flightKey(item) === flight);
    const leg = (bookings.find(({ item }) => item.depart) ?? bookings[0])?.item;
    if (!watch || !leg) {
      await this.forget(flight);
      return 'done';
    }
    // A ticket that was recorded with no time may leave at any hour, until the source says which.
    const depart = leg.depart ?? instantAt(leg.date, '23:59', leg.from.zone);
    const now = this.clock.instant();
    const isDue =
      minutesBetween(now, depart) <= WATCHED_MINUTES && minutesToNextLook(now, depart, watch.status) !== null;
    const heard = isDue ? await traced(`flight:${flight}`, () => this.ask(leg, stopping)) : null;
    if (heard) await this.record(flight, bookings, heard, now);
    const minutes = minutesToNextLook(now, depart, heard?.status ?? watch.status);
    return minutes === null ? 'done' : { againInMs: minutes * 60_000 };
  }

  /** The next enrolment starts it afresh, if anyone is still on the flight. */
  async forget(flight: string): Promise<void> {
    await this.database.manager.delete(WatchRecord, { flight });
  }

  /** Null when no source is connected, answers or lists the flight. That is never taken for a cancellation. */
  async ask(leg: BookedLeg, stopping?: AbortSignal): Promise<{ status: FlightStatus; source: Words } | null> {
    for (const { adapter, title } of await this.accounts.of(null)) {
      const answer = await adapter.flightStatus?.(queryFor(leg), stopping);
      if (answer && 'value' in answer) return { status: answer.value, source: title };
    }
    return null;
  }

  private record(
    flight: string,
    bookings: BookedFlight[],
    heard: { status: FlightStatus; source: Words },
    now: Instant,
  ): Promise<void> {
    const status = asOf(now, heard.status);
    return this.database.transaction(async () => {
      await this.database.manager.update(WatchRecord, { flight }, { status: heard.status });
      for (const { id: bookingId } of bookings.filter(({ item }) => kindOf(status, item)))
        await this.work.add(WEIGH, { bookingId, flight, status, source: heard.source });
    });
  }

  private async booked(from: LocalDate, to: LocalDate): Promise<BookedFlight[]> {
    const bookings = await this.database.manager
      .createQueryBuilder(BookingRecord, 'b')
      .where(`b.startDate BETWEEN :from AND :to AND NOT b.sample AND b.item ->> 'mode' = 'flight'`, {
        from,
        to,
      })
      .getMany();
    return bookings.filter(isIssuedFlight).filter((booking) => !isSandbox(booking));
  }
}
