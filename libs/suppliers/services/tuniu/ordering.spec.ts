import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { lineTo } from '../../../../test/support/services/contract.js';
import { startTuniu } from '../../../../test/support/services/tuniu.js';
import { orderOutcomeSchema } from '../../ordering/outcomes.js';
import { NotSent } from '../service.js';
import { tuniu as service } from './index.js';
import { guestName } from './rooms.js';

const [from, to] = [findCity('北京'), findCity('上海')];
const dates = { checkIn: '2027-03-09', checkOut: '2027-03-11' };
const ID = '110101199003070011';
const traveller = { name: '张伟', phone: '+8613800000000', document: { kind: 'national_id', number: ID } };
const ORDER_TOOLS = { train: 'bookTrain', flight: 'saveOrder', room: 'tuniuHotelCreateOrder' };

let fake, supplier, withheld;
beforeEach(async () => {
  [fake, withheld] = [await startTuniu(), null];
  const send = (url, init) =>
    withheld && init.body.includes(withheld)
      ? Promise.reject(new NotSent({ zh: '额度已用完。', en: 'The quota is spent.' }))
      : fetch(url, init);
  supplier = service.open(lineTo(service, fake, { fetchFor: () => send })).supplier;
});
afterEach(() => fake.close());

async function listed(what, quantity = 1) {
  const query =
    what === 'room'
      ? { kind: 'room', city: to, ...dates }
      : { kind: 'transport', from, to, date: '2027-03-09', mode: what };
  const offer = (await supplier.search(query)).offers.find(({ seatsLeft }) => seatsLeft !== 0);
  return { kind: offer.kind, offer, quantity, ...(what === 'room' && dates) };
}
async function requestFor(what, travellers = [traveller]) {
  const { item, price } = await supplier.reprice(await listed(what, travellers.length));
  return { key: 'one', item, price, travellers };
}
const sends = (what) => fake.state.calls.filter(({ name }) => name === ORDER_TOOLS[what]).length;

describe.each([
  ['train', '930.00'],
  ['flight', '840.00'],
  ['room', '796.00'],
])('an order for a %s', (what, amount) => {
  it('waits for its payment link', async () => {
    const request = await requestFor(what);
    const outcome = await supplier.ordering.order(request);
    expect(orderOutcomeSchema.parse(JSON.parse(JSON.stringify(outcome)))).toMatchObject({
      kind: 'awaiting_payment',
      order: { id: '1300000001', price: { amount }, paymentLink: { payBy: '2027-03-01T09:30:00+08:00' } },
    });
    expect(await supplier.ordering.capabilities(request.item)).toMatchObject({
      ...{ stableKey: false, lookUp: false, cancel: what === 'train', change: false, payment: 'link' },
    });
  });

  it('is not sent at another price, or when it is sold out', async () => {
    const request = await requestFor(what);
    fake.state.surcharge = -1;
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'repriced' });
    fake.state.soldOut = true;
    expect(await supplier.ordering.order(request)).toEqual({ kind: 'sold_out' });
    expect(sends(what)).toBe(0);
  });

  it('is unconfirmed when its answer is lost, or names no order', async () => {
    const request = await requestFor(what);
    fake.state.loseAnswerTo = ORDER_TOOLS[what];
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'unconfirmed' });
    fake.state.overrides[ORDER_TOOLS[what]] = { successCode: true, success: true, orderId: 'null' };
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'unconfirmed' });
    expect(sends(what)).toBe(2);
  });

  it('is refused by either flag, without repeating an ID number', async () => {
    const request = await requestFor(what);
    for (const refusal of [
      { successCode: false, errorMessage: `${ID}未核验` },
      { success: false, msg: `${ID}未核验` },
    ]) {
      fake.state.overrides[ORDER_TOOLS[what]] = refusal;
      expect(await supplier.ordering.order(request)).toMatchObject({
        kind: 'refused',
        reason: { en: 'Tuniu refused: ***未核验' },
      });
    }
  });

  it('was not sent when the quota or a fault stops it first', async () => {
    const request = await requestFor(what);
    withheld = ORDER_TOOLS[what];
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'not_sent', retryable: true });
    [withheld, fake.trouble] = [null, 503];
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'not_sent', retryable: true });
  });

  it('is left to a person without a mainland mobile number', async () => {
    const request = await requestFor(what, [{ ...traveller, phone: '+447700900000' }]);
    expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'not_sent', retryable: false });
  });
});

it.each(['flight', 'room'])('renews a stale quote for a %s, once', async (what) => {
  const request = await requestFor(what);
  fake.state.staleQuotes = 3;
  expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'refused' });
  expect(await supplier.ordering.order(request)).toMatchObject({ kind: 'awaiting_payment' });
  expect([sends(what), fake.state.orders.length]).toEqual([4, 1]);
});

it('searches again for a flight when Tuniu has forgotten the search', async () => {
  const item = await listed('flight');
  fake.forgetSearches();
  expect(await supplier.reprice(item)).toMatchObject({ kind: 'priced', price: item.offer.price });
  fake.forgetSearches();
  fake.mood = 'empty';
  expect(await supplier.reprice(item)).toEqual({ kind: 'sold_out' });
});

it.each(['train', 'flight'])('does not price a %s that has been retimed', async (what) => {
  const item = await listed(what);
  const offer = { ...item.offer, depart: '2027-03-09T05:00:00+08:00' };
  expect(await supplier.reprice({ ...item, offer })).toEqual({ kind: 'sold_out' });
});

it('does not call a train sold out before its sales open', async () => {
  const item = await listed('train');
  Object.assign(fake.state, { saleStatusId: 2, soldOut: true });
  expect(await supplier.reprice(item)).toMatchObject({
    reason: { en: expect.stringContaining('not on sale yet') },
  });
});

describe("a room's rate", () => {
  it.each([
    ['one night', () => 1],
    ['the stay', (nights) => nights],
    ['all rooms', (_, rooms) => rooms],
    ['all nights and rooms', (nights, rooms) => nights * rooms],
  ])('gives the same total when it covers %s', async (_, rateCovers) => {
    fake.state.rateCovers = rateCovers;
    const { item, price, terms } = await supplier.reprice(await listed('room', 3));
    expect(terms.text.en).toContain('may be out if the nights differ');
    expect([item.offer.room, item.offer.source.indicative, price.amount]).toEqual([
      '大床房',
      undefined,
      '2388.00',
    ]);
  });

  it('is called an estimate, and not ordered, when no reading fits', async () => {
    fake.state.rateCovers = (nights) => (nights > 1 ? 1.4 : 1);
    const { item, price, terms } = await supplier.reprice(await listed('room'));
    expect(terms.text.en).toContain('estimated');
    const outcome = await supplier.ordering.order({ key: 'one', item, price, travellers: [traveller] });
    expect([outcome.kind, outcome.retryable, sends('room')]).toEqual(['not_sent', false, 0]);
  });

  it("is another room's when the listed room is gone", async () => {
    fake.state.soldOut = true;
    expect((await supplier.reprice(await listed('room'))).item.offer.room).toBe('双床房');
  });
});

it.each([
  ['张伟', '张', '伟'],
  ['欧阳娜', '欧阳', '娜'],
  ['ZHANG/WEI', 'ZHANG', 'WEI'],
  ['Mary Ann Lee', 'Lee', 'Mary Ann'],
])('splits the name %s', (name, lastName, firstName) => {
  expect(guestName(name)).toEqual({ firstName, lastName });
});

describe('a placed order', () => {
  async function placed(what) {
    const request = await requestFor(what);
    const { order } = await supplier.ordering.order(request);
    return { orderId: order.id, ordering: supplier.ordering.about(request.item) };
  }

  it('is followed to its ticket, if it is for a train', async () => {
    const { orderId, ordering } = await placed('train');
    expect((await ordering.lookUp({ orderId })).order).toMatchObject({
      status: 'awaiting_payment',
      charged: { minor: 0 },
    });
    fake.state.pay(orderId);
    expect((await ordering.lookUp({ orderId })).order).toMatchObject({
      status: 'ticketed',
      charged: { minor: 93000 },
    });
    fake.state.orders[0].statusName = '购票失败';
    expect(await ordering.lookUp({ orderId })).toMatchObject({ kind: 'unconfirmed', byHand: true });
    fake.trouble = 503;
    expect(await ordering.lookUp({ orderId })).not.toHaveProperty('byHand');
  });

  it('is cancelled free while it is unpaid', async () => {
    const { orderId, ordering } = await placed('train');
    const { quote } = await ordering.quoteCancellation(orderId);
    expect(await ordering.cancel({ key: 'two', quote })).toMatchObject({
      kind: 'cancelled',
      fee: { minor: 0 },
    });
    expect((await ordering.lookUp({ orderId })).order.status).toBe('cancelled');
  });

  it('is left to a person once it is paid, even since the quote', async () => {
    const { orderId, ordering } = await placed('train');
    const { quote } = await ordering.quoteCancellation(orderId);
    fake.state.pay(orderId);
    expect(await ordering.cancel({ key: 'two', quote })).toMatchObject({ kind: 'refused' });
    expect(await ordering.quoteCancellation(orderId)).toMatchObject({ kind: 'refused', byHand: true });
    expect(fake.state.orders[0].statusName).toBe('购票成功');
  });

  it.each(['flight', 'room'])('costs no call to follow or cancel, if it is for a %s', async (what) => {
    const { orderId, ordering } = await placed(what);
    fake.requests.length = 0;
    expect(await ordering.lookUp({ orderId })).toMatchObject({ kind: 'unconfirmed' });
    expect(await ordering.quoteCancellation(orderId)).toMatchObject({ byHand: true });
    expect(fake.requests).toEqual([]);
  });
});
