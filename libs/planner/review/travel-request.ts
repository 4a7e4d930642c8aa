import {
  dateOf,
  daysBetween,
  distinctBy,
  plural,
  type Authorisation,
  type City,
  type Finding,
  type LocalDate,
  type Offer,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, warning } from './findings.js';
import { visitsOf, type Trip } from './trip.js';
import { en, zh } from './wording.js';

function* requestCities({ origin, destinations }: Authorisation, { brief }: Facts): Generator<Finding> {
  const start = brief.legs[0]?.from;
  const approved = [origin, ...destinations];
  const covered = (city: City): boolean => approved.some(({ id }) => id === city.id);
  const visited = [
    ...brief.legs.flatMap(({ from, to }) => [from, to]),
    ...(brief.openStay ? [brief.openStay.city] : []),
  ];
  for (const city of distinctBy(
    visited.filter((each) => !covered(each)),
    ({ id }) => id,
  )) {
    yield failure('city_not_approved', [], {
      zh: `差旅单批准的是从${origin.name.zh}去${zh.list(destinations.map(({ name }) => name.zh))}，不含${city === start ? '出发地' : ''}${city.name.zh}`,
      en: `The travel request covers ${origin.name.en} to ${en.list(destinations.map(({ name }) => name.en))}, not ${city === start ? 'a start in ' : ''}${city.name.en}`,
    });
  }
}

function* requestDates(
  { startDate, endDate }: Authorisation,
  trip: Trip,
  { policy }: Facts,
): Generator<Finding> {
  const daysOutside = (date: LocalDate): number =>
    Math.max(0, daysBetween(date, startDate), daysBetween(endDate, date));
  const outside = (date: LocalDate): boolean => daysOutside(date) > 0;
  const tolerated = policy.approvals.tolerance.days;
  const beyond = (code: string, dates: LocalDate[], atFault: Offer[], text: Words): Finding =>
    dates.some((date) => daysOutside(date) > tolerated)
      ? failure(code, atFault, text)
      : warning('date_within_tolerance', [], {
          zh: `${text.zh}；政策允许前后${tolerated}天，无需重新审批`,
          en: `${text.en}; the policy allows ${plural(tolerated, 'day')} either way without a new approval`,
        });
  const span = {
    zh: `差旅单的日期（${zh.date(startDate)}至${zh.date(endDate)}）`,
    en: `the travel request’s dates (${en.date(startDate)} to ${en.date(endDate)})`,
  };
  for (const [ride] of trip.legs) {
    if (!ride || !outside(dateOf(ride.depart))) continue;
    yield beyond('date_not_approved', [dateOf(ride.depart)], [ride], {
      zh: `${ride.number} 于${zh.date(dateOf(ride.depart))}出发，不在${span.zh}内`,
      en: `${ride.number} leaves on ${en.date(dateOf(ride.depart))}, outside ${span.en}`,
    });
  }
  // A stay between two legs follows their dates, which were just checked.
  for (const { stay, inbound, onward } of visitsOf(trip)) {
    if (!stay || onward) continue;
    const dates = inbound ? [stay.checkOut] : [stay.checkIn, stay.checkOut];
    if (!dates.some(outside)) continue;
    yield beyond('nights_not_approved', dates, [], {
      zh: `${zh.date(stay.checkIn)}至${zh.date(stay.checkOut)}的住宿超出了${span.zh}`,
      en: `The stay from ${en.date(stay.checkIn)} to ${en.date(stay.checkOut)} goes beyond ${span.en}`,
    });
  }
  const last = trip.legs.at(-1)?.at(-1);
  if (last && !outside(dateOf(last.depart)) && dateOf(last.arrive) > endDate) {
    yield warning('returns_after_request', tolerated > 0 ? [] : [last], {
      zh: `${last.number} ${zh.moment(last.arrive)} 才到，晚于${span.zh}`,
      en: `${last.number} arrives on ${en.moment(last.arrive)}, after ${span.en}`,
    });
  }
}

export function* againstRequest(request: Authorisation, trip: Trip, facts: Facts): Generator<Finding> {
  const { travellers } = facts.brief;
  yield* requestCities(request, facts);
  yield* requestDates(request, trip, facts);
  if (travellers > request.travellers) {
    yield failure('travellers_not_approved', [], {
      zh: `差旅单批准了${request.travellers}人，这次有${travellers}人`,
      en: `The travel request covers ${plural(request.travellers, 'traveller')}, not ${travellers}`,
    });
  }
}
