import { LRUCache } from 'lru-cache';
import type { Cache } from './tool.js';

/** For a process that shares nothing with another. */
export function memoryCache(): Cache {
  const entries = new LRUCache<string, string>({ max: 1000 });
  return {
    get: (key) => Promise.resolve(entries.get(key) ?? null),
    set(key, value, ttl) {
      entries.set(key, value, { ttl });
      return Promise.resolve();
    },
  };
}
