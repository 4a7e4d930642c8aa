import { exchange, Money, type Offer, type Stay } from '#travel';
import type { Facts } from '../facts.js';
import { nightsOf, ticketsToBuy, type Trip } from './trip.js';

export interface Purchase {
  offer: Offer;
  /** For everyone and every night, in the supplier's currency. */
  price: Money;
}

export function priceOfStay(stay: Stay, { brief, policy }: Facts): Money {
  const prices = nightsOf(stay).map(({ price }) => price);
  return Money.sum(prices, prices[0]?.currency ?? policy.currency).times(brief.travellers);
}

export function purchasesOf(trip: Trip, facts: Facts): Purchase[] {
  return [
    ...ticketsToBuy(trip).map((offer) => ({ offer, price: offer.price.times(facts.brief.travellers) })),
    ...trip.stays.map((stay) => ({ offer: stay.offer, price: priceOfStay(stay, facts) })),
  ];
}

/** In the policy's currency; null when the company has no rate. */
export function inPolicyCurrency(price: Money, { policy }: Facts): Money | null {
  return exchange(price, policy.currency, policy.exchangeRates);
}

/** Each purchase is exchanged and rounded on its own, as it will be paid. Null when a rate is missing. */
export function totalOf(trip: Trip, facts: Facts): Money | null {
  const prices = purchasesOf(trip, facts).map(({ price }) => inPolicyCurrency(price, facts));
  return prices.every((price) => price !== null) ? Money.sum(prices, facts.policy.currency) : null;
}
