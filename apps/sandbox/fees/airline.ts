import { cityById } from '#gazetteer';
import { distanceKm, Money, type Instant, type TransportOffer, type Words } from '#travel';
import { usualEconomyFare } from '../flights.js';
import {
  dayIsOver,
  hoursBetween,
  OTHER_ROUTE,
  refused,
  sameRoute,
  type Ride,
  type Tariff,
} from './tariff.js';

type Band = 0 | 1 | 2 | 3;
type ByBand<T> = [T, T, T, T];

const WHEN: ByBand<Words> = [
  { zh: '起飞前 7 天以上', en: '7 days or more before departure' },
  { zh: '起飞前 48 小时至 7 天', en: '48 hours to 7 days before departure' },
  { zh: '起飞前 4 至 48 小时', en: '4 to 48 hours before departure' },
  { zh: '起飞前不足 4 小时或起飞后', en: 'Under 4 hours before departure, or after it' },
];

function bandAt(hours: number): Band {
  if (hours >= 168) return 0;
  if (hours >= 48) return 1;
  return hours >= 4 ? 2 : 3;
}

/** Percentages of the fare. */
interface FareRule {
  name: Words;
  refund: ByBand<number>;
  change: ByBand<number>;
}

const FLEXIBLE: FareRule = {
  name: { zh: '全价票', en: 'Full fare' },
  refund: [5, 5, 5, 10],
  change: [0, 5, 5, 10],
};
const DISCOUNT: FareRule = {
  name: { zh: '折扣票', en: 'Discount fare' },
  refund: [10, 20, 30, 40],
  change: [5, 10, 20, 30],
};
const SAVER: FareRule = {
  name: { zh: '特价票', en: 'Saver fare' },
  refund: [20, 40, 70, 90],
  change: [10, 30, 50, 70],
};

/** The further an economy fare lies below the route's usual one, the stricter it is. */
function ruleOf(offer: TransportOffer): FareRule {
  const [from, to] = [cityById(offer.from.cityId), cityById(offer.to.cityId)];
  if (offer.class !== 'economy' || !from || !to) return FLEXIBLE;
  const level = Number(offer.price.amount) / usualEconomyFare(from, to, distanceKm(from.at, to.at));
  if (level >= 1.15) return FLEXIBLE;
  return level >= 0.8 ? DISCOUNT : SAVER;
}

/** To the nearest yuan. */
function share(fen: number, percent: number): number {
  return Math.round((fen * percent) / 10_000) * 100;
}

export function airlineTariff(held: Ride, now: Instant): Tariff {
  const { depart, price } = held.offer;
  const { name, refund, change } = ruleOf(held.offer);
  const band = bandAt(hoursBetween(now, depart));
  const forAll = (fen: number): Money => new Money(fen, price.currency).times(held.quantity);
  const lapsed =
    dayIsOver(depart, now) &&
    refused(
      '已过起飞当日 24:00，不能退改。',
      'A ticket cannot be refunded or changed after its day of travel.',
    );

  return {
    terms: {
      freeUntil: null,
      text: {
        zh: `${name.zh}。退票费：起飞前 7 天以上 ${refund[0]}%，48 小时至 7 天 ${refund[1]}%，4 至 48 小时 ${refund[2]}%，此后 ${refund[3]}%。改期费依次为 ${change.join('%、')}%。`,
        en: `${name.en}. Cancelling costs ${refund[0]}%, then ${refund[1]}% from 7 days before departure, ${refund[2]}% from 48 hours and ${refund[3]}% from 4 hours. Changing costs ${change.join('%, ')}% in the same periods.`,
      },
    },
    cancellation: () =>
      lapsed || {
        kind: 'charge',
        fee: forAll(share(price.minor, refund[band])),
        reason: {
          zh: `${WHEN[band].zh}，${name.zh}退票费为票价的 ${refund[band]}%。`,
          en: `${WHEN[band].en}: cancelling a ${name.en.toLowerCase()} costs ${refund[band]}%.`,
        },
      },
    change(to) {
      if (!sameRoute(held, to)) return OTHER_ROUTE;
      if (lapsed) return lapsed;
      const lower = Math.min(price.minor, to.offer.price.minor);
      const onDifference = share(price.minor - lower, refund[band]);
      return {
        kind: 'charge',
        fee: forAll(share(lower, change[band]) + onDifference),
        reason: {
          zh: `${WHEN[band].zh}，${name.zh}${change[band] ? `改期费为较低票价的 ${change[band]}%` : '免费改期'}${onDifference ? `；退还的差价收 ${refund[band]}% 退票费` : ''}。`,
          en: `${WHEN[band].en}: changing a ${name.en.toLowerCase()} ${change[band] ? `costs ${change[band]}% of the lower fare` : 'has no fee'}${onDifference ? `; ${refund[band]}% of the fare difference is kept` : ''}.`,
        },
      };
    },
  };
}
