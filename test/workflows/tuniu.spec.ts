import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { Clock, Database } from '#platform';
import { tripOf } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { connect } from '../support/connections.js';
import { SERVER_NOW, startTestServer, type TestServer } from '../support/server.js';
import { startTuniu, type TuniuFake } from '../support/services/tuniu.js';

const MINUTE_MS = 60_000;
const DOCUMENT = { kind: 'national_id', name: '李娜', number: '11010519491231002X', phone: '13800000000' };

let time = Date.parse(SERVER_NOW);
let server: TestServer, fake: TuniuFake, connection, traveller, approver, admin;
/** Of the fake's calls, those made before this test's day. */
let earlier = 0;

const now = () => new Date(time);
const calls = (name?: string) =>
  fake.state.calls.slice(earlier).filter((call) => call.name === (name ?? call.name));
const quota = (perDay: number) => connection.change({ quota: { perMinute: 5, perDay, keptForBooking: 0 } });
const used = async () => (await admin.get('/connections')).body.items[0].usage.used;

/** A call that waits for the quota moves the clock, once those that were let through have arrived. */
async function sleep(ms: number) {
  const until = time + ms;
  await eventually(async () => (await used()) <= calls().length);
  time = Math.max(time, until);
}

const RESTING = `kind = 'carry-on-purchase' AND due_at > now() + interval '45 seconds'`;
const query = (sql: string) => server.app.get(Database).query(sql);
const resting = () =>
  eventually(async () => (await query(`SELECT 1 FROM pending_work WHERE ${RESTING}`)).length);

/** Pending work falls due on the database's clock, so it is told. */
async function pass(minutes: number) {
  await resting();
  time += minutes * MINUTE_MS;
  await query(`UPDATE pending_work SET due_at = now() WHERE ${RESTING}`);
}

async function carded(startDate: string, options) {
  const trip = await tripOf(traveller, startDate, options);
  await trip.file(approver);
  const plan = await trip.plan();
  const searches = calls();
  const card = await trip.card();
  // The traveller reads the card.
  time += 2 * MINUTE_MS;
  return { trip, plan, searches, card };
}

const reach = (trip, ...statuses: string[]) =>
  eventually(async () => {
    const bookings = await trip.bookings();
    return (
      bookings
        .map(({ status }) => status)
        .sort()
        .join() === statuses.join() && bookings
    );
  });
const tasksOf = async (bookings) =>
  (await admin.get('/travel-desk/tasks?status=open')).body.items.filter(({ bookingId }) =>
    bookings.some(({ id }) => id === bookingId),
  );

beforeAll(async () => {
  fake = await startTuniu({ now });
  const environment = { TRIPDESK_EMBEDDED_ORDERS: 'true' };
  server = await startTestServer({ clock: new Clock(now, sleep), environment });
  connection = await connect(server, 'tuniu', { address: fake.address, key: fake.key });
  await (await server.signIn('colleague')).post('/travellers/me/documents', DOCUMENT);
});
beforeEach(async () => {
  time += 25 * 60 * MINUTE_MS;
  earlier = fake.state.calls.length;
  [traveller, approver, admin] = await Promise.all(['colleague', 'approver', 'admin'].map(server.signIn));
});
afterAll(async () => {
  await server.stop();
  await fake.close();
});

describe('through Tuniu, with its quota enforced', () => {
  it('a return trip is planned in one minute, ordered over several, and followed to its tickets', async () => {
    const { trip, plan, searches, card } = await carded('2027-03-09', { wishes: '坐高铁' });
    expect(searches.map(({ at }) => at)).toEqual(Array(5).fill(searches[0].at));
    // The list's price was a teaser: the card has the real one, and says so.
    expect(plan.proposals[0].stays[0]).toMatchObject({ price: { amount: '736.00' } });
    expect(card.total.amount).toBe('1902.00');
    expect(JSON.stringify(card.notices)).toMatch(/736.*796/);

    await trip.answer(card);
    const reserved = await reach(trip, 'awaiting_payment', 'awaiting_payment', 'awaiting_payment');
    expect(new Set(reserved.map(({ paymentLink }) => paymentLink.url)).size).toBe(3);
    expect(calls('bookTrain')[0].input.adultTourists).toMatchObject([
      { psptId: DOCUMENT.number, tel: DOCUMENT.phone },
    ]);

    for (const { id } of fake.state.orders) fake.state.pay(id);
    await pass(6);
    await reach(trip, 'awaiting_payment', 'confirmed', 'confirmed');
    expect(calls('queryTrainOrderDetail')).toHaveLength(2);

    // Tuniu never says that a room was paid for, so a person finds out.
    await pass(31);
    const bookings = await reach(trip, 'confirmed', 'confirmed', 'with_travel_desk');
    const [task, ...others] = await tasksOf(bookings);
    expect([task.kind, others]).toEqual(['verify', []]);
    const resolution = { outcome: 'done', reference: 'H-1', price: task.amount };
    await admin.post(`/travel-desk/tasks/${task.id}/resolution`, resolution);
    await reach(trip, 'confirmed', 'confirmed', 'confirmed');

    expect([fake.state.orders.length, fake.state.overQuota]).toEqual([3, 0]);
    expect(calls().length).toBeLessThanOrEqual(20);
    expect(JSON.stringify(await trip.events())).not.toMatch(new RegExp(`${fake.key}|${DOCUMENT.number}`));
  });

  it('an order whose answer is lost is never sent again, and reaches the travel desk', async () => {
    const { trip, card } = await carded('2027-03-15', { wishes: '坐飞机' });
    fake.state.loseAnswerTo = 'saveOrder';
    await trip.answer(card);
    const bookings = await reach(trip, 'awaiting_payment', 'awaiting_payment', 'with_travel_desk');
    expect(await tasksOf(bookings)).toMatchObject([{ kind: 'verify', item: { mode: 'flight' } }]);

    await pass(40);
    await trip.settled(['done']);
    expect(
      calls('saveOrder')
        .map(({ input }) => input.departureCityName)
        .sort(),
    ).toEqual(['上海', '北京']);
    // Each flight is priced for the card and for its order, and not at the click between them.
    expect([calls('multiCabinDetails').length, fake.state.overQuota]).toEqual([4, 0]);
  });

  it('an order that the quota held back is sent later, once, and is never in doubt', async () => {
    const { trip, card } = await carded('2027-03-12', { wishes: '坐高铁', nights: 0 });
    // Room for both prices at the click and the first order's own, but not for that order.
    await quota((await used()) + 3);
    await trip.answer(card);
    await eventually(() => calls('queryTrainDetail').length === 5);
    await resting();
    expect(calls('bookTrain')).toEqual([]);

    await quota(50);
    await pass(2);
    const bookings = await reach(trip, 'awaiting_payment', 'awaiting_payment');
    expect([calls('bookTrain').length, fake.state.overQuota, await tasksOf(bookings)]).toEqual([2, 0, []]);

    // Both are paid, with a service fee, and then the railway refuses one.
    fake.state.serviceFee = 15;
    for (const { id } of fake.state.orders) fake.state.pay(id);
    fake.state.orders.at(-1).statusName = '购票失败';
    await pass(6);
    const { id, price } = (await reach(trip, 'confirmed', 'with_travel_desk')).find(
      ({ reference }) => reference,
    );
    fake.state.serviceFee = 0;
    expect(await tasksOf(bookings)).toMatchObject([
      { kind: 'verify', detail: { en: expect.stringContaining('购票失败') } },
    ]);
    const { items } = (await admin.get(`/ledger/entries?bookingId=${id}`)).body;
    expect(items.map(({ kind, credit, amount }) => [kind, credit, amount.amount]).sort()).toEqual([
      ['charge', 'owed_to_employee', price.amount],
      ['fee', 'owed_to_employee', '15.00'],
    ]);
    await trip.settled(['done']);
  });

  it('an unpaid train is cancelled when the rest of the trip cannot be had', async () => {
    const { trip, card } = await carded('2027-03-18', { wishes: '坐高铁', nights: 0 });
    await quota((await used()) + 4);
    await trip.answer(card);
    await reach(trip, 'awaiting_payment', 'ordering');
    await resting();
    fake.state.soldOut = true;
    await quota(50);
    await pass(2);
    await trip.settled(['undone']);
    expect(fake.state.orders.at(-1)).toMatchObject({ server: 'train', statusName: '已取消' });
    expect([calls('cancelOrder').length, await tasksOf(await trip.bookings())]).toEqual([1, []]);
  });
});
