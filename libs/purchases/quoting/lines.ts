import type { Assessment } from '#bookings';
import type { Facts } from '#planner';
import { lowestLogicalFare } from '#policy';
import type { Capabilities, OrderItem, Repricing } from '#suppliers';
import { exchange, Money } from '#travel';
import type { Basket } from '#trips';
import type { Line } from './quote.js';

function lowestFareFor(item: OrderItem, { policy, travellers, offers, now }: Facts): Money | null {
  if (item.kind === 'room') return null;
  const context = { now, alternatives: offers.filter((offer) => offer.kind === 'transport') };
  return lowestLogicalFare(policy, travellers[0].grade, item.offer, context).times(item.quantity);
}

/** `capabilities` is null for what no supplier can order. */
export function lineOf(
  { item, price, terms }: Extract<Repricing, { kind: 'priced' }>,
  capabilities: Capabilities | null,
  { legs, stays }: Basket,
  facts: Facts,
): Line {
  const { currency, exchangeRates } = facts.policy;
  const inPolicyCurrency = (money: Money): Money => {
    const exchanged = exchange(money, currency, exchangeRates);
    if (!exchanged) throw new Error('An item that lacks an exchange rate cannot have passed review');
    return exchanged;
  };
  const planned = item.kind === 'room' ? stays.filter(({ checkIn }) => checkIn === item.checkIn) : legs;
  const breaches = planned.find(({ offerId }) => offerId === item.offer.id)?.breaches ?? [];
  const cost = inPolicyCurrency(price);
  // Two clauses that are broken by the same price overlap, so the larger excess covers both.
  const excesses = breaches.flatMap(({ effect, excess }) =>
    effect === 'pay_excess' && excess ? inPolicyCurrency(excess).minor : [],
  );
  const share = Math.min(cost.minor, Math.max(0, ...excesses));
  const bySupplier = capabilities?.payment === 'link' ? 'payment_link' : 'supplier';
  return {
    ...{ item, price, cost, terms, breaches },
    lowestFare: lowestFareFor(item, facts),
    personalShare: share > 0 ? new Money(share, currency) : null,
    via: capabilities ? bySupplier : 'travel_desk',
    canCancel: capabilities?.cancel ?? false,
  };
}

/** What reports need to know of a line that is being bought. */
export function assessmentOf(
  { item, breaches, lowestFare }: Line,
  { review }: Basket,
  requestId: string | null,
): Assessment {
  // A quote is reviewed as if there were no request.
  const ofTrip = review.dimensions
    .flatMap(({ findings }) => findings)
    .filter(({ code, offerIds }) => offerIds.length === 0 && !(code === 'request_required' && requestId))
    .flatMap(({ breach }) => breach ?? []);
  const clauses = new Map([...breaches, ...ofTrip].map(({ clause }) => [clause.id, clause]));
  const chosen = item.kind === 'transport' ? item.offer.price.times(item.quantity) : null;
  return { broken: [...clauses.values()], fares: chosen && lowestFare && { chosen, lowest: lowestFare } };
}

/** Lowest first: free to cancel, then by the fee, then what cannot be cancelled, then the travel desk's. */
function undoingCost({ via, canCancel, terms, price, cost }: Line): number[] {
  const fee = terms.feeNow && price.minor > 0 ? (terms.feeNow.minor / price.minor) * cost.minor : cost.minor;
  return [Number(via === 'travel_desk'), Number(!canCancel), fee];
}

/** If a later one cannot be had, what was bought before it costs the least to give back. */
export function easiestToUndoFirst(lines: Line[]): Line[] {
  return lines.toSorted((a, b) => {
    const others = undoingCost(b);
    return (
      undoingCost(a)
        .map((part, index) => part - (others[index] ?? 0))
        .find((gap) => gap !== 0) ?? 0
    );
  });
}
