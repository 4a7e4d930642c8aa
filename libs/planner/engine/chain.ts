import { addDays, type LocalDate } from '#travel';

/** Every figure is an integer and adds along the chain, so equal trips tie exactly. */
export interface Figures {
  /** For all travellers, in minor units of the policy's currency. */
  price: number;
  minutes: number;
  /** What `best` minimises: price, time, preference and comfort on their fixed scales. */
  cost: number;
  /** Above or below neutral, from -50 to 50. */
  preference: number;
}

export interface Option extends Figures {
  /** Unique among its rivals; the lower one wins a tie. */
  key: string;
  offerIds: string[];
  /** Above 0 it is a last resort, such as a room below the floor. Only trips with the fewest compete. */
  concessions: number;
  /** Clauses that it breaks with only a warning. `best` and `preferred` take as few as they can. */
  warnings: number;
  pinned: boolean;
}

/** Hubs are numbered within their leg. Times are at the kerb, in minutes since the epoch. */
export interface Arrival {
  hub: number;
  at: number;
  /** Null when no room is wanted after this arrival. */
  firstNight: LocalDate | null;
}

export interface Departure {
  hub: number;
  by: number;
  date: LocalDate;
  smallHours: boolean;
}

export interface LegOption extends Option {
  departure: Departure;
  arrival: Arrival;
}

/** A way to spend a stop. Its own `minutes` are the rides between its first and last place. */
export interface StayOption extends Option {
  /** Minutes from each arrival hub to its first place. */
  ridesIn: number[];
  /** Minutes from its last place to each departure hub. */
  ridesOut: number[];
}

export interface StopOptions {
  /** Minutes from each arrival hub straight to each departure hub. */
  crossings: number[][];
  /** By `nightsKey`. */
  stays: Record<string, StayOption[]>;
}

/**
 * A trip in plain numbers. Stop `i` lies between legs `i` and `i + 1`. A leg without offers closes
 * the chain, and another opens it when the trip is a hotel alone.
 */
export interface Chain {
  legs: LegOption[][];
  stops: StopOptions[];
  budget: number | null;
  /** The cost of a minute in a taxi. */
  rideCost: number;
}

export interface Nights {
  checkIn: LocalDate;
  checkOut: LocalDate;
}

export function nightsOf({ firstNight }: Arrival, { date, smallHours }: Departure): Nights | null {
  if (firstNight === null || firstNight >= date) return null;
  const eve = smallHours ? addDays(date, -1) : date;
  return { checkIn: firstNight, checkOut: eve > firstNight ? eve : date };
}

export function nightsKey(nights: Nights | null): string {
  return nights ? `${nights.checkIn}/${nights.checkOut}` : 'none';
}

export function crossingMinutes(stop: StopOptions, arrival: Arrival, departure: Departure): number {
  return stop.crossings[arrival.hub]?.[departure.hub] ?? Infinity;
}

/** The rides from the arrival hub and to the departure hub. */
export function hubMinutes(stay: StayOption, arrival: Arrival, departure: Departure): number {
  return (stay.ridesIn[arrival.hub] ?? Infinity) + (stay.ridesOut[departure.hub] ?? Infinity);
}

/** By code unit, so that no locale changes a tie. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function narrowed(chain: Chain, keep: (option: Option) => boolean): Chain {
  return {
    ...chain,
    legs: chain.legs.map((options) => options.filter(keep)),
    stops: chain.stops.map(({ crossings, stays }) => ({
      crossings,
      stays: Object.fromEntries(Object.entries(stays).map(([key, options]) => [key, options.filter(keep)])),
    })),
  };
}
