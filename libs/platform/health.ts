import type { Redis } from 'ioredis';
import type { Database } from './database/database.js';
import { waitAtMost } from './timers.js';

const ANSWER_LIMIT_MS = 3000;

export class Health {
  constructor(
    private readonly database: Database,
    private readonly redis: Redis | null,
  ) {}

  /** The names of the stores that do not answer. */
  async silentStores(): Promise<string[]> {
    const probes = new Map<string, Promise<unknown>>([['PostgreSQL', this.database.query('SELECT 1')]]);
    if (this.redis) probes.set('Redis', this.redis.ping());
    const silent = new Set(probes.keys());
    const answers = [...probes].map(([store, probe]) => probe.then(() => silent.delete(store)));
    await waitAtMost(ANSWER_LIMIT_MS, Promise.allSettled(answers));
    return [...silent];
  }
}
