import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { answerMessage } from '#agents';
import { Database } from '#platform';
import { shippedPath } from '#shipped';
import { Client, eventually } from '../support/client.js';
import { TRIP } from '../support/conversation.js';
import { INVENTORY } from '../support/inventory.js';
import { jobOf, modelThat } from '../support/model-scripts.js';
import { startScriptedModel } from '../support/scripted-model.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { createStores, ON_POSTGRES } from '../support/services.js';

/** The rules cannot read all of it, so the model reads it, scores the wish and judges the review. */
const MESSAGE = `${TRIP}，酒店安静一点，螺蛳粉那事回头再议`;
/** As many as one worker runs at once. */
const RUNS_PER_KILL = 32;
const RESUME_LIMIT_MS = 30_000;
const TEST_LIMIT_MS = 300_000;

const cleanUps = [];
let stores, model;

beforeAll(async () => {
  stores = await createStores();
  const reading = () => ({ json: { intent: 'plan', restated: TRIP, wishes: ['酒店安静一点'] } });
  model = await startScriptedModel(modelThat({ reading }));
});
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => Promise.all([stores.remove(), model.close()]));

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const planOf = ({ data: { id, tripId, ...plan } }) => plan;
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

function callsIn(journal) {
  const searches = journal.flatMap(({ calls = [] }) => calls).filter(({ tool }) => tool === 'search');
  return {
    model: journal.flatMap(({ modelCalls = [] }) => modelCalls).length,
    supplier: journal.filter(({ callId }) => searches.some(({ id }) => id === callId)).length,
  };
}

/** A server in this process. `runs` has, for each run, the journal that it found and the calls that it made. */
async function startSurvivor(environment) {
  const runs = new Map();
  const server = await startTestServer({
    stores,
    environment,
    async answer(message) {
      const calls = { model: 0, supplier: 0 };
      runs.set(message.runId, { found: await message.store.read(), calls, at: performance.now() });
      const counting = (target, method, kind) => ({
        ...target,
        [method]: (...given) => {
          calls[kind] += 1;
          return target[method](...given);
        },
      });
      const desk = { ...message.desk, supplier: counting(message.desk.supplier, 'search', 'supplier') };
      await answerMessage({ ...message, desk, model: counting(message.model, 'complete', 'model') });
    },
  });
  cleanUps.push(server.stop);
  const sql = (text, values = []) => server.app.get(Database).query(text, values);
  return { ...server, runs, sql, upAt: performance.now() };
}

async function undisturbed(environment) {
  const server = await startSurvivor(environment);
  const { token } = await server.signIn('colleague');
  const client = new Client(server.url, token);
  const asked = model.requests.length;
  const events = await client.say(await client.newConversation(), MESSAGE);
  const { runId } = events[0];
  const steps = (await server.sql('SELECT id FROM journal_entries WHERE run_id = $1', [runId])).length;
  await server.stop();
  const [plan] = ofType(events, 'plan.presented').map(planOf);
  const jobs = new Set(model.requests.slice(asked).map(jobOf));
  return { token, plan, steps, jobs, calls: server.runs.get(runId).calls };
}

/** Brings one run to each boundary in a real process, and kills it. On the embedded database that is the whole server. */
async function killAt(boundaries, environment, token) {
  const env = { PORT: '0', NOW: SERVER_NOW, HANG_AFTER: JSON.stringify(boundaries), ...stores.environment };
  const child = spawn(process.execPath, ['test/support/server-process.js'], {
    cwd: shippedPath(),
    env: { ...env, ...environment, ...(ON_POSTGRES && { ROLE: 'worker' }) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  cleanUps.push(() => child.kill('SIGKILL') && exited);
  const lines = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  const api = ON_POSTGRES ? await startTestServer({ stores, role: 'api' }) : null;
  if (api) cleanUps.push(api.stop);
  const ownUrl = await eventually(() => lines[0]);

  const client = new Client(api?.url ?? ownUrl, token);
  const sent = [];
  while (sent.length < boundaries.length) {
    const id = await client.newConversation();
    sent.push({ id, runId: await client.send(id, MESSAGE) });
  }
  await eventually(() => sent.every(({ runId }) => lines.includes(runId)));
  child.kill('SIGKILL');
  expect(await exited).toEqual([null, 'SIGKILL']);
  await api?.stop();
  await stores.flushRedis();
  return sent;
}

/** Each run must make exactly the calls that its journal lacks, and end in the same plan, once. */
async function expectResumed(server, sent, expected) {
  const client = new Client(server.url, expected.token);
  for (const { id, runId } of sent) {
    const events = await client.finished(id, runId);
    expect(ofType(events, 'plan.presented').map(planOf)).toEqual([expected.plan]);
    expect(ofType(events, 'run.started')).toHaveLength(1);
    expect(ofType(events, 'run.finished')).toMatchObject([{ data: { outcome: 'done' } }]);
    const { found, calls } = server.runs.get(runId);
    const before = callsIn(found);
    expect({ model: before.model + calls.model, supplier: before.supplier + calls.supplier }).toEqual(
      expected.calls,
    );
    expect(await server.sql('SELECT id FROM journal_entries WHERE run_id = $1', [runId])).toHaveLength(
      expected.steps,
    );
  }
}

const settings = (playbooks) => ({
  ...model.environment,
  TRIPDESK_INVENTORY: INVENTORY,
  TRIPDESK_PLAYBOOKS: playbooks,
  TRIPDESK_DAILY_TOKENS: '0',
  TRIPDESK_MODEL_TIMEOUT: '120',
});

test.each([
  ['on', ['reading', 'scores', 'judgement']],
  ['off', ['reading', 'steps', 'scores', 'judgement']],
])(
  'kill -9 at each step boundary gives the same plan, once, and repeats no finished call (playbooks %s)',
  async (playbooks, jobs) => {
    const environment = settings(playbooks);
    const expected = await undisturbed(environment);
    expect(expected).toMatchObject({
      plan: { status: 'planned' },
      jobs: new Set(jobs),
    });
    expect(expected.calls.supplier).toBeGreaterThan(1);

    const boundaries = Array.from({ length: expected.steps + 1 }, (_, commits) => commits);
    const resumedFrom = [];
    for (let first = 0; first < boundaries.length; first += RUNS_PER_KILL) {
      const batch = boundaries.slice(first, first + RUNS_PER_KILL);
      const sent = await killAt(batch, environment, expected.token);
      const asked = model.requests.length;
      const server = await startSurvivor(environment);
      // With playbooks on, the last batch waits for the dead worker's leases to lapse by themselves.
      const waits = playbooks === 'on' && batch.includes(expected.steps);
      if (!waits) {
        await server.sql(
          'UPDATE conversations SET lease_until = now() WHERE lease_until IS NOT NULL AND lease_epoch = 1',
        );
        await server.sql('UPDATE pending_work SET due_at = now() WHERE attempts = 1');
      }
      await expectResumed(server, sent, expected);
      const runs = [...server.runs.values()];
      if (waits) expect(Math.max(...runs.map(({ at }) => at)) - server.upAt).toBeLessThan(RESUME_LIMIT_MS);
      expect(model.requests.length - asked).toBe(sum(runs.map(({ calls }) => calls.model)));
      resumedFrom.push(...runs.map(({ found }) => found.length));
      await server.stop();
    }
    expect(resumedFrom.sort((a, b) => a - b)).toEqual(boundaries);
    expect(model.refused).toEqual([]);
  },
  TEST_LIMIT_MS,
);
