import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { Mail } from '#deliveries';
import { Notifications } from '#notifications';
import { People } from '#people';
import { Clock, Database } from '#platform';
import { TravelDesk } from '#travel-desk';
import { dataOf, tripOf } from '../support/booking.js';
import { Client, eventually } from '../support/client.js';
import { BOT_SECRET, BOT_TOKEN, startBots, startReceiver } from '../support/outlets.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { createStores } from '../support/services.js';
import { startSmtp } from '../support/smtp.js';

const TERMS = {
  origin: '北京',
  destination: '上海',
  startDate: '2027-04-06',
  endDate: '2027-04-08',
  purpose: '拜访客户',
};
const PUSH = { ...TERMS, email: 'Colleague@example.com' };
const WORDS = { zh: '你好', en: 'Hello' };

let smtp,
  bots,
  receiver,
  stores,
  server,
  database,
  colleague,
  employee,
  approver,
  admin,
  office,
  webhook,
  ids;
let secondsLater = 0;

async function start() {
  const clock = new Clock(() => new Date(Date.parse(SERVER_NOW) + secondsLater * 1000));
  server = await startTestServer({ stores, clock, environment: smtp.environment });
  database = server.app.get(Database);
}

const hurry = (kind = 'delivery.send') =>
  database.query('UPDATE pending_work SET due_at = now() WHERE kind = $1 AND claim IS NULL', [kind]);
const inbox = async (client) => (await client.get('/notifications?limit=200')).body.items;
const noticesAt = async (client, path) => (await inbox(client)).filter((notice) => notice.path === path);
const kindsAt = async (client, path) => (await noticesAt(client, path)).map(({ kind }) => kind).sort();
const deliveries = async (query) => (await admin.get(`/deliveries?limit=200&${query}`)).body.items;
const deliveryWhen = (test) => eventually(async () => (await deliveries('')).find(test));
const mailsWith = (text) => smtp.received.filter((mail) => mail.text.includes(text));
const pathOf = (id) => `/office/travel-requests/${encodeURIComponent(id)}`;
const push = (id, changes = {}) => office.request('PUT', pathOf(id), { ...PUSH, ...changes });
const heard = (type, test) =>
  eventually(() => receiver.heard.find((event) => event.type === type && test(event.data)));
const stored = async (...tables) =>
  JSON.stringify(await Promise.all(tables.map((table) => database.query(`SELECT * FROM ${table}`))));

beforeAll(async () => {
  [smtp, bots, receiver, stores] = await Promise.all([
    startSmtp(),
    startBots(),
    startReceiver(),
    createStores(),
  ]);
  await start();
  [colleague, employee, approver, admin] = await Promise.all(
    ['colleague', 'employee', 'approver', 'admin'].map(server.signIn),
  );
  const [approverId, colleagueId] = await Promise.all(
    [approver, colleague].map(async (who) => (await who.get('/me')).body.id),
  );
  ids = { approver: approverId, colleague: colleagueId };
  await database.query('UPDATE people SET sample = false WHERE id = $1', [ids.approver]);
  const key = await admin.post('/api-keys', { name: 'OA', kind: 'company', scopes: ['requests:push'] });
  office = new Client(server.url, key.body.token);
  webhook = (await admin.post('/webhooks', { name: 'OA', address: `${receiver.address}?token=t0ken` })).body;
});

afterAll(async () => {
  await server?.stop();
  await Promise.all([smtp?.close(), bots?.fake.close(), receiver?.close(), stores?.remove()]);
});

describe('an approval', () => {
  let id;

  it('reaches the approver alone, in their language', async () => {
    await approver.request('PUT', '/notifications/language', { language: 'en' });
    id = (await colleague.post('/travel-requests', { ...TERMS, destination: '成都' })).body.id;
    const path = `/approvals/${id}`;
    const mail = await eventually(() => mailsWith(`http://travel.example.com${path}`)[0]);
    expect(mail).toMatchObject({
      recipients: ['approver@example.com'],
      subject: 'To approve: 示例同事 Sample Colleague · Beijing → Chengdu',
    });
    expect([await inbox(employee), await inbox(admin), await inbox(colleague)]).toEqual([[], [], []]);

    await hurry('approval.remind');
    await eventually(async () => (await kindsAt(approver, path)).length === 2);
    await hurry('approval.escalate');
    await eventually(async () => (await kindsAt(admin, path)).length === 1);
    expect([await kindsAt(approver, path), await kindsAt(admin, path)]).toEqual([
      ['approval.asked', 'approval.reminded'],
      ['approval.escalated'],
    ]);
  });

  it('is marked as read only by its reader', async () => {
    const [{ id }] = await inbox(approver);
    await colleague.post('/notifications/read', { ids: [id] });
    await employee.post('/notifications/read', {});
    expect((await approver.post('/notifications/read', { ids: [] })).body).toEqual({ unread: 2 });
    expect((await approver.post('/notifications/read', { ids: [id] })).body).toEqual({ unread: 1 });
    expect((await approver.post('/notifications/read', {})).body).toEqual({ unread: 0 });
  });

  it('tells the traveller its decision, and is then no longer unread for the others who were asked', async () => {
    expect((await admin.get('/notifications/unread')).body).toEqual({ unread: 1 });
    await approver.post(`/travel-requests/${id}/decision`, { decision: 'reject', comment: '改开视频会' });
    expect((await admin.get('/notifications/unread')).body).toEqual({ unread: 0 });
    const [decided] = await noticesAt(colleague, `/trips/${id}`);
    expect(decided).toMatchObject({
      kind: 'request.rejected',
      read: false,
      body: { zh: expect.stringContaining('改开视频会') },
    });
    expect((await deliveries('channel=mail')).map(({ recipient }) => recipient)).toEqual([
      'approver@example.com',
      'approver@example.com',
    ]);
    await heard('request.submitted', (data) => data.id === id && data.sequence === 1);
    expect((await heard('request.rejected', (data) => data.id === id)).data.comment).toBe('改开视频会');
  });
});

describe('a notification', () => {
  const send = (key) =>
    server.app
      .get(Notifications)
      .send(ids.approver, { key, kind: key, title: WORDS, body: WORDS, path: `/${key}` });

  it('happens once for a key, and not at all if its cause is rolled back', async () => {
    await Promise.all([send('once'), send('once'), send('once')]);
    const undone = database.transaction(() => send('undone').then(() => Promise.reject(new Error('undone'))));
    await expect(undone).rejects.toThrow('undone');
    expect([await kindsAt(approver, '/once'), await kindsAt(approver, '/undone')]).toEqual([['once'], []]);
    const queued = (await deliveries('channel=mail')).filter(({ kind }) => ['once', 'undone'].includes(kind));
    expect(queued).toHaveLength(1);
    const { id } = await deliveryWhen(({ kind, status }) => kind === 'once' && status === 'delivered');
    expect((await admin.post(`/deliveries/${id}/retry`)).body.code).toBe('not_repeatable');
  });

  it('keeps a secret link sealed, and does not send it once it has expired', async () => {
    await eventually(async () => (await deliveries('status=pending')).length === 0);
    await smtp.close();
    const to = await server.app.get(People).get(ids.approver);
    const link = { label: WORDS, path: '/reset#s3cret' };
    const expiresAt = new Date(Date.parse(SERVER_NOW) + (secondsLater + 60) * 1000);
    await server.app.get(Mail).send({ to, kind: 'reset', subject: WORDS, paragraphs: [], link, expiresAt });
    await deliveryWhen(({ kind, attempts }) => kind === 'reset' && attempts > 0);
    expect(await stored('deliveries', 'pending_work')).not.toContain('s3cret');
    secondsLater += 61;
    await smtp.up();
    const failed = await eventually(async () => (await hurry()) && (await deliveries('status=failed'))[0]);
    expect(failed).toMatchObject({ kind: 'reset', repeatable: false });
    expect(mailsWith('s3cret')).toEqual([]);
  });
});

describe('the office system', () => {
  it('makes one request of pushes that arrive together, however they spell it', async () => {
    const answers = await Promise.all(
      ['上海', 'Shanghai', '上海市', '上海'].map((destination) => push('OA/出差 1', { destination })),
    );
    expect(answers.map(({ body }) => body.outcome).sort()).toEqual([
      'created',
      'unchanged',
      'unchanged',
      'unchanged',
    ]);
    const [id, ...others] = new Set(answers.map(({ body }) => body.request.id));
    expect(others).toEqual([]);
    expect((await colleague.get(`/travel-requests/${id}`)).body).toMatchObject({
      status: 'approved',
      revision: 1,
    });
    expect(await kindsAt(colleague, `/trips/${id}`)).toEqual(['office.created']);
    const event = await heard('request.approved', (data) => data.id === id);
    expect(event).toMatchObject({
      url: '/hooks?token=t0ken',
      data: { externalId: 'OA/出差 1', owner: { email: 'colleague@example.com' } },
    });
    expect(event.signedBy(webhook.secret)).toBe(true);
  });

  it('authorises a booking, which outlasts a change and a withdrawal', async () => {
    const trip = await tripOf(colleague, TERMS.startDate);
    await trip.plan();
    await trip.answer(await trip.card());
    expect((await trip.settled()).status).toBe('done');
    const bookings = await trip.bookings();
    expect(bookings).toHaveLength(3);
    for (const { id, price } of bookings) {
      expect(await kindsAt(colleague, `/trips/${id}`)).toEqual(['booking.confirmed']);
      const { data } = await heard('booking.confirmed', (booking) => booking.id === id);
      expect(data).toMatchObject({ externalId: 'OA/出差 1', price, sandbox: true });
    }

    const { body: changed } = await push('OA/出差 1', { endDate: '2027-04-07' });
    expect(changed).toMatchObject({ outcome: 'updated', status: 'approved', request: { revision: 2 } });
    const outside = changed.bookings
      .filter(({ covered }) => !covered)
      .map(({ item }) => item.date ?? item.checkOut);
    expect(outside).toEqual(['2027-04-08', '2027-04-08']);
    const notices = await noticesAt(colleague, `/trips/${changed.request.id}`);
    expect(notices.find(({ kind }) => kind === 'office.updated').body.en).toContain('Shanghai → Beijing');

    const { body: withdrawn } = await office.post(`${pathOf('OA/出差 1')}/withdrawal`);
    expect(withdrawn.bookings.map(({ status }) => status)).toEqual(['confirmed', 'confirmed', 'confirmed']);
    expect((await office.post(`${pathOf('OA/出差 1')}/withdrawal`)).body.outcome).toBe('unchanged');
    expect((await push('OA/出差 1')).body.code).toBe('request_withdrawn');

    const offer = await eventually(async () => {
      const card = dataOf(await trip.events(), 'confirmation.requested');
      return card.id !== bookings[0].purchaseId && card;
    });
    await trip.answer(offer);
    const [{ id }] = bookings;
    await heard('booking.cancelled', (booking) => booking.id === id);
    expect(await kindsAt(colleague, `/trips/${id}`)).toEqual(['booking.cancelled', 'booking.confirmed']);
    expect((await colleague.get(`/my-trips/${id}`)).status).toBe(200);
  });

  it('is not undone by a push that was overtaken', async () => {
    await push('late', { version: 1_800_000_000_002, destination: '西安' });
    expect((await push('late', { version: 1_800_000_000_001 })).body.code).toBe('stale_version');
    await office.post(`${pathOf('gone')}/withdrawal`);
    expect((await push('gone')).body.code).toBe('request_withdrawn');
  });

  it('leaves the traveller’s own change alone on a repeat, and replaces it with a new one', async () => {
    const { id } = (await push('amended', { destination: '杭州' })).body.request;
    await colleague.request('PATCH', `/travel-requests/${id}`, { revision: 1, destination: '深圳' });
    expect((await push('amended', { destination: '杭州' })).body).toMatchObject({
      outcome: 'unchanged',
      status: 'submitted',
    });
    expect((await approver.get(`/approvals?requestId=${id}`)).body.items).toHaveLength(1);
    const { request } = (await push('amended', { destination: '杭州', purpose: '培训' })).body;
    expect(request).toMatchObject({
      status: 'approved',
      purpose: '培训',
      destinations: [{ id: 'cn-hangzhou' }],
    });
    expect((await approver.get(`/approvals?requestId=${id}`)).body.items).toEqual([]);
    expect((await push('amended', { email: 'employee@example.com' })).body.code).toBe('traveller_changed');
  });

  it.each([
    [{ email: 'stranger@example.com' }, 'email: no active employee'],
    [{ destination: 'Atlantis' }, 'not a known city'],
    [{ endDate: '2027-04-01' }, 'endDate: is before the start'],
    [{ costCentre: 'X-9' }, 'no cost centre'],
  ])('is told what is wrong with %j, and nothing is kept', async (changes, cause) => {
    expect((await push('bad', changes)).body.detail).toContain(cause);
    expect((await office.get(pathOf('bad'))).status).toBe(404);
  });

  it('needs its scope, which opens nothing else', async () => {
    expect((await approver.request('PUT', pathOf('x'), PUSH)).status).toBe(403);
    expect((await office.get('/webhooks')).status).toBe(403);
  });
});

describe('a webhook', () => {
  it('never shows or stores its secret or token in the clear', async () => {
    const everywhere = JSON.stringify((await admin.get('/webhooks')).body) + (await stored('webhooks'));
    expect(everywhere).toContain(receiver.address);
    for (const secret of [webhook.secret.slice(6), 't0ken']) expect(everywhere).not.toContain(secret);
  });

  it('keeps its id through failures, and after the ninth waits for an admin', async () => {
    await eventually(async () => (await deliveries('status=pending')).length === 0);
    await admin.request('PATCH', `/webhooks/${webhook.id}`, { events: ['request.withdrawn'] });
    receiver.status = 500;
    await push('unheard', { destination: '南京' });
    await office.post(`${pathOf('unheard')}/withdrawal`);
    const { id } = await deliveryWhen(({ status, attempts }) => status === 'pending' && attempts > 0);
    await database.query('UPDATE deliveries SET attempts = 8 WHERE id = $1', [id]);
    const failed = await eventually(
      async () => (await hurry()) && (await deliveries('status=failed&channel=webhook'))[0],
    );
    expect(failed).toMatchObject({ id, attempts: 9, error: { en: 'It answered HTTP 500.' } });

    receiver.status = 200;
    const { secret } = (await admin.post(`/webhooks/${webhook.id}/secret`)).body;
    await admin.post(`/deliveries/${id}/retry`);
    await deliveryWhen((delivery) => delivery.id === id && delivery.status === 'delivered');
    const attempts = receiver.heard.filter(({ data }) => data.externalId === 'unheard');
    expect(new Set(attempts.map((each) => `${each.id} ${each.raw}`)).size).toBe(1);
    expect([attempts[0].signedBy(secret), attempts.at(-1).signedBy(secret)]).toEqual([false, true]);
  });
});

describe('the travel desk', () => {
  const open = (subject) =>
    database.transaction(() =>
      server.app.get(TravelDesk).open({
        ...{
          kind: 'refund',
          subject,
          title: { zh: `任务 ${subject}`, en: `Task ${subject}` },
          detail: WORDS,
        },
        ...{
          bookingId: null,
          item: null,
          conversationId: null,
          amount: null,
          neededAt: null,
          sandbox: false,
        },
        travellers: [{ id: ids.colleague, name: '@all' }],
      }),
    );

  it('alerts each group and the task’s owner once, and keeps the addresses sealed', async () => {
    for (const name of ['dingtalk', 'feishu', 'wecom'])
      await admin.post('/group-bots', { name, ...bots[name] });
    const { items } = (await admin.get('/group-bots')).body;
    const [dingtalk] = items;
    await admin.request('PATCH', `/group-bots/${dingtalk.id}`, {
      language: 'en',
      address: bots.dingtalk.address,
    });
    await admin.request('PATCH', `/group-bots/${dingtalk.id}`, { name: 'Desk' });
    expect(JSON.stringify(items) + (await stored('group_bots'))).not.toMatch(
      new RegExp(`${BOT_TOKEN}|${BOT_SECRET}`),
    );

    await open('A');
    await open('A');
    await eventually(() => bots.posted.length === 3);
    expect(await deliveries('channel=bot')).toHaveLength(3);
    expect(bots.posted.map(({ vendor, text }) => `${vendor} ${text.split('\n')[1]}`).sort()).toEqual([
      'dingtalk Task A',
      'feishu 任务 A',
      'wecom 任务 A',
    ]);
    expect(await kindsAt(admin, '/travel-desk')).toEqual(['desk.task']);
  });

  it('holds back what would break a bot’s rate, and sends it later', async () => {
    const { items } = (await admin.get('/group-bots')).body;
    for (const { id, vendor } of items)
      if (vendor !== 'feishu') await admin.request('DELETE', `/group-bots/${id}`);
    secondsLater += 2;
    bots.posted.length = 0;
    const { id } = items.find(({ vendor }) => vendor === 'feishu');
    const trials = await Promise.all([1, 2, 3, 4, 5, 6].map(() => admin.post(`/group-bots/${id}/test`)));
    expect(trials.filter(({ body }) => body.delivered)).toHaveLength(5);
    await open('B');
    const held = `SELECT 1 FROM pending_work WHERE kind = 'delivery.send' AND claim IS NULL AND due_at > now()`;
    await eventually(async () => (await database.query(held)).length > 0);
    expect(await deliveries('status=pending&channel=bot')).toMatchObject([{ attempts: 0 }]);
    secondsLater += 2;
    await eventually(() => bots.posted.length === 6);
  });
});

it('loses no mail to a mail server that is down and a restart before it is back', async () => {
  await smtp.close();
  expect((await admin.post('/mail/test', { to: 'it@example.com' })).body.error.en).toContain('ECONNREFUSED');
  const { id } = (await colleague.post('/travel-requests', { ...TERMS, destination: '武汉' })).body;
  const waiting = await deliveryWhen(
    ({ kind, status, attempts }) => kind === 'approval.asked' && status === 'pending' && attempts > 0,
  );
  await server.stop();
  await smtp.up();
  await start();
  await eventually(async () => (await hurry()) && mailsWith(id).length > 0);
  expect(mailsWith(id).map(({ messageId }) => messageId)).toEqual([`<${waiting.id}@example.com>`]);
});
