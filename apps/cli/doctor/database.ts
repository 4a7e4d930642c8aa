import { constants, existsSync } from 'node:fs';
import { access, cp, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DataSource } from 'typeorm';
import { causeOf, isFolderLocked } from '#platform';
import { migrations } from '../../../migrations/index.js';
import { ANSWER_LIMIT_MS, failed, fine, shownAddress, type Finding } from './finding.js';

const OLDEST_VERSION = 15;

/** By SQLSTATE. */
const FIXES: Partial<Record<string, string>> = {
  '28P01': 'Correct the user and password in DATABASE_URL.',
  '28000': "Check the user in DATABASE_URL, and that the server's pg_hba.conf admits it.",
  '3D000': 'Create that database, or correct its name in DATABASE_URL.',
};

export type Query = <Row>(sql: string) => Promise<Row[]>;
/** Reads what other checks need, while the database is open. */
type Reader = (query: Query) => Promise<unknown>;

async function examine(name: string, query: Query, read: Reader): Promise<Finding> {
  const [facts] = await query<{ version: number; migrated: boolean; mayCreate: boolean }>(
    `SELECT current_setting('server_version_num')::integer / 10000 AS version,
            to_regclass('migrations') IS NOT NULL AS migrated,
            coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "mayCreate"`,
  );
  if (!facts) throw new Error('It gave no version');
  const about = `${name} is PostgreSQL ${facts.version}`;
  if (facts.version < OLDEST_VERSION) return failed(`${about}.`, `Upgrade it to ${OLDEST_VERSION} or later.`);

  const rows = facts.migrated ? await query<{ name: string }>('SELECT name FROM migrations') : [];
  const unknown = rows.find((row) => !migrations.some((known) => known.name === row.name));
  if (unknown) {
    return failed(
      `${about}, with a migration that this release does not know (${unknown.name}).`,
      'Upgrade TripDesk, or give it a database of its own.',
    );
  }
  await read(query);
  const pending = migrations.length - rows.length;
  if (pending === 0) return fine(`${about}, with all ${migrations.length} migrations applied.`);
  const behind = `${about}, with ${pending} of ${migrations.length} migrations to apply`;
  return facts.mayCreate
    ? fine(`${behind} at the next start.`)
    : failed(`${behind}, but this user may not create tables.`, 'Make the user the owner of the database.');
}

export async function checkPostgres(url: string, read: Reader): Promise<Finding> {
  const source = new DataSource({
    type: 'postgres',
    url,
    installExtensions: false,
    connectTimeoutMS: ANSWER_LIMIT_MS,
    extra: { query_timeout: ANSWER_LIMIT_MS },
  });
  try {
    await source.initialize();
    return await examine(shownAddress(url), (sql) => source.query(sql), read);
  } catch (error) {
    return failed(
      `${shownAddress(url)} cannot be used (${causeOf(error)}).`,
      FIXES[(error as { code?: string }).code ?? ''] ??
        'Start PostgreSQL, or correct the address in DATABASE_URL.',
    );
  } finally {
    if (source.isInitialized) await source.destroy();
  }
}

/** Opening PGlite writes to its files, so this opens a copy. */
async function examineCopy(name: string, folder: string, read: Reader): Promise<Finding> {
  const copy = await mkdtemp(join(tmpdir(), 'tripdesk-doctor-'));
  try {
    await cp(folder, copy, { recursive: true });
    const { PGlite } = await import('@electric-sql/pglite');
    const database = await PGlite.create(copy).catch(() => null);
    if (!database) return failed(`${name} does not open.`, 'Restore it from a backup.');
    const query: Query = async <Row>(sql: string) => (await database.query<Row>(sql)).rows;
    return await examine(name, query, read).finally(() => database.close());
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

export async function checkEmbedded(dataFolder: string, read: Reader): Promise<Finding> {
  const name = `The embedded database in ${dataFolder}`;
  let nearest = dataFolder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!(await stat(nearest)).isDirectory()) throw new Error(`${nearest} is not a folder`);
    await access(nearest, constants.W_OK);
  } catch (error) {
    return failed(`${name} cannot be written (${causeOf(error)}).`, 'Set TRIPDESK_DATA to another folder.');
  }
  if (nearest === dataFolder && (await isFolderLocked(dataFolder))) {
    return fine(
      `${name} is in use by a running TripDesk, which migrated it when it started. Its connections are not checked.`,
    );
  }
  const folder = join(dataFolder, 'database');
  return existsSync(folder)
    ? examineCopy(name, folder, read)
    : fine(`${name} will be created at the first start.`);
}
