import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { listSequences, listTables, quoted, sealedColumns, type Database, type Table } from '#platform';
import {
  BATCH_CHARACTERS,
  FORMAT,
  VERSION,
  type Contents,
  type Header,
  type Mark,
  type Row,
  type WrappedKeys,
} from './format.js';

const MAX_FETCH_ROWS = 500;

/** So that values are spelled alike whatever the server's settings, and a slow disk ends nothing. */
const SNAPSHOT = `
  SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'iso_8601';
  SET LOCAL extra_float_digits = 3; SET LOCAL row_security = off;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

async function openSnapshot(database: Database): Promise<Table[]> {
  await database.manager.query(SNAPSHOT);
  const tables = await listTables(database);
  if (!tables.some(({ name }) => name === 'migrations'))
    throw new Error('This database holds no TripDesk. Set DATABASE_URL or TRIPDESK_DATA as for the server.');
  await database.query(`LOCK ${tables.map(({ sql }) => sql).join()} IN ACCESS SHARE MODE`);
  // A table that a migration rewrote between the snapshot and the lock would read as empty.
  const rewritten = await database.query(
    'SELECT FROM pg_class WHERE oid = ANY($1::regclass[]) AND relfilenode <> pg_relation_filenode(oid)',
    [tables.map(({ sql }) => sql)],
  );
  if (rewritten.length > 0) throw new Error('The database was being migrated. Run the backup again.');
  return tables;
}

async function* batchesOf(database: Database, { sql, columns }: Table): AsyncGenerator<Row[]> {
  const values = columns.map(({ name }) => `${quoted(name)}::text`).join();
  await database.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT json_build_array(${values}) AS row FROM ${sql}`,
  );
  for (let wanted = 8; ;) {
    const rows = (await database.query<{ row: Row }>(`FETCH ${wanted} FROM backup`)).map(({ row }) => row);
    if (rows.length > 0) yield rows;
    if (rows.length < wanted) break;
    const characters = rows.flat().reduce((sum, value) => sum + (value?.length ?? 0), 1);
    wanted = Math.min(Math.ceil((wanted * BATCH_CHARACTERS) / characters), wanted * 2, MAX_FETCH_ROWS);
  }
  await database.query('CLOSE backup');
}

/** Fills in `contents` as it goes. */
async function* linesOf(database: Database, tables: Table[], contents: Contents): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const written = (...lines: (Header | Mark | Row)[]): string => {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    hash.update(text);
    return text;
  };
  const keyIds = new Set<string>();
  const sealed = sealedColumns(database);

  yield written(contents.header);
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    const secret = sealed
      .filter((each) => each.table === table.name)
      .map(({ name }) => columns.indexOf(name));
    let rows = 0;
    yield written({ type: 'table', name: table.name, columns });
    for await (const batch of batchesOf(database, table)) {
      for (const value of batch.flatMap((row) => secret.map((position) => row[position])))
        if (value) keyIds.add(value.slice(0, value.indexOf('.')));
      rows += batch.length;
      yield written(...batch);
    }
    contents.rows[table.name] = rows;
    yield written({ type: 'table-end', rows, sha256: hash.copy().digest('hex') });
  }
  // Sequences are outside the snapshot. Read last, they are at or past every row.
  for (const { name, sql } of await listSequences(database)) {
    const states = await database.query<{ value: string; used: boolean }>(
      `SELECT last_value::text AS value, is_called AS used FROM ${sql}`,
    );
    yield written(...states.map((state) => ({ type: 'sequence' as const, name, ...state })));
  }
  contents.keyIds = [...keyIds].sort();
  yield written({ type: 'end', keyIds: contents.keyIds, sha256: hash.copy().digest('hex') });
}

/** One snapshot of every table and sequence. It changes nothing in the database, and `file` appears only whole. */
export async function saveBackup(
  database: Database,
  file: string,
  wrappedKeys: WrappedKeys | null,
): Promise<Contents> {
  if (existsSync(file)) throw new Error(`${file} exists already. Give the backup another name.`);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const saved = await database.transaction(async () => {
      const tables = await openSnapshot(database);
      const applied = await database.query<{ name: string }>('SELECT name FROM migrations ORDER BY id');
      const [createdAt, migrations] = [new Date().toISOString(), applied.map(({ name }) => name)];
      const header: Header = { format: FORMAT, version: VERSION, createdAt, migrations, wrappedKeys };
      const contents: Contents = { header, rows: {}, keyIds: [] };
      const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
      await pipeline(linesOf(database, tables, contents), createGzip(), output);
      return contents;
    });
    await rename(draft, file);
    return saved;
  } finally {
    await rm(draft, { force: true });
  }
}
