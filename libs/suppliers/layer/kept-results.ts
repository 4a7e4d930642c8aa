import { z } from 'zod';
import {
  addMinutes,
  formatMinutes,
  instantSchema,
  minutesBetween,
  searchResultSchema,
  type Instant,
  type SearchResult,
  type Words,
} from '#travel';

const FRESH_MS = 300_000;
/** An answer that asking again could complete is reused only until the next minute's quota. */
const INCOMPLETE_FRESH_MS = 60_000;
/** A reused offer must outlive the review and the traveller's first look. */
const LEAST_LIFE_MS = 120_000;
const KEPT_MS = 6 * 3_600_000;
const STALE_LIFE_MINUTES = 10;

/** Shared by all workers. It may forget anything at any time. */
export interface ResultCache {
  get(key: string): Promise<string | null>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
}

const keptSchema = z.object({ at: instantSchema, result: searchResultSchema });
export type Kept = z.infer<typeof keptSchema>;

export async function keep(cache: ResultCache, key: string, kept: Kept): Promise<void> {
  await cache.set(key, JSON.stringify(kept), KEPT_MS).catch(() => null);
}

export async function recall(cache: ResultCache, key: string, now: Instant): Promise<Kept | null> {
  try {
    const kept = keptSchema.parse(JSON.parse((await cache.get(key)) ?? ''));
    return Date.parse(now) - Date.parse(kept.at) < KEPT_MS ? kept : null;
  } catch {
    return null;
  }
}

export function isFresh({ at, result }: Kept, now: Instant): boolean {
  const time = Date.parse(now);
  return (
    time - Date.parse(at) < (result.retryable ? INCOMPLETE_FRESH_MS : FRESH_MS) &&
    result.offers.every(({ source }) => Date.parse(source.expiresAt) - time >= LEAST_LIFE_MS)
  );
}

/** An old answer in place of a failure: good enough to plan with for a few minutes, and marked with its age. */
export function stale({ at, result }: Kept, { zh, en }: Words, now: Instant): SearchResult {
  const staleMinutes = Math.max(1, minutesBetween(at, now));
  const expiresAt = addMinutes(now, STALE_LIFE_MINUTES);
  return {
    status: 'partial',
    offers: result.offers.map((offer) => ({
      ...offer,
      source: { ...offer.source, staleMinutes, expiresAt },
    })),
    retryable: true,
    notice: {
      zh: `这里用的是${zh}${formatMinutes(staleMinutes, 'zh')}前的结果，重新核价之前不能预订。`,
      en: `These results from ${en} are ${formatMinutes(staleMinutes, 'en')} old, and cannot be booked until it confirms the price.`,
    },
  };
}
