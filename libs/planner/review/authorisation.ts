import { sameHub } from '#gazetteer';
import {
  addDays,
  dateOf,
  exchange,
  plural,
  type City,
  type Finding,
  type Hub,
  type Offer,
  type ReadyLeg,
  type Stay,
  type TransportOffer,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, unlessPinned, warning, type Check } from './findings.js';
import { againstRequest } from './travel-request.js';
import { isPinned, nightsOf, offersToBuy } from './trip.js';
import { en, offerName, zh } from './wording.js';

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
        zh: '城市和日期与你的要求一致；未关联差旅单',
        en: 'Cities and dates are as you asked; no travel request is linked',
      };
    }
    return {
      zh: `城市、日期和人数都在已批准的差旅单内（${zh.date(request.startDate)}至${zh.date(request.endDate)}）`,
      en: `Cities, dates and travellers are within the approved travel request (${en.date(request.startDate)} to ${en.date(request.endDate)})`,
    };
  },
};
