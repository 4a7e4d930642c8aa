import {
  dateOf,
  minutesBetween,
  nightsBetween,
  plural,
  type Finding,
  type LocalDate,
  type Offer,
  type Stay,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, type Check } from './findings.js';
import { eveningOf } from './hours.js';
import { nightsOf, offersToBuy, visitsOf, type Trip, type Visit } from './trip.js';
import { en, offerName, zh } from './wording.js';

/** In the small hours a night may be taken or left, so more nights are allowed than needed. */
function nightsAt({
  lodging,
  inbound,
  onward,
  arrival,
  departure,
}: Visit): Record<'needed' | 'allowed', LocalDate[]> {
  if (!lodging) return { needed: [], allowed: [] };
  // An open stay may be asked to begin some days after the traveller gets there.
  const startsLater = !onward && inbound && lodging.checkIn > inbound.date;
  const arrived = arrival ? dateOf(arrival.arrive) : lodging.checkIn;
  return {
    needed: nightsBetween(
      startsLater && lodging.checkIn > arrived ? lodging.checkIn : arrived,
      departure ? eveningOf(departure.depart) : lodging.checkOut,
    ),
    allowed: nightsBetween(
      arrival ? eveningOf(arrival.arrive) : lodging.checkIn,
      departure ? dateOf(departure.depart) : lodging.checkOut,
    ),
  };
}

function* legFindings({ legs, unknown }: Trip, { brief }: Facts): Generator<Finding> {
  for (const id of unknown) {
    yield failure('unknown_offer', [{ id }], {
      zh: `没有供应商提供过 ${id} 这条报价`,
      en: `No supplier has offered ${id}`,
    });
  }
  for (const [index, { from, to, date }] of brief.legs.entries()) {
    if (legs[index]?.length) continue;
    yield failure('missing_leg', [], {
      zh: `缺少${zh.date(date)}从${from.name.zh}到${to.name.zh}的交通`,
      en: `Nothing goes from ${from.name.en} to ${to.name.en} on ${en.date(date)}`,
    });
  }
  for (const ride of legs.slice(brief.legs.length).flat()) {
    yield failure('extra_leg', [], {
      zh: `${ride.number} 不属于这次行程`,
      en: `${ride.number} is not part of this trip`,
    });
  }
}

function* nightFindings(trip: Trip): Generator<Finding> {
  const nights = visitsOf(trip).map((visit) => ({ city: visit.city, ...nightsAt(visit) }));
  const free = nights.map(({ allowed }) => new Set(allowed));
  for (const { stop, offer, checkIn, checkOut } of trip.stays) {
    const taken = checkIn < checkOut ? nightsBetween(checkIn, checkOut) : [checkIn];
    const spare = taken.filter((night) => checkIn >= checkOut || !free[stop]?.delete(night));
    if (spare.length === 0) continue;
    yield failure('unneeded_night', [], {
      zh: `${zh.dates(spare)}不需要住宿，却订了${zh.hotel(offer.hotel)}`,
      en: `${en.hotel(offer.hotel)} is booked for ${en.dates(spare)}, when no room is needed`,
    });
  }
  for (const [stop, { city, needed }] of nights.entries()) {
    const open = needed.filter((night) => free[stop]?.has(night));
    if (open.length === 0) continue;
    yield failure('missing_night', [], {
      zh: `${zh.dates(open)}在${city.name.zh}没有住处`,
      en: `There is no room in ${city.name.en} for ${en.dates(open)}`,
    });
  }
}

function* unquotedNights(stay: Stay): Generator<Finding> {
  const quoted = new Set(nightsOf(stay).map(({ date }) => date));
  const unquoted = nightsBetween(stay.checkIn, stay.checkOut).filter((night) => !quoted.has(night));
  if (unquoted.length === 0) return;
  yield failure('unquoted_night', [stay.offer], {
    zh: `${zh.hotel(stay.offer.hotel)}没有${zh.dates(unquoted)}的报价`,
    en: `${en.hotel(stay.offer.hotel)} has no price for ${en.dates(unquoted)}`,
  });
}

function* availability(offer: Offer, { brief, now }: Facts): Generator<Finding> {
  const name = offerName(offer);
  const [left, unitZh, unitEn] =
    offer.kind === 'room' ? [offer.roomsLeft, '间房', 'room'] : [offer.seatsLeft, '张票', 'seat'];
  if (left === 0) {
    yield failure('sold_out', [offer], { zh: `${name.zh}已售罄`, en: `${name.en} is sold out` });
  } else if (left !== null && left < brief.travellers) {
    yield failure('too_few_left', [offer], {
      zh: `${name.zh}只剩${left}${unitZh}，不够${brief.travellers}人`,
      en: `${name.en} has ${plural(left, unitEn)} left for ${brief.travellers} travellers`,
    });
  }
  if (Date.parse(offer.source.expiresAt) < Date.parse(now)) {
    const age = Math.max(1, minutesBetween(offer.source.expiresAt, now));
    yield failure('expired', [offer], {
      zh: `${name.zh}的报价已过期${zh.minutes(age)}`,
      en: `The quote for ${name.en} expired ${en.minutes(age)} ago`,
    });
  }
}

export const completeness: Check = {
  findings(trip, facts) {
    return [
      ...legFindings(trip, facts),
      ...nightFindings(trip),
      ...trip.stays.flatMap((stay) => [...unquotedNights(stay)]),
      ...offersToBuy(trip).flatMap((offer) => [...availability(offer, facts)]),
    ];
  },

  passed({ legs, stays }) {
    const nights = stays.flatMap(nightsOf).length;
    const parts = [
      { count: legs.length, zh: '段交通', en: 'leg' },
      { count: nights, zh: '晚住宿', en: 'night' },
    ].filter(({ count }) => count > 0);
    return {
      zh: `${zh.list(parts.map((part) => `${part.count}${part.zh}`))}齐全，报价均有效`,
      en: `${parts.map((part) => plural(part.count, part.en)).join(' and ')} covered by current offers`,
    };
  },
};
