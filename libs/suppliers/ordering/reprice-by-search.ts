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

/** Reprices for a supplier that only searches. */
export function repriceBySearch(stale: OrderItem, search: (query: Query) => SearchResult): Repricing {
  const query = searchFor(stale);
  const result = query && search(query);
  if (result?.status === 'failed' && result.notice) return { kind: 'unconfirmed', reason: result.notice };
  const item = refreshed(stale, result?.offers ?? []);
  return item ? { kind: 'priced', item, price: priceOf(item), terms: UNSTATED_TERMS } : { kind: 'sold_out' };
}
