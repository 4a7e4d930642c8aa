import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { causeOf, type Log } from '../log.js';
import type { Teardown } from '../teardown.js';
import { Database } from './database.js';
import { PostgresNaming } from './naming.js';

export interface Schema {
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
}

/** Leaves the schema as it is. */
export async function connectDatabase(
  url: string,
  schema: Schema,
  log: Log,
  teardown: Teardown,
): Promise<Database> {
  const source = new DataSource({
    type: 'postgres',
    url,
    ...schema,
    namingStrategy: new PostgresNaming(),
    installExtensions: false,
    connectTimeoutMS: 15_000,
    // The default logger prints a failed migration on standard output; this one only under `DEBUG=typeorm:*`.
    logger: 'debug',
    poolErrorHandler: (error: unknown) => log.warn({ err: error }, 'A database connection broke'),
  });
  await source.initialize().catch((error: unknown) => {
    throw new Error(`Cannot connect to PostgreSQL (${causeOf(error)}). Check DATABASE_URL.`);
  });
  const database = new Database(source);
  teardown.add(() => database.close());
  return database;
}

/** Connects, and applies the pending migrations: all or none, and in one process at a time. */
export async function openDatabase(
  url: string,
  schema: Schema,
  log: Log,
  teardown: Teardown,
): Promise<Database> {
  const database = await connectDatabase(url, schema, log, teardown);
  await database
    .transaction(async () => {
      await database.lock('migrations');
      const { dataSource, queryRunner } = database.manager;
      await new MigrationExecutor(dataSource, queryRunner).executePendingMigrations();
    })
    .catch((error: unknown) => {
      throw new Error(`The database could not be migrated, and is unchanged (${causeOf(error)}).`);
    });
  return database;
}
