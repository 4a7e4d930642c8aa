import { exchange, Money, type ExchangeRates, type Weights } from '#travel';
import type { Figures } from '../engine/chain.js';

// A point is about one yuan of one traveller's money. No scale depends on what else is on offer,
// which is why a poor candidate cannot reorder the others.

const POINTS = { perMinute: 2.5, perTaxiMinute: 1.5, perPreference: 15 };
/** Costs are whole tenths of a point. */
const RESOLUTION = 10;
/** Keeps a whole trip's cost within what the engine packs into one integer. */
const MOST_POINTS = 5_000_000;

/** Only sets the scale of prices when the company has no rate for the yuan. Never used in a sum. */
const ROUGH_YUAN: Record<string, number> = {
  AED: 2,
  AUD: 5,
  BRL: 1.3,
  CAD: 5,
  CHF: 8,
  EUR: 8,
  GBP: 9,
  IDR: 0.0004,
  INR: 0.08,
  JPY: 0.05,
  KRW: 0.005,
  MXN: 0.4,
  MYR: 1.6,
  NZD: 4,
  PHP: 0.12,
  RUB: 0.08,
  SGD: 5,
  THB: 0.2,
  TWD: 0.2,
  USD: 7,
  VND: 0.0003,
};

export interface Scales {
  /** Points in one minor unit of the policy's currency. */
  pointsPerMinor: number;
  rideCost: number;
  /** `taxiMinutes` are among the `minutes`. `discomfort` is in points. */
  costOf(item: Omit<Figures, 'cost'> & { taxiMinutes: number; discomfort: number }): number;
}

function yuanPerMinor(currency: string, rates: ExchangeRates | null): number {
  const units = 1_000_000;
  const sample = Money.of(units, currency);
  const inYuan = exchange(sample, 'CNY', rates);
  return (inYuan ? Number(inYuan.amount) : units * (ROUGH_YUAN[currency] ?? 1)) / sample.minor;
}

/** Scaled to a mean of 1. */
function normalised(weights: Weights): Weights {
  const mean = (weights.time + weights.price + weights.preference + weights.comfort) / 4;
  const share = (name: keyof Weights): number => (mean > 0 ? weights[name] / mean : 1);
  return {
    time: share('time'),
    price: share('price'),
    preference: share('preference'),
    comfort: share('comfort'),
  };
}

export function scalesOf(
  weights: Weights,
  currency: string,
  rates: ExchangeRates | null,
  travellers: number,
): Scales {
  const weight = normalised(weights);
  const pointsPerMinor = yuanPerMinor(currency, rates);
  const perMinute = weight.time * POINTS.perMinute;
  const perTaxiMinute = weight.price * POINTS.perTaxiMinute;
  return {
    pointsPerMinor,
    rideCost: Math.round(RESOLUTION * (perMinute + perTaxiMinute)),
    costOf({ price, minutes, taxiMinutes, preference, discomfort }) {
      const points =
        (weight.price * pointsPerMinor * price) / travellers +
        perMinute * minutes +
        perTaxiMinute * taxiMinutes -
        weight.preference * POINTS.perPreference * preference +
        weight.comfort * discomfort;
      return Math.round(RESOLUTION * Math.min(points, MOST_POINTS));
    },
  };
}
