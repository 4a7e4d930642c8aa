import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { Problem } from '#platform';

/** Counts one try, and refuses it when it is over the limit. */
export async function spend(limiter: RateLimiterAbstract, key: string): Promise<void> {
  const { consumedPoints, msBeforeNext } = await limiter.penalty(key);
  if (consumedPoints <= limiter.points) return;
  const minutes = Math.ceil(msBeforeNext / 60_000);
  throw new Problem(
    429,
    'too_many_attempts',
    { zh: `尝试次数过多，请在 ${minutes} 分钟后再试。`, en: `Too many tries. Try again in ${minutes} min.` },
    { 'Retry-After': String(Math.ceil(msBeforeNext / 1000)) },
  );
}
