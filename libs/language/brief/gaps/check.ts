import { addDays, type City, type LocalDate, type TripBrief } from '#travel';
import { dayInWeek, weekdayOf } from '../../sentence/calendar.js';
import type { Gap } from '../questions.js';

export type Check = (brief: TripBrief, today: LocalDate, baseCity: City | null) => Gap | null;

function nextWorkday(date: LocalDate): LocalDate {
  return weekdayOf(date) >= 5 ? dayInWeek(date, 1, 1) : addDays(date, 1);
}

export function soon(today: LocalDate): LocalDate[] {
  const first = nextWorkday(today);
  return [first, nextWorkday(first), dayInWeek(first, 1, 1)];
}

export function firstOf<Item>(items: Item[], check: (item: Item, index: number) => Gap | null): Gap | null {
  return items.map(check).find((gap) => gap !== null) ?? null;
}
