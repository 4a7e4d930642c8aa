import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Problem, Settings } from '#platform';
import type { Caller } from './caller.js';

const WRITES_SHARE = 0.1;

/**
 * Stops a runaway program. Each person and each key is counted alone, never an address, which an office shares.
 * The counts are this process's own, so that no request waits for Redis.
 */
@Injectable()
export class RequestLimits {
  private readonly limiters: Record<'read' | 'write', RateLimiterMemory> | null;

  constructor({ requestsPerMinute: reads }: Settings) {
    const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: 60 });
    this.limiters = reads ? { read: limiter(reads), write: limiter(Math.ceil(reads * WRITES_SHARE)) } : null;
  }

  async count(caller: Caller, kind: 'read' | 'write'): Promise<void> {
    const limiter = this.limiters?.[kind];
    if (!limiter) return;
    const { consumedPoints, msBeforeNext } = await limiter.penalty(caller.keyId ?? caller.person.id);
    if (consumedPoints <= limiter.points) return;
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    throw new Problem(
      429,
      'too_many_requests',
      {
        zh: `每分钟最多 ${limiter.points} 次${kind === 'read' ? '读取' : '写入'}，请在 ${seconds} 秒后再试。`,
        en: `The limit is ${limiter.points} ${kind}s a minute. Try again in ${seconds} s.`,
      },
      { 'Retry-After': String(seconds) },
    );
  }
}
