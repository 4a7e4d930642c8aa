import type { Query, SearchResult } from '#travel';
import { priceOf, refreshed, searchFor, type CancellationTerms, type OrderItem } from './items.js';
import type { Repricing } from './outcomes.js';

const UNSTATED_TERMS: CancellationTerms = {
  text: {
    zh: '供应商未提供退改规则，以出票时为准。',
    en: 'The supplier states no cancellation terms; those given at ticketing apply.',
  },
  freeUntil: null,
  feeNow: null,
};

/** The item as a search's result has it. Null stands for an item that cannot be searched for. */
export function repricedIn(stale: OrderItem, result: SearchResult | null): Repricing {
  if (result?.status === 'failed' && result.notice) return { kind: 'unconfirmed', reason: result.notice };
  const item = refreshed(stale, result?.offers ?? []);
  return item ? { kind: 'priced', item, price: priceOf(item), terms: UNSTATED_TERMS } : { kind: 'sold_out' };
}

/** Reprices for an outside supplier that only searches. */
export async function repriceBySearch(
  stale: OrderItem,
  search: (query: Query) => Promise<SearchResult>,
): Promise<Repricing> {
  const query = searchFor(stale);
  const result = query && (await search(query));
  // It may be among the rows that were set aside.
  if (result?.notice && !result.offers.some(({ id }) => id === stale.offer.id))
    return { kind: 'unconfirmed', reason: result.notice };
  return repricedIn(stale, result);
}
