import { sameHub } from '#gazetteer';
import {
  addDays,
  dateOf,
  daysBetween,
  distinctBy,
  exchange,
  plural,
  type Authorisation,
  type City,
  type Finding,
  type Hub,
  type LocalDate,
  type Offer,
  type ReadyLeg,
  type Stay,
  type TransportOffer,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, unlessPinned, warning, type Check } from './findings.js';
import { isPinned, nightsOf, offersToBuy, visitsOf, type Trip } from './trip.js';
import { en, offerName, zh } from './wording.js';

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
      zh: `出差申请批准的是从${origin.name.zh}去${zh.list(destinations.map(({ name }) => name.zh))}，不含${city === start ? '出发地' : ''}${city.name.zh}`,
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
    zh: `出差申请的日期（${zh.date(startDate)}至${zh.date(endDate)}）`,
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

function* againstRequest(request: Authorisation, trip: Trip, facts: Facts): Generator<Finding> {
  const { travellers } = facts.brief;
  yield* requestCities(request, facts);
  yield* requestDates(request, trip, facts);
  if (travellers > request.travellers) {
    yield failure('travellers_not_approved', [], {
      zh: `出差申请批准了${request.travellers}人，这次有${travellers}人`,
      en: `The travel request covers ${plural(request.travellers, 'traveller')}, not ${travellers}`,
    });
  }
}

function* legEnd(
  ride: TransportOffer,
  hub: Hub,
  city: City,
  named: string | null,
  facts: Facts,
): Generator<Finding> {
  const leaves = hub === ride.from;
  const uses = {
    zh: `${ride.number} ${leaves ? `从${zh.hub(hub)}出发` : `到${zh.hub(hub)}`}`,
    en: `${ride.number} ${leaves ? 'leaves from' : 'goes to'} ${en.hub(hub)}`,
  };
  if (hub.cityId !== city.id) {
    yield failure('wrong_city', [ride], {
      zh: `${uses.zh}，不在${city.name.zh}`,
      en: `${uses.en}, which is not in ${city.name.en}`,
    });
  } else if (named && !sameHub(named, hub.name)) {
    yield unlessPinned(facts)('wrong_hub', [ride], {
      zh: `${uses.zh}，而要求的是${zh.hub({ name: named })}`,
      en: `${uses.en}; you asked for ${en.hub({ name: named })}`,
    });
  }
}

function* againstLeg(leg: ReadyLeg, rides: TransportOffer[], facts: Facts): Generator<Finding> {
  const [first] = rides;
  const last = rides.at(-1);
  if (!first || !last) return;
  yield* legEnd(first, first.from, leg.from, leg.fromHub, facts);
  yield* legEnd(last, last.to, leg.to, leg.toHub, facts);

  const day = dateOf(first.depart);
  if (day !== leg.date && !(leg.eveningBefore && day === addDays(leg.date, -1))) {
    yield failure('wrong_date', [first], {
      zh: `${first.number} 于${zh.date(day)}出发，而要求的是${zh.date(leg.date)}`,
      en: `${first.number} leaves on ${en.date(day)}; you asked for ${en.date(leg.date)}`,
    });
  }
  if (leg.service && !rides.some(({ number }) => number.toUpperCase() === leg.service?.toUpperCase())) {
    yield unlessPinned(facts)('wrong_service', [first], {
      zh: `${first.number} 不是要求的 ${leg.service}`,
      en: `You asked for ${leg.service}, not ${first.number}`,
    });
  }
  for (const ride of rides) {
    if (leg.mode && ride.mode !== leg.mode) {
      yield unlessPinned(facts)('wrong_mode', [ride], {
        zh: `${ride.number} 是${zh.mode(ride.mode)}，而要求的是${zh.mode(leg.mode)}`,
        en: `${ride.number} is a ${en.mode(ride.mode)}; you asked for a ${en.mode(leg.mode)}`,
      });
    } else if (
      leg.mode === 'train' &&
      leg.highSpeed &&
      leg.from.country === 'CN' &&
      /^[ZTKYL\d]/i.test(ride.number)
    ) {
      yield unlessPinned(facts)('wrong_mode', [ride], {
        zh: `${ride.number} 是普速列车，而要求的是高铁或动车`,
        en: `${ride.number} is a conventional train; you asked for a high-speed one`,
      });
    } else if (leg.class && ride.class !== leg.class) {
      yield unlessPinned(facts)('wrong_class', [ride], {
        zh: `${ride.number} 是${zh.class(ride.mode, ride.class)}，而要求的是${zh.class(ride.mode, leg.class)}`,
        en: `${ride.number} is in ${en.class(ride.mode, ride.class)}; you asked for ${en.class(ride.mode, leg.class)}`,
      });
    }
  }
}

function* againstLodging(stay: Stay, facts: Facts): Generator<Finding> {
  const { maxNightly, minStars, room } = facts.brief.lodging;
  const { offer } = stay;
  const { stars } = offer.hotel;
  const name = offerName(offer);
  const dear =
    maxNightly &&
    nightsOf(stay).find(({ price }) =>
      exchange(price, maxNightly.currency, facts.policy.exchangeRates)?.exceeds(maxNightly),
    );
  if (dear) {
    yield unlessPinned(facts)('over_nightly_limit', [offer], {
      zh: `${name.zh}${zh.date(dear.date)}要 ${dear.price.format('zh')}，高于要求的每晚 ${maxNightly.format('zh')}`,
      en: `${name.en} costs ${dear.price.format('en')} on ${en.date(dear.date)}; you asked for at most ${maxNightly.format('en')} a night`,
    });
  }
  if (minStars && (stars ?? 0) < minStars) {
    yield warning('too_few_stars', [offer], {
      zh: `${name.zh}${stars === null ? '星级不详' : `是${stars}星`}，而要求的是${minStars}星及以上`,
      en: `${name.en} has ${stars === null ? 'no known star rating' : plural(stars, 'star')}; you asked for at least ${minStars}`,
    });
  }
  if (room && offer.room !== room) {
    yield warning('other_room', [offer], {
      zh: `${name.zh}订的是${zh.room(offer.room)}，而要求的是${zh.room(room)}`,
      en: `The room at ${name.en} is a ${offer.room}; you asked for a ${room}`,
    });
  }
}

function declined(offer: Offer): Finding {
  const name = offerName(offer);
  return failure('declined', [offer], { zh: `你已排除${name.zh}`, en: `You turned down ${name.en}` });
}

export const authorisation: Check = {
  findings: (trip, facts) => [
    ...(facts.authorisation ? againstRequest(facts.authorisation, trip, facts) : []),
    ...facts.brief.legs.flatMap((leg, index) => [...againstLeg(leg, trip.legs[index] ?? [], facts)]),
    ...trip.stays.flatMap((stay) => [...againstLodging(stay, facts)]),
    ...offersToBuy(trip)
      .filter(({ id }) => facts.brief.declined.includes(id) && !isPinned(id, facts))
      .map(declined),
  ],

  passed(_trip, { authorisation: request }) {
    if (!request) {
      return {
        zh: '城市和日期与你的要求一致；未关联出差申请',
        en: 'Cities and dates are as you asked; no travel request is linked',
      };
    }
    return {
      zh: `城市、日期和人数都在已批准的出差申请内（${zh.date(request.startDate)}至${zh.date(request.endDate)}）`,
      en: `Cities, dates and travellers are within the approved travel request (${en.date(request.startDate)} to ${en.date(request.endDate)})`,
    };
  },
};
