import type { Policy } from '#policy';
import type { Capabilities, Repricing } from '#suppliers';
import { exchange, Money } from '#travel';
import type { Basket } from '#trips';
import type { Line } from './quote.js';

/** `capabilities` is null for what no supplier can order. */
export function lineOf(
  { item, price, terms }: Extract<Repricing, { kind: 'priced' }>,
  capabilities: Capabilities | null,
  { legs, stays }: Basket,
  { currency, exchangeRates }: Policy,
): Line {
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
    personalShare: share > 0 ? new Money(share, currency) : null,
    via: capabilities ? bySupplier : 'travel_desk',
    canCancel: capabilities?.cancel ?? false,
  };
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
