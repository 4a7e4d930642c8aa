// Ten people plan without a pause, each trip in a new conversation on a new socket.
import { setTimeout as sleep } from 'node:timers/promises';
import { openCompany } from '../company.js';
import { median, rounded } from '../figures.js';
import { usageOf } from '../install.js';

const HEADCOUNT = 10;
const SAMPLES = 20;

export async function soak(rig) {
  const { servers, people, converse, close } = await openCompany('soak', rig, HEADCOUNT);
  const samples = [];
  let plans = 0;
  async function watch() {
    while (samples.length < SAMPLES) {
      await sleep((rig.soak * 60_000) / SAMPLES);
      samples.push(await Promise.all(servers.map(usageOf)));
      const shown = samples
        .at(-1)
        .map(({ residentMb, heapMb }, place) => `${servers[place].role} ${residentMb} MB (heap ${heapMb})`);
      console.error(`${plans} plans: ${shown.join(', ')}`);
    }
  }
  async function keepPlanning(person, number) {
    while (samples.length < SAMPLES) {
      await converse(number);
      await person.plan(plans++);
    }
  }
  await Promise.all([watch(), ...people.map(keepPlanning)]);
  await close();

  // The first quarter is left out of the growth: code is still being compiled and caches filled.
  const quarter = (series, nth) => median(series.slice(((nth - 1) * SAMPLES) / 4, (nth * SAMPLES) / 4));
  const processes = servers.map(({ role }, place) => {
    const residentMb = samples.map((sample) => sample[place].residentMb);
    return { role, growth: rounded(quarter(residentMb, 4) / quarter(residentMb, 2), 2), residentMb };
  });
  return { soak: { minutes: rig.soak, plans, processes } };
}
