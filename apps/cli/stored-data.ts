import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFolderLocked, openEmbeddedDatabase, type Log, type Settings, type Teardown } from '#platform';

/** The address of the database that the server has been using. */
export async function storedDatabaseUrl(settings: Settings, log: Log, teardown: Teardown): Promise<string> {
  const { databaseUrl, dataFolder } = settings;
  if (databaseUrl) return databaseUrl;
  if (!existsSync(join(dataFolder, 'database')))
    throw new Error(
      `There is no database in ${dataFolder}. Set DATABASE_URL or TRIPDESK_DATA as for the server.`,
    );
  if (await isFolderLocked(dataFolder))
    throw new Error(
      'A running TripDesk has the embedded database open. Stop it first (Ctrl-C or SIGTERM), run this again, and then start it. On PostgreSQL it could keep running.',
    );
  return openEmbeddedDatabase(dataFolder, log, teardown);
}
