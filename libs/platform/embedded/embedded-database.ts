import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, type Log } from '../log.js';
import type { Teardown } from '../teardown.js';
import { Bridge } from './bridge.js';
import { lockFolder } from './folder-lock.js';

async function claim(dataFolder: string, teardown: Teardown): Promise<void> {
  const unlock = await mkdir(dataFolder, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(dataFolder))
    .catch((error: unknown) => {
      throw new Error(
        `The data folder ${dataFolder} cannot be used (${causeOf(error)}). Set TRIPDESK_DATA to another.`,
      );
    });
  if (!unlock) {
    throw new Error(
      `Another TripDesk is using the data folder ${dataFolder}. Stop it, or set TRIPDESK_DATA to another.`,
    );
  }
  teardown.add(unlock);
}

/** Starts PGlite in the data folder, and gives its connection string. */
export async function openEmbeddedDatabase(
  dataFolder: string,
  log: Log,
  teardown: Teardown,
): Promise<string> {
  await claim(dataFolder, teardown);
  const { PGlite } = await import('@electric-sql/pglite');
  // The default of 128 MB is all resident, and the system caches the files anyway.
  const options = { startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'] };
  const folder = join(dataFolder, 'database');
  if (!existsSync(folder)) {
    // Made under another name, so that an interrupted first start leaves no half of a database.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft, options)).close();
    await rename(draft, folder);
  }
  const database = await PGlite.create(folder, options).catch((error: unknown) => {
    throw new Error(`The database in ${folder} does not open (${causeOf(error)}). Restore it from a backup.`);
  });
  teardown.add(() => database.close());
  // All connections share one session, so BullMQ cannot have a search path of its own.
  await database.exec('SET search_path TO public, bullmq');

  const bridge = new Bridge(database, log);
  teardown.add(() => bridge.close());
  return bridge.open();
}
