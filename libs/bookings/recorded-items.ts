import {
  REQUEST_LIMITS,
  type BookedItem,
  type BookedLeg,
  type BookedStay,
  type RecordedBooking,
} from '#contracts';
import { Problem } from '#platform';
import {
  addDays,
  dateOf,
  daysBetween,
  instantAt,
  inZone,
  minutesBetween,
  Money,
  nightsBetween,
  type Instant,
  type LocalDate,
  type Offer,
} from '#travel';
import { cityNamed } from '#trips';

type Recorded<Kind> = Extract<RecordedBooking, { kind: Kind }>;

function checkDay(date: LocalDate, field: string, now: Instant): void {
  const { daysAhead } = REQUEST_LIMITS;
  if (Math.abs(daysBetween(dateOf(now), date)) <= daysAhead) return;
  throw Problem.invalid(field, {
    zh: `与今天相差超过 ${daysAhead} 天`,
    en: `is more than ${daysAhead} days from today`,
  });
}

function legOf(input: Recorded<'leg'>, now: Instant): BookedLeg {
  const { mode, date, departTime, arriveTime } = input;
  const [from, to] = [cityNamed(input.from, 'from'), cityNamed(input.to, 'to')];
  if (from.id === to.id)
    throw Problem.invalid('to', { zh: '不能与出发地相同', en: 'is the city that it leaves' });
  checkDay(date, 'date', now);
  if (arriveTime && !departTime) {
    throw Problem.invalid('departTime', {
      zh: '填了到达时间，也要填出发时间',
      en: 'is needed with an arrival time',
    });
  }
  const depart = departTime ? instantAt(date, departTime, from.zone) : null;
  const arrivals =
    depart && arriveTime
      ? [0, 1]
          .map((days) => instantAt(addDays(dateOf(inZone(depart, to.zone)), days), arriveTime, to.zone))
          .filter((arrive) => minutesBetween(depart, arrive) > 0)
      : [];
  return {
    kind: 'leg',
    mode,
    number: input.number.normalize('NFKC').toUpperCase().replace(/\s/g, ''),
    class: input.class ?? null,
    from,
    to,
    fromHub: null,
    toHub: null,
    date,
    depart,
    arrive: arrivals[0] ?? null,
  };
}

function stayOf({ city, hotel = null, checkIn, checkOut }: Recorded<'stay'>, now: Instant): BookedStay {
  checkDay(checkIn, 'checkIn', now);
  const nights = daysBetween(checkIn, checkOut);
  if (nights < 1 || nights > REQUEST_LIMITS.days) {
    throw Problem.invalid('checkOut', {
      zh: `应在入住日 ${checkIn} 之后 1 至 ${REQUEST_LIMITS.days} 天`,
      en: `must be 1 to ${REQUEST_LIMITS.days} days after the check-in, ${checkIn}`,
    });
  }
  return { kind: 'stay', city: cityNamed(city, 'city'), hotel, room: null, checkIn, checkOut };
}

/** Throws a 400 that names the field at fault. */
export function recordedItem(input: RecordedBooking, now: Instant): BookedItem {
  if (input.price && input.price.minor < 0) {
    throw Problem.invalid('price', { zh: '不能是负数', en: 'must not be negative' });
  }
  return input.kind === 'leg' ? legOf(input, now) : stayOf(input, now);
}

/**
 * The item as planning and the policy read it, with its price spread evenly over travellers and nights.
 * Null without a price, or without a leg's times and class.
 */
export function asOffer(item: BookedItem, price: Money | null, quantity: number, now: Instant): Offer | null {
  if (!price) return null;
  const share = (parts: number): Money => new Money(Math.round(price.minor / parts), price.currency);
  const source = { supplier: 'elsewhere', sandbox: false, quotedAt: now };
  if (item.kind === 'stay') {
    const { city, hotel, room, checkIn, checkOut } = item;
    const dates = nightsBetween(checkIn, checkOut);
    const id = `elsewhere:${city.id}:${checkIn}`;
    const name = hotel ?? city.name.zh;
    return {
      kind: 'room',
      id,
      source: { ...source, expiresAt: instantAt(checkOut, '23:59', city.zone) },
      hotel: { id, cityId: city.id, name, nameEn: null, at: null, brand: null, stars: null, features: [] },
      room: room ?? '',
      breakfast: null,
      nights: dates.map((date) => ({ date, price: share(quantity * dates.length) })),
      roomsLeft: null,
    };
  }
  const { mode, number, from, to, date, depart, arrive } = item;
  if (!depart || !arrive || !item.class) return null;
  return {
    kind: 'transport',
    id: `elsewhere:${number}:${date}`,
    source: { ...source, expiresAt: arrive },
    mode,
    number,
    carrier: mode === 'flight' ? (/^([A-Z\d]{2})\d/.exec(number)?.[1] ?? null) : null,
    class: item.class,
    from: { name: item.fromHub ?? from.name.zh, at: null, cityId: from.id },
    to: { name: item.toHub ?? to.name.zh, at: null, cityId: to.id },
    depart,
    arrive,
    price: share(quantity),
    seatsLeft: null,
  };
}
