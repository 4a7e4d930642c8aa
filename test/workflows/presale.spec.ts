import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { Clock, Database } from '#platform';
import { PROMPT_WHEN_ON_SALE } from '../../libs/purchases/kinds.js';
import { dataOf, tripOf } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { connect } from '../support/connections.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { startTuniu } from '../support/services/tuniu.js';

const DOCUMENT = { kind: 'national_id', name: '李娜', number: '11010519491231002X', phone: '13800000000' };
const AMPLE = { perMinute: 100, perDay: 1000, keptForBooking: 0 };

let now = SERVER_NOW;
let server, fake, connection, traveller, approver;

const query = (sql: string, ...values) => server.app.get(Database).query(sql, values);
const promptsWaiting = () =>
  query('SELECT id, payload FROM pending_work WHERE kind = $1 ORDER BY due_at', PROMPT_WHEN_ON_SALE.name);
const promptsIn = async (trip) =>
  (await trip.events()).filter(({ type }) => type === 'sales.opened').map(({ data }) => data);
const itemsOf = ({ items }) => items.map(({ item }) => item.date ?? item.kind);

async function goTo(moment: string) {
  now = moment;
  [traveller, approver] = await Promise.all(['colleague', 'approver'].map(server.signIn));
}

/** Pending work falls due on the database's clock, so it is told. */
async function runPromptsFor(date: string) {
  const due = async () => (await promptsWaiting()).filter(({ payload }) => payload.item.date === date);
  const ids = (await due()).map(({ id }) => id);
  expect(ids).not.toEqual([]);
  await query('UPDATE pending_work SET due_at = now() WHERE id = ANY($1)', ids);
  await eventually(async () => (await due()).length === 0);
}

async function planned(startDate: string, options?) {
  // A sign-in does not last the weeks that these trips wait.
  const current = new Proxy({}, { get: (_, name) => traveller[name].bind(traveller) });
  const trip = await tripOf(current, startDate, options);
  await trip.file(approver);
  return { trip, plan: await trip.plan() };
}

beforeAll(async () => {
  fake = await startTuniu();
  const environment = { TRIPDESK_EMBEDDED_ORDERS: 'true' };
  server = await startTestServer({ clock: new Clock(() => new Date(now)), environment });
  connection = await connect(server, 'tuniu', { address: fake.address, key: fake.key, quota: AMPLE });
  await goTo(SERVER_NOW);
  await traveller.post('/travellers/me/documents', DOCUMENT);
});
afterAll(async () => {
  await server.stop();
  await fake.close();
});

describe('a trip whose trains are not on sale yet', () => {
  let trip, dayTrip;

  it('has its hotel booked now, even with the day’s searches used up', async () => {
    let plan;
    ({ trip, plan } = await planned('2027-03-23'));
    expect(plan.proposals[0].legs.map(({ source }) => source.salesOpenOn)).toEqual([
      '2027-03-09',
      '2027-03-11',
    ]);
    now = '2027-03-01T09:40:00+08:00';
    await connection.change({ quota: { ...AMPLE, keptForBooking: AMPLE.perDay - fake.state.calls.length } });

    const card = await trip.card();
    expect([itemsOf(card), card.total]).toEqual([['stay'], card.items[0].price]);
    expect(card.notices.map(({ en }) => en).join()).toMatch(
      /goes on sale on Tue 9 Mar.*goes on sale on Thu 11 Mar/,
    );
    expect(await promptsWaiting()).toEqual([]);
    await trip.answer(card);
    await eventually(() => fake.state.orders.length > 0);
    const waits = await query(
      `SELECT round(extract(epoch FROM due_at - now()) / 3600)::integer AS hours
       FROM pending_work WHERE kind = $1 ORDER BY 1`,
      PROMPT_WHEN_ON_SALE.name,
    );
    // From 09:40 on 1 March to 08:00 on the 9th, and on the 11th.
    expect(waits).toEqual([{ hours: 190 }, { hours: 238 }]);
    await connection.change({ quota: AMPLE });
  });

  it('gets no card when it is nothing but trains', async () => {
    ({ trip: dayTrip } = await planned('2027-03-30', { nights: 0 }));
    for (let asked = 0; asked < 2; asked++) {
      expect(dataOf(await dayTrip.say('就订第一个方案'), 'booking.blocked')).toMatchObject({
        ...{ needs: 'patience', text: { zh: expect.stringContaining('3月16日 周二才开售') } },
      });
    }
  });

  it('is prompted on the day, and can then book that train alone', async () => {
    await goTo('2027-03-09T08:00:00+08:00');
    await query(`UPDATE pending_work SET due_at = now() WHERE kind = 'carry-on-purchase' AND claim IS NULL`);
    await trip.settled(['done']);
    await runPromptsFor('2027-03-23');
    const [{ item, wish }] = await promptsIn(trip);
    expect((await traveller.get('/notifications')).body.items).toContainEqual(
      expect.objectContaining({ kind: 'sales.opened', path: `/conversations/${trip.conversationId}` }),
    );

    const card = dataOf(await trip.press(wish), 'confirmation.requested');
    expect(card.items).toMatchObject([{ item }]);
    await trip.answer(card);
    await eventually(() => fake.state.orders.length > 1);
    expect(fake.state.orders.map(({ server }) => server)).toEqual(['hotel', 'train']);
  });

  it('is prompted once for each train, however often it was asked for', async () => {
    await goTo('2027-03-16T08:00:00+08:00');
    await runPromptsFor('2027-03-25');
    await runPromptsFor('2027-03-30');
    expect((await promptsIn(trip)).map(({ item }) => item.date)).toEqual(['2027-03-23', '2027-03-25']);
    expect((await promptsIn(dayTrip)).map(({ item }) => item.from.name.zh).sort()).toEqual(['上海', '北京']);
  });

  it('is not prompted once it has moved to other days', async () => {
    const { trip: moved } = await planned('2027-04-13', { nights: 0 });
    await moved.say('就订第一个方案');
    await moved.say('改成4月20日去，4月20日回');
    await runPromptsFor('2027-04-13');
    expect(await promptsIn(moved)).toEqual([]);
  });

  it('is prompted once to plan again when no train was listed to choose', async () => {
    fake.mood = 'empty';
    const { trip: unlisted, plan } = await planned('2027-04-27', { nights: 1 });
    expect([plan.status, JSON.stringify(plan.notices)]).toEqual([
      'infeasible',
      expect.stringContaining('prompted'),
    ]);
    await unlisted.say('重新规划行程');
    await runPromptsFor('2027-04-27');
    expect(await promptsIn(unlisted)).toMatchObject([
      { wish: null, text: { en: expect.stringContaining('Sales for Beijing → Shanghai on Tue 27 Apr') } },
    ]);
  });
});
