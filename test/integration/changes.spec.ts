import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { INVENTORY } from '../support/inventory.js';
import { startTestServer } from '../support/server.js';

const TRIP = '3月16日从北京去上海，17日上午10点在陆家嘴开会，3月18日回';
let server, colleague, approver;

beforeAll(async () => {
  server = await startTestServer({ environment: { TRIPDESK_INVENTORY: INVENTORY } });
  [colleague, approver] = await Promise.all([server.signIn('colleague'), server.signIn('approver')]);
});
afterAll(() => server?.stop());

const planIn = (events) => events.find(({ type }) => type === 'plan.presented').data;
const notices = (plan) => plan.notices.map(({ en }) => en).join();

test('a swap carries the revision: a repeat is taken once, and a stale tab is refused', async () => {
  const id = await colleague.newConversation();
  const first = planIn(await colleague.say(id, TRIP));
  const path = `/conversations/${id}/alternatives?planId=${first.id}&kind=stay&index=0`;
  const { items } = (await colleague.get(path)).body;
  expect(items.filter(({ current }) => current).map(({ offers }) => offers[0].id)).toEqual([
    first.proposals[0].stays[0].offerId,
  ]);
  expect((await approver.get(path)).status).toBe(404);
  expect((await colleague.get(`${path}&proposal=9`)).status).toBe(404);

  const dear = items.find(({ offers }) => offers[0].hotel.id === 'sh-2');
  const pins = [{ slot: { kind: 'stay', index: 0 }, offerIds: [dear.offers[0].id] }];
  const action = { type: 'set_pins', tripId: first.tripId, revision: first.revision, pins };
  const send = (clientMessageId) =>
    colleague.post(`/conversations/${id}/messages`, { clientMessageId, text: 'Swap', action });
  const { runId } = (await send('swap')).body;
  const second = planIn(await colleague.finished(id, runId));
  expect(second).toMatchObject({ revision: 2, changes: { priceDifference: dear.priceDifference } });

  expect(await send('swap')).toMatchObject({ status: 202, body: { runId } });
  const stale = { status: 409, body: { code: 'trip_changed' } };
  expect(await send(randomUUID())).toMatchObject(stale);
  expect(await colleague.get(path)).toMatchObject(stale);

  const again = '照上次去上海的安排，4月6日出发';
  const repeated = planIn(await colleague.say(await colleague.newConversation(), again));
  expect(repeated.proposals[0].stays[0]).toMatchObject({
    hotelId: 'sh-2',
    checkIn: '2027-04-06',
    checkOut: '2027-04-08',
  });
  const admin = await server.signIn('admin');
  expect(notices(planIn(await admin.say(await admin.newConversation(), again)))).toContain('no earlier trip');
});

test('a colleague is found by name or address', async () => {
  const id = await colleague.newConversation();
  const { brief, status } = planIn(await colleague.say(id, `${TRIP}，和示例经理一起`));
  expect([status, brief.companions]).toMatchObject(['planned', [{ name: '示例经理 Sample Manager' }]]);
  expect(planIn(await colleague.say(id, 'with Employee@example.com')).brief.travellers).toBe(3);
});

test('cities are suggested from the start of a name, or an airport code', async () => {
  const first = async (typed) =>
    (await colleague.get(`/cities?q=${encodeURIComponent(typed)}`)).body.items[0]?.id;
  expect(await Promise.all(['hangz', '哈尔', 'PVG', '%'].map(first))).toEqual([
    'cn-hangzhou',
    'cn-harbin',
    'cn-shanghai',
    undefined,
  ]);
});
