import { Module, type DynamicModule, type Provider } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Broadcast } from './broadcast.js';
import { Cache } from './cache.js';
import { Clock } from './clock.js';
import { Database } from './database/database.js';
import { openDatabase, type Schema } from './database/open-database.js';
import { resealAll } from './database/sealed-column.js';
import { openEmbeddedDatabase } from './embedded/embedded-database.js';
import { Health } from './health.js';
import { Limiters } from './limiters.js';
import { LOG, type Log } from './log.js';
import { openRedis } from './redis.js';
import { Secrets } from './secrets.js';
import { Settings } from './settings.js';
import type { Teardown } from './teardown.js';
import { PendingWork } from './work/pending-work.js';
import { WakeUps } from './work/wake-ups.js';
import { WorkRecord } from './work/work.entity.js';
import { Workers } from './work/workers.js';

interface PlatformOptions {
  settings: Settings;
  schema: Schema;
  clock: Clock;
  log: Log;
  teardown: Teardown;
}

@Module({})
export class PlatformModule {
  constructor(workers: Workers, database: Database, secrets: Secrets) {
    workers.addChore('Moving sealed values to the newest key', () => resealAll(database, secrets));
  }

  /** Opens the stores before Nest starts, so that a failure is one plain error and `teardown` closes the rest. */
  static async open({
    settings,
    schema,
    clock,
    log,
    teardown,
  }: PlatformOptions): Promise<{ platform: DynamicModule; databaseUrl: string }> {
    const { redisUrl, redisPrefix } = settings;
    const redis = redisUrl ? await openRedis(redisUrl, log, teardown) : null;
    const broadcast = new Broadcast();
    if (redis && redisUrl)
      await broadcast.joinOthers(redis, await openRedis(redisUrl, log, teardown), redisPrefix);

    const url = settings.databaseUrl ?? (await openEmbeddedDatabase(settings.dataFolder, log, teardown));
    const entities = [WorkRecord, ...schema.entities];
    const database = await openDatabase(url, { ...schema, entities }, log, teardown);

    const providers: Provider[] = [
      { provide: Settings, useValue: settings },
      { provide: Secrets, useValue: await Secrets.load(settings) },
      { provide: Clock, useValue: clock },
      { provide: LOG, useValue: log },
      { provide: Database, useValue: database },
      { provide: Broadcast, useValue: broadcast },
      { provide: Cache, useValue: new Cache(redis, redisPrefix) },
      { provide: Limiters, useValue: new Limiters(redis, redisPrefix) },
      { provide: Health, useValue: new Health(database, redis) },
      { provide: Registry, useValue: new Registry() },
      { provide: WakeUps, useValue: await WakeUps.open(settings, url, log, teardown) },
      PendingWork,
      Workers,
    ];
    const platform = { module: PlatformModule, global: true, providers, exports: providers };
    return { platform, databaseUrl: url };
  }
}
