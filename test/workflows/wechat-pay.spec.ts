import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Payments } from '#payments';
import { Clock, Database, Settings } from '#platform';
import { Money } from '#travel';
import { Channels } from '../../libs/payments/channels/channels.js';
import { Collecting } from '../../libs/payments/collecting.js';
import { eventually } from '../support/client.js';
import { paymentOf } from '../support/payments.js';
import { SERVER_NOW, startTestServer, type TestServer } from '../support/server.js';
import { newKeys, startWechatPay } from '../support/wechat-pay.js';

const WORDS = { zh: '样例酒店', en: 'Sample Hotel' };
const stranger = newKeys().privateKey;
const heard = [];
let now = new Date(SERVER_NOW);
let server: TestServer;
let wechat, healthy, payer, admin, person;

beforeAll(async () => {
  wechat = await startWechatPay(() => now);
  healthy = { ...wechat.faults };
  server = await startTestServer({
    clock: new Clock(() => now),
    environment: { ...wechat.environment, TRIPDESK_EMBEDDED_ORDERS: 'true' },
  });
  [payer, admin] = await Promise.all(['colleague', 'admin'].map(server.signIn));
  [person] = await query(`SELECT id, name FROM people WHERE email = 'colleague@example.com'`);
  server.app.get(Payments).handle('test', {
    paid: async (subject) => heard.push([subject, 'paid']) > 0,
    unpaid: async (subject) => heard.push([subject, 'unpaid']),
  });
});
afterEach(() => Object.assign(wechat.faults, healthy));
afterAll(async () => {
  await server?.stop();
  await wechat?.stop();
});

const yuan = (amount) => Money.of(amount, 'CNY');
const query = (sql, parameters = []) => server.app.get(Database).query(sql, parameters);
const inTransaction = (work) => server.app.get(Database).transaction(() => work(server.app.get(Payments)));
const pollNow = () => query(`UPDATE pending_work SET due_at = now() WHERE kind LIKE 'follow-%'`);
const checked = () =>
  eventually(async () => (await query(`SELECT 1 FROM pending_work WHERE kind LIKE 'check-%'`)).length === 0);
const tasks = async (kind) =>
  (await admin.get('/travel-desk/tasks')).body.items.filter((task) => task.kind === kind);
const reconcile = async (day = '2027-03-01') => (await admin.post('/ledger/reconciliations', { day })).body;
const isRefunded = ({ refunds }) =>
  refunds.length > 0 && refunds.every(({ status }) => status === 'refunded');

async function notify({ body, headers }) {
  const response = await fetch(`${server.url}/api/v1/wechat-pay/notifications`, {
    method: 'POST',
    body,
    headers,
  });
  return response.ok ? response.status : (await response.json()).code;
}

async function ask({ opened = true } = {}) {
  const [conversationId, bookingId] = [await payer.newConversation(), randomUUID()];
  const request = {
    kind: 'test',
    subject: bookingId,
    conversationId,
    payer: person,
    title: WORDS,
    costCentre: null,
  };
  await inTransaction((payments) =>
    payments.ask({ ...request, parts: [{ bookingId, amount: yuan('120.50') }], sandbox: false }),
  );
  const until = (wanted) => paymentOf({ events: () => payer.events(conversationId) }, wanted);
  const payment = await until(({ codeUrl }) => !opened || codeUrl);
  const number = payment.id.replaceAll('-', '');
  return {
    ...{ ...payment, number, until },
    order: () => wechat.orders.get(number),
    status: async () => (await payer.get(`/payments/${payment.id}`)).body.status,
    heard: () => heard.filter(([subject]) => subject === bookingId).map(([, outcome]) => outcome),
    refunds: () => [...wechat.refunds.values()].filter(({ out_trade_no }) => out_trade_no === number),
    keep: (amount) => inTransaction((payments) => payments.keepAtMost(bookingId, yuan(amount), WORDS)),
    postings: () =>
      query('SELECT debit, credit, minor::integer FROM ledger_entries WHERE cause = $1', [
        `payment:${payment.id}`,
      ]),
  };
}

async function paid() {
  const payment = await ask();
  wechat.pay(payment.number);
  await notify(wechat.notification(payment.order()));
  await payment.until(({ status }) => status === 'paid');
  return payment;
}

test('takes a payment once, however often its notification is replayed', async () => {
  const payment = await ask();
  expect(payment).toMatchObject({ channel: 'wechat_pay', sandbox: false, codeUrl: payment.order().code_url });
  expect(payment.order()).toMatchObject({
    amount: { total: 12050, currency: 'CNY' },
    time_expire: '2027-03-01T09:15:00+08:00',
    notify_url: 'https://travel.example.com/api/v1/wechat-pay/notifications',
  });
  expect((await payer.post(`/payments/${payment.id}/sandbox-payment`)).body.code).toBe('not_sandbox');
  wechat.pay(payment.number);
  const notification = wechat.notification(payment.order());
  expect(await Promise.all([1, 2, 3, 4, 5].map(() => notify(notification)))).toEqual([
    204, 204, 204, 204, 204,
  ]);
  await checked();
  expect(payment.heard()).toEqual(['paid']);
  expect(await payment.postings()).toEqual([{ debit: 'wechat_pay', credit: 'shares_held', minor: 12050 }]);
});

test('refuses forged and stale notifications, and believes a true one only after a query', async () => {
  const payment = await ask();
  const claim = { ...payment.order(), trade_state: 'SUCCESS', success_time: SERVER_NOW };
  const good = wechat.notification(claim);
  const probe = `WECHATPAY/SIGNTEST/${good.headers['Wechatpay-Signature']}`;
  const forgeries = [
    ...[
      { key: stranger },
      { ageSeconds: 310 },
      { ageSeconds: -400 },
      { serial: 'PUB_KEY_ID_9' },
      { cipherKey: 'k'.repeat(32) },
    ].map((how) => wechat.notification(claim, how)),
    wechat.notification({ ...claim, mchid: '1900000002' }),
    { ...good, body: JSON.stringify(JSON.parse(good.body)) },
    { ...good, headers: { ...good.headers, 'Wechatpay-Signature': probe } },
    { ...good, headers: { 'Content-Type': 'application/json' } },
  ];
  expect(await Promise.all(forgeries.map(notify))).toEqual(forgeries.map(() => 'FAIL'));
  expect(await notify(good)).toBe(204);
  await checked();
  expect(await payment.status()).toBe('pending');

  wechat.faults.answerKey = stranger;
  wechat.pay(payment.number);
  await expect(server.app.get(Collecting).check(payment.id)).rejects.toThrow('signature is wrong');
  expect(await payment.status()).toBe('pending');

  // No further notification comes, so it is the polling that finds it.
  wechat.faults.answerKey = null;
  await payment.until(({ status }) => status === 'paid');
});

test('refunds, once, a payment that arrives after it was cancelled', async () => {
  const payment = await ask();
  Object.assign(wechat.faults, { paidBeforeClose: payment.number, lostRefundAnswers: 1 });
  await payer.post(`/payments/${payment.id}/cancellation`);
  await pollNow();
  await eventually(() => payment.order().success_time);
  await notify(wechat.notification(payment.order()));
  await payment.until(isRefunded);
  await Promise.all(
    [payment.refunds()[0], payment.order()].map((plain) => notify(wechat.notification(plain))),
  );
  await payment.keep(0);
  await checked();
  expect(payment.refunds().map(({ amount }) => amount.refund)).toEqual([12050]);
  expect((await payer.get(`/payments/${payment.id}`)).body.refunds).toHaveLength(1);
  expect(payment.heard()).toEqual(['unpaid']);
});

test('makes partial refunds, and hands one that fails to the travel desk', async () => {
  const payment = await paid();
  wechat.faults.refundStatus = 'PROCESSING';
  await Promise.all([payment.keep(100), payment.keep(100)]);
  const first = await eventually(() => payment.refunds()[0]);
  expect((await payment.until(() => true)).refunds).toMatchObject([
    { status: 'pending', amount: { amount: '20.50' } },
  ]);
  first.status = 'SUCCESS';
  await notify(wechat.notification(first));
  await payment.until(isRefunded);

  wechat.faults.refundStatus = 'ABNORMAL';
  await payment.keep(0);
  const task = await eventually(async () => (await tasks('refund'))[0]);
  expect(task.amount.amount).toBe('100.00');
  const second = Object.assign(payment.refunds()[1], { status: 'SUCCESS' });
  await notify(wechat.notification(second));
  await payment.until(isRefunded);
  expect(await tasks('refund')).toEqual([]);
});

test('expires unpaid orders on time, even while WeChat Pay is down, and closes them afterwards', async () => {
  const payment = await ask();
  wechat.faults.down = true;
  const neverOpened = await ask({ opened: false });
  now = new Date(now.getTime() + 15 * 60_000);
  for (const each of [payment, neverOpened]) {
    expect(await each.until(({ status }) => status === 'expired')).toMatchObject({ codeUrl: null });
    expect(each.heard()).toEqual(['unpaid']);
  }
  wechat.faults.down = false;
  await pollNow();
  await eventually(() => payment.order().trade_state === 'CLOSED');
});

test('reconciles the bill both ways, with one task for each difference', async () => {
  expect(await reconcile()).toEqual({ differences: [], unchecked: [] });
  expect(await reconcile('2027-02-27')).toEqual({ differences: [], unchecked: [] });
  wechat.faults.editBill = ([_missing, altered, ...rest]) => [
    { ...altered, 订单金额: '120.00' },
    { 交易状态: 'SUCCESS', 商户订单号: 'TRIP000001', 订单金额: '9.90', 商品名称: 'a,b' },
    { 交易状态: 'SUCCESS', 商户订单号: 'SHOP000001', 订单金额: '1.00', 公众账号ID: 'wx02' },
    ...rest,
  ];
  await reconcile();
  expect((await reconcile()).differences.map(({ en }) => en.split(': ')[1])).toEqual([
    'the bill has ¥120, and the ledger has ¥120.50.',
    'the bill has ¥9.90, and the ledger has nothing.',
    'the bill has nothing, and the ledger has ¥120.50.',
  ]);
  expect(await tasks('reconcile')).toHaveLength(3);
  wechat.faults.wrongHash = true;
  expect((await reconcile()).unchecked[0].en).toContain('does not match its hash');
});

test.each([
  ['amount', { amount: { total: 1, currency: 'CNY' } }],
  ['currency', { amount: { total: 12050, currency: 'HKD' } }],
  ['merchant', { mchid: '1900000002' }],
])('orders nothing for a payment with another %s', async (_field, changes) => {
  const payment = await ask();
  const notification = wechat.notification(payment.order());
  wechat.pay(payment.number, changes);
  await notify(notification);
  await checked();
  expect([await payment.status(), payment.heard(), await payment.postings()]).toEqual([
    'cancelled',
    ['unpaid'],
    [],
  ]);
  expect((await tasks('reconcile')).filter(({ detail }) => detail.en.includes(payment.number))).toHaveLength(
    1,
  );
});

test('is used only when configured, on a durable database, for real offers in yuan', () => {
  const choose = (environment, amount = yuan(1), sandbox = false) =>
    new Channels(new Settings(environment)).choose(amount, sandbox);
  const durable = { ...wechat.environment, DATABASE_URL: 'postgres://localhost/tripdesk' };
  expect(choose(durable)).toBe('wechat_pay');
  expect(choose(durable, yuan(1), true)).toBe('sandbox_pay');
  expect([choose({}), choose(wechat.environment), choose(durable, Money.of(1, 'USD'))]).toEqual([
    null,
    null,
    null,
  ]);
  expect(() => choose({ ...durable, WECHATPAY_APP_ID: '' })).toThrow('WECHATPAY_APP_ID is needed');
  expect(() => choose({ ...durable, TRIPDESK_URL: 'http://travel.example.com' })).toThrow('must be an https');
  expect(() => choose({ ...durable, WECHATPAY_PRIVATE_KEY_FILE: durable.WECHATPAY_PUBLIC_KEY_FILE })).toThrow(
    'WECHATPAY_PRIVATE_KEY_FILE must name',
  );
});

test('keeps owing a refund that the desk did not make, and reports one that is then paid twice', async () => {
  const payment = await paid();
  const close = ({ id }, outcome) =>
    admin.post(`/travel-desk/tasks/${id}/resolution`, { outcome, note: '已查' });
  wechat.faults.refundStatus = 'ABNORMAL';
  await payment.keep(0);
  const first = await eventually(async () => (await tasks('refund'))[0]);
  await close(first, 'not_done');
  await close(
    await eventually(async () => (await tasks('refund')).find(({ id }) => id !== first.id)),
    'done',
  );
  await payment.until(isRefunded);

  const twice = async () => (await tasks('reconcile')).filter(({ detail }) => /paid it too/.test(detail.en));
  const [refund] = payment.refunds();
  await notify(wechat.notification(refund));
  await checked();
  expect(await twice()).toEqual([]);
  refund.status = 'SUCCESS';
  await notify(wechat.notification(refund));
  await notify(wechat.notification(refund));
  await checked();
  expect(await twice()).toMatchObject([{ amount: { amount: '120.50' } }]);
  expect(payment.refunds()).toHaveLength(1);
});
