import { DateTime, FixedOffsetZone } from 'luxon';
import { z } from 'zod';
import { LOCALES, type Language } from './words.js';
import { zoneNamed } from './zones.js';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** `2027-03-09`, on the calendar of the place that it is about. */
export const localDateSchema = z.iso.date();
export type LocalDate = string;

/** `07:00`, on the clock of the place that it is about. */
export const clockTimeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 09:30');
export type ClockTime = string;

/** `2027-03-09T07:00:00+08:00`, written with the offset of the place where it happens. */
export const instantSchema = z.iso.datetime({ offset: true });
export type Instant = string;

/** `offset` is in minutes east of UTC. */
function written(epochMs: number, offset: number): Instant {
  const clock = new Date(epochMs + offset * MINUTE_MS).toISOString().slice(0, 19);
  return clock + FixedOffsetZone.instance(offset).formatOffset(epochMs, 'short');
}

export function instantAt(date: LocalDate, time: ClockTime, zone: string): Instant {
  const moment = DateTime.fromISO(`${date}T${time}`, { zone: zoneNamed(zone) });
  if (!moment.isValid) throw new RangeError(moment.invalidExplanation ?? 'Not a time');
  return written(moment.toMillis(), moment.offset);
}

export function inZone(instant: Instant, zone: string): Instant {
  const epochMs = Date.parse(instant);
  return written(epochMs, zoneNamed(zone).offset(epochMs));
}

/** Keeps the instant's offset. */
export function addMinutes(instant: Instant, minutes: number): Instant {
  const [, sign = '+', hours = 0, rest = 0] = /([+-])(\d\d):(\d\d)$/.exec(instant) ?? [];
  const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(rest));
  return written(Date.parse(instant) + minutes * MINUTE_MS, offset);
}

export function dateOf(instant: Instant): LocalDate {
  return instant.slice(0, 10);
}

export function clockOf(instant: Instant): ClockTime {
  return instant.slice(11, 16);
}

export function epochMinutes(instant: Instant): number {
  return Math.floor(Date.parse(instant) / MINUTE_MS);
}

export function minutesBetween(from: Instant, to: Instant): number {
  return epochMinutes(to) - epochMinutes(from);
}

export function addDays(date: LocalDate, days: number): LocalDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: LocalDate, to: LocalDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The date that each night starts on. */
export function nightsBetween(checkIn: LocalDate, checkOut: LocalDate): LocalDate[] {
  return Array.from({ length: Math.max(0, daysBetween(checkIn, checkOut)) }, (_, night) =>
    addDays(checkIn, night),
  );
}

// Policy words every night of thousands of rooms, and they share a few dates.
const formattedDates = new Map<string, string>();
const MOST_FORMATTED = 2000;

/** `3月9日 周二`, `Tue 9 Mar`. */
export function formatDate(date: LocalDate, language: Language): string {
  const formatted =
    formattedDates.get(language + date) ??
    DateTime.fromISO(date, { zone: 'utc', locale: LOCALES[language] }).toFormat(
      language === 'zh' ? 'M月d日 ccc' : 'ccc d LLL',
    );
  if (formattedDates.size >= MOST_FORMATTED) formattedDates.clear();
  formattedDates.set(language + date, formatted);
  return formatted;
}

/** `4小时29分`, `4 h 29 min`. */
export function formatMinutes(minutes: number, language: Language): string {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (language === 'zh') return hours ? `${hours}小时${rest ? `${rest}分` : ''}` : `${rest}分钟`;
  return hours ? `${hours} h${rest ? ` ${rest} min` : ''}` : `${rest} min`;
}
