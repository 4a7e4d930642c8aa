import type { Hub, Mode, TravelClass } from '#travel';
import type { Dice } from './dice.js';

/** A train or flight as the timetable has it: the same every day. */
export interface Service {
  mode: Mode;
  number: string;
  carrier: string | null;
  from: Hub;
  to: Hub;
  /** Minutes after midnight, on the clock where it leaves. */
  leaves: number;
  minutes: number;
  /** In yuan, before the day's demand moves an air fare. */
  fares: Partial<Record<TravelClass, number>>;
}

export function roundTo(step: number, value: number): number {
  return Math.max(step, Math.round(value / step) * step);
}

/** `count` departures spread from hour `first` to hour `last`, as minutes after midnight. */
export function departures(dice: Dice, count: number, first: number, last: number): number[] {
  const gap = ((last - first) * 60) / count;
  return Array.from(
    { length: count },
    (_, slot) => first * 60 + Math.floor(gap * (slot + dice.between(0, 0.7))),
  );
}
