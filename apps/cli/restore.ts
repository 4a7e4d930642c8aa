import { checkBackup, restoreBackup, unwrapKeys, type Contents, type Restored } from '#backup';
import {
  connectDatabase,
  openEmbeddedDatabase,
  openLog,
  resealAll,
  Secrets,
  Settings,
  Teardown,
  type Environment,
} from '#platform';
import { BOOK_SCHEMA } from '../sandbox/book/postgres-book.js';
import { SCHEMA } from '../server/app.module.js';
import { sizeOf, summaryOf, type BackupSummary } from './backup.js';

const KNOWN_MIGRATIONS = SCHEMA.migrations.map(({ name }) => name);

interface RestoreOptions {
  check?: boolean;
  withoutKeys?: boolean;
  json?: boolean;
}

export interface Restoration extends BackupSummary, Restored {
  /**
   * `present`: this install has the backup's keys. `adopted`: it had none, and keeps the backup's in its data
   * folder. `resealed`: it has another, to which the secrets were moved. `missing`: some secrets do not open.
   */
  keys: 'present' | 'adopted' | 'resealed' | 'missing';
}

function carriedKeys({ header: { wrappedKeys } }: Contents, { backupPassphrase }: Settings): Buffer[] {
  if (!wrappedKeys || !backupPassphrase) return [];
  const keys = unwrapKeys(wrappedKeys, backupPassphrase);
  if (!keys) throw new Error('TRIPDESK_BACKUP_PASSPHRASE is not the one that this backup was made with.');
  return keys;
}

function keysNeeded(keyIds: string[], { header }: Contents): Error {
  const ways = [
    ...(header.wrappedKeys ? ['set TRIPDESK_BACKUP_PASSPHRASE as it was for the backup'] : []),
    "add the old install's key to TRIPDESK_SECRET_KEYS (a generated one is in secret-key, in its data folder)",
  ];
  return new Error(
    `The backup's secrets need a master key that is not here (${keyIds.join(', ')}): ${ways.join(', or ')}. If it is lost, pass --without-keys, and have documents and suppliers' keys entered again.`,
  );
}

/** The file and the keys are checked before the database is opened. */
export async function restoreFrom(
  file: string,
  environment: Environment,
  { withoutKeys }: RestoreOptions = {},
): Promise<Restoration> {
  const settings = new Settings(environment);
  const contents = await checkBackup(file, KNOWN_MIGRATIONS);
  const own = await Secrets.read(settings);
  const foreign = contents.keyIds.filter((id) => !own?.has(id));
  const known = [...(own?.keys ?? []), ...(foreign.length > 0 ? carriedKeys(contents, settings) : [])];
  const first = known.at(0);
  const secrets = first && new Secrets([first, ...known.slice(1)]);
  const missing = foreign.filter((id) => !secrets?.has(id));
  if (missing.length > 0 && !withoutKeys) throw keysNeeded(missing, contents);

  const [log, teardown] = [openLog(settings), new Teardown()];
  try {
    const url = settings.databaseUrl ?? (await openEmbeddedDatabase(settings.dataFolder, log, teardown));
    const database = await connectDatabase(url, SCHEMA, log, teardown);
    const restored = await database.transaction(async () => {
      const loaded = await restoreBackup(database, file, contents.header, BOOK_SCHEMA);
      if (secrets && foreign.length > 0) await resealAll(database, secrets);
      // Before the commit: a key without its data does no harm, and data without its key would.
      if (secrets && !own) await secrets.keepIn(settings.dataFolder);
      return loaded;
    });
    const fetched = own ? 'resealed' : 'adopted';
    const keys = missing.length > 0 ? 'missing' : foreign.length > 0 ? fetched : 'present';
    return { ...summaryOf(file, contents), ...restored, keys };
  } finally {
    await teardown.run();
  }
}

const ABOUT_KEYS: Record<Restoration['keys'], string> = {
  present: 'Its secrets open with the master key that is set here. Start the server with the same settings.',
  adopted:
    'Its master key is now secret-key in the data folder. Servers with another data folder need that text as TRIPDESK_SECRET_KEYS.',
  resealed: "Its secrets were sealed again with this install's master key.",
  missing: "Some secrets do not open. Have those documents and suppliers' keys entered again.",
};

function report(done: Restoration): string[] {
  return [
    `Restored ${sizeOf(done)}, as they were at ${done.createdAt}.`,
    ...(done.migrated.length > 0 ? [`Migrated on to this release: ${done.migrated.join(', ')}.`] : []),
    ...(done.skipped.length > 0 ? [`Left out, as not TripDesk's own: ${done.skipped.join(', ')}.`] : []),
    ...(done.keyIds.length > 0 ? [ABOUT_KEYS[done.keys]] : []),
    'Work that was pending goes on at the first start, so stop the old install for good before that.',
  ];
}

export async function restore(file: string, options: RestoreOptions): Promise<void> {
  if (options.check) {
    const whole = summaryOf(file, await checkBackup(file, KNOWN_MIGRATIONS));
    console.log(
      options.json
        ? JSON.stringify(whole)
        : `The backup is whole: ${sizeOf(whole)}, from ${whole.createdAt}.`,
    );
    return;
  }
  const done = await restoreFrom(file, process.env, options);
  console.log(options.json ? JSON.stringify(done) : report(done).join('\n'));
}
