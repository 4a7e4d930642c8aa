import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { checkBackup, saveBackup } from '#backup';
import {
  connectDatabase,
  Database,
  openDatabase,
  openEmbeddedDatabase,
  openLog,
  Secrets,
  Settings,
  Teardown,
} from '#platform';
import { backUp } from '../../apps/cli/backup.js';
import { restoreFrom } from '../../apps/cli/restore.js';
import { SCHEMA } from '../../apps/server/app.module.js';
import { dataOf, tripWithCard } from '../support/booking.js';
import { Client, eventually } from '../support/client.js';
import { startTestServer } from '../support/server.js';
import { createStores, ON_POSTGRES } from '../support/services.js';

const PASSPHRASE = { TRIPDESK_BACKUP_PASSPHRASE: '正确的 horse battery staple' };
const AWKWARD = 'a "quote", a \\ and\ta\r\nline\u2028end 🚄 \\u0000';
const cleanUps = [];
let folder, file, source, before, token, openCard, locked;

async function newStores(options?) {
  const stores = await createStores(options);
  cleanUps.push(stores.remove);
  return stores;
}

async function withDatabase(environment, use, open = connectDatabase, schema = SCHEMA) {
  const settings = new Settings(environment);
  const [log, teardown] = [openLog(settings), new Teardown()];
  try {
    const url = settings.databaseUrl ?? (await openEmbeddedDatabase(settings.dataFolder, log, teardown));
    return await use(await open(url, schema, log, teardown));
  } finally {
    await teardown.run();
  }
}

/** Every row, sequence, constraint and trigger, by other means than the backup's. */
function everythingIn(database: Database) {
  return database.transaction(async () => {
    await database.query(`SET LOCAL TimeZone = 'UTC'`);
    const tables = await database.query(
      `SELECT schemaname || '.' || tablename AS name FROM pg_tables WHERE schemaname IN ('public', 'sandbox')`,
    );
    const lists = {
      ...Object.fromEntries(tables.map(({ name }) => [name, name])),
      sequences: `(SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'public')`,
      keys: `(SELECT conname, convalidated FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace)`,
      triggers: `(SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal AND tgrelid::regclass::text !~ 'bullmq')`,
    };
    const found = {};
    for (const [name, from] of Object.entries(lists))
      found[name] = (await database.query(`SELECT t::text FROM ${from} t`)).map(({ t }) => t).sort();
    return found;
  });
}

/** On PostgreSQL, its owner is a role with no other right. */
async function emptyTarget() {
  const stores = await newStores();
  if (!ON_POSTGRES) return stores;
  const url = new URL(stores.environment.DATABASE_URL);
  const [name, password] = [url.pathname.slice(1), randomBytes(12).toString('hex')];
  const administer = async (sql) => {
    const client = new pg.Client(process.env.TEST_DATABASE_URL);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await administer(
    `CREATE ROLE ${name} LOGIN PASSWORD '${password}'; ALTER DATABASE ${name} OWNER TO ${name}`,
  );
  cleanUps.unshift(() => administer(`DROP ROLE ${name}`));
  stores.environment.DATABASE_URL = Object.assign(url, { username: name, password }).href;
  return stores;
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tripdesk-backup-'));
  file = join(folder, 'company.backup');
  source = await newStores({ embedded: true });
  const server = await startTestServer({ stores: source });
  try {
    const [colleague, approver] = [await server.signIn('colleague'), await server.signIn('approver')];
    token = colleague.token;
    const booked = await tripWithCard(colleague, approver, '2027-03-16');
    await booked.trip.answer(booked.card);
    await booked.trip.settled(['done']);
    await booked.trip.say(AWKWARD);
    const { trip, card } = await tripWithCard(colleague, approver, '2027-03-23');
    openCard = { conversationId: trip.conversationId, id: card.id };
    locked = await backUp(file, source.environment).catch(({ message }) => message);
  } finally {
    await server.stop();
  }
  before = await withDatabase(source.environment, everythingIn);
  await backUp(file, { ...source.environment, ...PASSPHRASE });
});

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  await rm(folder, { recursive: true });
});

test('a backup asks for the embedded server to be stopped, is private, and shows no key', async () => {
  expect(locked).toContain('Stop it first');
  expect(await readdir(folder)).toEqual(['company.backup']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const key = await readFile(join(source.environment.TRIPDESK_DATA, 'secret-key'), 'utf8');
  expect(gunzipSync(await readFile(file)).toString()).not.toContain(key);
});

test('the embedded database restores with every row, and a card left open then books with its sealed document', async () => {
  for (const table of [
    'sandbox.book',
    'public.pending_work',
    'public.ledger_entries',
    'public.traveller_documents',
  ])
    expect(before[table].length).toBeGreaterThan(0);
  const target = await emptyTarget();
  const environment = { ...target.environment, ...PASSPHRASE };
  expect(await restoreFrom(file, environment)).toMatchObject({ keys: 'adopted', migrated: [], skipped: [] });
  await expect(restoreFrom(file, environment)).rejects.toThrow('The database is not empty');
  expect(await withDatabase(target.environment, everythingIn)).toEqual(before);

  const server = await startTestServer({ stores: target });
  try {
    const colleague = new Client(server.url, token);
    await colleague.post(`/confirmations/${openCard.id}`, { decision: 'confirm' });
    await eventually(
      async () =>
        dataOf(await colleague.events(openCard.conversationId), 'purchase.updated')?.status === 'done',
    );
    await expect(server.app.get(Database).query('DELETE FROM ledger_entries')).rejects.toThrow('append-only');
    // PostgreSQL is backed up beside its running server.
    if (ON_POSTGRES) {
      const again = await backUp(join(folder, 'again.backup'), target.environment);
      expect(again).toMatchObject({ carriesKeys: false, lostKeyIds: [] });
      expect(again.rows.bookings).toBeGreaterThan(before['public.bookings'].length);
      await expect(backUp(again.file, target.environment)).rejects.toThrow('exists already');
    }
  } finally {
    await server.stop();
  }
});

test('an install with a key of its own gets the secrets sealed with that one', async () => {
  const { environment } = await newStores();
  const key = randomBytes(32);
  const settings = { ...environment, ...PASSPHRASE, TRIPDESK_SECRET_KEYS: key.toString('base64') };
  expect(await restoreFrom(file, settings)).toMatchObject({ keys: 'resealed' });
  const [document] = await withDatabase(environment, (database) =>
    database.query('SELECT * FROM traveller_documents'),
  );
  expect(
    new Secrets([key]).open(document.sealed, `document:${document.person_id}:${document.kind}`),
  ).toContain(document.masked.slice(-4));
});

const edited = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -30), PASSPHRASE, 'is cut short'],
  [
    'cut at a line',
    edited((text) => text.slice(0, text.lastIndexOf('{"type":"end"'))),
    PASSPHRASE,
    'is cut short',
  ],
  ['cut within its last line', edited((text) => text.slice(0, -5)), PASSPHRASE, 'is cut short'],
  [
    'with a wrong byte',
    (bytes) => bytes.fill(bytes.at(-6) ^ 1, bytes.length - 6, bytes.length - 5),
    PASSPHRASE,
    'does not unpack',
  ],
  [
    'with an edited row',
    edited((text) => text.replace('"admin@', '"other@')),
    PASSPHRASE,
    /checksum .* table people/,
  ],
  [
    'of a newer format',
    edited((text) => text.replace('"version":1', '"version":2')),
    PASSPHRASE,
    'newer TripDesk',
  ],
  [
    'of a newer schema',
    edited((text) => text.replace('"migrations":[', '$&"Later1",')),
    PASSPHRASE,
    'migration Later1',
  ],
  ['that is none', () => 'name,email\n', PASSPHRASE, 'is not a TripDesk backup'],
  ['that is empty', () => '', PASSPHRASE, 'is not a TripDesk backup'],
  ['without its key', gunzipSync, {}, /need a master key that is not here \([0-9a-f]{12}\)/],
  [
    'with a wrong passphrase',
    (bytes) => bytes,
    { TRIPDESK_BACKUP_PASSPHRASE: 'another passphrase' },
    'is not the one',
  ],
])('a backup %s is refused, and nothing is made', async (_, spoil, settings, cause) => {
  const [spoilt, TRIPDESK_DATA] = [join(folder, 'spoilt'), join(folder, 'untouched')];
  await writeFile(spoilt, spoil(await readFile(file)));
  await expect(restoreFrom(spoilt, { TRIPDESK_DATA, ...settings })).rejects.toThrow(cause);
  expect(existsSync(TRIPDESK_DATA)).toBe(false);
});

test.each([
  ['Windows line ends and empty lines', (text) => `${text}\n\n`.replaceAll('\n', '\r\n')],
  ['no last line end', (text) => text.trimEnd()],
])('an unpacked backup with %s reads the same', async (_, change) => {
  const [copy, known] = [join(folder, 'copy'), SCHEMA.migrations.map(({ name }) => name)];
  await writeFile(copy, change(gunzipSync(await readFile(file)).toString()));
  expect(await checkBackup(copy, known)).toEqual(await checkBackup(file, known));
});

test('a backup of an older schema is migrated on, and one that fails half way leaves the target empty', async () => {
  const [older, target] = [await newStores(), await newStores()];
  const [good, orphaned] = [join(folder, 'older.backup'), join(folder, 'orphaned.backup')];
  const fill = async (database) => {
    await database.manager.query(`
      CREATE TABLE notes (text text);
      INSERT INTO people (id, email, name, roles, sample, created_at)
      SELECT gen_random_uuid(), n || '@example.com', repeat('名', 900), '{employee}', false, now() FROM generate_series(1, 1500) n`);
    await saveBackup(database, good, null);
    await database.manager.query(`
      ALTER TABLE people DROP CONSTRAINT people_manager_id_fkey; UPDATE people SET manager_id = gen_random_uuid()`);
    await saveBackup(database, orphaned, null);
  };
  await withDatabase(older.environment, fill, openDatabase, {
    entities: [],
    migrations: SCHEMA.migrations.slice(0, 7),
  });

  await expect(restoreFrom(orphaned, target.environment)).rejects.toThrow('people_manager_id_fkey');
  expect(await restoreFrom(good, target.environment)).toMatchObject({
    migrated: SCHEMA.migrations.slice(7).map(({ name }) => name),
    skipped: ['notes'],
  });
  const count = (database) => database.query('SELECT count(*)::integer FROM people WHERE revision = 1');
  expect(await withDatabase(target.environment, count)).toEqual([{ count: 1500 }]);
});
