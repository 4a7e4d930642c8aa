import { cpus } from 'node:os';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { combine, scoreCandidates, type Candidates, type Facts } from '#planner';
import { pickRoutes } from '../../libs/planner/engine/combine.js';
import { figuresOf } from '../../libs/planner/engine/route.js';
import { enumerate } from './enumeration.js';
import { fromInventory, generated, tour } from './trips.js';

const RETURN_TRIP = tour(['Shanghai', 'Suzhou']);
const FOUR_CITIES = tour(['Shanghai', 'Suzhou', 'Nanjing', 'Hefei', 'Hangzhou']);
const RETURN_SIZE = { services: 700, rooms: 750 };
const RUNS = { engine: 30, scoring: 4 };

/** In milliseconds of this process's CPU time, which a busy machine disturbs less than the clock. */
function timed<Result>(work: () => Result): { ms: number; result: Result } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, result };
}

/** After as many runs again to warm up. */
function meanMs(work: () => unknown, runs: number): number {
  const repeat = (): void => {
    for (let run = 0; run < runs; run += 1) work();
  };
  repeat();
  return timed(repeat).ms / runs;
}

/** All that the work allocates, collected or not: an upper bound on what it holds at once. */
function allocatedMb(work: () => unknown): number {
  const profiler = new GCProfiler();
  const before = getHeapStatistics().used_heap_size;
  profiler.start();
  work();
  const collected = profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      0,
    );
  return (getHeapStatistics().used_heap_size - before + collected) / 2 ** 20;
}

/** Halfway between the cheapest trip and the next dearest pick, so that it changes every other label. */
function withBindingBudget(candidates: Candidates): Candidates {
  const { chain } = candidates;
  const routes = pickRoutes(chain, []);
  if (!routes) throw new Error('No trip can be made from these offers');
  const prices = Object.values(routes).map((route) => figuresOf(route, chain).price);
  const lowest = Math.min(...prices);
  const budget = Math.floor((lowest + Math.min(...prices.filter((price) => price > lowest))) / 2);
  return { ...candidates, chain: { ...chain, budget } };
}

interface Measured {
  name: string;
  /** Without a budget, then with a binding one. */
  runs: { candidates: Candidates; ms: number }[];
  scoringMs: number;
  mb: number;
}

function measure(name: string, facts: Facts): Measured {
  const free = scoreCandidates(facts);
  const bound = withBindingBudget(free);
  return {
    name,
    runs: [free, bound].map((candidates) => ({
      candidates,
      ms: meanMs(() => combine(candidates, []), RUNS.engine),
    })),
    scoringMs: meanMs(() => scoreCandidates(facts), RUNS.scoring),
    mb: allocatedMb(() => [scoreCandidates(facts), combine(bound, [])]),
  };
}

function report({ name, runs, scoringMs, mb }: Measured, base?: Measured): void {
  const sizes = runs[0]?.candidates.counts.map(({ usable }) => usable);
  const [without, within] = runs.map(({ ms }) => ms.toFixed(1));
  console.log(`${name}: ${sizes?.join(' × ')} candidates`);
  console.log(
    `  engine ${without} ms, ${within} ms with a binding budget; scoring ${scoringMs.toFixed(0)} ms; ${mb.toFixed(0)} MB allocated`,
  );
  if (!base) return;
  const times = (ours: number, theirs = NaN): string => `${(ours / theirs).toFixed(1)}×`;
  const engine = runs.map(({ ms }, index) => times(ms, base.runs[index]?.ms)).join(' and ');
  console.log(
    `  against "${base.name}": engine ${engine}, scoring ${times(scoringMs, base.scoringMs)}, memory ${times(mb, base.mb)}`,
  );
}

const { inventory } = parseArgs({ options: { inventory: { type: 'string' } } }).values;
console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}; CPU time`);

// Thrown away: compiling would slow the first figures, and so flatter every ratio to them.
measure('Warm-up', generated(RETURN_TRIP, RETURN_SIZE));
const small = measure('Generated return trip', generated(RETURN_TRIP, RETURN_SIZE));
report(small);
const tenfold = { services: 10 * RETURN_SIZE.services, rooms: 10 * RETURN_SIZE.rooms };
report(measure('Ten times the candidates', generated(RETURN_TRIP, tenfold)), small);
const subject = inventory
  ? measure('Shanghai to Suzhou', await fromInventory(RETURN_TRIP, inventory))
  : small;
if (inventory) report(subject);
report(measure('Four cities', generated(FOUR_CITIES, { services: 300, rooms: 500 })), subject);

const races = subject.runs.map(({ candidates, ms }) => {
  const { ms: baseline, result } = timed(() => enumerate(candidates.chain));
  const equal = result.picks !== null && isDeepStrictEqual(result.picks, combine(candidates, []));
  const withScoring = (baseline + subject.scoringMs) / (ms + subject.scoringMs);
  console.log(
    `Enumeration, ${candidates.chain.budget === null ? 'no budget' : 'binding budget'}: ` +
      `${result.combinations.toExponential(2)} combinations in ${baseline.toFixed(0)} ms, ${equal ? 'same' : 'DIFFERENT'} picks; ` +
      `the engine is ${(baseline / ms).toFixed(0)}× faster (${withScoring.toFixed(0)}× with scoring added to both)`,
  );
  return { speedup: baseline / ms, equal };
});
const equal = races.every((race) => race.equal);
console.log(JSON.stringify({ speedup: Math.round(Math.min(...races.map(({ speedup }) => speedup))), equal }));
if (!equal) process.exitCode = 1;
