// Books trips while workers are killed, then audits the orders. See docs/reference/chaos.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { openPostgresBook } from '../../dist/apps/sandbox/book/postgres-book.js';
import { SandboxControls } from '../../dist/apps/sandbox/controls.js';
import { openSandbox } from '../../dist/apps/sandbox/index.js';
import { bookingsOf, payExcessOver, startApi } from './api.js';
import { audit } from './audit.js';
import { stopAll, until } from './children.js';
import { Crew } from './crew.js';
import { workTheDesk } from './desk.js';
import { startPostgres, startRedis } from './services.js';
import { storm } from './storm.js';
import { HEADCOUNT, MOST_TRIPS, Trip } from './trip.js';

const QUIET_SECONDS = 120;
/** So low that some trips have a personal share to pay. */
const NIGHTLY_CAP_YUAN = 130;
/** One trip in so many is planned during the storm too. The rest are not, because a new worker plans slowly. */
const PLANNED_LATE = 16;
/** Fewer trips than kills will do, since a purchase whose worker dies comes round again. */
const tripsFor = (kills) => Math.min(MOST_TRIPS, Math.ceil(kills * 0.7) + 3);

const wholeNumber = (least, most) => (text) => {
  if (/^\d+$/.test(text) && text >= least && text <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};
const options = new Command('npm run chaos --')
  .requiredOption('--kills <count>', 'how many workers to kill', wholeNumber(1, 1000))
  .option('--seed <number>', 'chooses the trips, their troubles and the moments', wholeNumber(0, 2 ** 32), 1)
  .option('--keyless', 'the sandbox keeps no keys and has no look-up; the run then plays the travel desk')
  .option('--sabotage', 'send every order under a new key, to show that the audit notices')
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'tripdesk-chaos-'));
const tally = { kills: 0, midPurchase: 0, midSupplierCall: 0, restarts: 0, flushes: 0 };
const progress = (text) => console.error(`${text} after ${Math.round(process.uptime())} s`);

async function setUp() {
  const [postgres, redis] = await Promise.all([startPostgres(folder), startRedis(folder)]);
  const settings = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    PORT: '0',
    TRIPDESK_DATA: join(folder, 'data'),
    TRIPDESK_HOLD_SECONDS: '2',
  };
  const crew = new Crew(folder, settings, options.sabotage);
  const [people] = await Promise.all([startApi(folder, settings, HEADCOUNT), crew.muster(0)]);
  await payExcessOver(people.admin, NIGHTLY_CAP_YUAN);
  const [book, clock] = [await openPostgresBook(postgres.url), () => new Date().toISOString()];
  const [sandbox, { ordering }] = [new SandboxControls(book, clock), await openSandbox(clock, book)];
  if (options.keyless) await sandbox.behave({ stableKey: false, lookUp: false });
  // As slow as a quick real supplier, so that kills fall both before and after it accepts.
  for (const call of ['order', 'cancel'])
    await sandbox.stall(call, { beforeMs: 150, afterMs: 350, times: null });
  return { postgres, redis, crew, people, sandbox, ordering };
}

async function run() {
  const { postgres, redis, crew, people, sandbox, ordering } = await setUp();
  const samples = new Set((await people.admin.list('/ledger/entries')).map(({ id }) => id));
  progress('Started');
  const trips = Array.from(
    { length: tripsFor(options.kills) },
    (_, number) => new Trip(number, { ...options, people, sandbox }),
  );

  const early = trips.filter(({ number }) => number % PLANNED_LATE !== 1);
  const planner = async () => {
    for (let trip; (trip = early.shift());) await trip.prepare();
  };
  await Promise.all([planner(), planner(), planner(), planner(), crew.muster(options.kills)]);
  progress('Planned');

  // A card that is never reached stays unanswered, and must lead to no order.
  const underWay = [];
  const launch = () => {
    const trip = trips[underWay.length];
    if (underWay.length >= tripsFor(tally.kills)) return;
    underWay.push(trip.buy().catch((error) => (trip.failure = error.message)));
  };
  await storm({ ...options, crew, postgres, redis, launch, tally });
  const quiet = await Promise.race([Promise.all(underWay), sleep(QUIET_SECONDS * 1000, null)]);
  progress(quiet ? 'Quiet' : 'Still not quiet');

  // A supplier that keeps keys leaves nothing in doubt, so there whatever reached the desk counts as stuck.
  const desk = options.keyless ? await workTheDesk({ people, sandbox, ordering }) : { tasks: 0 };
  const soon = `SELECT 1 FROM pending_work WHERE failed_at IS NULL AND due_at < now() + interval '10 seconds'`;
  const idle = await until('idle workers', async () => (await postgres.query(soon)).length === 0, {
    seconds: 30,
  }).catch(() => false);
  const entries = (await people.admin.list('/ledger/entries')).filter(({ id }) => !samples.has(id));
  const [orders, bookings] = [await sandbox.orders(), await bookingsOf(people)];
  const faults = audit({ trips, orders, bookings, entries, neverOrdered: desk.neverOrdered });
  // A message that met only kills, and no error, was sent again.
  const givenUp = await postgres.query(
    `SELECT kind, last_error FROM pending_work
     WHERE failed_at IS NOT NULL AND (kind <> 'conversation.answer' OR last_error IS NOT NULL)`,
  );
  faults.other.push(
    ...givenUp.map(({ kind, last_error }) => `Work of kind ${kind} was given up (${last_error})`),
  );
  if (!quiet) faults.other.push(`Some trips had not ended ${QUIET_SECONDS} s after the last kill`);
  if (!idle) faults.other.push('Some work never ended');
  if (crew.crashes > 0) faults.other.push(`${crew.crashes} workers ended by themselves`);
  if (orders.length === 0) faults.other.push('Nothing was ordered, so the run shows nothing');

  const count = (test) => trips.filter(test).length;
  const figures = {
    booked: count(({ status }) => status === 'done'),
    replaced: count(({ confirmed }) => confirmed.length > 1),
    undone: count(({ status }) => status === 'undone'),
    declined: count(({ declined, confirmed }) => declined > 0 && confirmed.length === 0),
    sharesPaid: count(({ paidShare }) => paidShare),
    resent: count(({ resent }) => resent),
    orders: orders.length,
    deskTasks: desk.tasks,
  };
  return { faults, figures };
}

async function end(code, verdict) {
  await stopAll();
  if (code === 0) rmSync(folder, { recursive: true });
  else {
    rmSync(join(folder, 'postgres'), { recursive: true, force: true });
    console.error(`The logs are in ${folder}`);
  }
  process.stdout.write(verdict ? `${JSON.stringify(verdict)}\n` : '', () => process.exit(code));
}

const limitSeconds = 300 + options.kills * 15;
const interrupted = new Promise((_, reject) => {
  setTimeout(() => reject(new Error(`The run passed its limit of ${limitSeconds} s`)), limitSeconds * 1000);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => reject(new Error(`Stopped by ${signal}`)));
});

try {
  const { faults, figures } = await Promise.race([run(), interrupted]);
  const all = Object.values(faults).flat();
  for (const fault of all) console.error(fault);
  const counts = Object.fromEntries(Object.entries(faults).map(([kind, found]) => [kind, found.length]));
  console.log(
    JSON.stringify({
      seed: options.seed,
      seconds: Math.round(process.uptime()),
      ...tally,
      ...figures,
      faults: counts,
    }),
  );
  await end(all.length > 0 ? 1 : 0, { kills: tally.kills, duplicates: counts.duplicates, lost: counts.lost });
} catch (error) {
  console.error(error.message);
  await end(2);
}
