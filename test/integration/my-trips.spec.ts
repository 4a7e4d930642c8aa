import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { PastBookings } from '#bookings';
import { People } from '#people';
import { tripWithCard } from '../support/booking.js';
import { hire, planned, REQUEST, yuan } from '../support/requests.js';
import { startTestServer } from '../support/server.js';

let server, manager;

beforeAll(async () => {
  server = await startTestServer();
  manager = await hire(server, 'Manager', { roles: ['employee', 'approver'] });
});
afterAll(() => server?.stop());

const TICKET = {
  kind: 'leg',
  mode: 'train',
  number: 'g 9001',
  class: 'second',
  from: '北京',
  to: 'Shanghai',
  date: '2027-03-09',
  departTime: '07:00',
  arriveTime: '11:29',
  price: yuan(662),
};
const ROOM = { kind: 'stay', city: '上海', checkIn: '2027-03-09', checkOut: '2027-03-11' };

/** A new person, in a conversation of their own. */
async function traveller() {
  const client = await hire(server, 'Traveller', { managerId: manager.id });
  const id = await client.newConversation();
  const read = (events) => {
    expect(events.at(-1).data.outcome).toBe('done');
    const of = (type) => events.findLast((event) => event.type === type)?.data;
    const [reply, card, settled] = ['agent.replied', 'draft.shown', 'draft.settled'].map(of);
    return { of, reply: reply?.text, choices: reply?.choices, card, settled };
  };
  return Object.assign(client, {
    conversationId: id,
    chat: async (text) => read(await client.say(id, text)),
    async click(card, decision = 'confirm') {
      const action = { type: 'settle_draft', draftId: card.id, decision };
      const message = { clientMessageId: randomUUID(), text: 'Submit', action };
      return read(
        await client.finished(id, (await client.post(`/conversations/${id}/messages`, message)).body.runId),
      );
    },
    requests: async () => (await client.get('/travel-requests')).body.items,
    file: async (details = {}) => (await client.post('/travel-requests', { ...REQUEST, ...details })).body,
    record: async (booking) => (await client.post('/bookings/elsewhere', booking)).body,
  });
}

describe('in a conversation', () => {
  test('a request is asked for once, drafted, and filed only by a click, and only once', async () => {
    const me = await traveller();
    expect((await me.chat('帮我提一个去上海的出差申请')).reply).toBe('哪天出发，哪天回来，出差事由是什么？');
    expect((await me.chat('下周二去，周四回')).reply).toBe('出差事由是什么？');
    const first = (await me.chat('跟上海分公司对账')).card;
    expect(first.draft.preview.chain[0].approver.name).toBe('Manager');
    expect(first.draft.input).toMatchObject({ startDate: '2027-03-09', endDate: '2027-03-11' });
    expect((await me.chat('改成周五回，预计3000元')).card.draft.input).toMatchObject({
      endDate: '2027-03-12',
      purpose: '跟上海分公司对账',
      estimatedCost: yuan(3000),
    });
    const { reply, card } = await me.chat('确认，提交吧');
    expect(reply).toContain('请点卡片上的按钮');
    expect((await me.click(first)).settled.outcome).toBe('refused');
    expect(await me.requests()).toEqual([]);

    expect((await me.click(card)).settled.text.en).toBe('Submitted. It is with Manager.');
    const [{ id }] = await me.requests();
    await me.post(`/travel-requests/${id}/withdrawal`);
    expect((await me.click(card)).settled).toBeUndefined();
    expect(await me.requests()).toMatchObject([{ status: 'withdrawn', endDate: '2027-03-12' }]);
  });

  test('an identical request gets the status of the first, and a clashing one shows the conflict', async () => {
    const me = await traveller();
    await me.file({ purpose: 'a customer visit' });
    const same = await me.chat(
      'File a travel request to Shanghai from 9 March to 11 March for a customer visit',
    );
    expect(same.card).toBeUndefined();
    expect(same.settled.text.en).toMatch(/not filed again.*awaiting approval\. It is with Manager/);
    const { card } = await me.chat('File a travel request to Chengdu from 10 March to 12 March for an audit');
    expect(card.draft.preview.conflicts).toMatchObject([{ kind: 'overlap' }]);
    await me.click(card);
    expect((await me.chat('我的行程有冲突吗')).reply).toMatch(/上海.*重叠.*\n.*成都.*重叠/);
    expect((await me.chat('我有哪些出差')).of('trips.listed').items).toHaveLength(2);
  });

  test('a change or a withdrawal asks which request, and does not apply to one that has moved on', async () => {
    const me = await traveller();
    const shanghai = await me.file();
    const chengdu = await me.file({ destination: '成都', startDate: '2027-03-16', endDate: '2027-03-18' });
    await manager.post(`/travel-requests/${chengdu.id}/decision`, { decision: 'reject', comment: '改线上' });
    expect((await me.chat('去成都的申请批了吗')).reply).toMatch(/已驳回。审批人：Manager。意见：“改线上”$/);

    const stale = (await me.chat('把去上海的出差申请改到3月23日')).card;
    expect(stale.draft.input).toMatchObject({ startDate: '2027-03-23', endDate: '2027-03-25' });
    await me.request('PATCH', `/travel-requests/${shanghai.id}`, { revision: 1, travellers: 2 });
    expect((await me.click(stale)).settled.text.en).toContain('has changed since you saw it');
    await me.click((await me.chat('上海的出差申请延长一天')).card);

    const { choices } = await me.chat('撤回我的出差申请');
    expect(choices).toHaveLength(2);
    await me.click((await me.chat(choices[1])).card);
    expect((await me.get(`/travel-requests/${chengdu.id}`)).body.status).toBe('withdrawn');
    expect((await me.get(`/travel-requests/${shanghai.id}`)).body).toMatchObject({
      startDate: '2027-03-09',
      endDate: '2027-03-12',
      travellers: 2,
    });
  });

  test('a draft that is dropped, or left for a plan, files nothing', async () => {
    const me = await traveller();
    const { card } = await me.chat('提交出差申请，3月9日到11日去上海拜访客户');
    expect((await me.chat('算了')).settled.outcome).toBe('discarded');
    await me.click(card);
    expect((await me.chat('提交出差申请，3月9日到11日去上海拜访客户')).card).toBeDefined();
    expect((await me.chat('下周二去杭州，周三回')).of('plan.presented').status).toBe('planned');
    expect(await me.requests()).toEqual([]);
  });

  test('a booking made elsewhere is recorded, and a price that was not stated stays unknown', async () => {
    const me = await traveller();
    expect((await me.chat('我自己在携程订了3月9日去上海的高铁，帮我登记一下')).reply).toBe(
      '车次或航班号是多少？',
    );
    await me.click((await me.chat('G7，10:00-14:30，二等座')).card);
    await me.click((await me.chat('登记一下我自己订的上海全季酒店，3月9日入住，11日退房，共900元')).card);
    const { items } = (await me.get('/bookings')).body;
    expect(items.find(({ item }) => item.kind === 'leg')).toMatchObject({
      status: 'confirmed',
      price: null,
      item: { number: 'G7', class: 'second', arrive: '2027-03-09T14:30:00+08:00' },
    });
    expect(items.find(({ item }) => item.kind === 'stay')).toMatchObject({
      price: yuan(900),
      item: { hotel: '全季酒店', checkIn: '2027-03-09', checkOut: '2027-03-11' },
    });
  });
});

describe('a booking made elsewhere', () => {
  test('is kept once, arrives on the right day, and is its owner’s alone', async () => {
    const me = await traveller();
    const night = { ...TICKET, departTime: '23:57', arriveTime: '00:26' };
    const answers = await Promise.all([me.record(night), me.record(night)]);
    expect(answers.map(({ repeated }) => repeated).sort()).toEqual([false, true]);
    const [{ id, item }] = answers;
    expect(item).toMatchObject({ number: 'G9001', arrive: '2027-03-10T00:26:00+08:00' });
    const pacific = { mode: 'flight', number: 'MU583', from: '上海', to: 'Los Angeles', departTime: '13:00' };
    expect((await me.record({ ...TICKET, ...pacific, arriveTime: '09:00' })).item.arrive).toBe(
      '2027-03-09T09:00:00-08:00',
    );
    expect((await me.record({ ...ROOM, checkOut: ROOM.checkIn })).detail).toMatch(/^checkOut: /);
    expect((await me.record({ ...TICKET, price: yuan(-1) })).detail).toMatch(/^price: /);

    expect((await manager.get(`/my-trips/${id}`)).status).toBe(404);
    expect((await manager.request('DELETE', `/bookings/${id}`)).status).toBe(404);
    expect((await me.request('DELETE', `/bookings/${id}`)).status).toBe(204);
    expect((await me.get(`/bookings/${id}`)).status).toBe(404);
  });

  test('clashes with another trip, even on the day before, but never with its own', async () => {
    const me = await traveller();
    await me.record({ ...TICKET, to: '成都', date: '2027-03-08', departTime: '14:00', arriveTime: '22:00' });
    const conflicts = async (details) =>
      (await me.post('/travel-requests/preview', { ...REQUEST, ...details })).body.conflicts;
    expect(await conflicts({})).toMatchObject([{ kind: 'unreachable' }]);
    expect(await conflicts({ destination: '成都', startDate: '2027-03-08' })).toEqual([]);
  });

  test('is planned around, and no longer once it is removed', async () => {
    const me = await traveller();
    const held = [await me.record(TICKET), await me.record(ROOM)];
    const plan = await planned(me, me.conversationId, '3月9日去上海，3月11日回');
    const [{ legs, stays, total, review }] = plan.proposals;
    expect(legs).toMatchObject([{ number: 'G9001', booked: true }, { booked: false }]);
    expect([stays, total]).toEqual([[], legs[1].price]);
    expect(review.dimensions.find(({ name }) => name === 'timing').verdict).toBe('pass');

    const { id } = await me.file();
    expect((await me.get('/my-trips')).body.items).toMatchObject([{ id, stage: 'submitted', confirmed: 2 }]);
    const { items } = (await me.get(`/my-trips/${held[0].id}`)).body;
    expect(items.map(({ item, state }) => `${item.kind} ${state}`)).toEqual([
      'leg confirmed',
      'stay confirmed',
      'leg draft',
    ]);

    for (const booking of held) await me.request('DELETE', `/bookings/${booking.id}`);
    const [again] = (await planned(me, me.conversationId, '改成3月12日回')).proposals;
    expect([again.legs[0].booked, again.stays.length]).toEqual([false, 1]);
  });
});

test('a trip’s items await confirmation with their card, and are confirmed once they are bought', async () => {
  const [colleague, approver] = await Promise.all([server.signIn('colleague'), server.signIn('approver')]);
  const { trip, requestId, card } = await tripWithCard(colleague, approver, '2027-03-16');
  const states = async () =>
    (await colleague.get(`/my-trips/${requestId}`)).body.items.map(({ state }) => state);
  expect(await states()).toEqual(Array(3).fill('awaiting_confirmation'));
  await trip.answer(card);
  await trip.settled();
  expect(await states()).toEqual(Array(3).fill('confirmed'));
  expect((await colleague.get('/my-trips')).body.items).toMatchObject([
    { id: requestId, confirmed: 3, sandbox: true },
  ]);
});

test('the sample trips are listed page by page, and only an admin can replay them', async () => {
  const [employee, colleague, admin] = await Promise.all(
    ['employee', 'colleague', 'admin'].map((who) => server.signIn(who)),
  );
  const first = (await employee.get('/my-trips?when=past&limit=2')).body;
  const second = (await employee.get(`/my-trips?when=past&cursor=${first.next}`)).body;
  expect(
    [...first.items, ...second.items].map(({ destinations: [city], sample }) => [city.name.en, sample]),
  ).toEqual([
    ['Shenzhen', true],
    ['Chengdu', true],
    ['Guangzhou', true],
  ]);
  expect(first.items[0].cost).toEqual(yuan(2 * 1280 + 2 * 568));
  expect((await colleague.get('/my-trips?when=past')).body.items).toEqual([]);

  const replayedBy = async (client) => {
    const caller = await server.app.get(People).actingFor((await client.get('/me')).body.id);
    return server.app.get(PastBookings).trips(caller, '2026-03-01', '2027-03-01');
  };
  expect((await replayedBy(admin)).map(({ rides, stays }) => [rides.length, stays.length])).toEqual(
    Array(5).fill([2, 1]),
  );
  await expect(replayedBy(employee)).rejects.toMatchObject({ status: 403 });
});
