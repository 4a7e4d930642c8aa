import { Injectable } from '@nestjs/common';
import { Between, In, IsNull, MoreThanOrEqual, Not } from 'typeorm';
import { outlineOf } from '#contracts';
import { Person, type Caller } from '#people';
import { Clock, Database } from '#platform';
import type { PastTrip } from '#policy';
import { distinctBy, type LocalDate, type Offer } from '#travel';
import { RequestRecord } from '#trips';
import { BookingRecord } from './booking.entity.js';
import { journeysOf, type Journey } from './journeys.js';

const RECENT_BOOKINGS = 50;

function byOwner<Each extends { ownerId: string }>(records: Each[]): Map<string, Each[]> {
  const groups = new Map<string, Each[]>();
  for (const record of records) {
    const group = groups.get(record.ownerId) ?? [];
    group.push(record);
    groups.set(record.ownerId, group);
  }
  return groups;
}

/** What was bought. Both reads leave out bookings made elsewhere of which too little is known. */
@Injectable()
export class PastBookings {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The caller's own latest, newest first. */
  async recent(caller: Caller): Promise<Offer[]> {
    const filter = { ownerId: caller.person.id, status: 'confirmed' as const, offer: Not(IsNull()) };
    const bookings = await this.database.manager.find(BookingRecord, {
      where: caller.where('read', 'Booking', filter),
      order: { startDate: 'DESC', id: 'ASC' },
      take: RECENT_BOOKINGS,
    });
    return bookings.flatMap(({ offer }) => offer ?? []);
  }

  /** Everyone's trips, made of the bookings that start on these days. For admins and finance. */
  async trips(caller: Caller, from: LocalDate, to: LocalDate): Promise<PastTrip[]> {
    caller.must('replay', 'Booking');
    const { manager } = this.database;
    const filter = { status: 'confirmed' as const, offer: Not(IsNull()), startDate: Between(from, to) };
    const bookings = byOwner(await manager.findBy(BookingRecord, filter));
    const approved = byOwner(
      await manager.findBy(RequestRecord, { status: 'approved', endDate: MoreThanOrEqual(from) }),
    );
    const people = await manager.findBy(Person, { id: In([...bookings.keys()]) });
    return people.flatMap((person) => {
      const requests = approved.get(person.id) ?? [];
      return journeysOf(bookings.get(person.id) ?? [], requests).map((journey) => ({
        ...this.replayed(journey, person),
        hadApprovedRequest: requests.some(({ id }) => id === journey.id),
      }));
    });
  }

  private replayed(
    { id, bookings }: Journey<BookingRecord>,
    person: Person,
  ): Omit<PastTrip, 'hadApprovedRequest'> {
    const cities = bookings
      .map(({ item }) => outlineOf(item))
      .flatMap(({ origin, destinations }) => [origin, ...destinations]);
    const first = new Date(Math.min(...bookings.map(({ createdAt }) => createdAt.getTime())));
    return {
      id,
      traveller: { id: person.id, name: person.name, grade: person.grade },
      bookedAt: this.clock.instant(cities[0]?.zone, first),
      cities: distinctBy(cities, ({ id }) => id),
      rides: bookings.flatMap(({ offer }) => (offer?.kind === 'transport' ? { offer } : [])),
      stays: bookings.flatMap(({ offer, startDate, endDate }) =>
        offer?.kind === 'room' ? { offer, checkIn: startDate, checkOut: endDate } : [],
      ),
    };
  }
}
