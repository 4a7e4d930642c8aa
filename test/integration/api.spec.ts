import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Clock, Database } from '#platform';
import { Client, eventually, openSocket, PASSWORD } from '../support/client.js';
import { gate, Scripts } from '../support/server-script.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

let now = Date.parse(SERVER_NOW);
const scripts = new Scripts();
let server, anonymous, employee, colleague;

beforeAll(async () => {
  server = await startTestServer({
    answer: scripts.answer,
    clock: new Clock(() => new Date(now)),
    environment: { TRIPDESK_URL: 'http://travel.example.com/', TRIPDESK_PROXIES: '1' },
  });
  anonymous = new Client(server.url);
  [employee, colleague] = await Promise.all([server.signIn('employee'), server.signIn('colleague')]);
});
afterAll(() => server?.stop());

const login = (email, password, headers = {}) => anonymous.post('/auth/login', { email, password }, headers);
const sql = (text, values = []) => server.app.get(Database).query(text, values);

describe('signing in', () => {
  test('gives a token and an HttpOnly cookie, whatever the case of the address', async () => {
    const { body, headers } = await login(' Employee@Example.com ', PASSWORD);
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    const me = await anonymous.get('/me', { cookie: headers.get('set-cookie').split(';')[0] });
    expect(me.body).toEqual({
      id: expect.any(String),
      email: 'employee@example.com',
      name: expect.stringContaining('Sample'),
      roles: ['employee'],
      grade: 'staff',
      baseCity: expect.objectContaining({ id: 'cn-beijing' }),
      sample: true,
    });
    expect((await new Client(server.url, body.token).get('/me')).body).toEqual(me.body);
  });

  test('stores neither the password nor the token', async () => {
    const stored = JSON.stringify([await sql('SELECT * FROM people'), await sql('SELECT * FROM sessions')]);
    expect(stored).toContain('scrypt$');
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(employee.token);
  });

  test('answers a wrong password and an unknown address alike', async () => {
    const wrong = await login('employee@example.com', 'wrong');
    expect(wrong.body).toMatchObject({ status: 401, code: 'wrong_credentials' });
    expect((await login('nobody@example.com', PASSWORD)).body).toEqual(wrong.body);
  });

  test('is refused after ten failures, for that account from that address only', async () => {
    const from = { 'x-forwarded-for': '192.0.2.1' };
    const tries = await Promise.all(
      Array.from({ length: 14 }, () => login('admin@example.com', 'wrong', from)),
    );
    expect(tries.map(({ status }) => status)).toContain(429);
    const right = await login('admin@example.com', PASSWORD, from);
    expect(right.body).toMatchObject({ status: 429, code: 'too_many_attempts' });
    expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await login('approver@example.com', PASSWORD, from)).status).toBe(200);
    expect((await login('admin@example.com', PASSWORD)).status).toBe(200);
  });

  test('ends with a sign-out, which closes its sockets', async () => {
    const client = await server.signIn('employee');
    const { socket } = await client.socket();
    expect((await client.post('/auth/logout')).status).toBe(204);
    expect((await client.get('/me')).status).toBe(401);
    await eventually(() => socket.disconnected);
    expect((await employee.get('/me')).status).toBe(200);
  });

  test('ends after 14 days', async () => {
    now += 14 * 86_400_000;
    const { status } = await employee.get('/me');
    now = Date.parse(SERVER_NOW);
    expect(status).toBe(401);
  });

  test('ends when the person is deactivated', async () => {
    const approver = await server.signIn('approver');
    await sql(`UPDATE people SET active = false WHERE email = 'approver@example.com'`);
    const answers = [await approver.get('/me'), await login('approver@example.com', PASSWORD)];
    await sql('UPDATE people SET active = true');
    expect(answers.map(({ status }) => status)).toEqual([401, 401]);
  });
});

describe('the cookie', () => {
  const withCookie = (headers) => ({ cookie: `tripdesk_session=${employee.token}`, ...headers });

  test('writes from our own origin or the public one', async () => {
    for (const origin of [server.url, 'http://travel.example.com']) {
      expect((await anonymous.post('/conversations', {}, withCookie({ origin }))).status).toBe(201);
    }
  });

  test.each([{ origin: 'http://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])(
    'neither writes nor opens a socket with %j',
    async (headers) => {
      const { body } = await anonymous.post('/conversations', {}, withCookie(headers));
      expect(body).toMatchObject({ status: 403, code: 'foreign_origin' });
      const socket = openSocket(server.url, { extraHeaders: withCookie(headers) });
      await expect(socket).rejects.toMatchObject({ data: { code: 'foreign_origin' } });
    },
  );

  test('opens a socket from our own origin', async () => {
    const { socket } = await openSocket(server.url, { extraHeaders: withCookie({ origin: server.url }) });
    expect(socket.connected).toBe(true);
    socket.close();
  });
});

describe('access', () => {
  test("someone else's conversation does not exist, by HTTP or by socket", async () => {
    const id = await employee.newConversation();
    await employee.say(id, 'private');
    const missing = (await colleague.get(`/conversations/${crypto.randomUUID()}`)).body;
    expect(missing.status).toBe(404);
    for (const other of [colleague, await server.signIn('admin')]) {
      expect((await other.get(`/conversations/${id}`)).body).toEqual(missing);
      expect((await other.get(`/conversations/${id}/events`)).body).toEqual(missing);
      const message = { clientMessageId: 'a', text: 'hello' };
      expect((await other.post(`/conversations/${id}/messages`, message)).body).toEqual(missing);
      expect((await other.get('/conversations')).body.items).toEqual([]);
      const { socket, events, subscribe } = await other.socket();
      expect(await subscribe(id)).toEqual({ ok: false, problem: missing });
      await employee.say(id, 'still private');
      expect(events).toEqual([]);
      socket.close();
    }
  });
});

describe('a recap', () => {
  const recap = async (id, query) => (await employee.get(`/conversations/${id}/recap?${query}`)).body;
  const startsOf = async (id) =>
    (await employee.events(id)).filter(({ type }) => type === 'message.received').map(({ seq }) => seq - 1);

  test('holds the last brief, plan and news of each booking from before the latest messages', async () => {
    const id = await employee.newConversation();
    const events = [
      ['brief.updated', { revision: 1 }],
      ['plan.presented', { id: 'old' }],
      ['booking.updated', { booking: { id: 'train' }, step: 'accepted' }],
      ['brief.updated', { revision: 2 }],
      ['plan.presented', { id: 'current' }],
      ['booking.updated', { booking: { id: 'hotel' }, step: 'issued' }],
      ['booking.updated', { booking: { id: 'train' }, step: 'issued' }],
      ['purchase.updated', { id: 'order' }],
      ['plan.presented', { id: null }],
    ].map(([type, data]) => ({ type, data }));
    await employee.say(
      id,
      scripts.add(({ store }) => store.commit({ entries: [], events, writes: [] })),
    );
    for (const text of ['two', 'three', 'four']) await employee.say(id, text);
    const starts = await startsOf(id);

    const latest = await recap(id, 'messages=2');
    expect(latest).toMatchObject({ after: starts[2], items: events.slice(3, -1) });
    expect(await recap(id, `messages=1&until=${latest.after}`)).toMatchObject({ after: starts[1] });
    expect(await recap(id, `messages=3&until=${latest.after}`)).toEqual({ after: 0, items: [] });
  });

  test('never parts a message from its answer, finished or not', async () => {
    const id = await employee.newConversation();
    await employee.say(id, 'one');
    const held = gate();
    await employee.send(
      id,
      scripts.add(() => held.pass()),
    );
    await held.reached;
    const runId = await employee.send(id, 'sent meanwhile');
    const starts = await startsOf(id);
    expect((await recap(id, 'messages=1')).after).toBe(starts[1]);
    held.open();
    await employee.finished(id, runId);
    expect((await recap(id, 'messages=1')).after).toBe(starts[1]);
  });
});

describe('bad input', () => {
  const message = (text) => ({ clientMessageId: 'm', text });

  test.each([
    ['an empty message', message(''), 400, 'text: must not be empty'],
    ['a blank message', message(' \n\u3000'), 400, 'text: must not be empty'],
    [
      'a 100 KB message',
      message('x'.repeat(100_000)),
      400,
      'text: is too long: the limit is 4000 characters',
    ],
    ['a NUL', message('a\0b'), 400, 'text: must not contain a NUL character'],
    ['a number for a text', message(5), 400, 'text: Invalid input: expected string, received number'],
    ['no id', { text: 'hello' }, 400, 'clientMessageId: is missing'],
    ['a list', [], 400, 'body: Invalid input: expected object'],
    ['broken JSON', '{"text": ', 400, 'The body is not valid JSON'],
    ['no body', undefined, 400, 'The body is missing'],
    ['a 2 MB body', message('x'.repeat(2_000_000)), 413, 'limit of 1 MB'],
  ])('%s is refused with its cause, and the conversation goes on', async (_name, body, status, cause) => {
    const id = await employee.newConversation();
    const answer = await employee.request('POST', `/conversations/${id}/messages`, body);
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
    expect(answer.body).toMatchObject({ status, detail: expect.stringContaining(cause) });
    expect(await employee.events(id)).toEqual([]);
    expect((await employee.say(id, 'hello')).at(-1).data.outcome).toBe('done');
  });

  test.each([
    ['/conversations/not-an-id', 404, 'no such conversation'],
    ['/conversations/%00/events', 404, 'no such conversation'],
    ['/conversations/%E0%A4', 400, 'cannot be read'],
    ['/conversations/x/events?after=-1', 400, 'after: '],
    ['/conversations?cursor=x', 400, 'cursor: '],
    ['/conversations?limit=1000', 400, 'limit: '],
    ['/nothing', 404, 'no such route'],
  ])('GET %s names its cause', async (path, status, cause) => {
    expect((await employee.get(path)).body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });

  test('the cause is given in the preferred language', async () => {
    const detail = async (language) => (await login('', 'x', { 'accept-language': language })).body.detail;
    expect(await detail('fr, en;q=0.5, zh-CN;q=0.8')).toBe('email: 不能为空');
    expect(await detail('en-GB,zh;q=0.9')).toBe('email: must not be empty');
  });

  test('a malformed subscription is answered, and the socket goes on', async () => {
    const { socket, subscribe } = await employee.socket();
    socket.emit('subscribe');
    socket.emit('unsubscribe', null, 'no function');
    expect((await subscribe('x', -1)).problem).toMatchObject({ status: 400, code: 'invalid_input' });
    expect(await subscribe(await employee.newConversation(), 2 ** 40)).toEqual({ ok: true });
    socket.close();
  });
});

test('conversations are listed a page at a time, the most recently active first', async () => {
  const approver = await server.signIn('approver');
  const ids = [];
  for (let count = 0; count < 5; count++) ids.push(await approver.newConversation());
  now += 1000;
  await approver.say(ids[2], `Line one\n${'😀'.repeat(80)}`);
  const seen = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await approver.get(`/conversations?limit=2&cursor=${cursor}`);
    seen.push(...body.items);
    cursor = body.next;
  }
  expect(seen[0]).toMatchObject({ id: ids[2], title: `Line one ${'😀'.repeat(50)}…` });
  expect(seen.map(({ id }) => id).sort()).toEqual(ids.sort());
});

test('the install describes itself, its health and its API', async () => {
  const get = (path) => fetch(server.url + path);
  expect((await anonymous.get('/install')).body).toEqual({
    model: null,
    sandbox: true,
    sampleAccounts: ['employee', 'colleague', 'approver', 'admin'].map((who) => `${who}@example.com`),
    signOn: { passwords: true, mail: false, provider: null },
  });
  const ready = await get('/health/ready');
  expect(await ready.json()).toEqual({ status: 'ok' });
  expect(ready.headers.get('content-security-policy')).toMatch(/style-src[^;]*'unsafe-inline'/);
  expect(ready.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(await (await get('/metrics')).text()).toContain(
    'route="/api/v1/conversations/:id/messages",status="202"',
  );
  for (const path of ['/api/other', '/assets/gone.js']) {
    expect(await (await get(path)).json()).toMatchObject({ status: 404, code: 'not_found' });
  }

  const { paths } = await (await get('/api/openapi.json')).json();
  const { requestBody, responses } = paths['/api/v1/conversations/{id}/messages'].post;
  expect(requestBody.content['application/json'].schema.properties.text.maxLength).toBe(4000);
  expect(Object.keys(responses)).toEqual(['202', 'default']);
});
