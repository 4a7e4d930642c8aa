import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Database } from '#platform';
import { shippedPath } from '#shipped';
import { examine } from '../../apps/cli/doctor/examine.js';
import { INVENTORY } from '../support/inventory.js';
import { PROVIDERS, startScriptedModel } from '../support/scripted-model.js';
import { startTestServer } from '../support/server.js';
import { createStores, ON_POSTGRES, ON_REDIS } from '../support/services.js';

const cleanUps = [];
let stores;

beforeAll(async () => (stores = await createStores({ firstStart: true })));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});
afterAll(() => stores.remove());

function capable({ body, results }) {
  if (!body.tools) return { json: { city: 'Shanghai' } };
  return results.length > 0 ? { text: 'SHA' } : { calls: [['look_up_city', { city: 'Shanghai' }]] };
}

async function modelOf(script, provider?) {
  const model = await startScriptedModel(script, provider);
  cleanUps.push(model.close);
  return model;
}

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function checks(wanted, environment = {}) {
  const all = await examine({ ...stores.environment, TRIPDESK_INVENTORY: INVENTORY, ...environment });
  return all.filter(({ name }) => name === wanted);
}

/** Runs built code, which `npm test` builds first. */
async function command(args, environment = {}) {
  const env = { ...stores.environment, ...environment };
  const child = spawn(process.execPath, ['dist/apps/cli/main.js', ...args], { cwd: shippedPath(), env });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

async function filesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  return Promise.all(names.map(async (name) => [name, (await stat(join(folder, name))).mtimeMs]));
}

test('a new install passes, and nothing is created', async () => {
  const { stdout, code } = await command(['doctor', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    checks: ['model', 'database', 'redis', 'supplier'].map((name) => ({ name, status: 'ok', fix: null })),
  });
  expect([code, await filesIn(stores.environment.TRIPDESK_DATA), await stores.flushRedis()]).toEqual([
    0,
    [],
    0,
  ]);
});

test('each service that is away gets one line with its fix and no secret, and the exit code is 1', async () => {
  const address = `127.0.0.1:${await closedPort()}`;
  const { stdout, stderr, code } = await command(['doctor'], {
    OPENAI_BASE_URL: `http://${address}/v1`,
    OPENAI_API_KEY: 'hush-key',
    OPENAI_MODEL: 'qwen-plus',
    DATABASE_URL: `postgres://tripdesk:hush%40db@${address}/tripdesk`,
    REDIS_URL: `redis://:hush-redis@${address}`,
    TRIPDESK_INVENTORY: join(INVENTORY, 'missing'),
  });
  expect(stdout.trim().split('\n')).toEqual(
    ['OPENAI_BASE_URL', 'DATABASE_URL', 'REDIS_URL', 'TRIPDESK_INVENTORY'].map((setting) =>
      expect.stringMatching(new RegExp(`^failed .*${setting}`)),
    ),
  );
  expect([code, stderr, stdout.includes('hush')]).toEqual([1, '', false]);
});

test('a bad model setting is one line, from the doctor and from the server', async () => {
  const environment = { OPENAI_MODEL: 'qwen-plus', PORT: '0' };
  const cause = 'OPENAI_MODEL is set, so OPENAI_BASE_URL must say where it is served.';
  expect(await checks('settings', environment)).toMatchObject([{ status: 'failed', detail: cause }]);
  expect(await command(['serve'], environment)).toEqual({
    stdout: '',
    stderr: `tripdesk: ${cause}\n`,
    code: 1,
  });
});

test.each(PROVIDERS)('a capable model on %s passes', async (provider) => {
  const { environment, requests } = await modelOf(capable, provider);
  expect(await checks('model', environment)).toMatchObject([{ status: 'ok' }]);
  expect(requests).toHaveLength(3);
});

test.each([
  ['a wrong key', capable, { OPENAI_API_KEY: 'hush-key' }, 'OPENAI_API_KEY'],
  ['an unknown model', () => ({ status: 404 }), {}, 'OPENAI_MODEL'],
  ['a rate limit', () => ({ status: 429 }), {}, 'quota'],
  ['a stall', () => ({ then: 'stall' }), { TRIPDESK_MODEL_TIMEOUT: '0.2' }, 'TRIPDESK_MODEL_TIMEOUT'],
  ['no tool call', () => ({ text: 'SHA' }), {}, 'tool calling'],
  [
    'JSON of another shape',
    (asked) => (asked.body.tools ? capable(asked) : { json: {} }),
    {},
    'TRIPDESK_MODEL_PROVIDER',
  ],
])('%s fails the model, and names the fix', async (_, script, settings, fix) => {
  const found = await checks('model', { ...(await modelOf(script)).environment, ...settings });
  expect(found).toMatchObject([{ status: 'failed', fix: expect.stringContaining(fix) }]);
  expect(JSON.stringify(found)).not.toContain('hush');
});

test('each model is checked once, and a fallback hides no failure', async () => {
  const { environment } = await modelOf((asked) =>
    asked.body.model === 'qwen-typo' ? { status: 404 } : capable(asked),
  );
  const others = {
    TRIPDESK_MODEL_FAST: 'qwen-typo',
    TRIPDESK_AGENT_MODELS: 'review=fast',
    TRIPDESK_MODEL_FALLBACK: 'qwen-max',
  };
  expect(await checks('model', { ...environment, ...others })).toMatchObject([
    { status: 'ok' },
    { status: 'failed', fix: expect.stringContaining('TRIPDESK_MODEL_FAST') },
    { status: 'ok' },
  ]);
});

(ON_POSTGRES && ON_REDIS ? test : test.skip)(
  'a wrong password is told from a server that is away',
  async () => {
    for (const [name, setting] of [
      ['database', 'DATABASE_URL'],
      ['redis', 'REDIS_URL'],
    ]) {
      const url = Object.assign(new URL(stores.environment[setting]), { password: 'hush' }).href;
      expect(await checks(name, { [setting]: url })).toMatchObject([
        { fix: expect.stringContaining('password') },
      ]);
    }
  },
);

test("a database in use is fine, and a newer release's is found without a change to its files", async () => {
  const server = await startTestServer({ stores });
  cleanUps.push(server.stop);
  const detail = expect.stringContaining(ON_POSTGRES ? 'migrations applied' : 'in use by a running TripDesk');
  expect(await checks('database')).toMatchObject([{ status: 'ok', detail }]);
  await server.app
    .get(Database)
    .query(`INSERT INTO migrations (timestamp, name) VALUES (1, 'FromTheFuture')`);
  await server.stop();

  const before = await filesIn(stores.environment.TRIPDESK_DATA);
  expect(await checks('database')).toMatchObject([
    { status: 'failed', detail: expect.stringContaining('FromTheFuture') },
  ]);
  expect(await filesIn(stores.environment.TRIPDESK_DATA)).toEqual(before);
});
