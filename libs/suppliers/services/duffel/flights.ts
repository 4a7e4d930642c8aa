import { hubsOf } from '#gazetteer';
import {
  dateOf,
  instantAt,
  joined,
  Money,
  type City,
  type Hub,
  type Instant,
  type Source,
  type TransportOffer,
  type Words,
} from '#travel';
import type { CancellationTerms } from '../../ordering/items.js';
import type { Airport, Cabin, Conditions, Slices } from './wire.js';

export const NAME = 'duffel';

/** IATA's codes for cities, where no airport has the same code. One search then covers all of a city's airports. */
const CITY_AIRPORTS = {
  BJS: 'PEK PKX',
  CHI: 'ORD MDW',
  LON: 'LHR LGW LCY STN',
  MIL: 'MXP LIN',
  MOW: 'SVO DME VKO',
  NYC: 'JFK LGA EWR',
  OSA: 'KIX ITM',
  PAR: 'CDG ORY',
  SAO: 'GRU CGH',
  SEL: 'ICN GMP',
  TYO: 'HND NRT',
  WAS: 'IAD DCA',
};
const MOST_CODES = 2;

export function codesOf(city: City): string[] {
  const codes = hubsOf(city).flatMap(({ code }) =>
    code ? (Object.entries(CITY_AIRPORTS).find(([, airports]) => airports.includes(code))?.[0] ?? code) : [],
  );
  return [...new Set(codes)].slice(0, MOST_CODES);
}

/** The airports in the id of one of Duffel's offers; null for another supplier's. */
export function airportsOf({ id }: TransportOffer): { origin: string; destination: string } | null {
  const [supplier, origin, destination] = id.split(':');
  return supplier === NAME && origin && destination ? { origin, destination } : null;
}

export function cabinOf({ class: travelClass }: TransportOffer): Cabin {
  return travelClass === 'premium_economy' || travelClass === 'business' || travelClass === 'first'
    ? travelClass
    : 'economy';
}

export function isDirect(slices: Slices): boolean {
  return slices.length === 1 && slices[0]?.segments.length === 1;
}

export function isSameFlight(a: TransportOffer, b: TransportOffer): boolean {
  return a.number === b.number && a.class === b.class && Date.parse(a.depart) === Date.parse(b.depart);
}

function hubOf({ name, latitude: lat, longitude: lon }: Airport, cityId: string): Hub {
  return { name, cityId, at: typeof lat === 'number' && typeof lon === 'number' ? { lat, lon } : null };
}

function at(local: string, { time_zone: zone }: Airport): Instant {
  return instantAt(local.slice(0, 10), local.slice(11, 16), zone);
}

/** Rounded up, since a party's total need not divide evenly. Only the total is ever charged. */
export function seatPrice(total: Money, seats: number): Money {
  return new Money(Math.ceil(total.minor / seats), total.currency);
}

interface Setting {
  fromCity: string;
  toCity: string;
  source: Omit<Source, 'supplier'>;
  /** For one seat. */
  price: Money;
  /** For when the airline names none. */
  cabin?: Cabin;
}

/** From the first departure to the last arrival, under every flight's number. Null when it makes no sense. */
export function flightOf(slices: Slices, setting: Setting): TransportOffer | null {
  const segments = slices.flatMap((slice) => slice.segments);
  const [first, last] = [segments[0], segments.at(-1)];
  const cabin = first?.passengers[0]?.cabin_class ?? setting.cabin;
  if (!first || !last || !cabin) return null;
  const [depart, arrive] = [at(first.departing_at, first.origin), at(last.arriving_at, last.destination)];
  if (Date.parse(arrive) <= Date.parse(depart)) return null;
  const number = segments
    .map(
      (each) =>
        each.marketing_carrier.iata_code + each.marketing_carrier_flight_number.replace(/^0+(?=\d)/, ''),
    )
    .join('+');
  return {
    kind: 'transport',
    id: [NAME, first.origin.iata_code, last.destination.iata_code, dateOf(depart), number, cabin].join(':'),
    source: { supplier: NAME, ...setting.source },
    ...{ mode: 'flight', number, carrier: first.marketing_carrier.iata_code, class: cabin, depart, arrive },
    from: hubOf(first.origin, setting.fromCity),
    to: hubOf(last.destination, setting.toCity),
    price: setting.price,
    seatsLeft: null,
  };
}

type Condition = NonNullable<Conditions>['refund_before_departure'];

function penaltyOf(condition: Condition): Money | null {
  const { penalty_amount: amount, penalty_currency: currency } = condition ?? {};
  return amount && currency ? Money.parse(amount, currency) : null;
}

function ruleText(condition: Condition, { zh, en }: Words): Words {
  if (!condition)
    return { zh: `航空公司未说明能否${zh}。`, en: `The airline does not say whether it can be ${en}.` };
  if (!condition.allowed) return { zh: `不可${zh}。`, en: `It cannot be ${en}.` };
  const penalty = penaltyOf(condition);
  return {
    zh: `起飞前可${zh}，手续费${penalty ? ` ${penalty.format('zh')}` : '未说明'}。`,
    en: `It can be ${en} before departure, for ${penalty ? `a fee of ${penalty.format('en')}` : 'an unstated fee'}.`,
  };
}

export function termsOf(conditions: Conditions, total: Money, depart: Instant): CancellationTerms {
  const refund = conditions?.refund_before_departure;
  const rules = [
    ruleText(refund, { zh: '退票', en: 'refunded' }),
    ruleText(conditions?.change_before_departure, { zh: '改签', en: 'changed' }),
  ];
  const fee = refund?.allowed === false ? total : penaltyOf(refund);
  return {
    text: joined(rules),
    freeUntil: fee?.minor === 0 ? depart : null,
    feeNow: fee?.currency === total.currency ? fee : null,
  };
}
