// Everyone asks for a plan in the same instant, while one bystander reads and another books.
import { setTimeout as sleep } from 'node:timers/promises';
import { openCompany } from '../company.js';
import { median, p95, rounded, timed } from '../figures.js';
import { usageOf } from '../install.js';
import { Traveller } from '../traveller.js';

const WARM_UP_PLANS = 10;
const IDLE_READS = 60;
const READ_EVERY_MS = 25;
/** By then every message of the crowd is in the queue. */
const CONFIRM_AFTER_MS = 3000;

/** Events of the log that the socket did not deliver once and in their place. */
async function eventsLost(install, { conversationId, events }) {
  const logged = await install.query('SELECT seq, type FROM events WHERE conversation_id = $1 ORDER BY seq', [
    conversationId,
  ]);
  const missed = logged.filter(
    ({ seq, type }, place) => events[place]?.seq !== seq || events[place].type !== type,
  );
  return missed.length + Math.max(0, events.length - logged.length);
}

/** Plans a trip and has it approved. Gives a function that confirms it, and times that until all is issued. */
async function readyToBook(install, url, number) {
  const buyer = await Traveller.signIn(install, 'colleague@example.com', url);
  const approver = await Traveller.signIn(install, 'approver@example.com', url);
  await buyer.converse();
  const { card } = await buyer.askToBook((await buyer.plan(number)).plan, approver);
  return () => timed(() => buyer.confirm(card)).finally(() => buyer.leave());
}

export async function crowd(rig) {
  const headcount = rig.quick ? 20 : 200;
  const { install, servers, people, converse, close } = await openCompany('crowd', rig, headcount);
  const bystander = await Traveller.signIn(install, 'employee@example.com', servers[0].url);
  async function readWhile(goesOn) {
    const times = [];
    while (goesOn(times.length)) {
      times.push(await timed(() => bystander.get('/my-trips?when=upcoming')));
      await sleep(READ_EVERY_MS);
    }
    return times;
  }
  const usages = () => Promise.all(servers.map(usageOf));

  const warmUp = (person, number) => converse(number).then(() => person.plan(headcount + number));
  await Promise.all(people.slice(0, WARM_UP_PLANS).map(warmUp));
  // Trips of other weeks than the crowd's, and than one another.
  const bookings = [];
  for (const number of [600, 660, 720]) bookings.push(await readyToBook(install, servers[1].url, number));
  const [bookToWarmUp, bookAlone, bookInCrowd] = bookings;
  await bookToWarmUp();
  const idleBookingMs = await bookAlone();
  const idleReads = await readWhile((count) => count < IDLE_READS);
  await Promise.all(people.map((_, number) => converse(number)));

  const before = await usages();
  let outcomes;
  const [elapsedMs, busyReads, busyBookingMs] = await Promise.all([
    timed(
      async () => (outcomes = await Promise.allSettled(people.map((person, number) => person.plan(number)))),
    ),
    readWhile(() => !outcomes),
    sleep(rig.quick ? CONFIRM_AFTER_MS / 10 : CONFIRM_AFTER_MS).then(bookInCrowd),
  ]);
  const after = await usages();
  let lostEvents = 0;
  for (const person of people) lostEvents += await eventsLost(install, person);
  await close();

  for (const { reason } of outcomes) if (reason) console.error(reason.message);
  const plans = outcomes.flatMap(({ value }) => value ?? []);
  const spread = (times) => ({ median: rounded(median(times)), p95: rounded(p95(times)) });
  const cpuMs = after.reduce((sum, usage, place) => sum + usage.cpuMs - before[place].cpuMs, 0);
  const memoryOf = (role) =>
    after.filter((_, place) => servers[place].role === role).map(({ peakMb }) => peakMb);
  return {
    lostEvents,
    eventsDelivered: people.reduce((sum, { events }) => sum + events.length, 0),
    plansDelivered: plans.length,
    plansMissing: headcount - plans.length,
    plansPerSecond: rounded((plans.length / elapsedMs) * 1000),
    cpuMsPerPlan: Math.round(cpuMs / plans.length),
    crowdFirstProgressMs: spread(plans.map(({ progressMs }) => progressMs)),
    othersReadMs: { idle: spread(idleReads), whilePlanning: spread(busyReads) },
    othersBookingMs: { idle: Math.round(idleBookingMs), whilePlanning: Math.round(busyBookingMs) },
    peakMemoryMb: { api: memoryOf('api'), worker: memoryOf('worker') },
  };
}
