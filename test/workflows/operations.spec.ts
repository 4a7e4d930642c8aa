import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { personalDataSchema } from '#contracts';
import { Deliveries } from '#deliveries';
import { Notifications } from '#notifications';
import { FATES } from '#personal-data';
import { Clock, Database, listTables, Secrets } from '#platform';
import { Retention } from '#retention';
import { tripOf } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { payExcessOver, paymentOf } from '../support/payments.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

const MARKS = {
  name: '欧阳蓼汀',
  laterName: 'Liaoting Ouyang',
  email: 'marked.address@example.com',
  staffNumber: 'MARK-4471',
  message: '蓼汀的悄悄话',
  documentName: '欧阳蘅芜',
  place: '蘅芜仓库',
  address: '121.51234，31.23567',
  loyalty: '880077665544',
  purpose: '探访藕香榭',
};
const APPROVER = { name: '司马稻香', comment: '稻香村批语' };
const ID_NUMBER = '11010519491231002X';

let now = new Date(SERVER_NOW);
let server, database, colleague, employee, approver, admin, personId, own, arranged;

const signIn = async (...names) => Promise.all(names.map(server.signIn));
const detail = async (id) => (await admin.get(`/people/${id}`)).body;
const change = async (id, fields) =>
  expect(
    (await admin.request('PATCH', `/people/${id}`, { revision: (await detail(id)).revision, ...fields }))
      .status,
  ).toBe(200);
const deactivate = async (id) =>
  admin.post(`/people/${id}/deactivation`, { revision: (await detail(id)).revision });
const erase = async (id) => admin.post(`/people/${id}/erasure`, { email: (await detail(id)).email });
const count = async (rows) => (await database.query(`SELECT count(*)::integer FROM ${rows}`))[0].count;
const settled = () =>
  eventually(async () => (await count('pending_work WHERE due_at <= now() OR claim IS NOT NULL')) === 0);

const theirBooking = async () =>
  (
    await database.query('SELECT id, order_id FROM bookings WHERE owner_id = $1 AND order_id IS NOT NULL', [
      personId,
    ])
  )[0];

/** As a list of a supplier's orders is logged: with no person, and no booking's trace. */
const logCall = (body) =>
  database.query(
    `INSERT INTO supplier_calls (connection_id, service, purpose, at, duration_ms, sent, operation, address, options, recorded)
     VALUES (gen_random_uuid(), 'tuniu', 'booking', $1, 1, true, 'POST /', '', '{}', $2)`,
    [now, JSON.stringify({ response: { body: JSON.stringify(body) } })],
  );

async function moveTo(date) {
  now = new Date(`${date}T09:00:00+08:00`);
  [employee, admin] = await signIn('employee', 'admin');
}

/** Each place where one of the texts is, in any table, with what stands before it. */
async function traces(texts: string[]) {
  const found = new Set<string>();
  for (const { name, sql } of await listTables(database)) {
    const rows = await database.query(
      `SELECT (regexp_matches(row_to_json(t)::text, '.{0,40}(?:' || $1 || ')', 'gi'))[1] AS text
       FROM ${sql} t WHERE t::text ~* $1`,
      [texts.join('|')],
    );
    for (const { text } of rows) found.add(`${name}: ${text}`);
  }
  return [...found];
}

const money = () =>
  database.query(`
    SELECT (SELECT json_agg((id, debit, credit, minor, cost_centre, person -> 'id') ORDER BY id) FROM ledger_entries) AS ledger,
           (SELECT json_agg((id, status, price, item) ORDER BY id) FROM bookings) AS bookings,
           (SELECT json_agg((id, status, amount) ORDER BY id) FROM payments) AS payments,
           (SELECT json_agg((id, status, cost) ORDER BY id) FROM travel_requests) AS requests`);

beforeAll(async () => {
  const environment = {
    TRIPDESK_CONVERSATION_DAYS: '30',
    TRIPDESK_JOURNAL_DAYS: '10',
    TRIPDESK_NOTIFICATION_DAYS: '100',
    TRIPDESK_AUDIT_DAYS: '180',
  };
  server = await startTestServer({ clock: new Clock(() => now), environment });
  database = server.app.get(Database);
  [colleague, employee, approver, admin] = await signIn('colleague', 'employee', 'approver', 'admin');
  personId = (await colleague.get('/me')).body.id;
  await change(personId, { name: MARKS.name, email: MARKS.email, staffNumber: MARKS.staffNumber });
  await change((await approver.get('/me')).body.id, { name: APPROVER.name });
  const saved = [
    await colleague.post('/travellers/me/documents', {
      kind: 'national_id',
      name: MARKS.documentName,
      number: ID_NUMBER,
    }),
    await colleague.post('/places', { name: MARKS.place, city: '上海', address: MARKS.address }),
    await colleague.post('/preferences', { topic: 'loyalty', value: `CA:${MARKS.loyalty}` }),
    await colleague.post('/arrangers', { email: 'employee@example.com' }),
  ];
  expect(saved.map(({ body }) => body.detail)).toEqual(saved.map(() => undefined));
  const approve = async (startDate, endDate) => {
    const terms = { origin: '北京', destination: '上海', startDate, endDate, purpose: MARKS.purpose };
    const { body } = await colleague.post('/travel-requests', terms);
    await approver.post(`/travel-requests/${body.id}/decision`, {
      decision: 'approve',
      comment: APPROVER.comment,
    });
  };

  await approve('2027-03-23', '2027-03-25');
  arranged = await tripOf(employee, '2027-03-23');
  await arranged.plan();
  await arranged.answer(await arranged.card(`帮${MARKS.name}订第一个方案`));
  await arranged.settled(['done']);

  await payExcessOver(admin, 80);
  await approve('2027-03-16', '2027-03-18');
  own = await tripOf(colleague, '2027-03-16', {
    wishes: `坐高铁，3月17日上午10点到下午4点在${MARKS.place}开会`,
  });
  await own.say(MARKS.message);
  await own.plan();
  await own.answer(await own.card());
  await colleague.post(`/payments/${(await paymentOf(own)).id}/sandbox-payment`);
  await own.settled(['done']);
  await logCall({ orderId: (await theirBooking()).order_id, name: MARKS.documentName });
  await change(personId, { name: MARKS.laterName });
  await settled();
});
afterAll(() => server?.stop());

test('every table has its fate in export and erasure: decide a new one in libs/personal-data/fates.ts', async () => {
  expect((await listTables(database)).map(({ name }) => name).sort()).toEqual(Object.keys(FATES).sort());
});

test('metrics count runs and bookings, and name nobody and no record', async () => {
  await admin.get(`/people/${personId}`);
  await admin.get(`/nowhere/${MARKS.email}`);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toContain(
    'tripdesk_bookings{status="confirmed"} ' + (await count(`bookings WHERE status = 'confirmed'`)),
  );
  expect(metrics).toMatch(/^tripdesk_run_attempt_seconds_count\{outcome="done"\} [1-9]/m);
  expect(metrics).not.toMatch(/@|[0-9a-f]{8}-[0-9a-f]{4}-|\P{ASCII}|Liaoting/u);
});

test("an export has all that is the person's, no credential, and nothing of a colleague's", async () => {
  const mine = await colleague.get('/me/data');
  expect(mine.headers.get('content-disposition')).toContain('attachment');
  const { records } = personalDataSchema.parse(mine.body);
  const text = JSON.stringify(records);
  for (const mark of Object.values(MARKS)) expect(text).toContain(mark);
  expect(text).not.toMatch(new RegExp(`${ID_NUMBER}|password_hash|"sealed"|帮${MARKS.name}订`));
  expect(records.people).toHaveLength(1);
  expect(records.sessions[0]).not.toHaveProperty('id');
  expect(records.bookings.filter(({ conversation_id }) => conversation_id)).toHaveLength(6);

  expect((await approver.get(`/people/${personId}/data`)).status).toBe(403);
  expect((await admin.get(`/people/${personId}/data`)).body.records.runs).toEqual(records.runs);
  expect(await count(`audit_entries WHERE action = 'person.exported'`)).toBe(2);
});

describe('erasure', () => {
  test('is refused, with the reason, for someone active, the wrong address, or trips still to come', async () => {
    expect((await erase(personId)).body.code).toBe('still_active');
    await deactivate(personId);
    expect(
      (await admin.post(`/people/${personId}/erasure`, { email: 'employee@example.com' })).body.code,
    ).toBe('wrong_person');
    const refusal = await admin.post(
      `/people/${personId}/erasure`,
      { email: MARKS.email },
      { 'accept-language': 'en' },
    );
    expect(refusal.body).toMatchObject({
      code: 'still_open',
      detail: expect.stringContaining('bookings not yet over (6)'),
    });
    await moveTo('2027-03-26');
    await database.query(`UPDATE payments SET status = 'pending'`);
    expect((await erase(personId)).body.code).toBe('still_open');
    await database.query(`UPDATE payments SET status = 'paid'`);
    expect(await count('saved_places')).toBe(1);
  });

  test("leaves no mark in any table, and every figure of the company's", async () => {
    for (const mark of Object.values(MARKS)) expect(await traces([mark])).not.toEqual([]);
    const { id, order_id: orderId } = await theirBooking();
    await logCall({ orderId: `${orderId}7`, name: `${MARKS.name}兰` });
    const { name } = MARKS;
    for (const [channel, cause, body] of [
      ['mail', id, JSON.stringify({ text: `${name}的预订` })],
      ['mail', randomUUID(), JSON.stringify({ text: `${name}兰的预订` })],
      ['bot', id, `出行人：张三、${name}`],
      ['webhook', null, JSON.stringify({ travellers: [{ id: personId, name }] })],
    ])
      await server.app.get(Deliveries).add({ channel, cause, body, recipient: 'others', kind: 'test' });
    const [before, audited] = [await money(), await count('audit_entries')];
    expect([(await erase(personId)).status, (await erase(personId)).status]).toEqual([204, 204]);
    const sealed = await database.query(
      `SELECT id, sealed_body FROM deliveries WHERE kind = 'test' ORDER BY channel`,
    );
    expect(sealed.map((row) => server.app.get(Secrets).open(row.sealed_body, `delivery:${row.id}`))).toEqual([
      '出行人：张三、(erased)',
      JSON.stringify({ text: `${name}兰的预订` }),
      JSON.stringify({ travellers: [{ id: personId, name: '已抹除 (erased)' }] }),
    ]);
    expect(await database.query('SELECT recorded FROM supplier_calls')).toEqual([
      { recorded: expect.stringContaining(`${name}兰`) },
    ]);
    await database.query(`DELETE FROM supplier_calls`);
    await database.query(`DELETE FROM deliveries`);
    expect(await traces([...Object.values(MARKS), '121\\.51234', '002X'])).toEqual([]);
    expect(await money()).toEqual(before);
    expect(await count('audit_entries')).toBe(audited + 1);
    expect(await traces([APPROVER.name])).not.toEqual([]);
  });

  test("of an approver takes their name and comments out of others' records", async () => {
    const [{ id }] = await database.query('SELECT id FROM people WHERE name = $1', [APPROVER.name]);
    const [again] = await signIn('approver');
    const terms = {
      origin: '北京',
      destination: '杭州',
      startDate: '2027-04-06',
      endDate: '2027-04-07',
      purpose: '年度审计',
    };
    const { body } = await employee.post('/travel-requests', terms);
    await again.post(`/travel-requests/${body.id}/decision`, {
      decision: 'reject',
      comment: APPROVER.comment,
    });
    await settled();
    await deactivate(id);
    expect((await erase(id)).status).toBe(204);
    expect(await traces([...Object.values(APPROVER), 'approver@'])).toEqual([]);
    expect((await employee.get(`/travel-requests/${body.id}`)).body).toMatchObject({
      purpose: '年度审计',
      status: 'rejected',
    });
  });

  test('leaves records that still read, and a person who cannot come back', async () => {
    const { manager } = database;
    for (const { target } of manager.dataSource.entityMetadatas) await manager.find(target);
    expect((await admin.get('/ledger/entries')).body.items[0].person.name).toContain('erased');
    expect((await admin.get(`/audit?personId=${personId}`)).body.items[0].person).toEqual({
      id: personId,
      name: null,
    });
    const { erased, revision } = await detail(personId);
    expect(erased).toBe(true);
    expect((await admin.post(`/people/${personId}/reactivation`, { revision })).body.code).toBe('erased');
    expect((await admin.get('/people?status=all')).body.items).toHaveLength(2);
    await expect(database.query(`UPDATE ledger_entries SET person = '{}'`)).rejects.toThrow('append-only');
    await expect(
      database.transaction(() =>
        database.manager.query(`SET LOCAL tripdesk.erasing = 'on'; UPDATE ledger_entries SET minor = 1`),
      ),
    ).rejects.toThrow('append-only');
  });
});

test('retention removes what is old, in batches, and spares a trip still to come and the money', async () => {
  const apply = () => server.app.get(Retention).apply();
  const listed = async () => (await employee.get('/conversations?limit=100')).body.items.map(({ id }) => id);
  const [chat, coming] = [await tripOf(employee, '2027-03-29'), await tripOf(employee, '2027-06-15')];
  await chat.plan();
  await coming.plan();
  for (let made = 0; made < 25; made++) await employee.newConversation();
  const [before, all, audited] = [await money(), await listed(), await count('audit_entries')];

  await moveTo('2027-03-30');
  await apply();
  expect(await count(`journal_entries WHERE at < '2027-03-20'`)).toBe(0);
  expect(await count('journal_entries')).toBeGreaterThan(0);
  expect(await listed()).toEqual(all);

  await moveTo('2027-05-01');
  await apply();
  expect(await listed()).toEqual([coming.conversationId]);
  expect(await database.query('SELECT DISTINCT conversation_id AS id FROM events')).toEqual([
    { id: coming.conversationId },
  ]);
  expect(await count('trips')).toBe(2);
  expect(await count('audit_entries')).toBeGreaterThanOrEqual(audited);
  expect(await count('notifications')).toBeGreaterThan(0);

  await moveTo('2027-12-01');
  await apply();
  await server.app.get(Notifications).forgetOld();
  expect([await listed(), await count('notifications')]).toEqual([[], 0]);
  expect(await count(`audit_entries WHERE at < '2027-06-01'`)).toBe(0);
  expect(await count(`audit_entries WHERE action = 'audit.expired'`)).toBe(1);
  await expect(database.query('DELETE FROM audit_entries')).rejects.toThrow('append-only');
  expect(await money()).toEqual(before);
});
