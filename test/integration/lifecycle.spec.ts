import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { Cache, Database, Settings } from '#platform';
import { shippedPath } from '#shipped';
import { Client, eventually, PASSWORD } from '../support/client.js';
import { gate, Scripts } from '../support/server-script.js';
import { startTestServer } from '../support/server.js';
import { createStores, ON_POSTGRES, ON_REDIS } from '../support/services.js';

const scripts = new Scripts();
const cleanUps = [];
let stores;

beforeAll(async () => (stores = await createStores()));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => stores.remove());

const when = (condition) => (condition ? test : test.skip);
const told = (events) => events.map(({ type, data }) => (type === 'agent.replied' ? data.text : type));

async function start(options = {}) {
  const server = await startTestServer({ stores, answer: scripts.answer, ...options });
  cleanUps.push(server.stop);
  return server;
}

/** Runs built code, which `npm test` builds first. */
async function startProcess(args, environment = {}) {
  const env = { PORT: '0', ...stores.environment, ...environment };
  const child = spawn(process.execPath, args, { cwd: shippedPath(), env });
  const exited = once(child, 'close');
  cleanUps.push(() => child.kill('SIGKILL') && exited);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  await eventually(() => output.stdout || child.exitCode !== null);
  return { child, exited, output, url: /http:\S+/.exec(output.stdout)?.[0] };
}
const SERVE = ['dist/apps/cli/main.js', 'serve', '--demo'];

async function listening(server = createServer()) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => server.close());
  return server.address().port;
}

test('the command prints its address and a password, stops on SIGTERM, and has everything at the next start', async () => {
  const first = await startProcess(SERVE);
  expect(first.output.stdout).toContain('employee@example.com');
  const [, password] = /Password: (\w+)/.exec(first.output.stdout);
  const before = await Client.signIn(first.url, 'employee', password);
  const id = await before.newConversation();
  await before.say(id, '你好');
  const events = await before.events(id);
  await before.socket();
  first.child.kill('SIGTERM');
  expect(await first.exited).toEqual([0, null]);
  expect(first.output.stderr).toBe('');

  const second = await startProcess(SERVE);
  expect(second.output.stdout).toContain(`Password: ${password}`);
  expect(await new Client(second.url, before.token).events(id)).toEqual(events);
});

test('a shutdown lets a short run finish, and hands a long one to the next start at no cost to it', async () => {
  const [short, long] = [gate(), gate()];
  const first = await start({ drainMs: 2000 });
  const before = await first.signIn('employee');
  const ids = [await before.newConversation(), await before.newConversation()];
  let shortAttempts = 0;
  const shortRun = await before.send(
    ids[0],
    scripts.add(() => (shortAttempts++, short.pass())),
  );
  const longText = scripts.add(async ({ signal }) => {
    await Promise.race([long.pass(), once(signal, 'abort')]);
    signal.throwIfAborted();
  });
  const longRun = await before.send(ids[1], longText);
  await Promise.all([short.reached, long.reached]);
  const stopped = first.stop();
  short.open();
  await stopped;

  const second = await start({ answer: () => long.pass() });
  const database = second.app.get(Database);
  const work = () => database.query(`SELECT attempts FROM pending_work WHERE claim IS NOT NULL`);
  expect(await eventually(async () => (await work())[0])).toEqual({ attempts: 1 });
  long.open();
  const after = await second.signIn('employee');
  expect(told(await after.finished(ids[0], shortRun))).toEqual(['run.started', 'run.finished']);
  expect(told(await after.finished(ids[1], longRun))).toEqual(['run.started', 'run.finished']);
  expect(shortAttempts).toBe(1);
});

when(ON_POSTGRES)(
  'processes that start together migrate once, and an API shows the runs of a worker',
  async () => {
    const fresh = await createStores({ firstStart: true });
    cleanUps.push(fresh.remove);
    const roles = ['api', 'api', 'worker', 'worker'];
    const [one, other, worker] = await Promise.all(roles.map((role) => start({ role, stores: fresh })));
    const sender = await one.signIn('employee');
    const id = await sender.newConversation();
    const { events, subscribe } = await new Client(other.url, sender.token).socket();
    await subscribe(id);
    const texts = Array.from({ length: 20 }, (_, count) => `message ${count}`);
    for (const text of texts) await sender.send(id, text);
    await eventually(() => events.length >= 80);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(told(events.filter(({ runId }) => runId))).toEqual(
      texts.flatMap((text) => ['run.started', text, 'run.finished']),
    );

    expect((await fetch(`${worker.url}/health/ready`)).status).toBe(200);
    expect((await new Client(worker.url, sender.token).get('/me')).status).toBe(404);
  },
);

when(ON_POSTGRES)(
  'of two APIs and two workers, a client sees the runs of both workers, each event once, though its API is killed',
  async () => {
    const settings = { TRIPDESK_DEMO_PASSWORD: PASSWORD };
    const [doomed, survivor, ...workers] = await Promise.all(
      ['api', 'api', 'worker', 'worker'].map((role) => startProcess([...SERVE, '--role', role], settings)),
    );
    const sender = await Client.signIn(survivor.url, 'employee');
    const id = await sender.newConversation();
    const first = await new Client(doomed.url, sender.token).socket();
    await first.subscribe(id);
    const hasRun = async ({ url }) =>
      /^tripdesk_run_attempt_seconds_count\{outcome="done"\}/m.test(
        await (await fetch(`${url}/metrics`)).text(),
      );
    await eventually(async () => {
      const last = (await sender.say(id, '你好')).at(-1);
      await eventually(() => first.events.at(-1)?.seq === last.seq);
      return (await Promise.all(workers.map(hasRun))).every(Boolean);
    });

    // Killed at the first event of a message that it accepted, with the rest of that run still to come.
    first.socket.once('event', () => doomed.child.kill('SIGKILL'));
    const send = (client) => client.send(id, '下周二从北京去上海，周四回', 'sent-twice');
    await send(new Client(doomed.url, sender.token)).catch(() => undefined);
    expect(await doomed.exited).toEqual([null, 'SIGKILL']);
    await eventually(() => first.socket.disconnected);
    const missed = await sender.finished(id, await send(sender));
    expect(first.events.at(-1).seq).toBeLessThan(missed.at(-1).seq);

    const second = await sender.socket();
    const [, live] = await Promise.all([
      second.subscribe(id, first.events.at(-1).seq),
      sender.say(id, '谢谢'),
    ]);
    await eventually(() => second.events.at(-1)?.seq === live.at(-1).seq);
    const log = await sender.events(id);
    expect([...first.events, ...second.events]).toMatchObject(log);
    expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
    expect(log.filter(({ type }) => type === 'plan.presented')).toHaveLength(1);
    expect([survivor, ...workers].map(({ output }) => output.stderr)).toEqual(['', '', '']);
  },
);

when(ON_REDIS)('while Redis is away, people sign in and their messages wait; then they run', async () => {
  const redis = new URL(stores.environment.REDIS_URL);
  const links = new Set();
  let away = false;
  const relay = createServer((near) => {
    if (away) return near.destroy();
    const far = connect(Number(redis.port || 6379), redis.hostname);
    near.pipe(far).pipe(near);
    for (const end of [near, far]) links.add(end.on('error', () => undefined));
  });
  const REDIS_URL = Object.assign(new URL(redis), { host: `127.0.0.1:${await listening(relay)}` }).href;
  const server = await start({ environment: { REDIS_URL } });
  away = true;
  links.forEach((end) => end.destroy());

  const ready = await fetch(`${server.url}/health/ready`);
  expect(await ready.json()).toMatchObject({ status: 503, detail: 'No answer from Redis.' });
  await server.app.get(Cache).set('key', 'value', 60_000);
  expect(await server.app.get(Cache).get('key')).toBeNull();
  const employee = await server.signIn('employee');
  const id = await employee.newConversation();
  const runId = await employee.send(id, 'patient');
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain(
    'tripdesk_open_runs{state="waiting"} 1',
  );
  expect((await fetch(`${server.url}/health/live`)).status).toBe(200);
  away = false;
  expect(told(await employee.finished(id, runId))).toEqual(['run.started', 'patient', 'run.finished']);
  await eventually(async () => (await fetch(`${server.url}/health/ready`)).ok);
});

test('logs are JSON lines, with neither a password, a token nor what was typed', async () => {
  const { url, output } = await startProcess(SERVE, {
    TRIPDESK_LOG: 'debug',
    TRIPDESK_DEMO_PASSWORD: PASSWORD,
  });
  const employee = await Client.signIn(url, 'employee');
  const [{ runId }] = await employee.say(await employee.newConversation(), '你好，悄悄话');
  await eventually(() => output.stderr.includes(runId));
  const lines = output.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ level, time }) => !level || !time)).toEqual([]);
  expect(output.stderr).toContain('/auth/login');
  for (const secret of [PASSWORD, employee.token, '悄悄话']) expect(output.stderr).not.toContain(secret);
});

describe('a start that cannot work says why in one line', () => {
  const refusal = (environment, options = {}) =>
    start({ environment, ...options }).then(
      () => 'it started',
      ({ message }) => message,
    );

  test('a taken port, from the command', async () => {
    const PORT = await listening();
    const { exited, output } = await startProcess(SERVE, { PORT });
    expect((await exited)[0]).toBeGreaterThan(0);
    expect(output.stderr.trim().split('\n')).toEqual([
      expect.stringContaining(`Port ${PORT} is already in use`),
    ]);
  });

  test.each([
    [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
    [{ PORT: '70000' }, 'PORT must be a whole number from 0 to 65535.'],
    [{ REDIS_URL: 'secret' }, 'REDIS_URL must be an address such as redis://host:6379.'],
    [{ TRIPDESK_LOG: 'loud' }, 'TRIPDESK_LOG must be one of silent, error, warn, info, debug.'],
  ])('the setting %j', async (environment, line) => {
    expect(() => new Settings(environment)).toThrow(new Error(line));
  });

  test('a store that hangs up', async () => {
    const port = await listening(createServer((socket) => socket.destroy()));
    expect(await refusal({ DATABASE_URL: `postgres://me:secret@127.0.0.1:${port}/db` })).toMatch(
      /^Cannot connect to PostgreSQL \(.+\)\. Check DATABASE_URL\.$/,
    );
    expect(await refusal({ REDIS_URL: `redis://127.0.0.1:${port}` })).toMatch(
      /^Cannot connect to Redis \(.+\)\. Check REDIS_URL\.$/,
    );
  });

  test('a missing inventory, a role on the embedded database, a file for a data folder', async () => {
    const file = join(stores.environment.TRIPDESK_DATA, 'file');
    await writeFile(file, '');
    expect(await refusal({ TRIPDESK_INVENTORY: `${file}-missing` })).toContain('file-missing');
    expect(await refusal({ DATABASE_URL: '' }, { role: 'api' })).toContain('--role needs DATABASE_URL');
    expect(await refusal({ DATABASE_URL: '', TRIPDESK_DATA: file })).toContain(`${file} cannot be used`);
  });

  when(!ON_POSTGRES)('a data folder in use, whose owner goes on unharmed', async () => {
    const owner = await start();
    expect(await refusal({})).toMatch(/^Another TripDesk is using the data folder .+\.$/);
    expect((await (await owner.signIn('employee')).get('/me')).status).toBe(200);
  });
});

when(ON_POSTGRES)('a stop holds with no worker up, and reaches a worker in another process', async () => {
  const employee = await (await start({ role: 'api' })).signIn('employee');
  const id = await employee.newConversation();
  const signals = [];
  const text = scripts.add(({ signal }) => signals.push(signal) && once(signal, 'abort'));
  await employee.send(id, text);
  await employee.post(`/conversations/${id}/stop`);

  await start({ role: 'worker' });
  await employee.send(id, text);
  await eventually(() => signals.length > 0);
  await employee.post(`/conversations/${id}/stop`);
  await eventually(() => signals[0].aborted);
  expect(told(await employee.say(id, 'next'))).toEqual(['run.started', 'next', 'run.finished']);
  expect(signals).toHaveLength(1);
});
