import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { Clock, Database } from '#platform';
import { addDays, addMinutes } from '#travel';
import { Altering } from '../../libs/aftersales/carrying-out/altering.js';
import { Withdrawals } from '../../libs/aftersales/withdrawals.js';
import { dataOf, tripOf, tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { payExcessOver, paymentOf } from '../support/payments.js';
import { hire } from '../support/requests.js';
import { sandboxOf } from '../support/sandbox.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';

let now = SERVER_NOW;
let server, sandbox, traveller, approver, admin;
let nextStart = '2027-03-15';

async function travelTo(instant: string) {
  now = instant;
  [traveller, approver, admin] = await Promise.all(['colleague', 'approver', 'admin'].map(server.signIn));
}

beforeAll(async () => {
  server = await startTestServer({ clock: new Clock(() => new Date(now)) });
  sandbox = await sandboxOf(server);
}, 120_000);
afterEach(() => sandbox.behave({ stableKey: true, lookUp: true, cancel: true, change: true }));
afterAll(() => server.stop());

const minor = ({ amount }) => Math.round(Number(amount) * 100);
const replyIn = (run) => dataOf(run, 'agent.replied');
const read = async ({ id }) => (await traveller.get(`/bookings/${id}`)).body;
const answer = ({ id }, decision = 'confirm') => traveller.post(`/confirmations/${id}`, { decision });

function cardIn(run) {
  const card = dataOf(run, 'confirmation.requested');
  if (!card) throw new Error(`No card came: ${replyIn(run)?.text}`);
  return card;
}

async function newChat() {
  const id = await traveller.newConversation();
  return {
    id,
    say: (text: string) => traveller.say(id, text),
    async press(action) {
      const message = { clientMessageId: randomUUID(), text: '退改', action };
      const { body } = await traveller.post(`/conversations/${id}/messages`, message);
      return traveller.finished(id, body.runId);
    },
  };
}

/** The clock moves on with each trip, so that it is the traveller's only one. It is `daysAhead` away. */
async function bookedTrip({ daysAhead = 4, wishes = '坐高铁', keepClock = false } = {}) {
  const startDate = nextStart;
  nextStart = addDays(startDate, 14);
  if (!keepClock) await travelTo(`${addDays(startDate, -daysAhead)}T09:00:00+08:00`);
  const { trip, requestId, card } = await tripWithCard(traveller, approver, startDate, { wishes });
  await trip.answer(card);
  await trip.settled();
  const bookings = await trip.bookings();
  const [out, back] = bookings
    .filter(({ item }) => item.kind === 'leg')
    .sort((a, b) => a.item.date.localeCompare(b.item.date));
  return { trip, requestId, startDate, out, back, room: bookings.find(({ item }) => item.kind === 'stay') };
}

function after(booking, step: string, text = /./) {
  return eventually(async () => {
    const last = (await read(booking)).history.at(-1);
    return last.step === step && text.test(last.text.en) && read(booking);
  });
}

async function orderOf({ id }) {
  return (await sandbox.orders()).find(({ sentKey }) => sentKey === id);
}

const requestOf = async (id) => (await traveller.get(`/travel-requests/${id}`)).body;

async function restored({ id, revision, status, endDate, cost }) {
  const request = await eventually(async () => {
    const seen = await requestOf(id);
    return seen.revision > revision && /back as it was/.test(seen.history.at(-1).text.en) && seen;
  });
  expect(request).toMatchObject({ status, endDate, cost });
  return request;
}

async function taskFor({ id }) {
  return (await admin.get('/travel-desk/tasks')).body.items.find(({ bookingId }) => bookingId === id);
}

describe('cancelling', () => {
  it('quotes first, and cancels once at the quoted fee however many clicks come', async () => {
    const { trip, back, out } = await bookedTrip();
    const chat = await newChat();
    const card = cardIn(await chat.say('把返程票退了'));
    const [{ fee, refund, bookingId }] = card.items;
    expect([card.kind, card.items.length, bookingId]).toEqual(['cancellation', 1, back.id]);
    expect(minor(fee)).toBe(Math.round((minor(back.price) * 5) / 5000) * 50);
    expect([minor(fee) + minor(refund), minor(card.total)]).toEqual([minor(back.price), -minor(refund)]);
    expect(cardIn(await chat.say('确认')).id).toBe(card.id);
    expect((await orderOf(back)).status).toBe('ticketed');

    const rival = cardIn(await trip.say('把返程票退了'));
    const answers = await Promise.all(
      [card, rival].flatMap((each) => [answer(each), answer(each), answer(each)]),
    );
    expect(answers.filter(({ body }) => body.repeated === false)).toHaveLength(1);
    const { history } = await after(back, 'cancelled');
    expect(history.filter(({ step }) => step === 'cancelled')).toHaveLength(1);
    expect(await orderOf(back)).toMatchObject({ status: 'cancelled', refunded: refund });
    expect((await read(out)).status).toBe('confirmed');
    expect(dataOf(await trip.events(), 'booking.updated').step).toBe('cancelled');

    const stranger = await server.signIn('employee');
    const message = {
      clientMessageId: randomUUID(),
      text: '退',
      action: { type: 'cancel_bookings', bookingIds: [out.id] },
    };
    const refused = await stranger.post(
      `/conversations/${await stranger.newConversation()}/messages`,
      message,
    );
    expect(refused.status).toBe(404);
  });

  it('voids the card when the fee has moved into another band', async () => {
    const { out } = await bookedTrip();
    await travelTo(addMinutes(out.item.depart, -48 * 60 - 2));
    const card = cardIn(await (await newChat()).press({ type: 'cancel_bookings', bookingIds: [out.id] }));
    now = addMinutes(now, 4);
    const { status, body } = await answer(card);
    expect([status, body.code]).toEqual([409, 'confirmation_void']);
    expect((await traveller.get(`/confirmations/${card.id}`)).body.text.en).toMatch(/the fee is now/);
    expect((await orderOf(out)).status).toBe('ticketed');
  });

  it('leaves to the travel desk what the supplier cannot cancel or change', async () => {
    const { room, back } = await bookedTrip();
    await sandbox.behave({ cancel: false, change: false });
    const chat = await newChat();
    const card = cardIn(await chat.say('cancel my hotel'));
    expect(card.items).toMatchObject([{ via: 'travel_desk', fee: null, refund: null }]);
    await answer(card);
    expect((await after(room, 'cancellation_referred')).status).toBe('confirmed');
    expect(replyIn(await chat.say('cancel my hotel')).text).toMatch(/travel desk is already/);
    const fee = { amount: '20.00', currency: 'CNY' };
    await admin.post(`/travel-desk/tasks/${(await taskFor(room)).id}/resolution`, { outcome: 'done', fee });
    expect((await read(room)).status).toBe('cancelled');

    const change = cardIn(
      await chat.press({ type: 'change_booking', bookingId: back.id, towards: 'earlier' }),
    );
    await answer(change);
    expect((await after(back, 'change_referred')).item).toEqual(back.item);
    const resolution = { outcome: 'done', fee, price: back.price, reference: 'E123' };
    await admin.post(`/travel-desk/tasks/${(await taskFor(back)).id}/resolution`, resolution);
    expect(await read(back)).toMatchObject({ item: change.items[0].item, reference: 'E123' });
    expect(dataOf(await traveller.events(chat.id), 'booking.updated').step).toBe('changed');
  });

  it('sends what was booked elsewhere to the travel desk, which may fail', async () => {
    await travelTo(`${nextStart}T09:00:00+08:00`);
    const stay = {
      kind: 'stay',
      city: '杭州',
      checkIn: addDays(nextStart, 1),
      checkOut: addDays(nextStart, 2),
    };
    nextStart = addDays(nextStart, 14);
    const { body: booking } = await traveller.post('/bookings/elsewhere', stay);
    await answer(cardIn(await (await newChat()).say('取消杭州的酒店')));
    await after(booking, 'cancellation_referred');
    expect((await traveller.request('DELETE', `/bookings/${booking.id}`)).status).toBe(409);
    await admin.post(`/travel-desk/tasks/${(await taskFor(booking)).id}/resolution`, { outcome: 'not_done' });
    expect((await after(booking, 'kept')).status).toBe('confirmed');
  });

  it('offers to cancel the whole trip when its request is withdrawn', async () => {
    const { trip, requestId, out, back, room } = await bookedTrip();
    await traveller.post(`/travel-requests/${requestId}/withdrawal`, {});
    const card = await eventually(async () => {
      const last = dataOf(await trip.events(), 'confirmation.requested');
      return last.kind === 'cancellation' && last;
    });
    expect(card.items.map(({ bookingId }) => bookingId)).toEqual([out.id, room.id, back.id]);
    expect((await read(out)).status).toBe('confirmed');
    expect(replyIn(await trip.say('多待一天')).text).toMatch(/只能取消/);
    await answer(card);
    for (const booking of [out, room, back]) await after(booking, 'cancelled');
  });
});

it('offers to cancel to a traveller who has no conversation', async () => {
  const person = await hire(server, 'silent', { managerId: (await approver.get('/me')).body.id });
  const [startDate, endDate] = [addDays(now.slice(0, 10), 20), addDays(now.slice(0, 10), 21)];
  const terms = { origin: '北京', destination: '杭州', startDate, endDate, purpose: '培训' };
  const { id } = (await person.post('/travel-requests', terms)).body;
  await person.post('/bookings/elsewhere', {
    kind: 'stay',
    city: '杭州',
    checkIn: startDate,
    checkOut: endDate,
    requestId: id,
  });
  await person.post(`/travel-requests/${id}/withdrawal`, {});
  const card = await eventually(async () => {
    const [chat] = (await person.get('/conversations')).body.items;
    return chat && dataOf(await person.events(chat.id), 'confirmation.requested');
  });
  expect(card.kind).toBe('cancellation');
});

describe('a lost answer', () => {
  it('is looked up, and with no look-up goes to the desk and is never sent again', async () => {
    const { out, back, room } = await bookedTrip();
    const chat = await newChat();
    const [lookedUp, blind] = [await orderOf(back), await orderOf(out)];
    await sandbox.behave({ stableKey: false });
    await sandbox.dropAnswers('change', { times: 1 });
    const card = cardIn(await chat.press({ type: 'change_booking', bookingId: back.id, towards: 'earlier' }));
    await answer(card);
    expect((await after(back, 'changed')).item).toEqual(card.items[0].item);
    const changed = (await sandbox.orders()).find(({ id }) => id === lookedUp.id);
    expect(minor(changed.charged) - minor(changed.refunded)).toBe(minor(back.price) + minor(card.total));

    await sandbox.behave({ stableKey: false, lookUp: false });
    await sandbox.dropRequests('cancel', { times: 1 });
    await answer(cardIn(await chat.press({ type: 'cancel_bookings', bookingIds: [out.id, room.id] })));
    await after(room, 'cancelled');
    expect((await after(out, 'cancellation_referred', /may or may not/)).status).toBe('confirmed');
    expect((await sandbox.orders()).find(({ id }) => id === blind.id).status).toBe('ticketed');
  });
});

describe('changing', () => {
  it('asks which and to when, and warns of a meeting that the new train misses', async () => {
    const day = `${Number(nextStart.slice(5, 7))}月${Number(nextStart.slice(8))}日`;
    const { trip, out, back } = await bookedTrip({ wishes: `坐高铁，${day}下午3点在陆家嘴开会` });
    expect(replyIn(await trip.say('我要改签')).choices).toHaveLength(2);
    expect(replyIn(await trip.say('去程')).text).toMatch(/什么时候/);
    const late = cardIn(await trip.say('下午'));
    expect(late.items[0]).toMatchObject({ action: 'change', replaces: out.item });
    expect(late.notices[0].en).toMatch(/does not fit the meeting/);
    expect(replyIn(await trip.say('把返程改签到商务座')).text).toMatch(/政策/);

    expect(replyIn(await trip.say('回程改坐飞机')).text).toMatch(/不能改签/);
    await trip.say('上海的住宿标准是多少');
    const morning = cardIn(await trip.say('把返程改到上午'));
    const { number, depart } = morning.items[0].item;
    expect(depart.slice(11, 16) <= '12:00').toBe(true);
    const named = cardIn(await trip.say(`返程改签到${number}`));
    expect((await answer(morning)).status).toBe(409);
    await answer(named);
    expect((await after(back, 'changed')).item.number).toBe(number);
    expect((await orderOf(back)).item.offer.number).toBe(number);
    expect(replyIn(await trip.say('返程改签到晚上')).text).toMatch(/只能改签一次/);
  });

  it('quotes a day more as ticket, night and request on one card, keeping the used ride', async () => {
    const { requestId, startDate, out, back, room } = await bookedTrip();
    await travelTo(`${addDays(startDate, 1)}T10:00:00+08:00`);
    const card = cardIn(await (await newChat()).say('多待一天'));
    const lastDay = addDays(startDate, 3);
    expect(card.items).toMatchObject([
      { bookingId: back.id, item: { date: lastDay } },
      { bookingId: room.id, item: { checkIn: room.item.checkIn, checkOut: lastDay } },
    ]);
    expect(card.notices.map(({ en }) => en).join()).toMatch(/no new approval/);
    await answer(card);
    await after(room, 'changed');
    const orders = await Promise.all([back, room].map(orderOf));
    const paid = orders.reduce((sum, order) => sum + minor(order.charged) - minor(order.refunded), 0);
    expect(paid).toBe(minor(back.price) + minor(room.price) + minor(card.total));
    expect((await traveller.get(`/travel-requests/${requestId}`)).body).toMatchObject({
      status: 'approved',
      endDate: lastDay,
    });
    expect((await read(out)).history.at(-1).step).toBe('issued');
  });

  it('holds a change beyond the tolerance until it is approved, and drops it when it is rejected', async () => {
    const { trip, requestId, startDate, back, room } = await bookedTrip();
    const decide = (decision) =>
      approver.post(`/travel-requests/${requestId}/decision`, { decision, comment: '已阅' });
    const card = cardIn(await trip.say('多待三天'));
    expect(card.notices.map(({ en }) => en).join()).toMatch(/beyond the tolerance.*needs approval/);
    await answer(card);
    await decide('reject');
    expect((await after(room, 'kept', /not approved/)).item).toEqual(room.item);

    await answer(cardIn(await trip.say('多待两天')));
    await after(back, 'kept', /once the amended request is approved/);
    expect((await orderOf(back)).item.offer.depart).toBe(back.item.depart);
    await decide('approve');
    expect((await after(room, 'changed')).item.checkOut).toBe(addDays(startDate, 4));
  });

  it('leaves the nights and the request as they were when the ticket sells out after the click', async () => {
    const { trip, back, room, requestId } = await bookedTrip();
    const before = await requestOf(requestId);
    const card = cardIn(await trip.say('多待一天'));
    const { date, number } = card.items[0].item;
    const wanted = (await orderOf(back)).item.offer.id.replace(
      `${back.item.date}:${back.item.number}`,
      `${date}:${number}`,
    );
    await sandbox.stall('change', { beforeMs: 1000, times: 1 });
    await answer(card);
    await sandbox.sellOut(wanted);
    await after(back, 'kept', /sold out/);
    expect((await after(room, 'kept', /ticket was not changed/)).item).toEqual(room.item);
    await restored(before);
  });

  it('takes back an amendment that the travel desk could not act on, or whose change was dropped', async () => {
    const { trip, back, room, requestId } = await bookedTrip();
    const before = await requestOf(requestId);
    await sandbox.behave({ change: false });
    const longer = { type: 'change_booking', bookingId: room.id, checkOut: addDays(room.item.checkOut, 1) };
    await answer(cardIn(await (await newChat()).press(longer)));
    await after(room, 'change_referred');
    await admin.post(`/travel-desk/tasks/${(await taskFor(room)).id}/resolution`, { outcome: 'not_done' });
    const again = await restored(before);

    await sandbox.behave({ change: true });
    await answer(cardIn(await trip.say('多待三天')));
    await answer(cardIn(await trip.say('多待两天')));
    expect((await requestOf(requestId)).status).toBe('submitted');
    await answer(cardIn(await trip.say('把返程票退了')));
    await after(back, 'cancelled');
    await restored(again);
    const { items } = (await approver.get('/approvals?state=waiting')).body;
    expect(items.filter((item) => item.requestId === requestId)).toEqual([]);
  });

  it('never says that a change which may have been sent was not made', async () => {
    const { trip, back, requestId } = await bookedTrip();
    const card = cardIn(await trip.say('多待两天'));
    await answer(card);
    await sandbox.dropRequests('change', { times: 2 });
    await approver.post(`/travel-requests/${requestId}/decision`, { decision: 'approve' });
    const sent = 'SELECT 1 FROM order_attempts WHERE booking_id = $1 AND quote IS NOT NULL';
    await eventually(async () => (await server.app.get(Database).query(sent, [back.id])).length > 0);
    await traveller.post(`/travel-requests/${requestId}/withdrawal`, {});
    await server.app.get(Altering).giveUp(card.id);
    await after(back, 'change_referred', /may or may not/);
  });

  it('puts someone who missed the train on the next that they can board', async () => {
    const { out } = await bookedTrip();
    await travelTo(addMinutes(out.item.depart, 10));
    const card = cardIn(await (await newChat()).say('没赶上车'));
    const [{ bookingId, item }] = card.items;
    expect(bookingId).toBe(out.id);
    expect(Date.parse(item.depart)).toBeGreaterThan(Date.parse(now));
    await answer(card);
    expect((await after(out, 'changed')).item).toEqual(item);
  });

  it('asks when several trips fit, and leaves a plan that is not booked to the planner', async () => {
    await bookedTrip();
    const second = await bookedTrip({ keepClock: true });
    const chat = await newChat();
    const { choices } = replyIn(await chat.say('stay one more day'));
    expect(choices).toHaveLength(2);
    expect(cardIn(await chat.say(choices[1])).items[0].bookingId).toBe(second.back.id);

    const unbooked = await tripOf(traveller, nextStart);
    await unbooked.file(approver);
    await unbooked.plan();
    await unbooked.card();
    const plan = dataOf(await unbooked.say('多待一天'), 'plan.presented');
    expect(plan.brief.legs[1].date).toBe(addDays(nextStart, 3));
  });
});

describe('nights that follow a ticket at the travel desk', () => {
  const fee = { amount: '0.00', currency: 'CNY' };
  const close = async (ticket, outcome) =>
    admin.post(`/travel-desk/tasks/${(await taskFor(ticket)).id}/resolution`, {
      ...{ outcome, fee, price: ticket.price, reference: 'E1' },
    });

  /** The hotel can be changed here, and the ticket, whose order has no number, cannot. */
  async function byHand() {
    const booked = await bookedTrip();
    await server.app
      .get(Database)
      .query('UPDATE bookings SET order_id = NULL WHERE id = $1', [booked.back.id]);
    async function dayMore() {
      const card = cardIn(await booked.trip.say('多待一天'));
      expect(card.items.map(({ via }) => via)).toEqual(['travel_desk', 'supplier']);
      await answer(card);
      await after(booked.room, 'kept', /once the travel desk has changed the ticket/);
      return card;
    }
    return { ...booked, dayMore };
  }

  it('wait for it, stay when it is not changed, and move when it is', async () => {
    const { back, room, requestId, dayMore } = await byHand();
    const before = await requestOf(requestId);
    await server.app.get(Altering).giveUp((await dayMore()).id);
    await close(back, 'not_done');
    await after(room, 'kept', /ticket was not changed/);
    expect((await orderOf(room)).item.checkOut).toBe(room.item.checkOut);
    await restored(before);

    await dayMore();
    await close(back, 'done');
    await after(room, 'changed');
    expect((await orderOf(room)).item.checkOut).toBe(addDays(room.item.checkOut, 1));
  });

  it('are offered afresh when their price moves meanwhile, and give way to a newer card', async () => {
    const { trip, back, room, dayMore } = await byHand();
    const first = await dayMore();
    const offerId = (await orderOf(room)).item.offer.id;
    await sandbox.reprice(offerId, 5);
    await close(back, 'done');
    await after(room, 'kept', /figures have changed.*no longer fits/);
    const fresh = await eventually(async () => {
      const last = dataOf(await trip.events(), 'confirmation.requested');
      return last.id !== first.id && last;
    });
    await answer(fresh);
    expect((await after(room, 'changed')).item).toEqual(first.items[1].item);
    await sandbox.reprice(offerId, 0);

    const chat = await newChat();
    await answer(
      cardIn(await chat.press({ type: 'change_booking', bookingId: back.id, date: back.item.date })),
    );
    await after(room, 'kept', /once the travel desk/);
    await answer(cardIn(await chat.press({ type: 'cancel_bookings', bookingIds: [room.id] })));
    await after(room, 'cancelled');
  });
});

describe('a night that another booking holds', () => {
  it('voids a change onto it, and gets no new quote', async () => {
    const { room } = await bookedTrip();
    const chat = await newChat();
    const [checkIn, checkOut] = [room.item.checkOut, addDays(room.item.checkOut, 1)];
    const extend = () => chat.press({ type: 'change_booking', bookingId: room.id, checkOut });
    const card = cardIn(await extend());
    await traveller.post('/bookings/elsewhere', { kind: 'stay', city: '上海', checkIn, checkOut });
    expect((await answer(card)).body).toMatchObject({
      code: 'confirmation_void',
      detail: expect.stringContaining('would then overlap'),
    });
    expect(replyIn(await extend()).text).toMatch(/重复/);
  });
});

describe('a personal share', () => {
  it('grows with an added night, and comes back when the room is cancelled', async () => {
    const startDate = addDays(nextStart, 14);
    await travelTo(`${addDays(startDate, -4)}T09:00:00+08:00`);
    await payExcessOver(admin, 100);
    const { trip, card } = await tripWithCard(traveller, approver, startDate);
    await trip.answer(card);
    await traveller.post(`/payments/${(await paymentOf(trip)).id}/sandbox-payment`, {});
    await trip.settled(['done']);
    const room = (await trip.bookings()).find(({ item }) => item.kind === 'stay');
    const ownPart = ({ payers }) => minor(payers.find(({ payer }) => payer === 'traveller').amount);

    const longer = cardIn(await trip.say('多待一天'));
    await answer(longer);
    const { price, personalShare } = await after(room, 'changed');
    expect(ownPart(longer)).toBe(minor(price) - minor(room.price) - 100_00);
    expect(minor(personalShare)).toBe(minor(room.personalShare) + ownPart(longer));

    const cancellation = cardIn(await trip.say('取消酒店'));
    expect(ownPart(cancellation)).toBe(-minor(personalShare));
    await answer(cancellation);
    const payment = await paymentOf(trip, ({ refunds }) => refunds.at(-1)?.status === 'refunded');
    expect(payment.refunds.map(({ amount }) => amount)).toEqual([room.personalShare]);
  });

  it('that is paid after the request was withdrawn still brings the offer to cancel', async () => {
    const startDate = addDays(nextStart, 28);
    await travelTo(`${addDays(startDate, -4)}T09:00:00+08:00`);
    await payExcessOver(admin, 90);
    const { trip, card, requestId } = await tripWithCard(traveller, approver, startDate);
    await trip.answer(card);
    await traveller.post(`/travel-requests/${requestId}/withdrawal`, {});
    expect(await server.app.get(Withdrawals).offer(requestId)).not.toBe('done');
    await traveller.post(`/payments/${(await paymentOf(trip)).id}/sandbox-payment`, {});
    const offer = await eventually(async () => {
      const last = dataOf(await trip.events(), 'confirmation.requested');
      return last.kind === 'cancellation' && last;
    });
    expect(offer.items).toHaveLength(3);
  });
});
