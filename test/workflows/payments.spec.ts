import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Bookings } from '#bookings';
import { Ledger, Reconciler } from '#payments';
import { Clock, Database } from '#platform';
import { addDays, Money } from '#travel';
import { dataOf, tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { payExcessOver, paymentOf } from '../support/payments.js';
import { sandboxOf } from '../support/sandbox.js';
import { SERVER_NOW, startTestServer, type TestServer } from '../support/server.js';

let now = new Date(SERVER_NOW);
let server: TestServer;
let colleague, employee, approver, admin, sandbox;
let trips = 0;

beforeAll(async () => {
  server = await startTestServer({ clock: new Clock(() => now) });
  [colleague, employee, approver, admin] = await Promise.all(
    ['colleague', 'employee', 'approver', 'admin'].map(server.signIn),
  );
  sandbox = await sandboxOf(server);
  await payExcessOver(admin, 80);
});
afterAll(() => server?.stop());

const fen = ({ amount }) => Math.round(Number(amount) * 100);
const yuan = (amount) => Money.of(amount, 'CNY');
const query = (sql) => server.app.get(Database).query(sql);
const entriesOf = async ({ id }) => (await admin.get(`/ledger/entries?bookingId=${id}`)).body.items;
const reconcile = async () => (await admin.post('/ledger/reconciliations', { day: '2027-03-01' })).body;
const tasks = async () =>
  (await admin.get('/travel-desk/tasks')).body.items.filter(({ kind }) => kind === 'reconcile');

async function balance(account) {
  const { items } = (await admin.get('/ledger/balances')).body;
  return items.filter((row) => row.account === account).reduce((sum, row) => sum + fen(row.balance), 0);
}

async function asked() {
  const { trip, card } = await tripWithCard(colleague, approver, addDays('2027-03-08', 4 * trips++));
  await trip.answer(card);
  const payment = await paymentOf(trip);
  const stay = (await trip.bookings()).find(({ item }) => item.kind === 'stay');
  return {
    trip,
    card,
    payment,
    stay,
    pay: (who = colleague) => who.post(`/payments/${payment.id}/sandbox-payment`),
  };
}

async function move({ id }, step, changes, note) {
  const bookings = server.app.get(Bookings);
  await server.app
    .get(Database)
    .transaction(async () => bookings.move(await bookings.get(id), step, null, changes, note));
}

describe('a personal share in the sandbox', () => {
  let bought;

  test('is paid once, by the payer alone, before anything is ordered', async () => {
    const { trip, card, payment, stay, pay } = (bought = await asked());
    const owes = (who) => fen(card.payers.find(({ payer }) => payer === who).amount);
    expect(payment).toMatchObject({
      status: 'pending',
      channel: 'sandbox_pay',
      sandbox: true,
      amount: stay.personalShare,
    });
    expect(await sandbox.orders()).toEqual([]);
    expect((await pay(employee)).status).toBe(404);
    expect((await pay(admin)).status).toBe(404);

    const answers = await Promise.all(Array.from({ length: 10 }, () => pay()));
    expect(answers.map(({ body }) => body.status)).toEqual(Array(10).fill('paid'));
    await trip.settled(['done']);
    expect(await sandbox.orders()).toHaveLength(3);
    expect(await balance('sandbox_pay')).toBe(owes('traveller'));
    expect(await balance('travel_expense')).toBe(owes('company'));
    expect(await balance('company_account')).toBe(-fen(card.total));
    expect(await balance('shares_held')).toBe(0);
    expect((await entriesOf(stay)).map(({ costCentre }) => costCentre)).toEqual([
      stay.costCentre,
      stay.costCentre,
    ]);
    expect((await colleague.post(`/payments/${payment.id}/cancellation`)).status).toBe(409);
    expect(await reconcile()).toEqual({ differences: [], unchecked: [] });
  });

  test('follows a change up and down, and shares a cancellation fee', async () => {
    const { trip, stay } = bought;
    const expense = await balance('travel_expense');
    const [price, share] = [stay.price, stay.personalShare].map(({ amount }) => yuan(amount));
    await move(
      stay,
      'changed',
      { price: price.plus(yuan(100)), personalShare: share.plus(yuan(30)) },
      { fee: yuan(5) },
    );
    expect(await balance('owed_by_employee')).toBe(3000);
    expect(await balance('travel_expense')).toBe(expense + 7500);

    await move(stay, 'changed', { price: yuan(100), personalShare: yuan(20) }, {});
    await move(stay, 'cancelled', {}, { fee: yuan(25), refund: yuan(75) });
    const { refunds } = await paymentOf(
      trip,
      ({ refunds }) => refunds.filter(({ status }) => status === 'refunded').length === 2,
    );
    expect(refunds.map(({ amount }) => amount.amount).sort()).toEqual(
      ['15.00', share.minus(yuan(20)).amount].sort(),
    );
    expect(await Promise.all(['sandbox_pay', 'shares_held', 'owed_by_employee'].map(balance))).toEqual([
      500, 0, 0,
    ]);
    expect(await balance('travel_expense')).toBe(expense - price.minus(share).minor + 2500);
  });

  test('falls by what the travel desk saves on the confirmed price', async () => {
    const { trip, stay, pay } = await asked();
    await sandbox.behave({ stableKey: false, lookUp: false });
    await sandbox.dropRequests('order', { times: 3 });
    await pay();
    await trip.settled(['done']);
    await sandbox.behave({ stableKey: true, lookUp: true });
    const { items } = (await admin.get('/travel-desk/tasks')).body;
    const { id } = items.find(({ bookingId }) => bookingId === stay.id);
    const price = yuan(stay.price.amount).minus(yuan(10));
    await admin.post(`/travel-desk/tasks/${id}/resolution`, { outcome: 'done', reference: 'H1', price });
    const { refunds } = await paymentOf(trip, ({ refunds }) => refunds[0]?.status === 'refunded');
    expect(refunds).toMatchObject([{ amount: { amount: '10.00' } }]);
  });

  test('that is declined, or not paid in time, frees the trip and posts nothing', async () => {
    const declined = await asked();
    expect((await colleague.post(`/payments/${declined.payment.id}/cancellation`)).body.status).toBe(
      'cancelled',
    );
    await declined.trip.settled(['undone']);
    expect((await declined.pay()).body.code).toBe('payment_closed');

    await declined.trip.answer(await declined.trip.card());
    const { id } = await paymentOf(declined.trip, ({ status }) => status === 'pending');
    now = new Date(now.getTime() + 15 * 60_000);
    expect((await colleague.post(`/payments/${id}/sandbox-payment`)).body.code).toBe('payment_closed');
    await paymentOf(declined.trip, ({ status }) => status === 'expired');
    const bookings = await declined.trip.bookings();
    expect(bookings.map(({ status }) => status)).toEqual(Array(6).fill('cancelled'));
    expect((await Promise.all(bookings.map(entriesOf))).flat()).toEqual([]);
  });

  test('goes back when the room is gone by the time it is paid', async () => {
    const { trip, payment, stay, pay } = await asked();
    await sandbox.sellOut((await server.app.get(Bookings).get(stay.id)).offer.id);
    await pay();
    const { body } = await eventually(async () => {
      const read = await colleague.get(`/payments/${payment.id}`);
      return read.body.refunds[0]?.status === 'refunded' && read;
    });
    expect(body.refunds.map(({ amount }) => amount)).toEqual([payment.amount]);
    const logged = await query(
      `SELECT details FROM audit_entries WHERE action = 'refund.started' ORDER BY id`,
    );
    expect(logged.at(-1).details).toMatchObject({ ...payment.amount, paymentId: payment.id });
    const told = (await colleague.get('/notifications?limit=200')).body.items
      .filter(({ kind, path }) => kind.startsWith('payment.') && path.endsWith(trip.conversationId))
      .map(({ title }) => title.en);
    const share = yuan(payment.amount.amount).format('en');
    expect(told.sort()).toEqual([`Payment due: ${share}`, `Refunded: ${share}`]);
    expect(await balance('shares_held')).toBe(0);
    await trip.settled(['awaiting_confirmation', 'undone']);
  });
});

describe('the ledger', () => {
  let linked;
  const owed = async () => (await admin.get('/ledger/employee-balances')).body.items;

  test('owes the employee what they paid on a supplier’s link', async () => {
    await sandbox.behave({ payment: 'link' });
    const { trip, card, pay } = await asked();
    await pay();
    await eventually(async () => (await trip.bookings()).every(({ paymentLink }) => paymentLink));
    expect(await balance('owed_to_employee')).toBe(0);
    for (const { id, status } of await sandbox.orders())
      if (status === 'awaiting_payment') await sandbox.pay(id);
    await trip.settled(['done']);
    expect(await balance('owed_to_employee')).toBe(-fen(card.total));
    linked = trip;
  });

  test('takes a cause once, cannot be rewritten, and is closed to employees', async () => {
    const before = await balance('wechat_pay');
    const posting = {
      ...{ cause: 'test', kind: 'share_paid', debit: 'wechat_pay', credit: 'shares_held', amount: yuan(1) },
      ...{
        costCentre: null,
        bookingId: null,
        person: { id: randomUUID(), name: '样例' },
        text: { zh: '测试', en: 'Test' },
        sandbox: true,
      },
    };
    await Promise.all([1, 2, 3].map(() => server.app.get(Ledger).post(posting)));
    expect(await balance('wechat_pay')).toBe(before + 100);
    expect(await query(`SELECT action FROM audit_entries WHERE person_id = '${posting.person.id}'`)).toEqual([
      { action: 'ledger.share_paid' },
    ]);
    for (const sql of ['UPDATE ledger_entries SET minor = 1', 'DELETE FROM ledger_entries']) {
      await expect(query(sql)).rejects.toThrow('append-only');
    }
    for (const path of ['entries', 'balances', 'employee-balances'])
      expect((await colleague.get(`/ledger/${path}`)).status).toBe(403);
  });

  test('is reconciled daily, and a difference is one task that needs a note', async () => {
    // The stay above was changed and cancelled in our records alone.
    now = new Date('2027-03-02T10:00:00+08:00');
    await Promise.all([1, 2].map(() => server.app.get(Reconciler).queue()));
    const looks = () =>
      query(`SELECT payload->'suspects' AS suspects FROM pending_work WHERE kind = 'reconcile-day'`);
    await eventually(async () => (await looks()).every(({ suspects }) => suspects));
    expect(await looks()).toHaveLength(1);
    expect(await tasks()).toEqual([]);
    await query(`UPDATE pending_work SET due_at = now() WHERE kind = 'reconcile-day'`);
    admin = await server.signIn('admin');
    const task = await eventually(async () => (await tasks())[0]);
    expect(task.detail.en).toMatch(/the supplier has kept ¥.*, and the ledger has ¥30\./);

    const resolve = (resolution) => admin.post(`/travel-desk/tasks/${task.id}/resolution`, resolution);
    expect((await resolve({ outcome: 'not_done' })).status).toBe(400);
    expect((await resolve({ outcome: 'done', note: '已与酒店核对' })).status).toBe(200);
    expect((await reconcile()).differences).toEqual([task.detail]);
    expect(await tasks()).toEqual([]);
  });

  test('posts a desk change to whoever paid for it, and gives each their own back', async () => {
    const ticket = (await linked.bookings()).findLast(({ item }) => item.kind === 'leg');
    const books = () => Promise.all(['owed_to_employee', 'company_account'].map(balance));
    const [own, company] = await books();
    const moved = async () => (await books()).map((sum, at) => [own, company][at] - sum);
    async function changeAtDesk(dearerBy, stated = {}) {
      const action = { type: 'change_booking', bookingId: ticket.id, towards: 'earlier' };
      const path = `/conversations/${linked.conversationId}/messages`;
      const { body } = await colleague.post(path, { clientMessageId: randomUUID(), text: '改签', action });
      await linked.answer(
        dataOf(await colleague.finished(linked.conversationId, body.runId), 'confirmation.requested'),
      );
      const { id } = await eventually(async () =>
        (await admin.get('/travel-desk/tasks')).body.items.find(({ kind }) => kind === 'change'),
      );
      const price = yuan(ticket.price.amount).plus(yuan(dearerBy));
      const resolution = { outcome: 'done', reference: 'E1', price, fee: yuan(5), ...stated };
      await admin.post(`/travel-desk/tasks/${id}/resolution`, resolution);
    }
    await sandbox.behave({ change: false });
    await changeAtDesk(40);
    expect(await moved()).toEqual([0, 45_00]);
    await changeAtDesk(50, { paidBy: 'employee' });
    expect(await moved()).toEqual([15_00, 45_00]);
    await sandbox.behave({ change: true });

    await move(ticket, 'cancelled', {}, { fee: yuan(20), refund: yuan(ticket.price.amount).plus(yuan(30)) });
    expect(await moved()).toEqual([25_00 - fen(ticket.price), 5_00]);
  });

  test('settles with an employee once for each reference, and never beyond the balance', async () => {
    const before = await balance('owed_to_employee');
    const [{ person, balances }] = await owed();
    expect(balances).toMatchObject([
      { account: 'owed_to_employee', direction: 'to_employee', sandbox: true },
    ]);
    expect(fen(balances[0].amount)).toBe(-before);
    const part = {
      ...balances[0],
      personId: person.id,
      amount: yuan(100),
      via: 'payroll',
      reference: 'PAY-3',
    };
    const settle = (changes = {}, who = admin) => who.post('/ledger/settlements', { ...part, ...changes });

    const answers = await Promise.all([settle(), settle(), settle({ reference: ' pay-3 ' })]);
    expect(answers.map(({ body }) => body.repeated).sort()).toEqual([false, true, true]);
    const { entry } = answers[0].body;
    expect(entry).toMatchObject({ kind: 'settlement', debit: 'owed_to_employee', credit: 'payroll', person });
    expect(await balance('owed_to_employee')).toBe(before + 100_00);
    expect(await query(`SELECT actor_id FROM audit_entries WHERE subject_id = '${entry.id}'`)).toEqual([
      { actor_id: (await admin.get('/me')).body.id },
    ]);
    for (const [changes, code] of [
      [{ amount: yuan(99) }, 'reference_used'],
      [{ reference: 'B', amount: balances[0].amount }, 'beyond_balance'],
      [{ reference: 'B', direction: 'from_employee' }, 'beyond_balance'],
      [{ reference: 'B', sandbox: false }, 'beyond_balance'],
      [{ personId: (await admin.get('/me')).body.id.toUpperCase() }, 'own_balance'],
    ])
      expect((await settle(changes)).body.code).toBe(code);
    expect((await settle({ reference: 'B', amount: yuan(-1) })).status).toBe(400);
    expect((await settle({ reference: 'B' }, colleague)).status).toBe(403);

    const [rest] = (await owed())[0].balances;
    const rivals = await Promise.all(['C', 'D'].map((reference) => settle({ ...rest, reference })));
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await owed()).toEqual([]);

    // A refund that reaches them after they were paid is theirs to hand back.
    const ticket = (await linked.bookings()).find(
      ({ item, status }) => item.kind === 'leg' && status === 'confirmed',
    );
    await move(ticket, 'cancelled', {}, {});
    const [back] = (await owed())[0].balances;
    expect(back).toMatchObject({ direction: 'from_employee', amount: ticket.price });
    const { body } = await settle({ ...back, via: 'expenses', reference: 'E' });
    expect(body.entry).toMatchObject({ debit: 'expenses', credit: 'owed_to_employee' });
    expect(await balance('owed_to_employee')).toBe(0);
  });
});
