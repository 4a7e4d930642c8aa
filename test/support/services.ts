import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import pg from 'pg';

const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;

export const ON_POSTGRES = Boolean(TEST_DATABASE_URL);
export const ON_REDIS = Boolean(TEST_REDIS_URL);

async function administer(sql) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** PGlite takes seconds to make a database, so one is kept beside it and copied. An install removes it. */
async function blankDatabase() {
  const folder = fileURLToPath(new URL('../../node_modules/@electric-sql/pglite/.blank', import.meta.url));
  if (existsSync(folder)) return folder;
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = await mkdtemp(folder);
  await (await PGlite.create(draft)).close();
  // It fails when another worker was first.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

/**
 * A data folder, a database and a Redis prefix of their own: on the real services when `TEST_DATABASE_URL` and
 * `TEST_REDIS_URL` are set. `environment` holds nothing of the developer's own settings.
 */
export async function createStores({ firstStart = false, embedded = !ON_POSTGRES } = {}) {
  const name = `tripdesk_test_${randomBytes(6).toString('hex')}`;
  const folder = await mkdtemp(join(tmpdir(), 'tripdesk-test-'));
  const environment: Record<string, string> = { TRIPDESK_DATA: folder, TRIPDESK_REDIS_PREFIX: name };
  if (TEST_REDIS_URL) environment.REDIS_URL = TEST_REDIS_URL;
  if (!embedded) {
    await administer(`CREATE DATABASE ${name}`);
    environment.DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL), { pathname: `/${name}` }).href;
  } else if (!firstStart) {
    await cp(await blankDatabase(), join(folder, 'database'), { recursive: true });
  }

  /** What FLUSHALL would do to this suite, sparing the others. Gives the number of keys removed. */
  async function flushRedis() {
    if (!TEST_REDIS_URL) return 0;
    const redis = new Redis(TEST_REDIS_URL);
    const keys = await redis.keys(`${name}:*`);
    if (keys.length > 0) await redis.del(keys);
    redis.disconnect();
    return keys.length;
  }

  async function remove() {
    await flushRedis();
    if (!embedded) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
    await rm(folder, { recursive: true });
  }

  return { environment, flushRedis, remove };
}

export type Stores = Awaited<ReturnType<typeof createStores>>;
