import { clockOf, type ClockTime, type Instant } from './time.js';
import type { DayPart } from './traveller.js';
import type { Words } from './words.js';

/** Departure times, from and until. Early morning and morning overlap. */
export const DAY_PART_HOURS: Record<DayPart, { from: ClockTime; until: ClockTime; name: Words }> = {
  early_morning: { from: '05:00', until: '08:00', name: { zh: '清早出发', en: 'early departures' } },
  morning: { from: '07:00', until: '12:00', name: { zh: '上午出发', en: 'morning departures' } },
  afternoon: { from: '12:00', until: '18:00', name: { zh: '下午出发', en: 'afternoon departures' } },
  evening: { from: '18:00', until: '22:00', name: { zh: '晚上出发', en: 'evening departures' } },
  red_eye: { from: '22:00', until: '05:00', name: { zh: '红眼班次', en: 'red-eyes' } },
};

export function fallsIn(part: DayPart, instant: Instant): boolean {
  const { from, until } = DAY_PART_HOURS[part];
  const clock = clockOf(instant);
  const [started, running] = [clock >= from, clock < until];
  return from < until ? started && running : started || running;
}
