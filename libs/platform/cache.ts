import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';

const MAX_LOCAL_CHARACTERS = 32_000_000;

/** In Redis when there is one, else in this process. A failure of Redis is a miss. */
export class Cache {
  private readonly local = new LRUCache<string, string>({
    maxSize: MAX_LOCAL_CHARACTERS,
    sizeCalculation: (value, key) => value.length + key.length + 1,
  });

  constructor(
    private readonly redis: Redis | null,
    private readonly prefix: string,
  ) {}

  async get(key: string): Promise<string | null> {
    if (!this.redis) return this.local.get(key) ?? null;
    return this.redis.get(`${this.prefix}:cache:${key}`).catch(() => null);
  }

  async set(key: string, value: string, ttlMs: number): Promise<void> {
    const ttl = Math.floor(ttlMs);
    if (ttl <= 0) return;
    if (this.redis) await this.redis.set(`${this.prefix}:cache:${key}`, value, 'PX', ttl).catch(() => null);
    else this.local.set(key, value, { ttl });
  }
}
