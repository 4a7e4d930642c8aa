import { randomUUID } from 'node:crypto';
import { withHints } from '#planner';
import type { ToolUse } from '#runtime';
import { minutesBetween, queryKey, type Instant, type Offer, type Query, type SearchResult } from '#travel';
import type { StoredSearch } from '../desk.js';
import type { Errand } from '../errand.js';
import { readyBrief, worksheetOf } from './worksheet.js';

const REUSE_MINUTES = 5;
/** A reused offer must outlive the review and the traveller's first look. */
const LEAST_MINUTES_LEFT = 2;

export function firstExpiry(offers: Offer[]): Instant | null {
  const expiries = [...new Set(offers.map(({ source }) => source.expiresAt))];
  return expiries.sort((a, b) => Date.parse(a) - Date.parse(b))[0] ?? null;
}

/** A supplier was not heard, so "there is nothing more" would be a guess. */
export function isUnfinished({ status, retryable }: Pick<SearchResult, 'status' | 'retryable'>): boolean {
  return status === 'failed' || retryable;
}

function isFresh({ searchedAt, result }: StoredSearch, now: Instant): boolean {
  const expiresAt = firstExpiry(result.offers);
  return (
    !isUnfinished(result) &&
    minutesBetween(searchedAt, now) < REUSE_MINUTES &&
    (!expiresAt || minutesBetween(now, expiresAt) >= LEAST_MINUTES_LEFT)
  );
}

/** Asks the supplier and stores its answer, unless this trip asked the same thing a moment ago. */
export async function searchFor(query: Query, tripId: string, use: ToolUse<Errand>): Promise<StoredSearch> {
  const { desk, clock } = use.context;
  const key = queryKey(query);
  const { takesHints } = desk.supplier;
  // An earlier answer may have been narrowed for another brief. Such a supplier has a cache of its own.
  const earlier = takesHints ? null : await desk.offers.latest(tripId, key);
  if (earlier && isFresh(earlier, clock())) return earlier;
  const asked = takesHints ? withHints(query, readyBrief(worksheetOf(use.state))) : query;
  const result = await desk.supplier.search(asked, use.signal);
  const search = { id: randomUUID(), tripId, key, searchedAt: clock(), result };
  use.write(() => desk.offers.save(search));
  return search;
}
