import type { Facts } from '#planner';
import { policySchema } from '#policy';
import {
  addDays,
  instantAt,
  isReady,
  Money,
  nightsBetween,
  tripBriefSchema,
  type City,
  type Coordinates,
  type Hotel,
  type Hub,
  type LocalDate,
  type ReadyBrief,
  type RoomOffer,
  type Source,
  type Spot,
  type TransportOffer,
  type Traveller,
} from '#travel';
import type { z } from 'zod';

// Builders for one invented trip: Beijing to Shanghai on Tuesday, a meeting on Wednesday, home on Thursday.

export const NOW = '2027-03-01T09:00:00+08:00';
export const TUESDAY = '2027-03-09';
export const WEDNESDAY = '2027-03-10';
export const THURSDAY = '2027-03-11';

function city(id: string, zh: string, en: string, lat: number, lon: number, zone = 'Asia/Shanghai'): City {
  return {
    id,
    name: { zh, en },
    country: id.slice(0, 2).toUpperCase(),
    region: null,
    zone,
    at: { lat, lon },
  };
}

export const BEIJING = city('cn-beijing', '北京', 'Beijing', 39.904, 116.407);
export const SHANGHAI = city('cn-shanghai', '上海', 'Shanghai', 31.23, 121.474);
export const HANGZHOU = city('cn-hangzhou', '杭州', 'Hangzhou', 30.274, 120.155);
export const GUANGZHOU = city('cn-guangzhou', '广州', 'Guangzhou', 23.129, 113.264);
export const CHENGDU = city('cn-chengdu', '成都', 'Chengdu', 30.657, 104.066);
export const LOS_ANGELES = city(
  'us-los-angeles',
  '洛杉矶',
  'Los Angeles',
  34.052,
  -118.244,
  'America/Los_Angeles',
);
const CITIES = [BEIJING, SHANGHAI, HANGZHOU, GUANGZHOU, CHENGDU, LOS_ANGELES];

export const LUJIAZUI: Spot & { at: Coordinates } = { name: '陆家嘴', at: { lat: 31.238, lon: 121.502 } };

export function north({ lat, lon }: Coordinates, km: number): Coordinates {
  return { lat: lat + km / 111.195, lon };
}

/** A station or airport `km` north of the centre. */
export function hub(town: City, name: string, km = 5): Hub {
  return { name, cityId: town.id, at: north(town.at, km) };
}

export const yuan = (amount: number): Money => Money.of(amount, 'CNY');
const priced = (price: number | Money): Money => (typeof price === 'number' ? yuan(price) : price);

export const SOURCE: Source = {
  supplier: 'test',
  sandbox: false,
  quotedAt: NOW,
  expiresAt: '2027-03-01T09:30:00+08:00',
};

/** A city stands for its station or airport, a clock time for that time on `date`, a number for yuan. */
export interface RideOptions extends Partial<Omit<TransportOffer, 'from' | 'to' | 'price'>> {
  from?: City | Hub;
  to?: City | Hub;
  date?: LocalDate;
  /** Days after `date`. By default 1 when `arrive` is earlier on the clock than `depart`. */
  arriveDay?: number;
  price?: number | Money;
}

function ride(
  options: RideOptions &
    Required<Pick<RideOptions, 'mode' | 'number' | 'class' | 'depart' | 'arrive' | 'price'>>,
): TransportOffer {
  const {
    from = BEIJING,
    to = SHANGHAI,
    date = TUESDAY,
    depart,
    arrive,
    arriveDay,
    price,
    ...rest
  } = options;
  const hubOf = (place: City | Hub): Hub => {
    if ('cityId' in place) return place;
    return rest.mode === 'train' ? hub(place, `${place.name.zh}站`) : hub(place, `${place.name.zh}机场`, 20);
  };
  const at = (day: LocalDate, time: string, place: Hub): string =>
    time.includes('T')
      ? time
      : instantAt(day, time, CITIES.find(({ id }) => id === place.cityId)?.zone ?? 'Asia/Shanghai');
  return {
    kind: 'transport',
    id: `${rest.number}:${date}:${rest.class}`,
    source: SOURCE,
    carrier: rest.mode === 'flight' ? rest.number.slice(0, 2) : null,
    from: hubOf(from),
    to: hubOf(to),
    depart: at(date, depart, hubOf(from)),
    arrive: at(addDays(date, arriveDay ?? Number(arrive < depart)), arrive, hubOf(to)),
    price: priced(price),
    seatsLeft: null,
    ...rest,
  };
}

/** G1, Beijing 09:00 to Shanghai 13:30 on Tuesday, second class, ¥600. */
export function train(options: RideOptions = {}): TransportOffer {
  return ride({
    mode: 'train',
    number: 'G1',
    class: 'second',
    depart: '09:00',
    arrive: '13:30',
    price: 600,
    ...options,
  });
}

/** G2, Shanghai 10:00 to Beijing 14:30 on Thursday. */
export function trainHome(options: RideOptions = {}): TransportOffer {
  return train({
    number: 'G2',
    from: SHANGHAI,
    to: BEIJING,
    date: THURSDAY,
    depart: '10:00',
    arrive: '14:30',
    ...options,
  });
}

/** MU5100, Beijing 10:00 to Shanghai 12:15 on Tuesday, economy, ¥900. */
export function flight(options: RideOptions = {}): TransportOffer {
  return ride({
    mode: 'flight',
    number: 'MU5100',
    class: 'economy',
    depart: '10:00',
    arrive: '12:15',
    price: 900,
    ...options,
  });
}

export interface RoomOptions extends Partial<Omit<RoomOffer, 'hotel'>> {
  city?: City;
  hotel?: Partial<Hotel>;
  checkIn?: LocalDate;
  checkOut?: LocalDate;
  /** For each night; a number is yuan. */
  price?: number | Money;
}

/** A king room 1 km north of Shanghai's centre, Tuesday to Thursday, ¥400 a night. Its id is `h1:king`. */
export function room(options: RoomOptions = {}): RoomOffer {
  const {
    city: town = SHANGHAI,
    hotel,
    checkIn = TUESDAY,
    checkOut = THURSDAY,
    price = 400,
    ...rest
  } = options;
  return {
    kind: 'room',
    id: `${hotel?.id ?? 'h1'}:${rest.room ?? 'king'}`,
    source: SOURCE,
    hotel: {
      id: 'h1',
      cityId: town.id,
      name: '江畔酒店',
      nameEn: 'Riverside Hotel',
      at: north(town.at, 1),
      brand: null,
      stars: null,
      features: [],
      ...hotel,
    },
    room: 'king',
    breakfast: null,
    nights: nightsBetween(checkIn, checkOut).map((date) => ({ date, price: priced(price) })),
    roomsLeft: null,
    ...rest,
  };
}

export const OUTBOUND = { from: BEIJING, to: SHANGHAI, date: TUESDAY };
export const HOMEWARD = { from: SHANGHAI, to: BEIJING, date: THURSDAY };
export const MEETING = { city: SHANGHAI, venue: LUJIAZUI, date: WEDNESDAY, start: '10:00', end: '16:00' };

/** Legs and meetings may leave out whatever the schema fills in. */
export function brief(overrides: z.input<typeof tripBriefSchema> = {}): ReadyBrief {
  const parsed = tripBriefSchema.parse({ legs: [OUTBOUND, HOMEWARD], meetings: [MEETING], ...overrides });
  if (!isReady(parsed)) throw new Error('This brief still lacks a city, date or time');
  return parsed;
}

export function traveller(overrides: Partial<Traveller> = {}): Traveller {
  return { id: 'u1', name: 'Sample employee', grade: null, baseCity: BEIJING, preferences: [], ...overrides };
}

export function facts(overrides: Partial<Facts> = {}): Facts {
  return {
    brief: brief(),
    travellers: [traveller()],
    policy: policySchema.parse({ currency: 'CNY' }),
    authorisation: null,
    commitments: [],
    offers: [train(), trainHome(), room()],
    wishScores: {},
    now: NOW,
    ...overrides,
  };
}
