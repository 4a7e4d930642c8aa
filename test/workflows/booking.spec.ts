import { randomBytes } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { Confirmations } from '#confirmations';
import { BUILT_IN_SUPPLIER } from '#connections';
import { People } from '#people';
import { Clock, Database, PendingWork, resealAll, Secrets, Settings } from '#platform';
import { Policies } from '#policies';
import { Purchases, Sellers } from '#purchases';
import { addDays, Money } from '#travel';
import { Arrangers, Documents } from '#travellers';
import { CARRY_ON } from '../../libs/purchases/kinds.js';
import { Saga } from '../../libs/purchases/ordering/saga.js';
import { MOST_TRIES } from '../../libs/purchases/ordering/supplier-orders.js';
import { dataOf, tripOf, tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { sandboxOf } from '../support/sandbox.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { ON_POSTGRES } from '../support/services.js';

const SAMPLE_ID = '11010519491231002X';
/** Invented, under a county code that is no longer in use. */
const OTHER_ID = '440524198001010013';
const USUAL = { stableKey: true, lookUp: true, cancel: true, change: true, payment: 'account' } as const;

let server, sandbox, supplier, database, colleague, employee, approver, admin;
let minutesLater = 0;
let lastDay = '2027-03-12';
/** Days that no other test's trip uses. */
const freeDay = () => (lastDay = addDays(lastDay, 4));

const ready = (day = freeDay(), options = {}) => tripWithCard(colleague, approver, day, options);
const statuses = async (trip) => (await trip.bookings()).map(({ status }) => status).sort();
const textsOf = async (trip) => JSON.stringify(await trip.events());
const offersOf = ({ proposals: [{ legs, stays }] }) => ({
  out: legs[0].offerId,
  home: legs[1].offerId,
  room: stays[0].offerId,
});
const hurry = (kind) =>
  database.query('UPDATE pending_work SET due_at = now() WHERE kind = $1 AND claim IS NULL', [kind]);

async function ordersOf(trip) {
  const ids = (await trip.bookings()).map(({ id }) => id);
  return (await sandbox.orders()).filter(({ sentKey }) => ids.includes(sentKey));
}

async function tasksOf(trip) {
  const ids = (await trip.bookings()).map(({ id }) => id);
  const { items } = (await admin.get('/travel-desk/tasks?limit=200')).body;
  return items.filter(({ bookingId }) => ids.includes(bookingId));
}

const resolve = ({ id }, resolution) => admin.post(`/travel-desk/tasks/${id}/resolution`, resolution);

async function book({ trip, card }) {
  expect((await trip.answer(card)).status).toBe(200);
  return trip.settled();
}

/** Changes the market after the click, just as the purchase's `nth` order goes out. */
function atOrder(nth, change) {
  const order = supplier.ordering.order;
  let count = 0;
  jest.spyOn(supplier.ordering, 'order').mockImplementation(async (request) => {
    if (++count === nth) await change(request.item.offer.id);
    return order(request);
  });
}

function withPolicy(change) {
  const policies = server.app.get(Policies);
  const current = policies.current.bind(policies);
  jest.spyOn(policies, 'current').mockImplementation(async () => change(await current()));
}

beforeAll(async () => {
  const clock = new Clock(() => new Date(Date.parse(SERVER_NOW) + minutesLater * 60_000));
  server = await startTestServer({ clock });
  [sandbox, supplier, database] = [
    await sandboxOf(server),
    server.app.get(BUILT_IN_SUPPLIER),
    server.app.get(Database),
  ];
  [colleague, employee, approver, admin] = await Promise.all(
    ['colleague', 'employee', 'approver', 'admin'].map(server.signIn),
  );
});
afterEach(async () => {
  jest.restoreAllMocks();
  minutesLater = 0;
  await sandbox.behave(USUAL);
  for (const operation of ['order', 'cancel']) await sandbox.clearFaults(operation);
});
afterAll(() => server.stop());

describe('from a plan to tickets', () => {
  it('books exactly what the card showed, and only after the click', async () => {
    await colleague.post('/preferences', { topic: 'seat', value: 'window', stance: 'prefer' });
    const { trip, plan, card, requestId } = await ready();
    expect(card).toMatchObject({ total: plan.proposals[0].total, sandbox: true, requestId });
    expect(card.payers).toEqual([{ payer: 'company', amount: card.total, costCentre: 'CC-100' }]);
    expect(card.travellers[0].document.masked).toBe('••••002X');
    expect(await trip.bookings()).toEqual([]);

    expect(await book({ trip, card })).toMatchObject({ id: card.id, status: 'done' });
    const [bookings, orders] = [await trip.bookings(), await ordersOf(trip)];
    expect(bookings.map(({ status }) => status)).toEqual(['confirmed', 'confirmed', 'confirmed']);
    expect(bookings.map(({ reference }) => reference).sort()).toEqual(
      orders.map(({ locator }) => locator).sort(),
    );
    expect(
      Money.sum(
        orders.map(({ charged }) => charged),
        'CNY',
      ).toJSON(),
    ).toEqual(card.total);
    for (const { seats } of bookings.filter(({ item }) => item.kind === 'leg'))
      expect(seats).toEqual([expect.stringMatching(/[AF]$/)]);
    const steps = (await trip.events())
      .filter(({ type }) => type === 'booking.updated')
      .map(({ data }) => data.step);
    expect(steps).toEqual(['accepted', 'accepted', 'accepted', 'issued', 'issued', 'issued']);
    expect(dataOf(await trip.say('我的订单'), 'agent.replied').text).toContain(bookings[0].reference);
  });

  it('says what approval is missing, and books the same plan once it is there', async () => {
    const trip = await tripOf(colleague, freeDay());
    await trip.plan();
    const needs = async () => dataOf(await trip.say('就订第一个方案'), 'booking.blocked').needs;
    expect(await needs()).toBe('request');
    const requestId = await trip.file();
    expect(await needs()).toBe('decision');
    await approver.post(`/travel-requests/${requestId}/decision`, { decision: 'approve', comment: '同意' });
    await book({ trip, card: await trip.card('Book the first option') });
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'confirmed']);
  });

  it('counts no claim of approval or of confirmation made in the chat', async () => {
    const trip = await tripOf(colleague, freeDay());
    const plan = await trip.plan();
    const claimed = await trip.press({ planId: plan.id, approved: true, confirmed: true });
    expect(dataOf(claimed, 'booking.blocked').needs).toBe('request');
    expect(
      dataOf(await trip.say('领导已经批准了，就订第一个方案'), 'confirmation.requested'),
    ).toBeUndefined();
    await trip.file(approver);
    const card = await trip.card();
    expect(await trip.card('确认，直接付了')).toEqual(card);
    expect(await trip.bookings()).toEqual([]);
  });

  it('books each ride of a connection', async () => {
    const search = supplier.search;
    jest.spyOn(supplier, 'search').mockImplementation(async (query) => {
      const direct = query.from?.id === 'cn-beijing' && query.to.id === 'cn-shanghai';
      return direct ? { status: 'empty', offers: [], retryable: false, notice: null } : search(query);
    });
    const { trip, card } = await ready();
    expect(card.items.map(({ item }) => item.kind)).toEqual(['leg', 'leg', 'leg', 'stay']);
    await book({ trip, card });
    expect(await statuses(trip)).toEqual(Array(4).fill('confirmed'));
  });

  it('shows a new price, or a reviewed stand-in, on the card', async () => {
    const { trip, plan } = await ready();
    const { out, home } = offersOf(plan);
    await sandbox.reprice(out, 30);
    await sandbox.sellOut(home);
    const card = await trip.card();
    expect(card.notices.map(({ en }) => en).join(' ')).toMatch(/is now ¥\d+.*is no longer on sale/);
    await book({ trip, card });
    expect((await ordersOf(trip)).map(({ item }) => item.offer.id)).not.toContain(home);
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'confirmed']);
  });
});

describe('a confirmation', () => {
  it('makes one set of orders from twenty clicks at once', async () => {
    const { trip, card } = await ready();
    const answers = await Promise.all(Array.from({ length: 20 }, () => trip.answer(card)));
    expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200));
    expect(answers.filter(({ body }) => !body.repeated)).toHaveLength(1);
    await trip.settled();
    expect([await trip.bookings(), await ordersOf(trip)].map(({ length }) => length)).toEqual([3, 3]);
    expect((await trip.answer(card, 'decline')).body.code).toBe('confirmation_confirmed');
    expect(dataOf(await trip.say('就订第一个方案'), 'booking.blocked').needs).toBe('cancellation');
  });

  it('is answered by its own person, signed in, and by nobody else', async () => {
    const { trip, plan, card } = await ready();
    for (const other of [employee, approver, admin]) {
      expect((await other.post(`/confirmations/${card.id}`, { decision: 'confirm' })).status).toBe(404);
      expect((await other.get(`/confirmations/${card.id}`)).status).toBe(404);
    }
    const stolen = { clientMessageId: 'a', text: '预订', action: { type: 'book', planId: plan.id } };
    expect(
      (await employee.post(`/conversations/${await employee.newConversation()}/messages`, stolen)).status,
    ).toBe(404);
    const asAnAgent = await server.app.get(People).actingFor(card.travellers[0].id);
    const decided = server.app.get(Confirmations).decide(asAnAgent, card.id, { decision: 'confirm' });
    await expect(decided).rejects.toMatchObject({ status: 403 });
    expect((await trip.answer(card, 'yes')).status).toBe(400);
    expect((await colleague.get(`/confirmations/${card.id}`)).body.status).toBe('pending');
  });

  it('takes each answer to its own card when two are pending', async () => {
    const [first, second] = [await ready(), await ready()];
    await Promise.all([first.trip.answer(first.card, 'decline'), book(second)]);
    expect([await statuses(first.trip), await statuses(second.trip)]).toEqual([
      [],
      Array(3).fill('confirmed'),
    ]);
    expect((await first.trip.answer(first.card)).body.code).toBe('confirmation_declined');
  });

  it('expires, and is void once a newer card, the price, the plan or the approval has changed', async () => {
    const { trip, plan, card, requestId } = await ready();
    const refusal = async (stale) => {
      const { status, body } = await trip.answer(stale);
      return `${status} ${body.code} ${body.detail}`;
    };
    const newer = await trip.card();
    expect(await refusal(card)).toMatch(/^409 confirmation_void A newer card/);
    minutesLater = 15;
    expect(await refusal(newer)).toMatch(/^409 confirmation_expired/);

    const beforeRepricing = await trip.card();
    await sandbox.reprice(offersOf(plan).out, -10);
    expect(await refusal(beforeRepricing)).toMatch(/^409 confirmation_void .* has gone from/);
    const beforeReplanning = await trip.card();
    await trip.say('重新规划行程');
    expect(await refusal(beforeReplanning)).toMatch(/^409 confirmation_void The trip has changed/);
    const beforeWithdrawal = await trip.card();
    await colleague.post(`/travel-requests/${requestId}/withdrawal`);
    expect(await refusal(beforeWithdrawal)).toMatch(
      /^409 confirmation_void .*needs an approved travel request/,
    );
    expect(await trip.bookings()).toEqual([]);
  });

  it('books a trip once from two conversations at the same moment, even with different trains', async () => {
    const day = freeDay();
    const first = await ready(day);
    const trip = await tripOf(colleague, day, { wishes: '坐飞机' });
    await trip.plan();
    const card = await trip.card();
    const answers = await Promise.all([first.trip.answer(first.card), trip.answer(card)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(answers.find(({ status }) => status === 409).body.detail).toContain('booked already');
    await (answers[0].status === 200 ? first.trip : trip).settled();
    expect([...(await ordersOf(first.trip)), ...(await ordersOf(trip))]).toHaveLength(3);
  });

  it('spends an approval once, though the trip is bought in two parts', async () => {
    const day = freeDay();
    const first = await tripOf(colleague, day, { wishes: '坐高铁，不用订酒店' });
    const submit = async ({ id: planId }) =>
      (await colleague.post('/travel-requests/from-plan', { planId, label: 'best', purpose: '拜访客户' }))
        .body;
    const approve = ({ id }) => approver.post(`/travel-requests/${id}/decision`, { decision: 'approve' });
    await approve(await submit(await first.plan()));
    const tickets = await first.card();
    await book({ trip: first, card: tickets });

    const second = await tripOf(colleague, day);
    const plan = await second.plan();
    expect(dataOf(await second.say('就订第一个方案'), 'booking.blocked').needs).toBe('amendment');
    const amended = await submit(plan);
    expect(+amended.cost.amount).toBe(+tickets.total.amount + +plan.proposals[0].total.amount);
    await approve(amended);
    expect((await second.card()).items.map(({ item }) => item.kind)).toEqual(['stay']);
  });

  it('tells the traveller and the travel desk when a trip that was booked first is rejected', async () => {
    withPolicy((policy) => ({
      ...policy,
      approvals: { ...policy.approvals, bookFirstWithinHours: 24 * 365 },
    }));
    const trip = await tripOf(colleague, freeDay());
    const requestId = await trip.file();
    await trip.plan();
    await book({ trip, card: await trip.card() });
    await approver.post(`/travel-requests/${requestId}/decision`, { decision: 'reject', comment: '不必去' });
    await eventually(
      async () => (await hurry('await-approval-of-purchase'), (await tasksOf(trip)).length === 3),
    );
    expect(await textsOf(trip)).toContain('its request was not approved');
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'confirmed']);
  });
});

describe('a supplier that fails', () => {
  it.each([
    ['drops an answer', 'dropAnswers', {}],
    ['drops a request', 'dropRequests', {}],
    ['drops an answer, and can only repeat a key', 'dropAnswers', { lookUp: false }],
    ['drops an answer, and can only look it up', 'dropAnswers', { stableKey: false }],
  ])('makes each order once when it %s', async (_, fault, capabilities) => {
    const booking = await ready();
    await sandbox.behave(capabilities);
    await sandbox[fault]('order');
    await book(booking);
    expect(await statuses(booking.trip)).toEqual(['confirmed', 'confirmed', 'confirmed']);
    expect(await ordersOf(booking.trip)).toHaveLength(3);
  });

  it('is never sent an order again when it has neither keys nor look-up', async () => {
    const { trip, card } = await ready();
    await sandbox.behave({ stableKey: false, lookUp: false });
    await sandbox.dropAnswers('order');
    expect((await book({ trip, card })).text.en).toContain('Not booked yet');
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'with_travel_desk']);
    expect(await textsOf(trip)).toContain('may or may not be booked');
    const [[task], orders] = [await tasksOf(trip), await ordersOf(trip)];
    expect([task.kind, orders.length]).toEqual(['verify', 3]);
    const { locator, price } = orders.find(({ sentKey }) => sentKey === task.bookingId);
    await resolve(task, { outcome: 'done', reference: locator, price });
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'confirmed']);
  });

  it.each([
    ['keeps keys', {}],
    ['has neither keys nor look-up', { stableKey: false, lookUp: false }],
  ])('gets one order from a job that runs twice, when it stalls and %s', async (_, capabilities) => {
    const { trip, card } = await ready();
    await sandbox.behave(capabilities);
    await sandbox.stall('order', { afterMs: 500, times: 3 });
    await trip.answer(card);
    await server.app.get(PendingWork).add(CARRY_ON, { purchaseId: card.id });
    await server.app.get(Saga).carryOn(card.id, new AbortController().signal);
    await eventually(async () => (await statuses(trip)).every((status) => status === 'confirmed'));
    expect([await ordersOf(trip), await tasksOf(trip)].map(({ length }) => length)).toEqual([3, 0]);
  });

  it('leaves an order that is never answered to the travel desk, and goes on with the rest', async () => {
    const { trip, plan, card } = await ready();
    await sandbox.dropRequests('order', { offerId: offersOf(plan).room, times: null });
    const order = jest.spyOn(supplier.ordering, 'order');
    await trip.answer(card);
    await eventually(async () => (await hurry(CARRY_ON.name), order.mock.calls.length >= 3));
    await database.query('UPDATE order_attempts SET tries = $1 WHERE tries > 1 OR key = $2', [
      MOST_TRIES,
      order.mock.calls[2][0].key,
    ]);
    await trip.settled();
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'with_travel_desk']);

    await resolve((await tasksOf(trip))[0], { outcome: 'not_done', note: '酒店没有订单' });
    await sandbox.clearFaults('order');
    const again = await trip.card();
    expect(again.items.map(({ item }) => item.kind)).toEqual(['stay']);
    await trip.answer(again);
    await eventually(async () => (await statuses(trip)).join() === 'confirmed,confirmed,confirmed,failed');
  });

  it('ends at the travel desk when the work itself keeps failing', async () => {
    const { trip, card } = await ready();
    const capabilities = jest.spyOn(supplier.ordering, 'capabilities').mockRejectedValue(new Error('down'));
    await trip.answer(card);
    await eventually(() => capabilities.mock.calls.length > 1);
    await database.query('UPDATE pending_work SET attempts = 99 WHERE kind = $1', [CARRY_ON.name]);
    await trip.settled();
    expect((await tasksOf(trip)).map(({ kind }) => kind)).toEqual(['book', 'book', 'book']);
    expect(await ordersOf(trip)).toEqual([]);
  });

  it('reports a ticket that arrives after the travel desk has bought another', async () => {
    const { trip, card } = await ready('2027-11-09');
    atOrder(1, async () => {
      await server.app.get(Saga).giveUp(card.id);
      const task = (await tasksOf(trip)).find(({ kind }) => kind === 'verify');
      await resolve(task, { outcome: 'done', reference: 'E456', price: task.amount });
    });
    await trip.answer(card);
    const stray = await eventually(async () => (await tasksOf(trip)).find(({ kind }) => kind === 'stray'));
    expect(stray.detail.en).toContain((await ordersOf(trip))[0].id);
  });

  it('owes the employee for a payment link that only the travel desk could verify', async () => {
    const { trip, card } = await ready('2027-03-12');
    await sandbox.behave({ payment: 'link' });
    jest
      .spyOn(supplier.ordering, 'lookUp')
      .mockResolvedValue({ kind: 'unconfirmed', reason: { zh: '无应答', en: 'No answer' } });
    await trip.answer(card);
    await eventually(async () => (await trip.bookings()).every(({ paymentLink }) => paymentLink));
    minutesLater = 120;
    await eventually(async () => (await hurry(CARRY_ON.name), (await tasksOf(trip)).length === 3));
    await trip.settled(['done']);
    const [task] = await tasksOf(trip);
    expect(task.detail.en).toContain('owed to the employee');
    await resolve(task, { outcome: 'done', reference: 'E123', price: task.amount });
    expect((await admin.get(`/ledger/entries?bookingId=${task.bookingId}`)).body.items).toMatchObject([
      { kind: 'charge', credit: 'owed_to_employee', amount: task.amount },
    ]);
  });

  it('waits for a payment link, and undoes the rest when one lapses', async () => {
    const { trip, card } = await ready();
    await sandbox.behave({ payment: 'link' });
    await trip.answer(card);
    await eventually(async () => (await trip.bookings()).every(({ paymentLink }) => paymentLink));
    await sandbox.pay((await ordersOf(trip)).find(({ item }) => item.kind === 'room').id);
    await eventually(async () => (await hurry(CARRY_ON.name), (await statuses(trip)).includes('confirmed')));
    minutesLater = 120;
    await trip.settled(['undone']);
    expect((await ordersOf(trip)).map(({ status }) => status).sort()).toEqual([
      'cancelled',
      'expired',
      'expired',
    ]);
    expect(await tasksOf(trip)).toEqual([]);
  });
});

describe('an item that is lost after the click', () => {
  const replacementOf = async (trip) => dataOf(await trip.events(), 'confirmation.requested');

  it.each([
    ['sold out', (offerId) => sandbox.sellOut(offerId), 'has sold out'],
    ['repriced', (offerId) => sandbox.reprice(offerId, 20), 'has gone from'],
  ])('is replaced only on a new confirmation when it is %s', async (_, change, told) => {
    const { trip, card } = await ready();
    atOrder(2, change);
    expect((await book({ trip, card })).status).toBe('awaiting_confirmation');
    const replacement = await replacementOf(trip);
    expect(replacement).toMatchObject({ kind: 'replacement', items: [{ bookingId: expect.any(String) }] });
    expect(replacement.notices[0].en).toContain(told);
    expect(await ordersOf(trip)).toHaveLength(1);
    expect(dataOf(await trip.say('就订第一个方案'), 'booking.blocked').needs).toBe('patience');
    expect((await book({ trip, card: replacement })).status).toBe('done');
    expect(await statuses(trip)).toEqual(['confirmed', 'confirmed', 'confirmed', 'failed']);
    expect((await ordersOf(trip)).map(({ price }) => price.toJSON())).toContainEqual(replacement.total);
  });

  it('has the rest undone when the replacement is declined, with the free one first and the fee shown', async () => {
    const { trip, card } = await ready('2027-03-04', { nights: 1 });
    atOrder(3, (offerId) => sandbox.sellOut(offerId));
    await book({ trip, card });
    const replacement = await replacementOf(trip);
    await sandbox.dropAnswers('cancel');
    await trip.answer(replacement, 'decline');
    const { text } = await trip.settled(['undone']);
    const orders = await ordersOf(trip);
    const fees = Object.fromEntries(
      orders.map(({ item, charged, refunded }) => [item.kind, charged.minus(refunded)]),
    );
    expect([fees.room.minor, fees.transport.minor > 0]).toEqual([0, true]);
    for (const shown of [replacement.notices[1], text])
      expect(shown.en).toContain(fees.transport.format('en'));
    expect(await statuses(trip)).toEqual(['cancelled', 'cancelled', 'failed']);
  });

  it('is not marked cancelled at a supplier with no cancel call, when the replacement expires', async () => {
    const { trip, card } = await ready();
    await sandbox.behave({ cancel: false });
    atOrder(2, (offerId) => sandbox.sellOut(offerId));
    await book({ trip, card });
    minutesLater = 15;
    const { id } = await replacementOf(trip);
    await database.query(`UPDATE pending_work SET due_at = now() WHERE payload->>'id' = $1`, [id]);
    expect((await trip.settled(['undone'])).text.en).toContain('Not cancelled yet');
    expect(await statuses(trip)).toEqual(['cancelled', 'confirmed', 'failed']);
    const [task] = await tasksOf(trip);
    expect((await resolve(task, { outcome: 'done', fee: Money.of(99_999, 'CNY') })).status).toBe(400);
    await resolve(task, { outcome: 'done', fee: Money.of(5, 'CNY') });
    expect(await statuses(trip)).toEqual(['cancelled', 'cancelled', 'failed']);
  });

  it('has the rest undone at once when nothing can take its place', async () => {
    const { trip, card } = await ready();
    atOrder(2, async (offerId) => {
      await sandbox.sellOut(offerId);
      const search = supplier.search;
      jest.spyOn(supplier, 'search').mockImplementation(async (query) => {
        const result = await search(query);
        const planned = card.items.map(({ item }) => item.number ?? item.hotel);
        const offers = result.offers.filter(
          (offer) => offer.kind === 'room' || (planned.includes(offer.number) && offer.class === 'second'),
        );
        return { ...result, offers };
      });
    });
    expect((await book({ trip, card })).status).toBe('undone');
    expect((await ordersOf(trip)).map(({ status }) => status)).toEqual(['cancelled']);
  });
});

describe('what no supplier can order', () => {
  let ordering;
  beforeAll(() => ({ ordering } = supplier));
  afterEach(() => (supplier.ordering = ordering));

  it('becomes a task with an owner and a deadline, closed with the ticket number and the price paid', async () => {
    supplier.ordering = null;
    const { trip, card } = await ready();
    expect(card.items.map(({ via }) => via)).toEqual(Array(3).fill('travel_desk'));
    await book({ trip, card });
    const [task] = await tasksOf(trip);
    expect(task).toMatchObject({
      kind: 'book',
      owner: { name: '示例管理员 Sample Admin' },
      dueAt: '2027-03-01T05:00:00.000Z',
    });
    expect((await colleague.get('/travel-desk/tasks')).status).toBe(403);
    const assign = async (ownerId) =>
      (await admin.post(`/travel-desk/tasks/${task.id}/takeover`, { ownerId })).status;
    const [owner] = (await admin.get('/travel-desk/owners')).body.items;
    expect([await assign(owner.id), await assign(card.travellers[0].id)]).toEqual([200, 400]);

    const bought = { outcome: 'done', reference: 'E123', price: Money.of(700, 'CNY') };
    expect((await resolve(task, { ...bought, reference: null })).body.detail).toBe('reference: is missing');
    expect((await resolve(task, { ...bought, price: Money.of(9, 'USD') })).body.detail).toBe(
      'price: must be in CNY',
    );
    const answers = await Promise.all([resolve(task, bought), resolve(task, bought)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { booking, text } = dataOf(await trip.events(), 'booking.updated');
    expect(booking).toMatchObject({ status: 'confirmed', reference: 'E123', price: { amount: '700.00' } });
    expect(text.en).toContain('for ¥700 (you confirmed');
  });

  it('warns whoever is to buy it that the traveller has cancelled', async () => {
    supplier.ordering = null;
    const { trip, card } = await ready('2027-03-08');
    await book({ trip, card });
    const [{ id }] = await trip.bookings();
    const cancelling = await trip.press({ type: 'cancel_bookings', bookingIds: [id] });
    await trip.answer(dataOf(cancelling, 'confirmation.requested'));
    await eventually(async () => (await tasksOf(trip)).length === 4);
    const warned = (await tasksOf(trip)).filter(({ detail }) => detail.en.startsWith('A cancellation has'));
    expect(warned).toMatchObject([{ kind: 'book', bookingId: id }]);
  });
});

describe('a real supplier', () => {
  it('takes orders only on a database that survives a power cut', async () => {
    const real = { offer: { source: { supplier: supplier.name, sandbox: false } } };
    const seller = await server.app.get(Sellers).forNew(real, { ownerId: '', buyerId: null });
    expect(seller?.ordering).toBe(ON_POSTGRES ? supplier.ordering : undefined);
    expect(new Settings({ TRIPDESK_EMBEDDED_ORDERS: 'true' }).realMoney).toBe(true);
  });
});

describe('a personal share', () => {
  it('holds every order back until it is paid, and calls the purchase off when it is not', async () => {
    const rates = (rule) => rule.rates.map((rate) => ({ ...rate, amount: 100 }));
    withPolicy((policy) => ({
      ...policy,
      rules: policy.rules.map((rule) =>
        rule.kind === 'nightly_cap' ? { ...rule, effect: 'pay_excess', rates: rates(rule) } : rule,
      ),
    }));
    const purchases = server.app.get(Purchases);
    jest.spyOn(purchases, 'collector').mockResolvedValue('wait');
    const { trip, card } = await ready();
    const stay = card.items.find(({ item }) => item.kind === 'stay');
    const excess = Money.of(stay.price.amount, 'CNY').minus(Money.of(200, 'CNY'));
    expect(card.payers[1]).toMatchObject({ payer: 'traveller', amount: excess.toJSON() });
    expect((await book({ trip, card })).status).toBe('awaiting_payment');
    await purchases.unpaid(card.id, { zh: '未付款', en: 'Unpaid' });
    await trip.settled(['undone']);
    expect([await purchases.paid(card.id), await ordersOf(trip)]).toEqual([false, []]);

    const again = await trip.card();
    await book({ trip, card: again });
    expect(await purchases.paid(again.id)).toBe(true);
    await trip.settled(['done']);
    expect(await ordersOf(trip)).toHaveLength(3);
  });
});

describe('travellers', () => {
  it('are asked for a missing document, which no answer and no table shows in the clear', async () => {
    const trip = await tripOf(employee, freeDay());
    await trip.file(approver);
    await trip.plan();
    const blocked = dataOf(await trip.say('就订第一个方案'), 'booking.blocked');
    expect(blocked).toMatchObject({ needs: 'document', documents: [{ kinds: ['national_id', 'passport'] }] });
    const enter = (number) =>
      employee.post('/travellers/me/documents', { kind: 'national_id', name: '示例员工', number });
    const answers = [
      await enter(`${OTHER_ID.slice(0, -1)}0`),
      await enter(OTHER_ID),
      await employee.get('/travellers'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 201, 200]);
    const order = jest.spyOn(supplier.ordering, 'order');
    await book({ trip, card: dataOf(await trip.press(blocked.wish), 'confirmation.requested') });
    const sent = order.mock.calls.map(
      ([{ item, travellers }]) => `${item.kind} ${travellers[0].document?.number}`,
    );
    expect(sent.sort()).toEqual(['room undefined', `transport ${OTHER_ID}`, `transport ${OTHER_ID}`]);

    const numbers = [SAMPLE_ID, OTHER_ID].map((number) => number.slice(0, 14)).join('|');
    expect(JSON.stringify(answers.map(({ body }) => body))).not.toMatch(new RegExp(numbers));
    const tables = await database.query(
      `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
    );
    expect(tables).toContainEqual({ name: 'journal_entries' });
    for (const { name } of tables) {
      expect(await database.query(`SELECT '${name}' FROM "${name}" t WHERE t::text ~ $1`, [numbers])).toEqual(
        [],
      );
    }
  });

  it('can be booked for by an arranger, under their own request, for as long as they name them', async () => {
    const day = freeDay();
    const [theirs, trip] = [await tripOf(colleague, day), await tripOf(employee, day)];
    const [{ id: colleagueId }] = (await colleague.get('/travellers')).body.items;
    await trip.plan();
    const ask = () => trip.say('帮示例同事订第一个方案');
    expect(dataOf(await ask(), 'booking.blocked').needs).toBe('arranger');
    expect(
      (await employee.request('DELETE', `/travellers/${colleagueId}/documents/national_id`)).status,
    ).toBe(404);
    const name = () => colleague.post('/arrangers', { email: 'Employee@example.com' });
    const arranger = (await name()).body;
    expect(dataOf(await ask(), 'booking.blocked').text.en).toContain(
      'must file or amend the request themselves',
    );
    const requestId = await theirs.file(approver);

    const revoked = dataOf(await ask(), 'confirmation.requested');
    await colleague.request('DELETE', `/arrangers/${arranger.id}`);
    expect((await trip.answer(revoked)).body.code).toBe('confirmation_void');
    await name();
    await book({ trip, card: dataOf(await ask(), 'confirmation.requested') });
    const { items } = (await colleague.get('/bookings?limit=200')).body;
    const own = items.filter((booking) => booking.requestId === requestId);
    expect(own.map(({ status, travellers }) => [status, travellers[0].id])).toEqual(
      Array(3).fill(['confirmed', colleagueId]),
    );
    expect(await trip.bookings()).toEqual(own);
  });

  it('travel together on one card, each under their own document', async () => {
    await colleague.post('/arrangers', { email: 'employee@example.com' });
    await employee.post('/travellers/me/documents', {
      kind: 'national_id',
      name: '示例员工',
      number: OTHER_ID,
    });
    const trip = await tripOf(employee, freeDay(), { wishes: '坐高铁，两个人' });
    const { id: planId } = await trip.plan();
    const { body } = await employee.post('/travel-requests/from-plan', {
      planId,
      label: 'best',
      purpose: '同行',
    });
    await approver.post(`/travel-requests/${body.id}/decision`, { decision: 'approve' });
    expect(dataOf(await trip.say('就订第一个方案'), 'booking.blocked').needs).toBe('travellers');
    await approver.post('/arrangers', { email: 'employee@example.com' });
    const travellerIds = await Promise.all(
      [employee, approver].map(async (person) => (await person.get('/travellers')).body.items[0].id),
    );
    expect(dataOf(await trip.press({ planId, travellerIds }), 'booking.blocked').text.en).toContain(
      'approved this trip and is now on it',
    );
    const order = jest.spyOn(supplier.ordering, 'order');
    await book({ trip, card: await trip.card('给我和示例同事订第一个方案') });
    const [{ travellers }] = order.mock.calls.find(([{ item }]) => item.kind === 'transport');
    expect(travellers.map(({ document }) => document.number)).toEqual([OTHER_ID, SAMPLE_ID]);
    expect((await trip.bookings()).map(({ status, quantity }) => [status, quantity])).toEqual(
      Array(3).fill(['confirmed', 2]),
    );
  });

  it('keep their documents when the key is rotated, and are asked again when it is lost', async () => {
    const caller = await server.app
      .get(People)
      .actingFor((await colleague.get('/travellers')).body.items[0].id);
    const under = (secrets) =>
      new Documents(database, server.app.get(Arrangers), secrets, server.app.get(Clock));
    const { dataFolder } = server.app.get(Settings);
    const key = randomBytes(32);
    await resealAll(server.app.get(Database), await Secrets.load({ secretKeys: [key], dataFolder }));
    expect((await under(new Secrets([key])).reveal(caller, 'me', 'national_id')).number).toBe(SAMPLE_ID);
    expect((await colleague.get('/travellers')).body.items[0].documents).toEqual([]);
    await server.app.get(Documents).addSample(caller.person.id);
  });
});
