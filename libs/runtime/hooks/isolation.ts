import type { Guard, Run } from '../run.js';
import { Refusal, type Cache } from '../tool.js';

const IDENTITY = /^((user|person|employee|traveller|caller|owner)id|apikey|token|password)$/;
const MAX_DEPTH = 12;

const memories = new WeakMap<Run, Map<string, Promise<unknown>>>();

function refuseIdentity(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Refusal(`The input is nested more than ${MAX_DEPTH} deep.`);
  for (const [field, inner] of Object.entries(value)) {
    if (IDENTITY.test(field.replace(/[-_]/g, '').toLowerCase())) {
      throw new Refusal(`Tools act for the signed-in person and take no ${field}.`);
    }
    refuseIdentity(inner, depth + 1);
  }
}

function ownCache({ cache, caller }: Run): Cache {
  return {
    get: (key) => cache.get(`${caller}:${key}`),
    set: (key, value, ttlMs) => cache.set(`${caller}:${key}`, value, ttlMs),
  };
}

function once<T>(run: Run, key: string, compute: () => Promise<T>): Promise<T> {
  const memory = memories.get(run) ?? new Map<string, Promise<unknown>>();
  memories.set(run, memory);
  if (!memory.has(key)) {
    const computed = compute();
    memory.set(key, computed);
    computed.catch(() => memory.delete(key));
  }
  return memory.get(key) as Promise<T>;
}

/** Binds each call to the run's caller: their cache keys, this run's memory, and no identity from a decider. */
export const isolation: Guard = {
  name: 'isolation',
  role: 'guard',
  async aroundTool(call, use, next, { run }) {
    refuseIdentity(call.input, 0);
    return next({ ...use, cache: ownCache(run), once: (key, compute) => once(run, key, compute) });
  },
};
