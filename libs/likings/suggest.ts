import type { Suggestion } from '#contracts';
import {
  brandIn,
  brandNames,
  DAY_PARTS,
  fallsIn,
  type Hotel,
  type Offer,
  type Preference,
  type Words,
} from '#travel';
import { describePreference, subjectOf } from './describe.js';
import { displaces, isAbout } from './rivals.js';

const RECENT = 5;

interface Pattern {
  topic: Preference['topic'];
  /** How many of the recent ones must agree. */
  least: number;
  counted: Words;
  /** Undefined for a booking of another kind; null for one that counts but has no value. */
  valueIn: (booked: Offer) => string | null | undefined;
}

function brandOf({ brand, name, nameEn }: Hotel): string | null {
  const found = brand ?? brandIn(`${name} ${nameEn ?? ''}`);
  return found && brandNames(found).zh;
}

const JOURNEYS = { zh: '段行程', en: 'journeys' };

const PATTERNS: Pattern[] = [
  {
    topic: 'carrier',
    least: 3,
    counted: { zh: '个航班', en: 'flights' },
    valueIn: (booked) =>
      booked.kind === 'transport' && booked.mode === 'flight' ? booked.carrier : undefined,
  },
  {
    topic: 'hotel_brand',
    least: 3,
    counted: { zh: '次住宿', en: 'stays' },
    valueIn: (booked) => (booked.kind === 'room' ? brandOf(booked.hotel) : undefined),
  },
  {
    topic: 'mode',
    // Of any five journeys, three share a mode.
    least: 4,
    counted: JOURNEYS,
    valueIn: (booked) => (booked.kind === 'transport' ? booked.mode : undefined),
  },
  {
    topic: 'time',
    least: 3,
    counted: JOURNEYS,
    valueIn: (booked) =>
      booked.kind === 'transport' ? DAY_PARTS.findLast((part) => fallsIn(part, booked.depart)) : undefined,
  },
];

function habitIn(bookings: Offer[], { topic, least, counted, valueIn }: Pattern): Suggestion[] {
  const recent = bookings
    .map(valueIn)
    .filter((value) => value !== undefined)
    .slice(0, RECENT);
  const countOf = (value: string): number => recent.filter((each) => each === value).length;
  const value = recent.find((each) => each && countOf(each) >= least);
  if (!value) return [];
  const preference: Preference = { topic, value, stance: 'prefer' };
  const { zh, en } = subjectOf(preference);
  const evidence = {
    zh: `最近 ${recent.length} ${counted.zh}中，有 ${countOf(value)} 次是${zh}`,
    en: `${countOf(value)} of your last ${recent.length} ${counted.en} were ${topic === 'carrier' || topic === 'hotel_brand' ? 'with ' : ''}${en}`,
  };
  return [{ ...preference, label: describePreference(preference), evidence }];
}

/** Habits in `bookings`, newest first, on which the person has neither a preference nor an earlier answer. */
export function suggestFrom(
  bookings: Offer[],
  held: Preference[],
  answered: Pick<Preference, 'topic' | 'value'>[],
): Suggestion[] {
  return PATTERNS.flatMap((pattern) => habitIn(bookings, pattern)).filter(
    (habit) => !held.some((each) => displaces(habit, each)) && !answered.some((each) => isAbout(habit, each)),
  );
}
