import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { hashPassword } from '#people';
import { Database } from '#platform';
import { FirstAdmin } from '#staff';
import { TravelDesk } from '#travel-desk';
import { DemoCompany } from '../../apps/server/demo.js';
import { tripWithCard } from '../support/booking.js';
import { Client, eventually, PASSWORD } from '../support/client.js';
import { startTestServer } from '../support/server.js';

let server, admin, database, passwordHash;

beforeAll(async () => {
  server = await startTestServer();
  [admin, database, passwordHash] = [
    await server.signIn('admin'),
    server.app.get(Database),
    await hashPassword(PASSWORD),
  ];
});
afterAll(() => server?.stop());

async function add(name, fields = {}) {
  const { status, body } = await admin.post('/people', { name, email: `${name}@example.com`, ...fields });
  expect([status, body.detail]).toEqual([201, undefined]);
  await database.query('UPDATE people SET password_hash = $2 WHERE id = $1', [body.id, passwordHash]);
  return body;
}
const read = async ({ id }) => (await admin.get(`/people/${id}`)).body;
const change = async (person, fields, by = admin) =>
  by.request('PATCH', `/people/${person.id}`, { revision: (await read(person)).revision, ...fields });
const act = async (person, what, more = {}) =>
  admin.post(`/people/${person.id}/${what}`, { revision: (await read(person)).revision, ...more });
const audit = async (query) => (await admin.get(`/audit?${new URLSearchParams(query)}`)).body.items;
const summaries = async (query) => (await audit(query)).map(({ summary }) => summary.en);

async function upload(path, text, options = {}) {
  const form = new FormData();
  form.set('options', JSON.stringify(options));
  form.set('file', new Blob([text]), 'list.csv');
  const response = await fetch(`${server.url}/api/v1${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${admin.token}` },
    body: form,
  });
  return { status: response.status, body: await response.json() };
}

describe('editing', () => {
  test('is for admins, and the audit log for finance too', async () => {
    await add('clerk', { roles: ['finance'] });
    const [clerk, approver] = [await server.signIn('clerk'), await server.signIn('approver')];
    const statuses = (client) =>
      Promise.all(['/people', '/setup', '/audit'].map(async (path) => (await client.get(path)).status));
    expect(await statuses(clerk)).toEqual([403, 403, 200]);
    expect(await statuses(approver)).toEqual([403, 403, 403]);
  });

  test('refuses a stale revision, a taken address, and what does not exist', async () => {
    const ann = await add('ann', { grade: 'Manager', baseCity: '上海', costCentre: 'CC-100' });
    expect(ann).toMatchObject({ grade: 'manager', baseCity: { id: 'cn-shanghai' }, roles: ['employee'] });
    expect((await change(ann, { department: 'Legal' })).body).toMatchObject({
      revision: 2,
      grade: 'manager',
    });
    expect((await change(ann, { revision: 1, name: 'Old' })).body.code).toBe('stale_revision');
    expect((await change(ann, { email: 'ADMIN@example.com' })).body.code).toBe('email_taken');
    expect((await change(ann, { grade: 'wizard' })).body.detail).toContain('no grade "wizard"');
    expect((await change(ann, { costCentre: 'CC-0' })).status).toBe(400);
    expect((await change(ann, { name: 'Undone', arrangerIds: [ann.id] })).status).toBe(400);
    expect(await read(ann)).toMatchObject({ name: 'ann', revision: 2 });

    await admin.post('/departments/renaming', { from: 'Legal', to: 'Law' });
    expect((await admin.get('/departments')).body.items).toContainEqual({ name: 'Law', people: 1 });
  });

  test('closes no loop of managers, even from both ends at once', async () => {
    const [a, b] = [await add('loop-a'), await add('loop-b')];
    const c = await add('loop-c', { managerId: b.id });
    const answers = await Promise.all([change(a, { managerId: c.id }), change(b, { managerId: a.id })]);
    expect(answers.map(({ body }) => body.code ?? 'ok').sort()).toEqual(['manager_cycle', 'ok']);
  });

  test('keeps the last admin', async () => {
    const me = (await admin.get('/me')).body;
    expect((await change(me, { roles: [] })).body.code).toBe('last_admin');
    expect((await act(me, 'deactivation')).body.code).toBe('last_admin');
  });

  test('pages through namesakes without loss, and takes % as text', async () => {
    for (const number of [1, 2, 3]) await add(`twin${number}`, { name: '王伟' });
    const first = (await admin.get('/people?q=王 twin&limit=2')).body;
    const second = (await admin.get(`/people?q=王 twin&limit=2&cursor=${first.next}`)).body;
    expect(new Set([...first.items, ...second.items].map(({ email }) => email)).size).toBe(3);
    expect(second.next).toBeNull();
    expect((await admin.get('/people?q=%25')).body.items).toEqual([]);
  });
});

describe('deactivation', () => {
  test('ends sign-ins, sockets and keys, and a return revives none', async () => {
    const leaver = await add('leaver');
    const client = await server.signIn('leaver');
    const key = new Client(
      server.url,
      (await client.post('/api-keys', { name: 'mine', scopes: ['trips:read'] })).body.token,
    );
    const { socket } = await client.socket();
    const statuses = async () => [(await client.get('/me')).status, (await key.get('/me')).status];
    expect(await statuses()).toEqual([200, 200]);

    await act(leaver, 'deactivation');
    expect(await statuses()).toEqual([401, 401]);
    await expect(server.signIn('leaver')).rejects.toThrow();
    await act(leaver, 'reactivation');
    expect(await statuses()).toEqual([401, 401]);
    await eventually(() => socket.disconnected);
    await server.signIn('leaver');
  });

  test('passes approvals, reports and cost centres to a successor from below, and ends delegations', async () => {
    const chief = await add('chief', { roles: ['approver'] });
    const boss = await add('boss', { managerId: chief.id });
    const traveller = await add('traveller', {
      managerId: boss.id,
      arrangerIds: [boss.id],
      baseCity: 'Beijing',
    });
    const heir = await add('heir', { managerId: traveller.id });
    await admin.request('PUT', '/cost-centres/CC-7', { name: 'Seven', ownerEmail: boss.email });
    const dates = { startDate: '2027-03-01', endDate: '2027-03-20' };
    await (
      await server.signIn('boss')
    ).request('PUT', '/approvals/delegation', { delegateId: chief.id, ...dates });
    const asking = await server.signIn('traveller');
    const trip = {
      origin: '北京',
      destination: '上海',
      startDate: '2027-03-15',
      endDate: '2027-03-16',
      purpose: 'Audit',
    };
    const { id } = (await asking.post('/travel-requests', trip)).body;
    expect((await read(boss)).duties).toEqual({ reports: 1, costCentres: 1, approvals: 1 });

    expect((await act(boss, 'deactivation', { successorId: boss.id })).status).toBe(400);
    const { body } = await act(boss, 'deactivation', { successorId: heir.id });
    expect(body).toMatchObject({ active: false, duties: { reports: 0, costCentres: 0, approvals: 0 } });
    expect(await read(heir)).toMatchObject({
      manager: { id: chief.id },
      duties: { reports: 1, costCentres: 1, approvals: 1 },
    });
    expect((await read(traveller)).arrangers).toEqual([]);
    const decided = await (
      await server.signIn('heir')
    ).post(`/travel-requests/${id}/decision`, { decision: 'approve' });
    expect(decided.body.history.map(({ step }) => step)).toEqual(['filed', 'rerouted', 'approved']);
    expect((await summaries({ area: 'decisions' })).slice(0, 4)).toEqual([
      'Approved the travel request of traveller',
      'Passed the travel request of traveller from boss to heir',
      'Ended the delegation from boss to chief',
      'Delegated approvals to chief, from 2027-03-01 to 2027-03-20',
    ]);
  });

  test.each([
    ['leaves', (person) => act(person, 'deactivation')],
    ['resigns', (person) => change(person, { roles: [] })],
  ])('passes on the desk tasks of an admin who %s, and logs who closes them', async (kind, stepDown) => {
    const [clerk, desk] = [await add(kind, { roles: ['admin'] }), server.app.get(TravelDesk)];
    const title = { zh: kind, en: kind };
    desk.handle(kind, { needs: [] });
    const task = { kind, subject: kind, title, detail: title, travellers: [], sandbox: true };
    const { id } = await database.transaction(() => desk.open(task));
    const assign = 'UPDATE desk_tasks SET owner = $2 WHERE id = $1';
    await database.query(assign, [id, JSON.stringify({ id: clerk.id, name: clerk.name })]);
    await database.query(`DELETE FROM notifications WHERE kind = 'desk.task'`);

    expect((await stepDown(clerk)).status).toBe(200);
    const { body: me } = await admin.get('/me');
    expect((await admin.get(`/travel-desk/tasks/${id}`)).body.owner.id).toBe(me.id);
    expect((await admin.get('/notifications')).body.items).toContainEqual(
      expect.objectContaining({ kind: 'desk.task', body: title }),
    );

    const fee = { amount: '12.00', currency: 'CNY' };
    await admin.post(`/travel-desk/tasks/${id}/resolution`, { outcome: 'done', note: 'By phone', fee });
    expect(await audit({ q: id })).toMatchObject([
      { action: 'desk_task.closed', by: { id: me.id }, details: { outcome: 'done', fee: '12.00 CNY' } },
    ]);
  });
});

describe('a staff list', () => {
  const list =
    '姓名,邮箱,直属上级,成本中心,城市\n小周,zhou@example.com,老吴,CC-55,深圳\n老吴,wu@example.com,,CC-55,\n无名,,,,';

  test('is imported whole or not at all, as previewed, and once', async () => {
    const count = async () => (await admin.get('/people?q=example.com&limit=200')).body.items.length;
    const before = await count();
    const { counts, fingerprint } = (await upload('/people/import/preview', list)).body;
    expect(counts).toMatchObject({ add: 2, refused: 1 });
    expect((await upload('/people/import', list)).body.detail).toContain(
      'Row 4: The email address is missing',
    );
    expect(
      (await upload('/people/import', list, { skipRefused: true, fingerprint: 'other' })).body.code,
    ).toBe('stale_preview');
    expect(await count()).toBe(before);

    const options = { skipRefused: true, fingerprint };
    const answers = await Promise.all([1, 2].map(() => upload('/people/import', list, options)));
    expect(answers.map(({ body }) => body.counts.add).sort()).toEqual([0, 2]);
    expect((await admin.get('/people?q=小周')).body.items).toMatchObject([
      { manager: { name: '老吴' }, costCentre: 'CC-55', baseCity: { id: 'cn-shenzhen' }, revision: 1 },
    ]);
    expect(await summaries({ q: 'staff.imported' })).toEqual(['Imported a staff list: 2 added, 0 changed']);
  });

  test('that is no table is refused with its cause', async () => {
    expect((await upload('/people/import/preview', '')).body).toMatchObject({
      status: 422,
      detail: 'The file is empty.',
    });
  });
});

test('negotiated hotels, once published, decide which hotel is planned', async () => {
  const client = await server.signIn('colleague');
  const hotels = async () => {
    const events = await client.say(await client.newConversation(), '3月16日从北京去上海，3月19日回');
    return events.find(({ type }) => type === 'plan.presented').data.proposals;
  };
  const best = (proposals) => proposals.find(({ labels }) => labels.includes('best')).stays[0].name;
  const before = await hotels();
  const other = before.map(({ stays }) => stays[0].name).find((name) => name !== best(before));

  expect(
    (await upload('/policy/draft/negotiated/hotels', `酒店名称,城市\n${other},上海`)).body.counts.add,
  ).toBe(1);
  const { revision } = (await admin.get('/policy/draft')).body;
  await admin.post('/policy/draft/publish', { revision, note: '' });
  expect(best(await hotels())).toBe(other);
  expect(await summaries({ area: 'policy' })).toEqual([
    'Published version 2 of the policy, effective 2027-03-01',
  ]);
});

describe('the audit log', () => {
  test.each([
    'UPDATE audit_entries SET action = action',
    'DELETE FROM audit_entries',
    'TRUNCATE audit_entries',
  ])('refuses %s', (sql) => expect(database.query(sql)).rejects.toThrow('append-only'));

  test('finds entries by name and by local day, and holds no name to erase', async () => {
    const person = await add('zelda', { name: 'Zelda Quill', staffNumber: 'Z-99' });
    await change(person, { roles: ['finance'] });
    const [latest] = await audit({ q: 'quill 角色' });
    expect(latest).toMatchObject({
      action: 'person.roles_changed',
      details: { rolesBefore: ['employee'], roles: ['employee', 'finance'] },
    });
    const on = (day, zone) => audit({ personId: person.id, from: day, to: day, zone });
    expect(await on('2027-03-01', 'Asia/Shanghai')).toHaveLength(2);
    expect(await on('2027-03-01', 'America/Chicago')).toHaveLength(0);
    const { next } = (await admin.get(`/audit?personId=${person.id}&limit=1`)).body;
    expect(await summaries({ personId: person.id, cursor: next })).toEqual(['Added Zelda Quill (employee)']);

    expect(JSON.stringify(await database.query('SELECT * FROM audit_entries'))).not.toMatch(
      /zelda|Z-99|@example/i,
    );
    await database.query('DELETE FROM people WHERE id = $1', [person.id]);
    expect((await summaries({ personId: person.id }))[1]).toBe('Added (an erased person) (employee)');
  });

  test('records a confirmation and its ledger entry once', async () => {
    const { trip, card } = await tripWithCard(
      await server.signIn('colleague'),
      await server.signIn('approver'),
      '2027-04-06',
    );
    await Promise.all([trip.answer(card), trip.answer(card)]);
    const entries = await eventually(async () => {
      const found = await audit({ area: 'money' });
      return found.some(({ action }) => action === 'ledger.charge') && found;
    });
    expect(entries.filter(({ action }) => action === 'confirmation.confirmed')).toMatchObject([
      { subject: { id: card.id } },
    ]);
  });
});

test('the checklist follows the state, and a real admin outlasts the sample accounts', async () => {
  const done = async (client) =>
    Object.fromEntries((await client.get('/setup')).body.items.map(({ id, done }) => [id, done]));
  expect(await done(admin)).toMatchObject({ people: false, suppliers: false, mail: false, 'sign-on': false });

  const wanted = { email: 'owner@example.com', password: PASSWORD, reset: false };
  await server.app.get(FirstAdmin).create(wanted);
  await expect(server.app.get(FirstAdmin).create(wanted)).rejects.toThrow('exists already');
  admin = await server.signIn('owner');
  for (const sample of (await admin.get('/people?q=示例')).body.items) await act(sample, 'deactivation');
  expect(await done(admin)).toMatchObject({ people: true });
  expect(await server.app.get(DemoCompany).prepare(true)).toBeNull();
});
