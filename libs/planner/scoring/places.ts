import { LRUCache } from 'lru-cache';
import { sameHub } from '#gazetteer';
import {
  dateOf,
  epochMinutes,
  rideMinutes,
  type Coordinates,
  type Hub,
  type Stop,
  type TimedMeeting,
} from '#travel';
import type { Nights } from '../engine/chain.js';

/** Comparing two spellings is slow, and a timetable repeats a few names thousands of times. */
const hubMatches = new LRUCache<string, boolean>({ max: 2000 });

export function isHub(asked: string, { name }: Hub): boolean {
  const key = `${asked}\n${name}`;
  const matches = hubMatches.get(key) ?? sameHub(asked, name);
  hubMatches.set(key, matches);
  return matches;
}

export function placeOf({ venue, city }: TimedMeeting): Coordinates {
  return venue?.at ?? city.at;
}

export function lastMeetingOf({ meetings }: Stop): TimedMeeting | undefined {
  return meetings.toSorted((a, b) => epochMinutes(a.end) - epochMinutes(b.end)).at(-1);
}

/** Where the traveller goes at a stop, in order. With no meeting and no room, it is the centre of town. */
export function wayThrough({ city, meetings }: Stop, nights: Nights | null): (Coordinates | 'hotel')[] {
  const way: (Coordinates | 'hotel')[] = [];
  let day = nights?.checkIn ?? '';
  for (const meeting of meetings) {
    const date = dateOf(meeting.start);
    if (nights && day < date && day < nights.checkOut) way.push('hotel');
    if (day < date) day = date;
    way.push(placeOf(meeting));
  }
  if (nights && day < nights.checkOut) way.push('hotel');
  return way.length > 0 ? way : [city.at];
}

export function minutesAlong(way: (Coordinates | null)[]): number {
  return way.slice(1).reduce((minutes, to, index) => {
    const from = way[index] ?? null;
    return minutes + (from && from.lat === to?.lat && from.lon === to.lon ? 0 : rideMinutes(from, to));
  }, 0);
}

const keyOf = (at: Coordinates | null): string => (at ? `${at.lat},${at.lon}` : 'unlocated');

/** The hubs at one end of a leg, numbered in an order that does not depend on the offers' order. */
export class Hubs {
  private readonly numbers = new Map<string, number>();
  private readonly rides = new Map<string, number[]>();
  readonly places: (Coordinates | null)[] = [];

  constructor(hubs: Hub[]) {
    const byKey = new Map(hubs.map(({ at }) => [keyOf(at), at]));
    for (const key of [...byKey.keys()].sort()) {
      this.numbers.set(key, this.places.length);
      this.places.push(byKey.get(key) ?? null);
    }
  }

  numberOf({ at }: Hub): number {
    return this.numbers.get(keyOf(at)) ?? 0;
  }

  /** The ride between `place` and each hub. */
  minutesTo(place: Coordinates | null): number[] {
    const key = keyOf(place);
    const rides = this.rides.get(key) ?? this.places.map((hub) => rideMinutes(hub, place));
    this.rides.set(key, rides);
    return rides;
  }
}
