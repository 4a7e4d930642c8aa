import {
  addMinutes,
  distinctBy,
  inZone,
  joined,
  type City,
  type Instant,
  type Offer,
  type SearchResult,
  type Source,
  type Words,
} from '#travel';
import type { Supplier } from './supplier.js';

const QUOTE_MINUTES = 30;

/** A quote made at `now`, on the clock of the city where the offer begins. */
export function quotedBy(
  { name, sandbox }: Pick<Supplier, 'name' | 'sandbox'>,
  now: Instant,
  { zone }: City,
): Source {
  const quotedAt = inZone(now, zone);
  return { supplier: name, sandbox, quotedAt, expiresAt: addMinutes(quotedAt, QUOTE_MINUTES) };
}

/** `setAside` says which rows could not be read; null when all could. */
export function answered(offers: Offer[], setAside: Words | null): SearchResult {
  const whole = offers.length > 0 ? 'ok' : 'empty';
  return { status: setAside ? 'partial' : whole, offers, retryable: false, notice: setAside };
}

/** Each distinct notice once; null when there is none. */
export function oneNotice(notices: (Words | null)[]): Words | null {
  const distinct = distinctBy(
    notices.filter((notice) => notice !== null),
    ({ en }) => en,
  );
  return distinct.length > 0 ? joined(distinct) : null;
}

export function failed(notice: Words, retryable: boolean): SearchResult {
  return { status: 'failed', offers: [], retryable, notice };
}

/** The answer to one query that took several searches. `offers` are all of theirs, without repeats. */
export function together(results: SearchResult[], offers: Offer[]): SearchResult {
  const some = (wanted: SearchResult['status']): boolean => results.some(({ status }) => status === wanted);
  const found = offers.length > 0;
  const retryable = results.some((result) => result.retryable);
  const notice = oneNotice(results.map((result) => result.notice));
  // With one search unheard, "there is nothing" would be a guess.
  if (some('failed')) return { status: found ? 'partial' : 'failed', offers, retryable, notice };
  return { status: some('partial') ? 'partial' : found ? 'ok' : 'empty', offers, retryable, notice };
}
