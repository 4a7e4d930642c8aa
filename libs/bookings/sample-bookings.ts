import { Injectable } from '@nestjs/common';
import { outlineOf, type RecordedBooking } from '#contracts';
import { People } from '#people';
import { Clock } from '#platform';
import { addDays, dateOf, instantAt, Money, type LocalDate } from '#travel';
import { Bookings } from './bookings.js';
import { asOffer, recordedItem } from './recorded-items.js';

const HOME = { id: 'cn-beijing', zone: 'Asia/Shanghai' };
const NIGHTS = 2;
const BOOKED_DAYS_AHEAD = 8;

/** The fare and the nightly rate are in yuan. The hotels are invented. */
const TRIPS = {
  employee: [
    { daysAgo: 16, city: 'cn-shenzhen', out: 'CA1303', home: 'CA1304', fare: 1280, nightly: 568 },
    { daysAgo: 37, city: 'cn-chengdu', out: 'CA4102', home: 'MU6646', fare: 1090, nightly: 428 },
    { daysAgo: 65, city: 'cn-guangzhou', out: 'CA1321', home: 'CZ3105', fare: 1350, nightly: 588 },
  ],
  manager: [
    { daysAgo: 23, city: 'cn-shenzhen', out: 'ZH9102', home: 'CZ3157', fare: 1420, nightly: 788 },
    { daysAgo: 51, city: 'cn-guangzhou', out: 'CZ3108', home: 'HU7804', fare: 1310, nightly: 720 },
  ],
};

function itemsOf(trip: (typeof TRIPS.employee)[number], today: LocalDate): RecordedBooking[] {
  const { city, out, home, fare, nightly } = trip;
  const checkIn = addDays(today, -trip.daysAgo);
  const checkOut = addDays(checkIn, NIGHTS);
  const flight = { kind: 'leg', mode: 'flight', class: 'economy', price: Money.of(fare, 'CNY') } as const;
  const hotel = '示例酒店 Sample Hotel';
  return [
    {
      ...flight,
      number: out,
      from: HOME.id,
      to: city,
      date: checkIn,
      departTime: '09:00',
      arriveTime: '12:10',
    },
    { kind: 'stay', city, hotel, checkIn, checkOut, price: Money.of(nightly * NIGHTS, 'CNY') },
    {
      ...flight,
      number: home,
      from: city,
      to: HOME.id,
      date: checkOut,
      departTime: '18:30',
      arriveTime: '21:35',
    },
  ];
}

/** Past trips for the demo company, so that a back-test and a suggestion have something to show. */
@Injectable()
export class SampleBookings {
  constructor(
    private readonly bookings: Bookings,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  /** Call it in a transaction. */
  async add(personId: string, as: keyof typeof TRIPS): Promise<void> {
    const { id, name, costCentre } = (await this.people.actingFor(personId)).person;
    const now = this.clock.instant(HOME.zone);
    for (const input of TRIPS[as].flatMap((trip) => itemsOf(trip, dateOf(now)))) {
      const item = recordedItem(input, now);
      const price = input.price ?? null;
      const bookedAt = instantAt(addDays(outlineOf(item).startDate, -BOOKED_DAYS_AHEAD), '10:00', HOME.zone);
      const booking = {
        ownerId: id,
        tripId: null,
        requestId: null,
        item,
        offer: asOffer(item, price, 1, bookedAt),
        travellers: [{ id, name }],
        quantity: 1,
        price,
        costCentre,
        supplier: null,
        reference: null,
        sample: true,
      };
      await this.bookings.add(booking, 'recorded', null, new Date(bookedAt));
    }
  }
}
