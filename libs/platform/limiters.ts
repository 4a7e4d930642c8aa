import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';

/** Makes rate limiters that count across processes in Redis, and in this process without it or while it is away. */
export class Limiters {
  constructor(
    private readonly redis: Redis | null,
    private readonly prefix: string,
  ) {}

  create(name: string, points: number, seconds: number): RateLimiterAbstract {
    const options = { keyPrefix: `${this.prefix}:limit:${name}`, points, duration: seconds };
    const local = new RateLimiterMemory(options);
    return this.redis
      ? new RateLimiterRedis({ ...options, storeClient: this.redis, insuranceLimiter: local })
      : local;
  }
}
