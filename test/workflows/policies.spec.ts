import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Clock, Database } from '#platform';
import { Policies } from '#policies';
import { SERVER_NOW, startTestServer } from '../support/server.js';

let now = Date.parse(SERVER_NOW);
let server, admin, employee;
const clock = new Clock(() => new Date(now));

beforeAll(async () => {
  server = await startTestServer({ clock });
  [admin, employee] = await Promise.all([server.signIn('admin'), server.signIn('employee')]);
});
beforeEach(async () => admin.post('/policy/draft/start', { revision: (await draft()).revision, from: 1 }));
afterAll(() => server?.stop());

const draft = async () => (await admin.get('/policy/draft')).body;

async function upload(path, content, parts = {}, client = admin) {
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) form.set(name, JSON.stringify(part));
  form.set('file', new Blob([content]));
  const response = await fetch(`${server.url}/api/v1/policy/draft${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${client.token}` },
    body: form,
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

async function edit(change) {
  const { revision, document } = await draft();
  change(document);
  return upload('', JSON.stringify(document), { revision });
}

const capRule = (document) => document.rules.find(({ id }) => id === '4.1');
const setCap = (yuan) => edit((document) => (capRule(document).rates[0].amount.staff = yuan));
const publish = async (more = {}) =>
  admin.post('/policy/draft/publish', { revision: (await draft()).revision, ...more });

async function ask(text) {
  const events = await employee.say(await employee.newConversation(), text);
  return events.find(({ type }) => type === 'agent.replied').data.text;
}

describe('an employee', () => {
  test("reads and searches their own grade's clauses", async () => {
    const { body } = await employee.get('/policy');
    expect(body).toMatchObject({ version: 1, grade: { en: 'Staff' }, mayEdit: false });
    expect(body.clauses.find(({ clause }) => clause.id === '4.1').rates[0]).toMatchObject({
      where: { zh: '北京、上海、广州、深圳' },
      amount: { zh: '¥600' },
    });
    const search = async (q) => (await employee.get(`/policy?q=${encodeURIComponent(q)}`)).body;
    expect((await search('退票')).clauses.map(({ clause }) => clause.id)).toEqual(['7.2']);
    expect((await search('昆山')).answer.zh).toContain('¥450');
  });

  test('is told when the policy lacks their grade', async () => {
    await server.app.get(Database).query("UPDATE people SET grade = 'intern' WHERE email LIKE 'colleague@%'");
    const { body } = await (await server.signIn('colleague')).get('/policy');
    await server.app.get(Database).query("UPDATE people SET grade = 'staff' WHERE grade = 'intern'");
    expect(body).toMatchObject({ clauses: [], answer: { en: expect.stringContaining('no grade "intern"') } });
  });

  test("is refused the admin's tools", async () => {
    const reads = ['draft', 'draft/review', 'draft/back-test', 'versions', 'versions/1/yaml'];
    const answers = await Promise.all([
      ...reads.map((path) => employee.get(`/policy/${path}`)),
      employee.post('/policy/draft/publish', { revision: 1 }),
      upload('/rates/preview', 'a,b', {}, employee),
    ]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([403]));
  });
});

describe('the draft', () => {
  test('takes one of two writes of the same revision', async () => {
    const { revision, document } = await draft();
    const answers = await Promise.all(
      ['甲', '乙'].map((name) => upload('', JSON.stringify({ ...document, name }), { revision })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await draft()).toEqual(answers.find(({ status }) => status === 200).body);
  });

  test('names the field or the line at fault, and stays as it was', async () => {
    const before = await draft();
    const document = structuredClone(before.document);
    document.rules[0].grades = ['intern'];
    expect((await upload('/check', JSON.stringify(document))).body.problems).toMatchObject([
      { path: ['rules', 0, 'grades'], text: { en: expect.stringContaining('no grade "intern"') } },
    ]);
    const { status, body } = await upload('', 'currency: CNY\ncountry: China\n', {
      revision: before.revision,
    });
    expect([status, body.detail]).toEqual([422, expect.stringContaining('Line 2 (country)')]);
    expect(await draft()).toEqual(before);
  });

  test('comes back unchanged from its YAML, for either example', async () => {
    for (const from of ['international', 'china']) {
      const started = await admin.post('/policy/draft/start', { revision: (await draft()).revision, from });
      const { revision, yaml } = (await admin.get('/policy/draft/yaml')).body;
      expect((await upload('', yaml, { revision })).body.document).toEqual(started.body.document);
    }
  });

  test('is compared and back-tested against the version in force', async () => {
    await setCap(500);
    const { changes } = (await admin.get('/policy/draft/review')).body;
    expect(changes).toMatchObject({ total: 1, items: [{ kind: 'changed', clauseId: '4.1' }] });
    // The sample employee spent two nights at ¥568 and two at ¥588.
    expect((await admin.get('/policy/draft/back-test')).body).toMatchObject({
      saving: { amount: '312.00', currency: 'CNY' },
      people: [{ name: expect.stringContaining('Employee'), trips: 2 }],
    });
    expect((await admin.get('/policy/draft/back-test?months=1')).body.saving.amount).toBe('136.00');
  });
});

describe('publishing', () => {
  test('is refused for a past date, a stale revision or a grade that people hold', async () => {
    expect((await publish({ effective: '2027-02-01' })).body.code).toBe('effective_in_past');
    expect((await publish({ revision: 0 })).body.code).toBe('stale_revision');
    const grades = ['staff', 'executive'].map((id) => ({ id, name: id }));
    await edit((document) => Object.assign(document, { grades, rules: [] }));
    expect((await publish()).body).toMatchObject({
      code: 'grade_in_use',
      detail: expect.stringContaining('manager (1 person)'),
    });
    await edit((document) => document.grades[0].aliases.push('manager'));
    expect((await admin.get('/policy/draft/review')).body.obstacle).toBeNull();
  });

  test('happens once, and binds every process from the effective date', async () => {
    const elsewhere = new Policies(server.app.get(Database), clock);
    expect((await elsewhere.current()).version).toBe(1);
    const { revision } = (await setCap(500)).body;
    const answers = await Promise.all([1, 2].map(() => publish({ revision, effective: '2027-03-02' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await publish()).body.code).toBe('no_draft');
    expect(await ask('去深圳能住多少钱的酒店？')).toMatch(/¥600.*第 1 版/);

    // By the company's day, whatever the server's is.
    now = Date.parse('2027-03-01T23:59:00+08:00');
    expect((await elsewhere.current()).version).toBe(1);
    now += 60_000;
    [admin, employee] = await Promise.all([server.signIn('admin'), server.signIn('employee')]);
    expect(await ask('去深圳能住多少钱的酒店？')).toMatch(/¥500.*第 2 版/);
    expect((await elsewhere.current()).version).toBe(2);
    expect(capRule(await elsewhere.version(1)).rates[0].amount.staff).toBe(600);
  });

  test('overtakes a version that was still waiting for its date', async () => {
    const statuses = async () =>
      (await admin.get('/policy/versions?limit=2')).body.items.map(({ status }) => status);
    await publish({ effective: '2027-06-01' });
    expect(await statuses()).toEqual(['scheduled', 'in_force']);
    await setCap(550);
    await publish();
    expect(await statuses()).toEqual(['in_force', 'superseded']);
  });

  test.each([
    "UPDATE policy_versions SET note = 'x'",
    'DELETE FROM policy_versions',
    'TRUNCATE policy_versions',
  ])('is final: the database refuses %s', (sql) =>
    expect(server.app.get(Database).query(sql)).rejects.toThrow('never changes'),
  );
});

describe('a rate table', () => {
  const TABLE = '城市,员工,主管\n深圳,520,700\n成都,待定,600\n其他,300,400\n';
  const importing = async (options) =>
    upload('/rates', TABLE, { options: { revision: (await draft()).revision, ...options } });

  test('changes nothing until its grades are matched and its errors accepted', async () => {
    const before = await draft();
    const { body } = await upload('/rates/preview', TABLE);
    expect(body.grades).toEqual([
      { name: '员工', match: 'staff' },
      { name: '主管', match: null },
    ]);
    expect(body.problems).toMatchObject([{ severity: 'error', row: 3, column: 1 }]);
    const grades = { 主管: ['manager', 'executive'] };
    expect((await importing({ skipErrors: true })).body.detail).toContain('主管');
    expect((await importing({ grades: { 主管: ['staff'] } })).body.detail).toContain('stands for staff');
    expect((await importing({ grades })).body.code).toBe('table_has_errors');
    expect(await draft()).toEqual(before);

    const { document } = (await importing({ grades, mapping: body.mapping, skipErrors: true })).body;
    expect(capRule(document).rates[0]).toMatchObject({
      places: ['深圳'],
      amount: { staff: 520, manager: 700, executive: 700 },
    });
  });

  test('may pass the body limit of other routes, but not its own', async () => {
    expect((await upload('/rates/preview', TABLE + ' '.repeat(1_200_000))).status).not.toBe(413);
    expect((await admin.post('/policy/draft/publish', { note: ' '.repeat(1_200_000) })).status).toBe(413);
    for (const over of [1, 500_000]) {
      const { status, body } = await upload('/rates/preview', 'a'.repeat(5 * 1024 * 1024 + over));
      expect([status, body.detail]).toEqual([413, 'The file is over the limit of 5 MB.']);
    }
  });

  test('that is large is read on a thread of its own, with the same results and refusals', async () => {
    const padding = '\n'.repeat(110_000);
    let threads = 0;
    const count = () => threads++;
    process.on('worker', count);
    const small = await upload('/rates/preview', TABLE);
    const large = await upload('/rates/preview', TABLE + ' '.repeat(110_000));
    const refused = await upload('', `currency: 12${padding}`, { revision: (await draft()).revision });
    process.off('worker', count);
    expect([threads, large.body]).toEqual([2, small.body]);
    expect(refused).toMatchObject({ status: 422, body: { code: 'invalid_policy' } });
  });

  test('is rationed by size', async () => {
    const notXlsx = `PK${'\0'.repeat(1_000_000)}`;
    const answers = await Promise.all([1, 2, 3].map(() => upload('/rates/preview', notXlsx)));
    const refused = answers.find(({ status }) => status === 429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  });
});
