import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { Bookings } from '#bookings';
import { Reconciler } from '#payments';
import { Clock, Database } from '#platform';
import { addMinutes } from '#travel';
import { Alerts } from '../../libs/disruptions/alerts.js';
import { Alternatives } from '../../libs/disruptions/alternatives.js';
import { Watches } from '../../libs/disruptions/watches.js';
import { dataOf, tripOf, tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { connect } from '../support/connections.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { startDuffel } from '../support/services/duffel.js';
import { startVariflight, statusRow } from '../support/services/variflight.js';

let now = SERVER_NOW;
let server, duffel, variflight, traveller, employee, approver, admin;

beforeAll(async () => {
  const clock = new Clock(() => new Date(now));
  [duffel, variflight] = await Promise.all([startDuffel(clock.now), startVariflight()]);
  server = await startTestServer({ clock, environment: { TRIPDESK_EMBEDDED_ORDERS: 'true' } });
  [traveller, employee, approver, admin] = await Promise.all(
    ['colleague', 'employee', 'approver', 'admin'].map(server.signIn),
  );
  await connect(server, 'variflight', variflight);
}, 120_000);
afterAll(() => Promise.all([server.stop(), duffel.close(), variflight.close()]));

const read = async ({ id }) => (await traveller.get(`/bookings/${id}`)).body;
const toldOf = async ({ id }, who = traveller) =>
  (await who.get(`/bookings/${id}/disruption`)).body.disruption;
const stage = ({ id }, staged, who = traveller) => who.post(`/bookings/${id}/sandbox-disruption`, staged);
const alarms = async (trip) => (await trip.events()).filter(({ type }) => type === 'flight.disrupted');
const bells = async (who) =>
  (await who.get('/notifications')).body.items.filter(({ kind }) => kind === 'flight.disrupted');
const legsOf = async (trip) =>
  (await trip.bookings())
    .filter(({ item }) => item.kind === 'leg')
    .sort((a, b) => a.item.date.localeCompare(b.item.date));

async function confirm(id: string, booking, step: string) {
  expect((await traveller.post(`/confirmations/${id}`, { decision: 'confirm' })).body).toMatchObject({
    status: 'confirmed',
  });
  await eventually(async () => {
    const { history } = await read(booking);
    return history.at(-1).step === step && history.length > booking.history.length;
  });
  return read(booking);
}

/** Enrols flights, and waits until every job that is due has run. */
async function watch() {
  await server.app.get(Watches).enrol();
  const busy = `SELECT 1 FROM pending_work WHERE kind LIKE '%-flight%' AND (due_at <= now() OR claim IS NOT NULL)`;
  await eventually(async () => (await server.app.get(Database).query(busy)).length === 0);
}

describe('a sandbox flight', () => {
  let trip, out;
  beforeAll(async () => {
    const wishes = '坐飞机，3月3日下午3点到5点在陆家嘴开会';
    const drafted = await tripWithCard(traveller, approver, '2027-03-03', { wishes, nights: 1 });
    trip = drafted.trip;
    await trip.answer(drafted.card);
    await trip.settled();
    out = await read((await legsOf(trip))[0]);
  });

  it('is never asked about outside, and only its traveller can disrupt it', async () => {
    await watch();
    expect(variflight.requests).toEqual([]);
    expect((await stage(out, { kind: 'cancelled' }, employee)).status).toBe(404);
    expect((await stage(out, { kind: 'delayed', minutes: 0 })).status).toBe(400);
  });

  it('raises no alarm for a harmless delay', async () => {
    const [, back] = await legsOf(trip);
    expect((await stage(back, { kind: 'delayed', minutes: 240 })).body).toEqual({ disruption: null });
    expect([await alarms(trip), await bells(traveller)]).toEqual([[], []]);
  });

  it('tells once of a delay that endangers the meeting, with a flight that makes it', async () => {
    await Promise.all([600, 610].map((minutes) => stage(out, { kind: 'delayed', minutes })));
    const [{ data: told }, ...again] = await alarms(trip);
    expect([again.length, (await bells(traveller)).length]).toEqual([0, 1]);
    expect(told.risks[0].en).toContain('meeting in Shanghai');
    const card = dataOf(await trip.events(), 'confirmation.requested');
    expect(card).toMatchObject({ id: told.alternative.confirmationId, kind: 'change', sandbox: true });
    expect(card.items[0].item.arrive < '2027-03-03T14:00').toBe(true);
    expect((await read(out)).item).toEqual(out.item);
  });

  it('tells again when it is then cancelled, and never offers a flight that went wrong', async () => {
    const { alternative } = (await stage(out, { kind: 'cancelled' })).body.disruption;
    const changed = await confirm(alternative.confirmationId, out, 'changed');
    expect(changed.item.number).toBe(alternative.wish.service);
    expect(await toldOf(out)).toBeNull();
    const second = (await stage(out, { kind: 'cancelled' })).body.disruption.alternative;
    expect([out.item.number, changed.item.number]).not.toContain(second.wish.service);
    expect(await alarms(trip)).toHaveLength(3);
  });
});

describe('a real flight that was booked elsewhere', () => {
  it('is asked about once for all its travellers, and goes to the desk rather than onto a sandbox flight', async () => {
    now = '2027-03-05T09:00:00+08:00';
    const ticket = {
      kind: 'leg',
      mode: 'flight',
      from: '北京',
      to: '上海',
      date: '2027-03-06',
      departTime: '08:30',
      arriveTime: '10:40',
    };
    const own = (await traveller.post('/bookings/elsewhere', { ...ticket, number: 'CA1501' })).body;
    const other = (await approver.post('/bookings/elsewhere', { ...ticket, number: 'ca 1501' })).body;
    expect((await stage(own, { kind: 'cancelled' })).status).toBe(409);
    const times = {
      FlightDeptimePlanDate: '2027-03-06 08:30:00',
      FlightArrtimePlanDate: '2027-03-06 10:40:00',
    };
    variflight.known.rows = [statusRow({ ...times, FlightState: '未知' })];
    await watch();
    await watch();
    expect([variflight.requests.length, await toldOf(own)]).toEqual([1, null]);

    const look = () => server.app.get(Watches).look('CA1501:2027-03-06:cn-beijing:cn-shanghai');
    variflight.known.rows = [];
    expect(await look()).toEqual({ againInMs: 2 * 3_600_000 });
    await watch();
    expect(await toldOf(own)).toBeNull();

    variflight.known.rows = [statusRow({ ...times, FlightState: '取消' })];
    await Promise.all([look(), look()]);
    await watch();
    expect(await toldOf(other, approver)).toMatchObject({
      ...{ kind: 'cancelled', alternative: null, sandbox: false },
      text: { en: expect.stringContaining('Variflight lists this flight on Sat 6 Mar as “取消”') },
    });
    expect(await bells(approver)).toHaveLength(1);
    const { conversationId, title } = await toldOf(other, approver);
    expect((await approver.get(`/conversations/${conversationId}`)).body.title).toContain(title.en);
    const { items } = (await admin.get('/travel-desk/tasks')).body;
    const tasks = items.filter(({ kind }) => kind === 'disruption').map(({ bookingId }) => bookingId);
    expect(tasks.sort()).toEqual([own.id, other.id].sort());
    expect((await read(own)).status).toBe('confirmed');
    now = '2027-03-06T08:31:00+08:00';
    expect(await look()).toBe('done');
  });

  it('is told of each time that it is brought forward, and goes to the desk when it is diverted', async () => {
    const ticket = {
      kind: 'leg',
      mode: 'flight',
      number: 'CA1519',
      from: '北京',
      to: '上海',
      date: '2027-03-06',
    };
    const times = { departTime: '20:00', arriveTime: '22:10' };
    const own = (await employee.post('/bookings/elsewhere', { ...ticket, ...times })).body;
    const hear = async (fields) => {
      const planned = {
        FlightDeptimePlanDate: '2027-03-06 20:00:00',
        FlightArrtimePlanDate: '2027-03-06 22:10:00',
      };
      variflight.known.rows = [statusRow({ FlightNo: 'CA1519', ...planned, ...fields })];
      await watch();
      await server.app.get(Watches).look('CA1519:2027-03-06:cn-beijing:cn-shanghai');
      await watch();
      const { items } = (await admin.get('/travel-desk/tasks')).body;
      const tasks = items.filter(({ bookingId }) => bookingId === own.id);
      return [(await toldOf(own, employee))?.title.en, (await bells(employee)).length, tasks.length];
    };
    const at = (clock) => hear({ FlightDeptimeReadyDate: `2027-03-06 ${clock}:00` });
    expect(await at('19:55')).toEqual([undefined, 0, 0]);
    expect(await at('19:20')).toEqual([expect.stringMatching(/40 min.* earlier/), 1, 0]);
    expect(await at('19:15')).toEqual([expect.stringMatching(/40 min.* earlier/), 1, 0]);
    expect(await at('18:00')).toEqual([expect.stringMatching(/2 h.* earlier/), 2, 0]);
    const left = { FlightDeptimeDate: '2027-03-06 18:00:00' };
    expect((await hear(left)).slice(1)).toEqual([2, 0]);
    expect(await hear({ ...left, FlightState: '备降' })).toEqual([expect.stringContaining('diverted'), 3, 1]);
  });
});

describe('a trip through Duffel', () => {
  const PASSPORT = {
    kind: 'passport',
    name: '李娜',
    number: 'E12345678',
    country: 'CN',
    sex: 'female',
    expiresOn: '2031-01-01',
    bornOn: '1990-05-06',
  };
  let trip, out, back;

  const ask = async (action) => {
    const message = { clientMessageId: randomUUID(), text: '退改', action };
    const { body } = await traveller.post(`/conversations/${trip.conversationId}/messages`, message);
    return dataOf(await traveller.finished(trip.conversationId, body.runId), 'confirmation.requested');
  };

  async function expectBooksToAgree(dollars: number) {
    const { items } = (await admin.get('/ledger/balances')).body;
    const expense = items.filter(({ account, sandbox }) => account === 'travel_expense' && !sandbox);
    expect(expense.map(({ balance }) => balance)).toEqual([{ amount: dollars.toFixed(2), currency: 'USD' }]);
    expect(duffel.book.spent).toBeCloseTo(dollars);
    expect(await server.app.get(Reconciler).now('2027-03-06')).toEqual({ differences: [], unchecked: [] });
  }

  it('is planned, asks for what Duffel needs, and is ordered once although one answer is 202', async () => {
    now = '2027-03-06T09:00:00+08:00';
    expect(await (await connect(server, 'duffel', duffel)).test()).toMatchObject({ passed: true });
    trip = await tripOf(traveller, '2027-03-15');
    const terms = {
      origin: '北京',
      destination: '伦敦',
      startDate: '2027-03-15',
      endDate: '2027-03-20',
      purpose: '参展',
    };
    const { body: request } = await traveller.post('/travel-requests', terms);
    for (const who of [approver, admin])
      await who.post(`/travel-requests/${request.id}/decision`, { decision: 'approve' });
    const plan = dataOf(await trip.say('3月15日从北京飞伦敦，3月19日回，不用订酒店'), 'plan.presented');
    const cheapest = plan.proposals.find(({ labels }) => labels.includes('cheapest'));
    expect(cheapest.legs.map(({ number, price }) => [number, price.amount, price.currency])).toEqual([
      ['ZZ937', '612.40', 'USD'],
      ['ZZ938', '590.10', 'USD'],
    ]);

    await traveller.post('/travellers/me/documents', PASSPORT);
    const blocked = dataOf(await trip.say('订最便宜的方案'), 'booking.blocked');
    expect(blocked).toMatchObject({
      needs: 'document',
      text: { en: expect.stringMatching(/surname.*mobile number/) },
    });
    await traveller.post('/travellers/me/documents', {
      ...PASSPORT,
      surname: 'LI',
      givenNames: 'NA',
      phone: '138 0013 8000',
    });
    const card = await trip.card('订最便宜的方案');
    expect(card).toMatchObject({ total: { amount: '8537.75', currency: 'CNY' }, sandbox: false });

    duffel.book.twists = [{ status: 202, acts: true }];
    duffel.book.unlisted = 1;
    await trip.answer(card);
    expect(await trip.settled()).toMatchObject({ status: 'done' });
    [out, back] = await Promise.all((await legsOf(trip)).map(read));
    expect([out.status, back.status, duffel.sent().length]).toEqual(['confirmed', 'confirmed', 2]);
    expect(duffel.book.orders.map(({ booking_reference }) => booking_reference).sort()).toEqual(
      [out.reference, back.reference].sort(),
    );
    expect(JSON.stringify(await trip.events())).not.toMatch(/E12345678|13800138000|1990-05-06/);
    await expectBooksToAgree(1202.5);
  });

  it('is changed twice, and the ledger moves by exactly what Duffel charges', async () => {
    for (const [service, due] of [
      ['ZZ856', 114.9],
      ['ZZ938', 100],
    ] as const) {
      const card = await ask({ type: 'change_booking', bookingId: back.id, service });
      back = await confirm(card.id, back, 'changed');
      await expectBooksToAgree(1202.5 + due);
    }
    expect(back.price).toEqual({ amount: '590.10', currency: 'USD' });
  });

  it('is named as the one supplier that could not be reconciled', async () => {
    duffel.trouble = 'garbage';
    const { unchecked } = await server.app.get(Reconciler).now('2027-03-06');
    duffel.trouble = null;
    expect(unchecked).toMatchObject([{ en: expect.stringMatching(/^Orders at Duffel: /) }]);
  });

  it('is read with its history in one piece, which no step can come between', async () => {
    const [bookings, database] = [server.app.get(Bookings), server.app.get(Database)];
    const spy = jest
      .spyOn(bookings, 'withHistory')
      .mockImplementationOnce(() =>
        database.query('SELECT xmax = pg_current_xact_id()::xid AS held FROM bookings WHERE id = $1', [
          out.id,
        ]),
      );
    const seen = await read(out);
    spy.mockRestore();
    expect(seen).toEqual({ held: true });
  });

  it('is not offered a flight that Variflight has as cancelled too', async () => {
    variflight.known.rows = [
      statusRow({
        ...{ FlightNo: 'ZZ856', FlightDepcode: 'LHR', FlightArrcode: 'PEK', FlightState: '取消' },
        ...{ FlightDeptimePlanDate: '2027-03-19 10:00:00', FlightArrtimePlanDate: '2027-03-20 04:00:00' },
      }),
    ];
    const booking = await server.app.get(Bookings).get(back.id);
    const trouble = { booking, report: {}, kind: 'cancelled', conversationId: trip.conversationId };
    const offered = async () => (await server.app.get(Alternatives).to(trouble))?.leg ?? {};
    expect(await offered()).not.toMatchObject({ number: 'ZZ856', date: '2027-03-19' });
    variflight.known.rows = [];
    expect(await offered()).toMatchObject({ number: 'ZZ856', date: '2027-03-19' });
  });

  it('is moved to another flight when Variflight reports a cancellation', async () => {
    now = addMinutes(out.item.depart, -20 * 60);
    const times = {
      FlightDeptimePlanDate: '2027-03-15 09:10:00',
      FlightArrtimePlanDate: '2027-03-15 12:25:00',
    };
    variflight.known.rows = [
      statusRow({ ...times, FlightNo: 'ZZ937', FlightArrcode: 'LHR', FlightState: '取消' }),
    ];
    await watch();
    const { alternative } = await toldOf(out);
    expect((await confirm(alternative.confirmationId, out, 'changed')).item.number).toBe('ZZ855');
    await expectBooksToAgree(1428.25);
  });

  it('is told of trouble even when no alternative can be looked for', async () => {
    const status = { state: 'cancelled', said: null, depart: back.item.depart, arrive: back.item.arrive };
    const report = {
      bookingId: back.id,
      flight: 'ZZ938:2027-03-19:gb-london:cn-beijing',
      status,
      source: { zh: '源', en: 'source' },
    };
    await server.app.get(Database).transaction(() => server.app.get(Alerts).weighUnaided(report));
    expect(await toldOf(back)).toMatchObject({ kind: 'cancelled', alternative: null });
  });

  it('is cancelled for the quoted refund, which also settles the desk’s task', async () => {
    const card = await ask({ type: 'cancel_bookings', bookingIds: [back.id] });
    expect(card.items[0].refund).toEqual({ amount: '470.10', currency: 'USD' });
    await confirm(card.id, back, 'cancelled');
    await expectBooksToAgree(958.15);
    const { items } = (await admin.get('/travel-desk/tasks')).body;
    expect(items.filter(({ bookingId }) => bookingId === back.id)).toEqual([]);
  });

  it('has left a trace id on every call to Duffel but the test of its connection', async () => {
    const untraced = `SELECT operation FROM supplier_calls WHERE service = 'duffel' AND trace_id IS NULL`;
    expect(await server.app.get(Database).query(untraced)).toEqual([{ operation: 'GET /air/airlines' }]);
  });
});
