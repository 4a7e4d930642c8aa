import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { answerMessage } from '#agents';
import { PERSONAL_SCOPES } from '#contracts';
import { SOCKET_EVENTS } from '#conversations';
import { People, Sessions } from '#people';
import { Clock, Database } from '#platform';
import { keyOf } from '../support/access/keys.js';
import { call, faultForStranger, faultsOf } from '../support/access/matrix.js';
import { assistantOf } from '../support/access/mcp.js';
import { comeBack, startProvider, visitProvider } from '../support/access/provider.js';
import { OPEN_TO_KEYS, PRIVATE, PUBLIC, recordsOf } from '../support/access/records.js';
import { exampleOf, routesOf } from '../support/access/routes.js';
import { dataOf } from '../support/booking.js';
import { Client, eventually, PASSWORD } from '../support/client.js';
import { hire, REQUEST } from '../support/requests.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { startSmtp } from '../support/smtp.js';

const PORTAL = 'http://travel.example.com';
const NEW_PASSWORD = '窗外的 three trains';
const HOUR_MS = 3_600_000;

const accounts = {};
let now = Date.parse(SERVER_NOW);
let held = null;
let server, smtp, provider, anonymous, owner, manager, admin;

beforeAll(async () => {
  [smtp, provider] = await Promise.all([startSmtp(), startProvider(PORTAL, accounts)]);
  server = await startTestServer({
    clock: new Clock(() => new Date(now)),
    environment: { ...smtp.environment, ...provider.environment },
    answer: async (message) => (message.text === 'wait' ? held : answerMessage(message)),
  });
  anonymous = new Client(server.url);
  [owner, manager, admin] = await Promise.all(['colleague', 'approver', 'admin'].map(signedIn));
});
afterAll(async () => {
  await server?.stop();
  await Promise.all([smtp?.close(), provider?.close()]);
});

const sql = (text, values = []) => server.app.get(Database).query(text, values);
const codeOf = async (answer) => (await answer).body?.code;
const deedsAbout = async ({ id }) =>
  (await sql('SELECT * FROM audit_entries WHERE person_id = $1', [id])).map(({ action }) => action);

/** Without the cost of a password's hash. */
async function signedIn(who) {
  const [{ id }] = await sql('SELECT id FROM people WHERE email = $1', [`${who}@example.com`]);
  return new Client(server.url, await server.app.get(Sessions).begin(id));
}

async function later(ms, look) {
  now += ms;
  try {
    return await look();
  } finally {
    now -= ms;
  }
}

describe('every route, socket event and MCP tool', () => {
  let routes, served, guarded, records, strangers, tools;

  beforeAll(async () => {
    ({ routes, served } = await routesOf(server));
    guarded = routes.filter(({ isPublic }) => !isPublic);
    records = await recordsOf({ owner, manager, admin });
    const [colleague, approver] = await Promise.all([
      hire(server, 'colleague'),
      hire(server, 'approver', { roles: ['employee', 'approver'] }),
    ]);
    strangers = { colleague, approver };
    ({ tools } = await assistantOf(server.url, owner.token));
  });

  const ownersView = async () => {
    const paths = [
      '/conversations',
      '/travel-requests',
      '/preferences',
      '/places',
      '/arrangers',
      '/travellers',
    ];
    return Promise.all(
      [...paths, `/payments/${records.ids.payments}`].map(async (path) => (await owner.get(path)).body),
    );
  };

  test('declares a permission with @Can, or is @Public and listed in PUBLIC', () => {
    expect(guarded.filter(({ permission }) => !permission).map(({ name }) => name)).toEqual([]);
    expect(
      routes
        .filter(({ isPublic }) => isPublic)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(PUBLIC.toSorted());
    expect(served.sort()).toEqual([...routes.map(({ name }) => name), 'GET /api/openapi.json'].sort());
  });

  test('is tried on records that their owner can read', async () => {
    const reads = guarded.filter(({ method, path }) => method === 'GET' && /^[^{]*\{\w+\}$/.test(path));
    const own = reads.filter(({ path }) => path.split('/').slice(3, -1).join() in records.ids);
    const read = async (route) =>
      (await call(server.url, route, owner.token, records)).status !== 200 && 'failed';
    expect(own.length).toBeGreaterThan(5);
    expect(await faultsOf(own, read)).toEqual([]);
  });

  test('refuses the anonymous', async () => {
    const faults = await faultsOf(guarded, async (route) => {
      const { status } = await call(server.url, route, null, records);
      return status !== 401 && `answered ${status}`;
    });
    expect(faults).toEqual([]);
    await expect(anonymous.socket()).rejects.toMatchObject({ data: { status: 401 } });
    await expect(assistantOf(server.url)).rejects.toMatchObject({ code: 401 });
  });

  test.each(['colleague', 'approver'])(
    'shows and changes nothing of the owner’s for an unrelated %s',
    async (who) => {
      const stranger = strangers[who];
      const { id } = stranger;
      const caller = await server.app.get(People).actingFor(id);
      const tokenFor = ({ permission }) =>
        permission === 'end Session' ? server.app.get(Sessions).begin(id) : stranger.token;
      const before = await ownersView();
      expect(
        await faultsOf(guarded, (route) =>
          faultForStranger(server.url, route, { caller, tokenFor }, records),
        ),
      ).toEqual([]);
      const company =
        /^\w+ \/(people|audit|runs|ledger|connections|travel-desk|policy\/(draft|versions)|office|webhooks|deliveries|model-prices|supplier-calls|setup)\b/;
      const reached = guarded.filter(
        ({ name, permission }) => company.test(name) && caller.can(...permission.split(' ')),
      );
      expect(reached.map(({ name }) => name)).toEqual([]);

      const { socket, events } = await stranger.socket();
      for (const event of SOCKET_EVENTS) {
        const answer = await socket.emitWithAck(event, records.fields);
        expect(answer).toEqual(await socket.emitWithAck(event, { conversationId: randomUUID() }));
      }
      const assistant = await assistantOf(server.url, stranger.token);
      for (const { name, inputSchema } of tools) {
        const named = Object.keys(inputSchema.properties).filter((field) => /Ids?$/.test(field));
        expect(named.filter((field) => !(field in records.fields))).toEqual([]);
        const required = [...(inputSchema.required ?? []), ...named];
        const result = await assistant.call(name, exampleOf({ ...inputSchema, required }, records.fields));
        if (named.length > 0)
          expect([name, result]).toEqual([name, { error: expect.stringMatching(/^not_found/) }]);
        else expect(JSON.stringify(result)).not.toContain(PRIVATE);
      }
      expect(await ownersView()).toEqual(before);
      expect(events).toEqual([]);
      socket.close();
    },
  );

  test('refuses a key without the scope, even an admin’s or the company’s', async () => {
    const keys = {};
    const office = await keyOf(admin, ['requests:push'], { kind: 'company' });
    const faults = await faultsOf(guarded, async (route) => {
      const others = PERSONAL_SCOPES.filter((scope) => !route.scopes.includes(scope));
      // The admin has every role, so that only the scope can be what refuses.
      const personal = others.length > 0 ? [await (keys[others] ??= keyOf(admin, others))] : [];
      for (const key of route.scopes.includes('requests:push') ? personal : [...personal, office]) {
        const { status, code } = await call(server.url, route, key.token, records);
        if (code !== 'insufficient_scope') return `answered ${status}`;
      }
    });
    expect(faults).toEqual([]);

    const reader = await keyOf(owner, ['trips:read']);
    await expect(reader.socket()).rejects.toMatchObject({ data: { code: 'insufficient_scope' } });
    const assistant = await assistantOf(server.url, reader.token);
    const allowed = [];
    for (const { name, inputSchema } of tools) {
      const { error } = await assistant.call(name, exampleOf(inputSchema, records.fields));
      if (!error?.startsWith('insufficient_scope')) allowed.push(name);
    }
    expect(allowed).toEqual(['list_trips', 'get_trip']);
    const unrelated = await keyOf(owner, ['preferences:write']);
    await expect(assistantOf(server.url, unrelated.token)).rejects.toMatchObject({ code: 403 });
  });

  test('keeps confirming, paying, deciding, documents, keys and passwords from every scope', () => {
    const guardedMost =
      /^POST \/confirmations|payments|approvals|\/decision|travellers|arrangers|keys|password|sign-on|people/;
    const opened = guarded.filter(({ name, scopes }) => guardedMost.test(name) && scopes.length > 0);
    expect(opened.map(({ name }) => name)).toEqual(['POST /preference-suggestions/decision']);
  });

  test('lets a key change something only if it is listed in OPEN_TO_KEYS', () => {
    const opened = guarded.filter(({ method, scopes }) => method !== 'GET' && scopes.length > 0);
    expect(opened.map(({ name }) => name).sort()).toEqual(OPEN_TO_KEYS.toSorted());
  });
});

describe('an API key', () => {
  test('is shown once, stored hashed, and ends with its sockets when it is revoked', async () => {
    const person = await hire(server, 'holder');
    const key = await keyOf(person, ['trips:plan']);
    const listed = async () => (await person.get('/api-keys')).body.items;
    expect(await listed()).toMatchObject([
      { status: 'active', lastUsedAt: null, ending: key.token.slice(-4) },
    ]);
    const { socket } = await key.socket();
    expect(await listed()).toMatchObject([{ lastUsedAt: new Date(now).toISOString() }]);
    expect(JSON.stringify([await listed(), await sql('SELECT * FROM api_keys')])).not.toContain(
      key.token.slice(4),
    );
    expect(await codeOf(anonymous.get('/me', { cookie: `tripdesk_session=${key.token}` }))).toBe(
      'not_signed_in',
    );

    expect(await codeOf(person.get('/api-keys?of=everyone'))).toBe('forbidden');
    expect(JSON.stringify((await admin.get('/api-keys?of=everyone&limit=200')).body)).toContain(key.id);
    for (const by of [admin, person])
      expect((await by.request('DELETE', `/api-keys/${key.id}`)).status).toBe(204);
    expect(await codeOf(key.get('/me'))).toBe('invalid_key');
    await eventually(() => socket.disconnected);
    expect((await deedsAbout(person)).sort()).toEqual(['key.issued', 'key.revoked']);
  });

  test('ends when it expires, and while its person is inactive', async () => {
    const person = await hire(server, 'leaver');
    const key = await keyOf(person, ['trips:read'], { expiresInDays: 1 });
    expect((await later(24 * HOUR_MS - 1, () => key.get('/me'))).status).toBe(200);
    expect((await later(24 * HOUR_MS, () => key.get('/me'))).status).toBe(401);
    await sql('UPDATE people SET active = false WHERE id = $1', [person.id]);
    expect((await key.get('/me')).status).toBe(401);
  });

  test('for the company is an admin’s to issue, and has the office’s scopes alone', async () => {
    const issue = (by, kind, scope) => by.post('/api-keys', { name: 'OA', kind, scopes: [scope] });
    expect(await codeOf(issue(owner, 'company', 'requests:push'))).toBe('forbidden');
    expect((await issue(owner, 'personal', 'requests:push')).body.detail).toContain(
      'cannot have requests:push',
    );
    expect(await codeOf(issue(admin, 'company', 'trips:plan'))).toBe('invalid_input');
    expect((await issue(admin, 'company', 'requests:push')).status).toBe(201);
  });

  test('for the company approves no trip of the admin who issued it, and nor does their sign-in', async () => {
    const issuer = await hire(server, 'issuer', { roles: ['employee', 'admin'] });
    const office = await keyOf(issuer, ['requests:push'], { kind: 'company' });
    const push = (by, changes = {}) =>
      by.request('PUT', '/office/travel-requests/own', { ...REQUEST, email: issuer.email, ...changes });
    for (const by of [issuer, office]) expect(await codeOf(push(by))).toBe('own_request');
    expect((await push(admin)).body.outcome).toBe('created');
    expect(await codeOf(push(office, { destination: '三亚' }))).toBe('own_request');
  });

  test('binds the agents that it talks to, who say which scope is missing', async () => {
    const person = await hire(server, 'planner', { managerId: (await manager.get('/me')).body.id });
    const { body: request } = await person.post('/travel-requests', REQUEST);
    const key = await keyOf(person, ['trips:plan']);
    const reply = async (client, id, text) => dataOf(await client.say(id, text), 'agent.replied').text;
    const id = await key.newConversation();
    expect(await reply(key, id, '记住我以后都坐靠窗')).toContain('preferences:write');
    expect(await reply(key, id, '提交出差申请，4月6日到8日从北京去杭州，拜访客户')).toContain(
      'requests:write',
    );
    expect(dataOf(await key.say(id, '3月9日从北京去上海，当天回'), 'plan.presented').status).toBe('planned');
    expect(await reply(key, id, '就订第一个方案')).toContain('bookings:prepare');

    // A draft that the person left open is not the key's to settle.
    const draft = dataOf(await person.say(id, '撤回去上海的出差申请'), 'draft.shown');
    const action = { type: 'settle_draft', draftId: draft.id, decision: 'confirm' };
    const { body } = await key.post(`/conversations/${id}/messages`, {
      clientMessageId: 'a',
      text: '确认',
      action,
    });
    expect(dataOf(await key.finished(id, body.runId), 'draft.settled').outcome).toBe('refused');
    expect((await person.get('/travel-requests')).body.items).toMatchObject([
      { id: request.id, status: 'submitted' },
    ]);
    expect((await person.get('/preferences')).body.items).toEqual([]);

    await reply(await keyOf(person, ['trips:plan', 'preferences:write']), id, '记住我以后都坐靠窗');
    expect((await person.get('/preferences')).body.items).toHaveLength(1);
  });

  test('leaves its waiting messages unanswered once it is revoked', async () => {
    let release;
    held = new Promise((resolve) => (release = resolve));
    const [key, id] = [await keyOf(owner, ['trips:plan']), await owner.newConversation()];
    await owner.send(id, 'wait');
    const runId = await key.send(id, '3月9日从北京去上海');
    await owner.request('DELETE', `/api-keys/${key.id}`);
    release();
    expect((await owner.finished(id, runId)).slice(1)).toMatchObject([{ data: { outcome: 'failed' } }]);
  });
});

test('the MCP SDK’s client plans a trip and prepares its booking, which only the person can confirm', async () => {
  const terms = { ...REQUEST, startDate: '2027-03-23', endDate: '2027-03-25' };
  const { body: request } = await owner.post('/travel-requests', terms);
  const key = await keyOf(owner, ['bookings:prepare']);
  const { call: use } = await assistantOf(server.url, key.token);
  const first = await use('plan_trip', { message: 'From Beijing to Shanghai on 23 March, back on 25 March' });
  const { conversationId } = first;
  const url = `${PORTAL}/conversations/${conversationId}`;
  expect(first).toMatchObject({ status: 'done', url, plan: { status: 'planned', sandbox: true } });

  const { plan, runId } = await use('plan_trip', { conversationId, message: 'Take the train both ways' });
  const shown = dataOf(await owner.events(conversationId), 'plan.presented');
  expect(plan.options.map(({ total }) => total)).toEqual(shown.proposals.map(({ total }) => total));
  expect(plan.options[0].legs.map(({ mode }) => mode)).toEqual(['train', 'train']);
  expect(JSON.stringify(plan).length).toBeLessThan(JSON.stringify(shown).length / 3);
  expect((await use('get_answer', { conversationId, runId })).plan).toEqual(plan);
  expect((await use('ask_policy', { question: 'Hotel in Shanghai' })).reply).toMatch(/¥100\b/);
  const listed = await use('plan_trip', { message: '查一下3月23日北京到上海的高铁' });
  expect(listed.offers.best[0].what).toMatch(/^G\d+ 北京/);

  const prepare = () => use('prepare_booking', { conversationId, planId: plan.id });
  expect(await prepare()).toMatchObject({ needs: 'decision' });
  await manager.post(`/travel-requests/${request.id}/decision`, { decision: 'approve', comment: '同意' });
  const { confirmation, reply } = await prepare();
  expect([confirmation.total, reply]).toEqual([plan.options[0].total, expect.stringContaining(url)]);
  await use('plan_trip', { conversationId, message: 'Yes, I confirm' });
  const confirm = (client) => client.post(`/confirmations/${confirmation.id}`, { decision: 'confirm' });
  expect(await codeOf(confirm(key))).toBe('insufficient_scope');
  expect((await use('list_trips')).items).toContainEqual(
    expect.objectContaining({ id: request.id, confirmed: 0 }),
  );
  expect((await use('get_trip', { tripId: request.id })).items[0].state).toBe('awaiting_confirmation');
  expect((await confirm(owner)).body).toMatchObject({ status: 'confirmed', repeated: false });

  const headers = { authorization: `Bearer ${key.token}`, origin: 'http://other.example' };
  expect((await fetch(`${server.url}/mcp`, { method: 'POST', headers })).status).toBe(403);
});

describe('single sign-on', () => {
  const signOn = async (account, next) =>
    comeBack(server.url, await visitProvider(server.url, `account=${account}`, next));
  const failed = (fault) => ({ to: `/?signOnFault=${fault}`, token: undefined });

  test('matches a verified address once, and from then on the subject alone', async () => {
    const person = await hire(server, 'single');
    accounts.first = { email: person.email.toUpperCase(), email_verified: true };
    const { to, token } = await signOn('first', '/trips/past?when=1#here');
    expect(to).toBe('/trips/past?when=1#here');
    expect((await new Client(server.url, token).get('/me')).body.id).toBe(person.id);

    accounts.second = accounts.first;
    accounts.first = { email: 'admin@example.com', email_verified: true };
    expect((await new Client(server.url, (await signOn('first')).token).get('/me')).body.id).toBe(person.id);
    expect(await signOn('second')).toEqual(failed('other_account'));
    await admin.request('DELETE', `/people/${person.id}/sign-on`);
    expect((await new Client(server.url, token).get('/me')).status).toBe(401);
    expect(await signOn('second', '//other.example')).toEqual({ to: '/', token: expect.any(String) });
    await sql('UPDATE people SET active = false WHERE id = $1', [person.id]);
    expect(await signOn('second')).toEqual(failed('unknown_person'));
    expect((await deedsAbout(person)).sort()).toEqual([
      'sign-on.linked',
      'sign-on.linked',
      'sign-on.unlinked',
    ]);
  });

  test.each([
    ['unverified', { email: 'employee@example.com', email_verified: false }],
    ['unverified', { email: 'employee@example.com' }],
    ['unknown_person', { email: 'outsider@example.com', email_verified: true }],
  ])('is %s for %j', async (fault, claims) => {
    accounts.stranger = claims;
    expect(await signOn('stranger')).toEqual(failed(fault));
  });

  test('takes an answer once, in time, from the browser and the attempt that asked', async () => {
    accounts.own = { email: 'employee@example.com', email_verified: true };
    const [mine, other] = [
      await visitProvider(server.url, 'account=own'),
      await visitProvider(server.url, 'account=own'),
    ];
    const back = (visit) => comeBack(server.url, visit);
    expect(await back({ ...mine, cookie: other.cookie })).toEqual(failed('expired'));
    expect(await later(HOUR_MS, () => back(mine))).toEqual(failed('expired'));
    const swapped = mine.search.replace(/code=[^&]+/, /code=[^&]+/.exec(other.search)[0]);
    expect(await back({ ...mine, search: swapped })).toEqual(failed('rejected'));
    expect((await back(mine)).token).toBeDefined();
    expect(await back(mine)).toEqual(failed('rejected'));
    expect(await back(await visitProvider(server.url, 'cancel=yes'))).toEqual(failed('denied'));
  });
});

describe('a password', () => {
  const login = (email, password, headers) => anonymous.post('/auth/login', { email, password }, headers);
  const choose = (token, password = NEW_PASSWORD) => anonymous.post('/auth/password', { token, password });
  const askForReset = (email) => anonymous.post('/auth/password-resets', { email });
  const linksTo = (email) =>
    smtp.received
      .filter(({ recipients }) => recipients.includes(email))
      .flatMap(({ text }) => /\/set-password#([\w-]+)/.exec(text)?.[1] ?? []);

  test('is chosen once through an invitation, which only its person gets', async () => {
    const person = await hire(server, 'newcomer');
    await sql('UPDATE people SET password_hash = NULL WHERE id = $1', [person.id]);
    const invite = async (count) => {
      const { body } = await admin.post(`/people/${person.id}/password-link`);
      expect(body).toMatchObject({ purpose: 'invitation', mailed: true, path: null, url: null });
      return eventually(() => linksTo(person.email)[count]);
    };
    const [replaced, token] = [await invite(0), await invite(1)];
    expect(await codeOf(choose(replaced))).toBe('link_ended');
    expect(JSON.stringify(await sql('SELECT * FROM password_links'))).not.toContain(token);
    expect(await codeOf(choose(token, 'password1234'))).toBe('weak_password');
    const both = await Promise.all([choose(token), choose(token)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 410]);
    expect((await login(person.email, NEW_PASSWORD)).status).toBe(200);
  });

  test('is reset by a link that lasts an hour and ends every sign-in, with one answer for every address', async () => {
    const [person, single] = await Promise.all([hire(server, 'forgetful'), hire(server, 'single')]);
    await sql('UPDATE people SET password_hash = NULL WHERE id = $1', [single.id]);
    const answers = [];
    for (const email of ['absent@example.com', single.email, person.email])
      answers.push(await askForReset(email));
    expect(answers.map(({ status, body }) => [status, body])).toEqual(Array(3).fill([202, null]));
    const token = await eventually(() => linksTo(person.email)[0]);
    expect(await later(HOUR_MS, () => codeOf(choose(token)))).toBe('link_ended');
    const renewed = new Client(server.url, (await choose(token)).body.token);
    expect([(await person.get('/me')).status, (await renewed.get('/me')).status]).toEqual([401, 200]);
    expect(await sql('SELECT FROM password_links WHERE person_id = $1', [single.id])).toEqual([]);
    for (const status of [202, 202, 429])
      expect((await askForReset('absent@example.com')).status).toBe(status);
  });

  test('link is the admin’s to pass on when no mail goes, and dies with the address that it was made for', async () => {
    const person = await hire(server, 'sample', { sample: true });
    const { body } = await admin.post(`/people/${person.id}/password-link`);
    expect(body).toMatchObject({ purpose: 'reset', mailed: false, url: PORTAL + body.path });
    const holder = () => anonymous.post('/auth/password-link', { token: body.path.split('#')[1] });
    expect((await holder()).body.email).toBe(person.email);
    await sql(`UPDATE people SET email = 'moved@example.com' WHERE id = $1`, [person.id]);
    expect(await codeOf(holder())).toBe('link_ended');
  });

  test('is changed with the current one, which ends the other sign-ins', async () => {
    const person = await hire(server, 'careful');
    const other = new Client(server.url, await server.app.get(Sessions).begin(person.id));
    const change = (current) => person.request('PUT', '/me/password', { current, password: NEW_PASSWORD });
    expect(await codeOf(change('wrong'))).toBe('wrong_password');
    expect((await change(PASSWORD)).status).toBe(204);
    expect([(await person.get('/me')).status, (await other.get('/me')).status]).toEqual([200, 401]);
    expect(await deedsAbout(person)).toEqual(['password.changed']);
  });

  test.each([
    ['signs nobody in', 'wrong_credentials', ({ email }) => login(email, PASSWORD)],
    [
      'changes nothing',
      'wrong_password',
      (person) => person.request('PUT', '/me/password', { current: PASSWORD, password: NEW_PASSWORD }),
    ],
  ])('that is replaced while it is being checked %s', async (_, code, attempt) => {
    const [person, people] = [await hire(server, 'overtaken'), server.app.get(People)];
    const identify = people.identify.bind(people);
    const overtaking = jest.spyOn(people, 'identify').mockImplementation(async (...given) => {
      const proof = await identify(...given);
      await sql(`UPDATE people SET password_hash = 'another' WHERE id = $1`, [person.id]);
      return proof;
    });
    expect(await codeOf(attempt(person).finally(() => overtaking.mockRestore()))).toBe(code);
    expect(await sql('SELECT FROM sessions WHERE person_id = $1', [person.id])).toHaveLength(1);
    expect(await deedsAbout(person)).toEqual([]);
  });

  test('is not taken from another site’s page, nor in a body that nests without end', async () => {
    expect(await codeOf(login('admin@example.com', PASSWORD, { origin: 'http://other.example' }))).toBe(
      'foreign_origin',
    );
    expect(await codeOf(anonymous.post('/auth/login', '['.repeat(5000) + ']'.repeat(5000)))).toBe(
      'too_large',
    );
    expect(await codeOf(login('', `\\"${'['.repeat(100)}`))).toBe('invalid_input');
  });
});
