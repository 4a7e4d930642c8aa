import type { DestinationBrief } from '#contracts';
import {
  addDays,
  dateOf,
  formatDate,
  inZone,
  type City,
  type Instant,
  type LocalDate,
  type Words,
} from '#travel';
import { sectionOf, type Briefing, type Visit } from './visit.js';

/** No source sees further than this many days after today, so none is asked about a later trip. */
const DAYS_AHEAD = 3;

export function lastForecastDay(city: City, now: Instant): LocalDate {
  return addDays(dateOf(inZone(now, city.zone)), DAYS_AHEAD);
}

function tooFarAhead(date: LocalDate): Words {
  return {
    zh: `${formatDate(date, 'zh')}起的日期还太远，暂无预报；预报只覆盖最近三四天。`,
    en: `From ${formatDate(date, 'en')} is too far ahead: forecasts reach only three or four days.`,
  };
}

export async function weatherOf(
  { city, from, to }: Visit,
  { guide, now, signal }: Briefing,
): Promise<NonNullable<DestinationBrief['weather']>> {
  const distant = { status: 'too_far_ahead' as const, source: null, notices: [tooFarAhead(from)], days: [] };
  if (guide.can('weather', city) && from > lastForecastDay(city, now)) return distant;
  const found = await guide.weather(city, signal);
  const section = sectionOf(found, { zh: `${city.name.zh}的天气来源`, en: `weather for ${city.name.en}` });
  const last = found.value
    ?.map(({ date }) => date)
    .sort()
    .at(-1);
  if (!found.value || !last) return { ...section, days: [] };
  if (from > last) return { ...distant, notices: [...section.notices, ...distant.notices] };

  const days = found.value.filter(({ date }) => from <= date && date <= to);
  if (days.length === 0) {
    const notice = { zh: '预报不包含这些日期。', en: 'The forecast does not cover these dates.' };
    return { status: 'empty', source: null, notices: [...section.notices, notice], days };
  }
  if (to <= last) return { ...section, days };
  return {
    ...section,
    status: 'partial',
    notices: [...section.notices, tooFarAhead(addDays(last, 1))],
    days,
  };
}
