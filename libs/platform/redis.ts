import { Redis } from 'ioredis';
import { causeOf, type Log } from './log.js';
import type { Teardown } from './teardown.js';

/** A connection whose commands fail at once while Redis is away, and that keeps trying to get back. */
export async function openRedis(url: string, log: Log, teardown: Teardown): Promise<Redis> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 2000 });
  teardown.add(() => redis.disconnect());
  let lastError: unknown;
  redis.on('error', (error) => (lastError = error));
  await redis.connect().catch((error: unknown) => {
    throw new Error(`Cannot connect to Redis (${causeOf(lastError ?? error)}). Check REDIS_URL.`);
  });

  const reportOutage = (): void =>
    void redis.once('reconnecting', () => log.warn('Redis is away; pending work waits for it'));
  reportOutage();
  redis.on('ready', reportOutage);
  return redis;
}
