import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { symbols } from 'pino';
import { Suppliers } from '#connections';
import { cityById } from '#gazetteer';
import { Clock, Database, LOG } from '#platform';
import { examine } from '../../apps/cli/doctor/examine.js';
import { rotate } from '../../apps/cli/keys-rotate.js';
import { tripOf } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { connect } from '../support/connections.js';
import { modelThat } from '../support/model-scripts.js';
import { MODEL_KEY, startScriptedModel } from '../support/scripted-model.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { createStores } from '../support/services.js';
import { startDuffel } from '../support/services/duffel.js';
import { FAKE_KEY } from '../support/services/fake.js';
import { startTuniu } from '../support/services/tuniu.js';

const OWN_KEY = 'marker-own-key-51c07d';
const ROOMY = { perMinute: 500, perDay: 5000, keptForBooking: 0 };
const DOCUMENTS = [
  { kind: 'national_id', name: '李娜', number: '11010519491231002X', phone: '13800000000' },
  {
    ...{ kind: 'passport', name: '李娜', surname: 'LI', givenNames: 'NA', number: 'E12345678' },
    ...{
      country: 'CN',
      expiresOn: '2033-01-01',
      bornOn: '1990-01-01',
      sex: 'female',
      phone: '+8613800000000',
    },
  },
];

let time = Date.parse(SERVER_NOW);
let stores, server, tuniu, duffel, admin, approver, colleague, employee;
const logged: string[] = [];

const now = () => new Date(time);
const query = (sql: string) => server.app.get(Database).query(sql);
const listed = async () => (await admin.get('/connections')).body.items;
const connectTuniu = (given = {}) =>
  connect(server, 'tuniu', { address: tuniu.address, key: FAKE_KEY, quota: ROOMY, ...given });
const setOwnKey = (who, { id }, key = OWN_KEY) => who.request('PUT', `/personal-keys/${id}`, { key });
const keysSent = () => [...new Set(tuniu.requests.splice(0).map(({ headers }) => headers.apikey))];

async function start(environment = {}) {
  server = await startTestServer({
    ...{ stores, clock: new Clock(now) },
    environment: { TRIPDESK_EMBEDDED_ORDERS: 'true', ...environment },
  });
  const log = server.app.get(LOG);
  log[symbols.streamSym] = { write: (line) => logged.push(line) };
  log.level = 'debug';
  [admin, approver, colleague, employee] = await Promise.all(
    ['admin', 'approver', 'colleague', 'employee'].map(server.signIn),
  );
}

async function trains(who, date: string) {
  const supplier = await server.app.get(Suppliers).for((await who.get('/me')).body.id);
  const [from, to] = ['cn-beijing', 'cn-shanghai'].map(cityById);
  return supplier.search({ kind: 'transport', from, to, date, mode: 'train' });
}

beforeAll(async () => {
  [stores, tuniu, duffel] = await Promise.all([createStores(), startTuniu(), startDuffel(now)]);
  await start();
  for (const document of DOCUMENTS)
    expect((await colleague.post('/travellers/me/documents', document)).status).toBe(201);
});
afterEach(async () => {
  Object.assign(tuniu, { key: FAKE_KEY, mood: 'normal', trouble: null }).requests.length = 0;
  for (const { id } of await listed()) await admin.request('DELETE', `/connections/${id}`);
});
afterAll(async () => {
  await server.stop();
  await Promise.all([tuniu.close(), duffel.close(), stores.remove()]);
});

describe('connecting', () => {
  it('puts real offers in place of the sandbox, and never brings it back for want of a key', async () => {
    const sandbox = async () => (await employee.get('/install')).body.sandbox;
    const connection = await connectTuniu({ key: `  Bearer ${FAKE_KEY}\n`, enabled: false });
    expect([(await connection.test()).passed, await sandbox()]).toEqual([true, true]);

    await connection.change({ enabled: true });
    const { offers } = await trains(employee, '2027-03-09');
    expect([await sandbox(), ...new Set(offers.map(({ source }) => source.supplier))]).toEqual([
      false,
      'tuniu',
    ]);

    expect((await connection.change({ key: null })).body).toMatchObject({ key: 'none', test: null });
    expect(await trains(employee, '2027-03-09')).toMatchObject({
      status: 'failed',
      notice: { en: expect.stringContaining('no usable key') },
    });
    await connection.remove();
    expect(await sandbox()).toBe(true);
    const actions = await query(
      `SELECT action FROM audit_entries WHERE subject_id = '${connection.id}' ORDER BY id`,
    );
    expect(actions.map(({ action }) => action.replace('connection.', '')).join()).toBe(
      'added,key_set,changed,key_removed,removed',
    );
  });

  it('is for admins alone, at an http address, and names what is wrong', async () => {
    const { id } = await connectTuniu();
    const { address } = tuniu;
    for (const [method, path] of [
      ['GET', '/connections'],
      ['POST', '/connections'],
      ['PATCH', `/connections/${id}`],
      ['POST', `/connections/${id}/test`],
      ['GET', '/supplier-calls'],
    ])
      expect((await approver.request(method, path, method === 'GET' ? undefined : { address })).status).toBe(
        403,
      );
    expect((await employee.request('PUT', `/personal-keys/${id}`, { key: OWN_KEY, address })).status).toBe(
      400,
    );

    for (const [given, cause] of [
      [{ address: 'npx -y 12306-mcp' }, 'must be an http or https address'],
      [{ address: `${address}?key=${FAKE_KEY}` }, 'a key goes in `key`'],
      [{ command: 'npx' }, 'command'],
      [{ key: FAKE_KEY }, 'takes none'],
      [{ address: undefined }, 'has no default'],
      [{ service: 'model' }, 'options.model: is missing'],
      [{ service: 'duffel', key: '密钥' }, 'non-ASCII'],
      [{ service: 'tuniu' }, 'already connected'],
      [{ service: 'nobody' }, 'must be one of tuniu'],
    ]) {
      const { detail } = (await admin.post('/connections', { service: '12306', address, ...given })).body;
      expect([detail, detail.includes(FAKE_KEY)]).toEqual([expect.stringContaining(cause), false]);
    }
    expect([(await listed()).length, tuniu.requests]).toEqual([1, []]);
  });

  it('sends no stored key to a new address', async () => {
    const connection = await connectTuniu();
    await setOwnKey(colleague, connection);
    expect((await connection.change({ address: `${tuniu.address}/` })).body.personalKeys).toBe(1);
    const address = `${tuniu.address}/elsewhere`;
    expect((await connection.change({ address })).body.code).toBe('key_needed_again');
    expect((await connection.change({ address, key: 'entered-again' })).body.personalKeys).toBe(0);
    await trains(colleague, '2027-03-09');
    expect(keysSent()).toEqual(['entered-again']);
  });
});

it("one person's key, and what it found, serve nobody else", async () => {
  const connection = await connectTuniu({ key: null });
  expect((await setOwnKey(colleague, connection)).body).toMatchObject({ key: 'set', companyKey: false });
  tuniu.key = OWN_KEY;
  expect([(await trains(colleague, '2027-03-10')).offers.length > 0, keysSent()]).toEqual([true, [OWN_KEY]]);
  expect([(await trains(employee, '2027-03-10')).status, (await connection.test()).passed]).toEqual([
    'failed',
    false,
  ]);
  for (const who of [employee, admin]) {
    expect((await who.post(`/personal-keys/${connection.id}/test`)).status).toBe(404);
    expect((await who.request('DELETE', `/personal-keys/${connection.id}`)).status).toBe(404);
  }
  expect(keysSent()).toEqual([]);

  await connection.change({ key: FAKE_KEY });
  await trains(colleague, '2027-03-10');
  keysSent();
  expect([(await trains(employee, '2027-03-10')).status, keysSent()]).toEqual(['failed', [FAKE_KEY]]);
});

it('a quota holds for calls made at once, and a breaker opens until the key is changed', async () => {
  const connection = await connectTuniu({ quota: { perMinute: 50, perDay: 5, keptForBooking: 2 } });
  const tests = await Promise.all(Array.from({ length: 8 }, connection.test));
  expect([tests.filter(({ passed }) => passed).length, tuniu.requests.length]).toEqual([3, 3]);
  expect((await listed())[0].usage).toMatchObject({
    leftToday: 2,
    leftForSearches: 0,
    hold: { cause: 'kept' },
  });

  await connection.change({ quota: ROOMY });
  tuniu.trouble = 503;
  for (let call = 0; call < 6; call++) await connection.test();
  expect([(await listed())[0].usage.hold.cause, tuniu.requests.length]).toEqual(['resting', 8]);
  expect((await connection.change({ key: OWN_KEY })).body.usage).toMatchObject({ used: 8, hold: null });
});

describe('an order', () => {
  async function bookFlight(day: number) {
    const [trip, date] = [await tripOf(colleague, `2027-03-${day}`), `2027-03-${day}`];
    const terms = {
      origin: '北京',
      destination: '伦敦',
      startDate: date,
      endDate: date,
      purpose: '拜访客户',
    };
    const { body } = await colleague.post('/travel-requests', terms);
    for (const who of [approver, admin])
      await who.post(`/travel-requests/${body.id}/decision`, { decision: 'approve', comment: '同意' });
    await trip.say(`3月${day}日从北京飞伦敦，单程，不住酒店`);
    await trip.answer(await trip.card());
    await trip.settled(['done']);
    expect(await trip.bookings()).toMatchObject([{ status: 'confirmed' }]);
    return { ...trip, day };
  }
  async function cancel(trip) {
    await trip.answer(await trip.card(`取消3月${trip.day}日的机票`));
    const [{ id }] = await trip.bookings();
    return eventually(async () => {
      const tasks = (await admin.get('/travel-desk/tasks?status=open')).body.items;
      if (tasks.some(({ bookingId }) => bookingId === id)) return 'travel desk';
      return (await trip.bookings())[0].status === 'cancelled' && 'supplier';
    });
  }
  const connectDuffel = () => connect(server, 'duffel', { address: duffel.address, key: duffel.key });

  it('is cancelled where it was made, though that is switched off and has a new key', async () => {
    const connection = await connectDuffel();
    const trip = await bookFlight(16);
    duffel.key = 'marker-renewed-key';
    await connection.change({ enabled: false, key: duffel.key });
    expect(await cancel(trip)).toBe('supplier');
    const [{ id }] = await trip.bookings();
    const { items } = (await admin.get(`/supplier-calls?traceId=${id}`)).body;
    expect(items.map(({ operation }) => operation)).toContain('POST /air/orders');
  });

  it("is the travel desk's once its account is gone", async () => {
    const connection = await connectDuffel();
    const [first, second] = [await bookFlight(20), await bookFlight(24)];
    // The fake keeps one book for all keys, so the booking is given a number that it does not have.
    await query(`UPDATE bookings SET order_id = 'ord_0' WHERE conversation_id = '${first.conversationId}'`);
    await connection.change({ key: (duffel.key = 'marker-other-account') });
    expect(await cancel(first)).toBe('travel desk');

    await connection.remove();
    await connectDuffel();
    const heard = duffel.requests.length;
    expect([await cancel(second), duffel.requests.length]).toEqual(['travel desk', heard]);
  });
});

it('a run is planned with a connected model, its calls replay, and no key shows anywhere', async () => {
  const script = (asked) => {
    if (asked.system.startsWith('Name the city')) return { json: { city: 'Shanghai' } };
    if (!asked.system.startsWith('Use the tool')) return modelThat()(asked);
    return asked.results.length > 0 ? { text: 'SHA' } : { calls: [['look_up_city', { city: 'Shanghai' }]] };
  };
  const [model, spare] = await Promise.all([startScriptedModel(script), startScriptedModel(script)]);
  const provider = ({ environment }, key) => ({
    address: environment.OPENAI_BASE_URL,
    key,
    options: { model: 'qwen-plus' },
  });
  const answers = [];
  try {
    const main = await connect(server, 'model', provider(model, 'marker-wrong-key'));
    answers.push(await main.test());
    expect(answers[0]).toMatchObject({
      passed: false,
      text: { en: expect.stringContaining('Check the key') },
    });
    await connect(server, 'fallback-model', provider(spare, MODEL_KEY));
    const connection = await connectTuniu();
    const trip = await tripOf(employee, '2027-03-09', { wishes: '坐高铁，酒店要安静一点' });
    const plan = await trip.plan();
    expect(spare.requests.length).toBeGreaterThan(0);
    await main.change({ key: MODEL_KEY });
    expect([(await main.test()).passed, (await employee.get('/install')).body.model]).toEqual([
      true,
      'qwen-plus',
    ]);

    const { runId } = (await trip.events()).at(-1);
    const calls = (await admin.get(`/supplier-calls?traceId=${runId}`)).body.items;
    const heard = keysSent();
    const replays = await Promise.all(
      calls.map(async ({ id }) => (await admin.post(`/supplier-calls/${id}/replay`)).body),
    );
    expect([heard, keysSent()]).toEqual([[FAKE_KEY], []]);
    for (const { number, price } of plan.proposals[0].legs)
      expect(replays.flatMap(({ offers }) => offers)).toContainEqual(
        expect.objectContaining({ number, price }),
      );

    // Each of these answers repeats the key.
    await setOwnKey(colleague, connection);
    answers.push(await colleague.post(`/personal-keys/${connection.id}/test`));
    for (const [day, trouble] of [
      [12, { mood: 'refusing' }],
      [13, { trouble: 'garbage' }],
      [14, { trouble: 403 }],
    ]) {
      Object.assign(tuniu, trouble);
      const failing = await tripOf(employee, `2027-03-${day}`, { nights: 0 });
      await failing.plan();
      answers.push(await connection.test(), await failing.events());
    }
    answers.push(replays, await trip.events());
    for (const path of ['/services', '/connections', '/runs', `/runs/${runId}`])
      answers.push(await admin.get(path));
    answers.push(await colleague.get('/personal-keys'));
    for (const { id } of (await admin.get(`/supplier-calls?connectionId=${connection.id}`)).body.items)
      answers.push(await admin.get(`/supplier-calls/${id}`));
  } finally {
    await Promise.all([model.close(), spare.close()]);
  }

  const tables = {};
  for (const { tablename } of await query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`))
    tables[tablename] = await query(`SELECT t::text FROM "${tablename}" t`);
  expect(JSON.stringify(tables.supplier_calls)).toContain('*** 无效');
  expect(logged.join()).toContain('traceId');
  const places = { ...tables, answers, logged, prompts: [model.requests, spare.requests] };
  const secret = new RegExp(`marker-|${MODEL_KEY}|${DOCUMENTS.map(({ number }) => number).join('|')}`);
  expect(Object.keys(places).filter((place) => secret.test(JSON.stringify(places[place])))).toEqual([]);
});

it('keys outlive their master key once rotated, counts outlive Redis and a restart, and old calls go', async () => {
  time += 8 * 86_400_000;
  admin = await server.signIn('admin');
  const connection = await connectTuniu();
  await connection.test();
  await setOwnKey(await server.signIn('colleague'), connection);
  await server.stop();
  await stores.flushRedis();

  const environment = { ...stores.environment, TRIPDESK_SECRET_KEYS: randomBytes(32).toString('base64') };
  const lost = stores.environment.DATABASE_URL && {
    ...environment,
    TRIPDESK_DATA: join(environment.TRIPDESK_DATA, 'other'),
  };
  if (lost) {
    expect((await rotate(lost)).unreadable).toContainEqual(
      expect.objectContaining({ table: 'connections', count: 1 }),
    );
    expect(await examine(lost)).toContainEqual(
      expect.objectContaining({ name: 'service', status: 'failed' }),
    );
  }
  expect(await rotate(environment)).toMatchObject({
    moved: { connections: 1, personal_keys: 1 },
    droppable: [expect.any(String)],
    unreadable: [],
  });
  await rm(join(environment.TRIPDESK_DATA, 'secret-key'));
  const checks = await examine({ ...environment, TRIPDESK_EMBEDDED_ORDERS: 'true' });
  expect(checks.slice(-2).map(({ detail }) => detail)).toEqual([
    'A supplier is connected, so the sandbox is not used.',
    expect.stringMatching(/^Tuniu at 127.* passed its last test/),
  ]);

  await start({ ...environment, OPENAI_BASE_URL: tuniu.address, OPENAI_MODEL: 'from-settings' });
  expect((await admin.get('/supplier-calls')).body.items).toHaveLength(1);
  expect((await listed())[0].usage.used).toBe(1);
  keysSent();
  await admin.post(`/connections/${connection.id}/test`);
  await colleague.post(`/personal-keys/${connection.id}/test`);
  expect(keysSent()).toEqual([FAKE_KEY, OWN_KEY]);

  await connect(server, 'model', { address: tuniu.address, options: { model: 'connected' } });
  expect((await admin.get('/install')).body.model).toBe('from-settings');
  expect((await admin.get('/services')).body.items.at(-1).overriddenBy).toBe('OPENAI_MODEL');
});
