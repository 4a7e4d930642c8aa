import { DateTime, IANAZone } from 'luxon';
import type { ReportQuery } from '#contracts';
import { Problem } from '#platform';
import type { LocalDate } from '#travel';

const USUAL_MONTHS = 12;
const MOST_MONTHS = 120;
const YEARS = { first: 1970, last: 9000 };

/** The days that a report covers, cut into calendar months. */
export interface Period {
  from: LocalDate;
  to: LocalDate;
  zone: string;
  today: LocalDate;
  /** Such as `2027-03`. */
  months: string[];
  /** Where each month's part begins, and then where the last one ends: as days, and as moments. */
  days: LocalDate[];
  moments: Date[];
}

/** Throws a 400 that names the field at fault. */
export function periodOf(asked: Pick<ReportQuery, 'from' | 'to'>, zone: string, now: Date): Period {
  if (!IANAZone.isValidZone(zone)) {
    throw Problem.invalid('zone', {
      zh: '应为时区名称，例如 Asia/Shanghai',
      en: 'must be a zone such as Asia/Shanghai',
    });
  }
  const dayOf = (moment: DateTime): LocalDate => moment.toFormat('yyyy-MM-dd');
  const calendar = (day: LocalDate, field: string): DateTime => {
    const date = DateTime.fromISO(day, { zone: 'utc' });
    if (date.year >= YEARS.first && date.year <= YEARS.last) return date;
    throw Problem.invalid(field, {
      zh: `年份应在 ${YEARS.first} 至 ${YEARS.last} 之间`,
      en: `must be in a year from ${YEARS.first} to ${YEARS.last}`,
    });
  };
  const today = dayOf(DateTime.fromJSDate(now, { zone }));
  const last = calendar(asked.to ?? today, 'to');
  const first = asked.from
    ? calendar(asked.from, 'from')
    : last.startOf('month').minus({ months: USUAL_MONTHS - 1 });
  const [from, to] = [dayOf(first), dayOf(last)];
  if (from > to) throw Problem.invalid('from', { zh: `不能晚于 ${to}`, en: `must not be after ${to}` });
  const count = (last.year - first.year) * 12 + last.month - first.month + 1;
  if (count > MOST_MONTHS) {
    throw Problem.invalid('from', {
      zh: `一份报表最多涵盖 ${MOST_MONTHS} 个月`,
      en: `a report covers at most ${MOST_MONTHS} months`,
    });
  }
  const firsts = Array.from({ length: count }, (_, months) => dayOf(first.startOf('month').plus({ months })));
  const days = [from, ...firsts.slice(1), dayOf(last.plus({ days: 1 }))];
  return {
    ...{ from, to, zone, today, days },
    months: firsts.map((day) => day.slice(0, 7)),
    moments: days.map((day) => DateTime.fromISO(day, { zone }).toJSDate()),
  };
}
