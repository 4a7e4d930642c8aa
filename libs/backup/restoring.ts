import { MigrationExecutor } from 'typeorm';
import { listSequences, listTables, quoted, type Database, type Table } from '#platform';
import { BATCH_CHARACTERS, type Header, type Mark, type Row } from './format.js';
import { readBackup } from './reading.js';

export interface Restored {
  /** Those that ran on the restored rows, because the backup is from an older release. */
  migrated: string[];
  /** Tables that someone added to the source, and that no migration makes. */
  skipped: string[];
}

/** Inserts a backup's lines, a batch at a time. */
class Loader {
  readonly skipped: string[] = [];
  private insert: string | null = null;
  private batch: string[] = [];
  private characters = 0;

  constructor(
    private readonly database: Database,
    private readonly tables: Table[],
    private readonly sequences: { name: string; sql: string }[],
  ) {}

  async take(line: Mark | Row): Promise<void> {
    if (Array.isArray(line)) {
      const text = JSON.stringify(line);
      this.batch.push(text);
      this.characters += text.length;
      if (this.characters >= BATCH_CHARACTERS) await this.flush();
      return;
    }
    await this.flush();
    if (line.type === 'table') this.insert = this.insertInto(line.name, line.columns);
    if (line.type === 'sequence') {
      const sequence = this.sequences.find(({ name }) => name === line.name);
      if (sequence)
        await this.database.query('SELECT setval($1, $2, $3)', [sequence.sql, line.value, line.used]);
    }
  }

  /** Every name in the statement comes from the target's catalogue, none from the file. */
  private insertInto(tableName: string, columnNames: string[]): string | null {
    const table = this.tables.find(({ name }) => name === tableName);
    if (!table) {
      this.skipped.push(tableName);
      return null;
    }
    const columns = columnNames.map((wanted) => {
      const column = table.columns.find(({ name }) => name === wanted);
      if (!column)
        throw new Error(`The backup has a column that no migration makes: ${tableName}.${wanted}.`);
      return column;
    });
    return `INSERT INTO ${table.sql} (${columns.map(({ name }) => quoted(name)).join()}) OVERRIDING SYSTEM VALUE
            SELECT ${columns.map(({ type }, position) => `(cells ->> ${position})::${type}`).join()}
            FROM jsonb_array_elements($1::jsonb) AS cells`;
  }

  private async flush(): Promise<void> {
    if (this.insert && this.batch.length > 0)
      await this.database.query(this.insert, [`[${this.batch.join()}]`]);
    [this.batch, this.characters] = [[], 0];
  }
}

/**
 * Lets rows arrive in any order, by means that a table's owner has: no superuser is needed. The foreign keys
 * are checked as they return.
 */
async function unguarded(database: Database, tables: Table[], load: () => Promise<unknown>): Promise<void> {
  const names = tables.map(({ sql }) => sql);
  const keys = await database.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [names],
  );
  const run = (statements: string[]): Promise<unknown> => database.manager.query(statements.join(';'));
  await run([
    ...keys.map(({ drop }) => drop),
    // With the rows that migrations put there: the backup has its own.
    ...names.flatMap((name) => [`ALTER TABLE ${name} DISABLE TRIGGER USER`, `DELETE FROM ${name}`]),
  ]);
  await load();
  await run([
    ...names.map((name) => `ALTER TABLE ${name} ENABLE TRIGGER USER`),
    ...keys.map(({ add }) => add),
  ]);
}

/**
 * Builds the backup's schema in an empty database, loads it, and migrates on: all of it or none.
 * `otherTables` is the SQL for those that no migration makes.
 */
export function restoreBackup(
  database: Database,
  file: string,
  header: Header,
  otherTables: string,
): Promise<Restored> {
  return database.transaction(async () => {
    await database.manager.query('SET LOCAL statement_timeout = 0');
    await database.lock('migrations');
    const [present] = await listTables(database);
    if (present) {
      throw new Error(
        `The database is not empty: it has the table ${present.name}. Give DATABASE_URL a new database, or TRIPDESK_DATA a new folder, and restore before the first start.`,
      );
    }
    const executor = new MigrationExecutor(database.manager.dataSource, database.manager.queryRunner);
    const known = await executor.getPendingMigrations();
    for (const migration of known.filter(({ name }) => header.migrations.includes(name)))
      await executor.executeMigration(migration);
    await database.manager.query(otherTables);

    const tables = await listTables(database);
    const loader = new Loader(database, tables, await listSequences(database));
    const names = known.map(({ name }) => name);
    await unguarded(database, tables, () => readBackup(file, names, (line) => loader.take(line)));
    const migrated = await executor.executePendingMigrations();
    await database.query(`ANALYZE ${(await listTables(database)).map(({ sql }) => sql).join()}`);
    return { migrated: migrated.map(({ name }) => name), skipped: loader.skipped };
  });
}
