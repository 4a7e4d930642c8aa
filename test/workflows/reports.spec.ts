import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import readExcelFile from 'read-excel-file/node';
import { Bookings } from '#bookings';
import * as contracts from '#contracts';
import { ModelAccess } from '#conversations';
import { People } from '#people';
import { Clock, Database } from '#platform';
import { Money } from '#travel';
import { tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { payExcessOver, paymentOf } from '../support/payments.js';
import { hire, REQUEST, yuan } from '../support/requests.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

const REPORTS = ['spend', 'compliance', 'savings', 'approvals', 'models', 'whereabouts'];
const HOSTILE = '=HYPERLINK("x")研发';

let now = SERVER_NOW;
let server, admin, approver, colleague;

beforeAll(async () => {
  server = await startTestServer({ demoHistory: true, clock: new Clock(() => new Date(now)) });
  [admin, approver, colleague] = await Promise.all(['admin', 'approver', 'colleague'].map(server.signIn));
  // The admin's is the last of the sample requests that a worker files.
  await eventually(async () => (await admin.get('/approvals?state=waiting')).body.items.length > 0);
}, 120_000);
afterAll(() => server?.stop());

const fen = ({ amount }) => Math.round(amount * 100);
const sum = (list, of) => list.reduce((total, each) => total + of(each), 0);
const filled = (rows) => rows.filter(({ sums }) => sums.length > 0);

async function report(client, name: string, query = '') {
  const { status, body } = await client.get(`/reports/${name}?${query}`);
  expect([status, body.detail]).toEqual([200, undefined]);
  contracts[`${name}ReportSchema`].parse(body);
  return body;
}

async function download({ url, token }, path: string) {
  const response = await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

/** A manager without the role, and one person under them. */
async function newTeam(details = {}) {
  const lead = await hire(server, 'Lead');
  return { lead, member: await hire(server, 'Member', { managerId: lead.id, ...details }) };
}

async function record(client, booking) {
  const { status, body } = await client.post('/bookings/elsewhere', booking);
  expect([status, body.detail]).toEqual([201, undefined]);
  return body;
}
const stay = (city, checkIn, checkOut, price = null) => ({ kind: 'stay', city, checkIn, checkOut, price });
const leg = (from, to, date, departTime = '09:00') => ({
  kind: 'leg',
  mode: 'train',
  number: 'G1',
  from,
  to,
  date,
  departTime,
});

async function useModel({ id }, model, usage) {
  const access = server.app.get(ModelAccess);
  access.connect(async () => ({ name: model, complete: async () => ({ model, usage }) }));
  await (await access.for(await server.app.get(People).get(id))).complete({}, {});
  access.connect(async () => null);
}

describe('the lists of the sample history', () => {
  it.each([
    ['admin', '/audit?'],
    ['admin', '/ledger/entries?'],
    ['admin', '/people?'],
    ['approver', '/approvals?state=waiting'],
    ['approver', '/approvals?state=decided'],
  ])('come to the %s one by one as they do at once: %s', async (who, list) => {
    const client = { admin, approver }[who];
    const atOnce = (await client.get(`${list}&limit=3`)).body.items.map(({ id }) => id);
    expect(atOnce.length).toBeGreaterThan(1);
    let cursor = '';
    for (const id of atOnce) {
      const { items, next } = (await client.get(`${list}&limit=1${cursor}`)).body;
      expect(items).toMatchObject([{ id }]);
      cursor = `&cursor=${next}`;
    }
  });
});

describe('the demo company', () => {
  it('has marked history in every report, an inbox, and a clean colleague', async () => {
    const [spend, compliance, savings, approvals, , today] = await Promise.all(
      REPORTS.map((name) => report(admin, name)),
    );
    expect(spend.total.sums.map(({ provenance }) => provenance)).toEqual(['sample']);
    expect(filled(spend.byMonth).length).toBeGreaterThanOrEqual(11);
    expect(spend.byDepartment).toHaveLength(3);
    expect(compliance.clauses.map(({ clause }) => clause.id).sort()).toEqual(['3.1', '3.3', '3.4', '4.1']);
    expect(fen(savings.total.sums[0].missed)).toBeGreaterThan(0);
    expect(approvals).toMatchObject({
      total: { decisions: 48, provenances: ['sample'] },
      waiting: { requests: 4 },
    });
    expect(today.people.map(({ basis }) => basis).sort()).toEqual(['hotel', 'hotel', 'ticket']);
    expect((await report(admin, 'spend', 'realOnly=true')).total.sums).toEqual([]);

    const inbox = (state) => approver.get(`/approvals?state=${state}`);
    const plans = (await inbox('waiting')).body.items.map(({ terms }) => terms.selection);
    const exceptions = plans.filter(({ reason }) => reason);
    const clauses = exceptions.flatMap(({ breaches }) =>
      breaches.filter(({ effect }) => effect === 'approval'),
    );
    expect(plans.map(({ sandbox }) => sandbox)).toEqual([true, true, true]);
    expect([...new Set(clauses.map(({ clause }) => clause.id))].sort()).toEqual(['3.1', '4.1']);
    expect(exceptions.map(({ alternative }) => fen(alternative.saving) > 0)).toEqual([true, true]);

    const expenses = (await admin.get('/ledger/balances')).body.items.filter(
      ({ account }) => account === 'travel_expense',
    );
    const [{ net, elsewhere }] = spend.total.sums;
    expect(expenses.map(({ sandbox }) => sandbox)).toEqual([true, true, true]);
    expect(sum(expenses, ({ balance }) => fen(balance))).toBe(fen(net) - fen(elsewhere));
    const tasks = (await admin.get('/travel-desk/tasks')).body.items;
    expect(tasks.map(({ kind, sandbox }) => [kind, sandbox]).sort()).toEqual([
      ['disruption', true],
      ['reconcile', true],
    ]);
    const unread = async () =>
      (await admin.get('/notifications')).body.items.filter(
        ({ kind, read }) => kind === 'desk.task' && !read,
      );
    await admin.post(`/travel-desk/tasks/${tasks[0].id}/resolution`, { outcome: 'done', note: 'By phone' });
    expect((await unread()).map(({ body }) => body)).toEqual([tasks[1].detail]);
    const [decided] = (await inbox('decided')).body.items;
    expect((await approver.get(`/travel-requests/${decided.requestId}`)).body.history).toHaveLength(2);
    for (const path of ['/bookings', '/travel-requests'])
      expect((await colleague.get(path)).body.items).toEqual([]);
    expect(server.demo.emails).toHaveLength(4);
  });
});

describe('what is bought here', () => {
  it('agrees with the ledger after a share, a change and a cancellation, and is judged as bought', async () => {
    const day = 'from=2027-03-01&to=2027-03-01';
    const expense = async () =>
      fen(
        (await admin.get('/ledger/balances')).body.items.find(
          ({ account, sandbox, costCentre }) =>
            account === 'travel_expense' && sandbox && costCentre === 'CC-100',
        ).balance,
      );
    const samples = await expense();
    await payExcessOver(admin, 100);
    const { trip, card } = await tripWithCard(colleague, approver, '2027-03-05');
    await trip.answer(card);
    await colleague.post(`/payments/${(await paymentOf(trip)).id}/sandbox-payment`);
    await trip.settled(['done']);
    const bought = await trip.bookings();
    const legs = bought
      .filter(({ item }) => item.kind === 'leg')
      .sort((a, b) => a.item.date.localeCompare(b.item.date));
    expect(await report(approver, 'compliance', day)).toMatchObject({
      total: { checked: 3, compliant: 2, unchecked: 0, rate: 2 / 3, provenances: ['sandbox'] },
      clauses: [{ clause: { id: '4.1', version: 2 }, bookings: 1 }],
    });
    const [fares] = (await report(approver, 'savings', day)).total.sums;
    expect([fares.tickets, fen(fares.fares)]).toEqual([2, sum(legs, ({ price }) => fen(price))]);

    for (const [text, { id }, step] of [
      ['酒店多住一晚', bought.find(({ item }) => item.kind === 'stay'), 'changed'],
      ['把去程票退了', legs[0], 'cancelled'],
    ]) {
      await trip.answer(await trip.card(text));
      await eventually(
        async () => (await colleague.get(`/bookings/${id}`)).body.history.at(-1).step === step,
      );
    }
    const spend = await report(admin, 'spend', day);
    const [{ provenance, net, ...parts }] = spend.total.sums;
    expect((await expense()) - samples).toBe(fen(net));
    expect(provenance).toBe('sandbox');
    expect(Object.values(parts).map((part) => Math.sign(fen(part)))).toEqual([1, 1, 1, -1, -1, 0]);
    expect(sum(Object.values(parts), fen)).toBe(fen(net));
    for (const rows of [spend.byMonth, spend.byDepartment, spend.byCostCentre, spend.byRoute]) {
      expect(sum(rows, ({ sums }) => fen(sums[0].net))).toBe(fen(net));
    }
    expect(spend.byRoute.find(({ name }) => name.zh === '北京 → 上海').sums[0].net).toEqual(parts.fees);
    expect((await report(admin, 'compliance', day)).total.checked).toBe(2);
    expect((await report(admin, 'spend', `${day}&realOnly=true`)).total.sums).toEqual([]);
    // It is still February in Honolulu.
    expect(
      filled((await report(admin, 'spend', 'from=2027-03-01&to=2027-03-31&zone=Pacific/Honolulu')).byMonth),
    ).toEqual([]);
  });

  it('keeps the lowest logical fare that was on sale beside a dearer flight', async () => {
    const day = 'from=2027-03-01&to=2027-03-01';
    const missed = async () => fen((await report(admin, 'savings', day)).total.sums[0].missed);
    const before = await missed();
    const { trip, card } = await tripWithCard(colleague, approver, '2027-03-22', {
      nights: 0,
      wishes: '坐飞机，只坐国航',
    });
    await trip.answer(card);
    await trip.settled(['done']);
    const searches = await server.app
      .get(Database)
      .query('SELECT result FROM searches WHERE trip_id = $1', [(await trip.bookings())[0].tripId]);
    const offers = searches.flatMap(({ result }) => result.offers);
    const gaps = (await trip.bookings()).map(({ item, price }) => {
      const rivals = offers.filter(
        (offer) =>
          offer.class === item.class &&
          offer.from.cityId === item.from.id &&
          offer.seatsLeft !== 0 &&
          Math.abs(Date.parse(offer.depart) - Date.parse(item.depart)) <= 2 * 3_600_000,
      );
      return fen(price) - Math.min(...rivals.map((offer) => fen(offer.price)));
    });
    expect(sum(gaps, Number)).toBeGreaterThan(0);
    expect((await missed()) - before).toBe(sum(gaps, Number));
  });
});

describe('what is booked elsewhere', () => {
  it('counts in its own currency and month, with its fees, and an unknown price is not zero', async () => {
    const { lead, member } = await newTeam();
    await record(member, stay('上海', '2027-01-31', '2027-02-02', yuan(900.5)));
    await record(member, stay('东京', '2027-04-01', '2027-04-02', { amount: '18000', currency: 'JPY' }));
    await record(member, leg('北京', '天津', '2027-02-10'));
    const { id } = await record(member, stay('杭州', '2027-04-10', '2027-04-11', yuan(500)));
    const bookings = server.app.get(Bookings);
    await server.app
      .get(Database)
      .transaction(async () =>
        bookings.move(await bookings.get(id), 'cancelled', null, {}, { fee: Money.of(40, 'CNY') }),
      );

    expect(await report(lead, 'spend', 'from=2027-01-01')).toMatchObject({
      ...{ scope: 'team', zone: 'Asia/Shanghai', to: '2027-03-01' },
      total: { sums: [{ net: yuan(940.5) }, { net: { amount: '18000', currency: 'JPY' } }], unpriced: 1 },
      byMonth: [
        { key: '2027-01', sums: [{ elsewhere: yuan(900.5), provenance: 'real' }] },
        { key: '2027-02', sums: [], unpriced: 1 },
        { key: '2027-03', sums: [{ net: yuan(40) }, { net: { currency: 'JPY' } }] },
      ],
      byDepartment: [{ key: null, name: { en: 'No department' } }],
    });
    expect((await report(lead, 'compliance')).total).toMatchObject({ checked: 0, unchecked: 3, rate: null });
    expect((await report(lead, 'savings')).total).toEqual({ sums: [], uncompared: 1 });
    const csv = await download(lead, '/reports/export?format=csv&table=spend-by-month&to=2027-02-28');
    expect(parse(csv, { bom: true, columns: true })).toMatchObject([
      { Month: '2027-01', Currency: 'CNY', 'Net spend': '900.50' },
      { Month: '2027-02', 'Net spend': 'Unknown', 'Bookings with no price': '1' },
    ]);
  });
});

it('times each decision from when it was asked', async () => {
  const { lead, member } = await newTeam();
  const ids = [];
  for (const day of [10, 14, 18, 22]) {
    const dates = { startDate: `2027-04-${day}`, endDate: `2027-04-${day}` };
    ids.push((await member.post('/travel-requests', { ...REQUEST, ...dates })).body.id);
  }
  for (const [at, time] of ['09:10', '09:30', '12:00'].entries()) {
    now = `2027-03-01T${time}:00+08:00`;
    await lead.post(`/travel-requests/${ids[at]}/decision`, {
      decision: at ? 'approve' : 'reject',
      comment: '好',
    });
  }
  expect(await report(lead, 'approvals')).toMatchObject({
    total: { decisions: 3, rejected: 1, medianMinutes: 30, p90Minutes: 180 },
    byApprover: [{ key: lead.id, name: { en: 'Lead' } }],
    waiting: { requests: 1, since: new Date(SERVER_NOW).toISOString() },
  });
});

it('counts tokens always, and money only at an admin’s prices', async () => {
  const { lead, member } = await newTeam();
  const usage = { input: 100_000, cached: 40_000, output: 15_000, reasoning: 5000 };
  for (const model of ['org/large', 'org/large', 'small']) await useModel(member, model, usage);
  const total = async () => (await report(lead, 'models')).total;
  expect(await total()).toMatchObject({ tokens: 360_000, costs: [], unpricedTokens: 360_000 });

  const price = { model: 'org/large', currency: 'CNY', input: '2', cached: '0.125', output: '8' };
  expect((await lead.request('PUT', '/model-prices', price)).status).toBe(403);
  expect((await admin.request('PUT', '/model-prices', { ...price, input: '-1' })).status).toBe(400);
  await admin.request('PUT', '/model-prices', price);
  expect((await admin.get('/model-prices')).body.items).toEqual([price]);
  expect(await total()).toMatchObject({ costs: [yuan(2 * (0.12 + 0.005 + 0.16))], unpricedTokens: 120_000 });
  await admin.request('DELETE', '/model-prices?model=org%2Flarge');
  expect((await total()).costs).toEqual([]);
});

it('finds each person by the surest sign', async () => {
  const { lead, member } = await newTeam();
  const where = async () =>
    (await report(lead, 'whereabouts')).people.map(
      ({ basis, place, until }) => `${basis} ${place.en} ${until}`,
    );
  const { body } = await member.post('/travel-requests', { ...REQUEST, startDate: '2027-03-01' });
  expect(await where()).toEqual([]);
  await lead.post(`/travel-requests/${body.id}/decision`, { decision: 'approve' });
  expect(await where()).toEqual(['request Shanghai 2027-03-11']);
  await record(member, leg('北京', '上海', '2027-02-26'));
  await record(member, leg('上海', '北京', '2027-03-04'));
  expect(await where()).toEqual(['between_tickets Shanghai 2027-03-04']);
  await record(member, stay('上海', '2027-02-26', '2027-03-02'));
  expect(await where()).toEqual(['hotel Shanghai 2027-03-02']);
  await record(member, leg('南京', '合肥', '2027-03-01', '15:00'));
  await record(member, leg('上海', '南京', '2027-03-01'));
  expect(await where()).toEqual(['ticket Hefei 2027-03-01']);

  // Home early, with the next trip's ticket in hand.
  await record(member, leg('北京', '上海', '2027-03-20'));
  const before = now;
  now = '2027-03-05T09:00:00+08:00';
  expect(await where().finally(() => (now = before))).toEqual([]);
});

describe('who sees what', () => {
  it('shows an approver their own line alone, in every report and export', async () => {
    const { lead, member } = await newTeam();
    const junior = await hire(server, 'Junior', { managerId: member.id, department: HOSTILE });
    const empty = { total: expect.objectContaining({ sums: [] }) };
    await useModel((await colleague.get('/me')).body, 'theirs', {
      input: 9,
      cached: 0,
      output: 1,
      reasoning: 0,
    });
    expect(await Promise.all(REPORTS.map((name) => report(lead, name)))).toMatchObject([
      { ...empty, byRoute: [] },
      { total: { checked: 0, unchecked: 0 }, clauses: [] },
      { ...empty, byRoute: [] },
      { total: { decisions: 0 }, waiting: { requests: 0 } },
      { total: { tokens: 0 } },
      { people: [] },
    ]);
    const sheetsOf = async (client) =>
      (await readExcelFile(await download(client, '/reports/export?language=zh'))).slice(0, -1);
    expect((await sheetsOf(lead)).map(({ data }) => data.length)).toEqual(Array(15).fill(1));
    const finance = await hire(server, 'Finance', { roles: ['employee', 'finance'] });
    expect((await sheetsOf(finance)).filter(({ data }) => data.length === 1)).toEqual([]);

    await record(junior, stay('成都', '2027-02-28', '2027-03-02', yuan(820)));
    const { data } = (await sheetsOf(lead)).find(({ sheet }) => sheet === '各部门支出');
    expect(data.slice(1).map((row) => row.slice(0, 4))).toEqual([[HOSTILE, '真实', 'CNY', 820]]);
    const csv = async (client) =>
      parse(await download(client, '/reports/export?format=csv&table=whereabouts'), { bom: true });
    expect((await csv(lead)).slice(1).map((row) => row.slice(1, 4))).toEqual([
      ['Junior', `'${HOSTILE}`, 'Chengdu'],
    ]);
    expect((await csv(approver)).join()).not.toMatch(/Junior|Engineer/);
  });

  it('refuses an employee, and names what is wrong with a query', async () => {
    for (const name of [...REPORTS, 'export'])
      expect((await colleague.get(`/reports/${name}`)).status).toBe(403);
    expect((await approver.get('/audit/export')).status).toBe(403);
    expect((await admin.get('/reports/spend?from=3/1')).body.detail).toMatch(/^from:/);
    expect((await admin.get('/reports/export?format=csv')).body.detail).toMatch(/^table:/);
  });

  it('exports a search of the audit log', async () => {
    const file = await download(
      admin,
      '/audit/export?q=model_price&format=csv&language=zh&zone=Asia/Shanghai',
    );
    expect(
      parse(file, { bom: true })
        .slice(1)
        .map((row) => row.slice(0, 3)),
    ).toEqual([
      ['2027-03-01 12:00:00', '示例管理员 Sample Admin', '删除了模型价格'],
      ['2027-03-01 12:00:00', '示例管理员 Sample Admin', '设置了模型价格'],
    ]);
  });
});
