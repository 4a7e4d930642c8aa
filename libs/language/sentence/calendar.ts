import { addDays, daysBetween, localDateSchema, type LocalDate } from '#travel';

/** A day as it was said. All but `fixed` and `impossible` depend on the other days of the trip. */
export type Day =
  | { type: 'fixed'; date: LocalDate }
  /** 1 is Monday. */
  | { type: 'weekday'; weekday: number }
  | { type: 'of_month'; day: number }
  | { type: 'of_year'; month: number; day: number }
  /** 当天, "the next day". */
  | { type: 'offset'; days: number }
  | { type: 'impossible' };

/** The known day that a loose one is counted from. */
export interface Anchor {
  date: LocalDate;
  side: 'after' | 'before' | 'near';
}

export interface Calendar {
  today: LocalDate;
  /** A month and day this recently gone means the past, and not next year. */
  recentDays: number;
}

export function weekdayOf(date: LocalDate): number {
  return new Date(date).getUTCDay() || 7;
}

/** Weeks start on Monday. */
export function dayInWeek(date: LocalDate, weeksOn: number, weekday: number): LocalDate {
  return addDays(date, 7 * weeksOn + weekday - weekdayOf(date));
}

/** Null when the month has no such day. */
export function dateFrom(year: number, month: number, day: number): LocalDate | null {
  const date = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return localDateSchema.safeParse(date).success ? date : null;
}

export function yearOf(date: LocalDate): number {
  return Number(date.slice(0, 4));
}

export function dayInMonth(date: LocalDate, monthsOn: number, day: number): LocalDate | null {
  const months = yearOf(date) * 12 + Number(date.slice(5, 7)) - 1 + monthsOn;
  return dateFrom(Math.floor(months / 12), (months % 12) + 1, day);
}

export function endOfMonth(date: LocalDate, monthsOn: number): LocalDate {
  return addDays(dayInMonth(date, monthsOn + 1, 1) ?? date, -1);
}

/** Null when no such day exists. */
export function resolveDay(day: Day, calendar: Calendar, anchor: Anchor | null = null): LocalDate | null {
  const { today } = calendar;
  const base = anchor?.date ?? today;
  switch (day.type) {
    case 'fixed':
      return day.date;
    case 'impossible':
      return null;
    case 'offset':
      return addDays(base, day.days);
    case 'weekday': {
      const dates = [-1, 0, 1].map((weeks) => dayInWeek(base, weeks, day.weekday));
      if (anchor?.side === 'near') {
        const close = dates.find((date) => Math.abs(daysBetween(base, date)) <= 2 && date >= today);
        return close ?? choose(dates.slice(1), today, null) ?? dayInWeek(today, 1, day.weekday);
      }
      // Someone who means today says "today".
      return choose(dates, anchor ? today : addDays(today, 1), anchor) ?? dayInWeek(today, 1, day.weekday);
    }
    case 'of_month': {
      const dates = [-1, 0, 1, 2].map((months) => dayInMonth(base, months, day.day));
      return choose(dates, today, anchor);
    }
    case 'of_year': {
      const dates = [-1, 0, 1].map((years) => dateFrom(yearOf(today) + years, day.month, day.day));
      return choose(dates, addDays(today, -calendar.recentDays), anchor && { ...anchor, side: 'near' });
    }
  }
}

function choose(dates: (LocalDate | null)[], earliest: LocalDate, anchor: Anchor | null): LocalDate | null {
  const real = dates.filter((date) => date !== null);
  const open = real.filter((date) => date >= earliest);
  if (!anchor) return open[0] ?? null;
  const distance = (date: LocalDate): number => Math.abs(daysBetween(anchor.date, date));
  const nearest = open.toSorted((a, b) => distance(a) - distance(b))[0];
  if (anchor.side === 'near') return nearest ?? null;
  if (anchor.side === 'before') return open.findLast((date) => date <= anchor.date) ?? nearest ?? null;
  return real.find((date) => date >= anchor.date) ?? null;
}
