// Measures the server beside its baselines, on a PostgreSQL and a Redis of its own. See docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { stopAll } from '../test/chaos/children.js';
import { startPostgres, startRedis } from '../test/chaos/services.js';
import { crowd } from './measures/crowd.js';
import { plan } from './measures/plan.js';
import { portal } from './measures/portal.js';
import { reads } from './measures/reads.js';
import { soak } from './measures/soak.js';
import { steps } from './measures/steps.js';

const MEASURES = { steps, plan, crowd, reads, portal };
/** The portal's needs Chromium. */
const BY_DEFAULT = ['steps', 'plan', 'crowd', 'reads'];

function minutes(text) {
  if (Number(text) > 0 && Number(text) <= 120) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0 and at most 120.');
}
const options = new Command('npm run bench --')
  .option('--quick', 'a tenth of the people and rows, and half the simulated latencies')
  .addOption(new Option('--only <measures...>', 'run just these').choices(Object.keys(MEASURES)))
  .addOption(
    new Option('--soak <minutes>', 'watch memory under steady planning instead')
      .argParser(minutes)
      .conflicts(['only', 'quick']),
  )
  .option('--profile <folder>', 'write a CPU profile of each API and worker process', (path) => resolve(path))
  .parse()
  .opts();
const chosen = options.soak ? [soak] : (options.only ?? BY_DEFAULT).map((name) => MEASURES[name]);

const folder = mkdtempSync(join(tmpdir(), 'tripdesk-bench-'));
async function end(status) {
  await stopAll();
  // A failed run keeps its logs, but not its gigabyte of rows.
  rmSync(status === 1 ? join(folder, 'postgres') : folder, { recursive: true, force: true, maxRetries: 3 });
  if (status === 1) console.error(`The logs are in ${folder}`);
  process.exit(status);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => end(130));

try {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}`);
  const [postgres, redis] = await Promise.all([startPostgres(folder, { fsync: true }), startRedis(folder)]);
  const figures = {};
  for (const measure of chosen) {
    const began = performance.now();
    const found = await measure({ ...options, folder, postgres, redis });
    console.log(`\n${measure.name} (${Math.round((performance.now() - began) / 1000)} s)`);
    for (const [figure, value] of Object.entries(found))
      console.log(`  ${figure.padEnd(21)}${JSON.stringify(value)}`);
    Object.assign(figures, found);
  }
  console.log(`\n${JSON.stringify(figures)}`);
  await end(figures.lostEvents > 0 || figures.plansMissing > 0 ? 1 : 0);
} catch (error) {
  console.error(error);
  await end(1);
}
