import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Clock, openLog, PlatformModule, Teardown, type Settings } from '#platform';
import { openSupplier } from '../sandbox/index.js';
import { AppModule, SCHEMA } from './app.module.js';

/** Opens the stores and the modules for one job of the command. It listens on no port, and starts no worker. */
export async function withModules<T>(
  settings: Settings,
  job: (app: INestApplicationContext) => Promise<T>,
): Promise<T> {
  const [clock, teardown] = [new Clock(), new Teardown()];
  try {
    const { platform, databaseUrl } = await PlatformModule.open({
      settings,
      schema: SCHEMA,
      clock,
      log: openLog(settings),
      teardown,
    });
    const supplier = await openSupplier({ databaseUrl }, () => clock.instant());
    teardown.add(() => supplier.close());
    const app = await NestFactory.createApplicationContext(AppModule.on(platform, supplier), {
      logger: false,
      abortOnError: false,
    });
    teardown.add(() => app.close());
    return await job(app);
  } finally {
    await teardown.run();
  }
}
