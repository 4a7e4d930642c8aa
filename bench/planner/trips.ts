import { findCity } from '#gazetteer';
import { searchesFor, type Facts } from '#planner';
import { policySchema } from '#policy';
import { openInventory } from '#suppliers';
import {
  addDays,
  addMinutes,
  instantAt,
  isReady,
  Money,
  nightsBetween,
  tripBriefSchema,
  type City,
  type Coordinates,
  type Hub,
  type Offer,
  type ReadyBrief,
  type RoomQuery,
  type TransportQuery,
} from '#travel';

const NOW = '2027-03-01T09:00:00+08:00';
const FIRST_DAY = '2027-03-08';
const HUBS_PER_CITY = 10;
const SOURCE = { supplier: 'generated', sandbox: true, quotedAt: NOW, expiresAt: NOW };

/** Two nights in each city after the first, with a meeting on the day between, and home again. */
export function tour(names: string[]): ReadyBrief {
  const cities = names.map(findCity);
  const brief = tripBriefSchema.parse({
    legs: cities.map((from, index) => ({
      from,
      to: cities[index + 1] ?? cities[0],
      date: addDays(FIRST_DAY, 2 * index),
    })),
    meetings: cities.slice(1).map((city, index) => ({
      city,
      date: addDays(FIRST_DAY, 2 * index + 1),
      start: '10:00',
      end: '16:00',
    })),
  });
  if (!isReady(brief)) throw new Error(`One of ${names.join(', ')} is not a known city`);
  return brief;
}

/** No caps and no floor, so that every offer that is not sold out is a candidate. */
function factsOf(brief: ReadyBrief, offers: Offer[]): Facts {
  const policy = policySchema.parse({
    currency: 'CNY',
    floor: { room: { amount: 0, currency: 'CNY' }, hardSeatHours: 100 },
  });
  const preferences = [
    { topic: 'time', value: 'morning', stance: 'prefer' },
    { topic: 'hotel_brand', value: '全季', stance: 'prefer' },
  ] as const;
  const traveller = {
    id: 'sample',
    name: 'Sample',
    grade: null,
    baseCity: null,
    preferences: [...preferences],
  };
  return {
    brief,
    travellers: [traveller],
    policy,
    authorisation: null,
    commitments: [],
    offers,
    wishScores: {},
    now: NOW,
  };
}

export async function fromInventory(brief: ReadyBrief, folder: string): Promise<Facts> {
  const inventory = await openInventory(folder, () => NOW);
  const results = await Promise.all(searchesFor(brief).map(({ query }) => inventory.search(query)));
  await inventory.close();
  return factsOf(
    brief,
    results.flatMap(({ offers }) => offers),
  );
}

/** From 0 to 1, the same for the same seed (Park and Miller's generator). */
function randomFrom(seed: string): () => number {
  let state =
    Array.from(seed).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2147483646, 7) + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function around({ at }: City, degrees: number, random: () => number): Coordinates {
  return { lat: at.lat + degrees * (random() - 0.5), lon: at.lon + degrees * (random() - 0.5) };
}

function hubsIn(city: City): Hub[] {
  const random = randomFrom(city.id);
  return Array.from({ length: HUBS_PER_CITY }, (_, n) => ({
    name: `Station ${n}`,
    cityId: city.id,
    at: around(city, 0.6, random),
  }));
}

/** The quicker, the dearer: a budget then leaves many trips that no other beats. */
function services({ from, to, date }: TransportQuery, count: number): Offer[] {
  const random = randomFrom(from.id + date);
  const [starts, ends] = [hubsIn(from), hubsIn(to)];
  const dawn = instantAt(date, '05:00', from.zone);
  return Array.from({ length: count }, (_, n): Offer[] => {
    const [start, end] = [starts[n % HUBS_PER_CITY], ends[Math.floor(random() * HUBS_PER_CITY)]];
    const [depart, slowness] = [addMinutes(dawn, Math.floor(random() * 19 * 60)), random()];
    const fare = Math.round(900 - 700 * slowness + 150 * random());
    const service = { id: `${date}:${n}`, number: `G${n}`, carrier: null, source: SOURCE, seatsLeft: null };
    const times = { depart, arrive: addMinutes(depart, 60 + Math.round(240 * slowness)) };
    return start && end
      ? [
          {
            kind: 'transport',
            mode: 'train',
            class: 'second',
            from: start,
            to: end,
            price: Money.of(fare, 'CNY'),
            ...service,
            ...times,
          },
        ]
      : [];
  }).flat();
}

/** The more central, the dearer. */
function rooms({ city, checkIn, checkOut }: RoomQuery, count: number): Offer[] {
  const random = randomFrom(`rooms in ${city.id}`);
  const dates = nightsBetween(checkIn, checkOut);
  return Array.from({ length: count }, (_, n): Offer => {
    const [id, remoteness] = [`${city.id}:${n}`, random()];
    const price = Money.of(Math.round(700 - 550 * remoteness + 200 * random()), 'CNY');
    const [brand, at] = [random() < 0.05 ? '全季' : null, around(city, 0.4 * remoteness, random)];
    const hotel = {
      id,
      cityId: city.id,
      name: `Hotel ${n}`,
      nameEn: null,
      at,
      brand,
      stars: null,
      features: [],
    };
    const nights = dates.map((date) => ({ date, price }));
    return {
      kind: 'room',
      id,
      source: SOURCE,
      hotel,
      room: 'king',
      breakfast: null,
      nights,
      roomsLeft: null,
    };
  });
}

export function generated(brief: ReadyBrief, size: { services: number; rooms: number }): Facts {
  const offers = searchesFor(brief).flatMap(({ query }) =>
    query.kind === 'room' ? rooms(query, size.rooms) : services(query, size.services),
  );
  return factsOf(brief, offers);
}
