import { REQUEST_LIMITS, type NewRequest, type RequestChange, type RequestTerms } from '#contracts';
import { cityById, findCities, isAmbiguous } from '#gazetteer';
import { Problem } from '#platform';
import {
  dateOf,
  daysBetween,
  formatDate,
  inBoth,
  instantAt,
  inZone,
  type City,
  type Commitment,
  type Instant,
  type Words,
} from '#travel';
import type { SketchedTerms } from './request-sketch.js';

export function cityNamed(name: string, field: string): City {
  const known = cityById(name);
  if (known) return known;
  const cities = findCities(name);
  const [city] = cities;
  if (!city) throw Problem.invalid(field, { zh: `不认识城市“${name}”`, en: `"${name}" is not a known city` });
  if (cities.length === 1 || !isAmbiguous(name)) return city;
  const { zh, en } = inBoth((language) =>
    cities.map(({ id, region, country }) => `${id} (${region?.[language] ?? country})`).join(', '),
  );
  throw Problem.invalid(field, {
    zh: `“${name}”可能指多个城市，请填写其中之一：${zh}`,
    en: `"${name}" could be several cities; give one of ${en}`,
  });
}

/** Throws a 400 that names the field at fault. */
export function checkTerms({ origin, startDate, endDate, cost }: RequestTerms, now: Instant): void {
  const today = dateOf(inZone(now, origin.zone));
  const { days, daysAhead } = REQUEST_LIMITS;
  const faults: [boolean, string, string, string][] = [
    [endDate < startDate, 'endDate', `早于开始日期 ${startDate}`, `is before the start, ${startDate}`],
    [endDate < today, 'endDate', `已经过去，今天是 ${today}`, `is in the past: today is ${today}`],
    [
      daysBetween(startDate, endDate) >= days,
      'endDate',
      `一张差旅单最长 ${days} 天`,
      `a request covers at most ${days} days`,
    ],
    [
      daysBetween(today, startDate) > daysAhead,
      'startDate',
      `最多提前 ${daysAhead} 天申请`,
      `is more than ${daysAhead} days ahead`,
    ],
    [cost !== null && cost.minor < 0, 'estimatedCost', '不能是负数', 'must not be negative'],
  ];
  for (const [found, field, zh, en] of faults) if (found) throw Problem.invalid(field, { zh, en });
}

export function newTerms(input: NewRequest, ownCostCentre: string | null): RequestTerms {
  const origin = cityNamed(input.origin, 'origin');
  const destination = cityNamed(input.destination, 'destination');
  const more = (input.moreDestinations ?? []).map((name, at) => cityNamed(name, `moreDestinations.${at}`));
  return {
    origin,
    destinations: [destination, ...more],
    startDate: input.startDate,
    endDate: input.endDate,
    purpose: input.purpose,
    travellers: input.travellers ?? 1,
    costCentre: input.costCentre ?? ownCostCentre,
    cost: input.estimatedCost ?? null,
    selection: null,
  };
}

/** The selection stays only as long as it still describes the trip and its cost. */
export function changedTerms(
  before: RequestTerms,
  change: Omit<RequestChange, 'revision'>,
  ownCostCentre: string | null,
): RequestTerms {
  const [first = before.origin, ...more] = before.destinations;
  const after: RequestTerms = {
    origin: change.origin ? cityNamed(change.origin, 'origin') : before.origin,
    destinations: [
      change.destination ? cityNamed(change.destination, 'destination') : first,
      ...(change.moreDestinations?.map((name, at) => cityNamed(name, `moreDestinations.${at}`)) ?? more),
    ],
    startDate: change.startDate ?? before.startDate,
    endDate: change.endDate ?? before.endDate,
    purpose: change.purpose ?? before.purpose,
    travellers: change.travellers ?? before.travellers,
    costCentre: change.costCentre === undefined ? before.costCentre : (change.costCentre ?? ownCostCentre),
    cost: change.estimatedCost === undefined ? before.cost : change.estimatedCost,
    selection: null,
  };
  const stillFits =
    sameJourney(before, after) && before.travellers === after.travellers && sameCost(before, after);
  return stillFits ? { ...after, selection: before.selection } : after;
}

export function termsOf(request: RequestTerms): RequestTerms {
  const { origin, destinations, startDate, endDate, purpose, travellers, costCentre, cost } = request;
  const { selection } = request;
  return { origin, destinations, startDate, endDate, purpose, travellers, costCentre, cost, selection };
}

export function citiesOf({ origin, destinations }: RequestTerms): City[] {
  return [origin, ...destinations];
}

export function routeOf(terms: RequestTerms): Words {
  return inBoth((language) =>
    citiesOf(terms)
      .map(({ name }) => name[language])
      .join(' → '),
  );
}

/** Days, purpose and cost, in one line. */
export function summaryOf({ startDate, endDate, purpose, cost, selection }: RequestTerms): Words {
  const sandbox = selection?.sandbox ? { zh: '沙盒数据', en: 'Sandbox' } : null;
  return inBoth((language) => {
    const days = [...new Set([startDate, endDate])].map((date) => formatDate(date, language)).join(' – ');
    return [days, purpose, cost?.format(language), sandbox?.[language]].filter(Boolean).join(' · ');
  });
}

/** The same cities in the same order, on the same days. */
export function sameJourney(a: RequestTerms, b: RequestTerms): boolean {
  const key = (terms: RequestTerms): string =>
    [...citiesOf(terms).map(({ id }) => id), terms.startDate, terms.endDate].join();
  return key(a) === key(b);
}

export function samePurpose(a: RequestTerms, b: RequestTerms): boolean {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
  return plain(a.purpose) === plain(b.purpose);
}

export function sameCost({ cost: a }: RequestTerms, { cost: b }: RequestTerms): boolean {
  return a?.minor === b?.minor && a?.currency === b?.currency;
}

/** Whether filing `asked` would repeat `filed`. A cost that is not stated repeats any. */
export function repeats(asked: RequestTerms, filed: RequestTerms): boolean {
  return (
    sameJourney(asked, filed) &&
    samePurpose(asked, filed) &&
    asked.travellers === filed.travellers &&
    asked.costCentre === filed.costCentre &&
    (!asked.cost || sameCost(asked, filed))
  );
}

/** Without a selection a request names no hours, so it spans its days whole, from its origin and back. */
export function spanOf({
  origin,
  startDate,
  endDate,
  selection,
}: SketchedTerms): Pick<Commitment, 'start' | 'end'> {
  return (
    selection?.span ?? {
      start: { city: origin, at: instantAt(startDate, '00:00', origin.zone) },
      end: { city: origin, at: instantAt(endDate, '23:59', origin.zone) },
    }
  );
}
