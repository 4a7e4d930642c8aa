import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { priceOf } from '#suppliers';
import {
  requestFor,
  rides,
  rooms,
  steeredSandbox,
  TRAVELLER,
  yuan,
} from '../../../test/support/sandbox-orders.js';

async function withTrains() {
  const sandbox = await steeredSandbox();
  const [train, other] = await rides(sandbox.supplier);
  const seatsLeft = async ({ offer }) =>
    (await rides(sandbox.supplier, { least: 0 })).find((ride) => ride.offer.id === offer.id).offer.seatsLeft;
  const buy = async (item, key = 'key') => (await sandbox.ordering.order(requestFor(item, key))).order;
  return { ...sandbox, train, other, seatsLeft, buy };
}

describe('ordering from the sandbox', () => {
  it('reprices an item for all its nights and rooms, with its free deadline', async () => {
    const { supplier } = await steeredSandbox();
    const room = (await rooms(supplier)).find(({ offer }) => offer.hotel.stars === 3);
    const [first, second] = room.offer.nights;
    expect(await supplier.reprice({ ...room, quantity: 2 })).toMatchObject({
      kind: 'priced',
      price: first.price.plus(second.price).times(2),
      terms: { freeUntil: '2027-03-16T18:00:00+08:00', feeNow: yuan(0) },
    });
  });

  it('issues a ticket with the seat wished for, and keeps no whole document number', async () => {
    const { ordering, controls, train, seatsLeft } = await withTrains();
    const loyalty = { programme: 'rail', number: '77' };
    const travellers = [
      { ...TRAVELLER, seat: 'window', loyalty },
      { ...TRAVELLER, seat: 'aisle' },
    ];
    const outcome = await ordering.order({ ...requestFor({ ...train, quantity: 2 }, 'key'), travellers });
    expect(outcome).toMatchObject({
      kind: 'ticketed',
      order: {
        charged: train.offer.price.times(2),
        seats: [expect.stringMatching(/A$/), expect.stringMatching(/C$/)],
      },
    });
    expect(await seatsLeft(train)).toBe(train.offer.seatsLeft - 2);
    const [kept] = await controls.orders();
    expect(kept.travellers[0]).toEqual({
      name: TRAVELLER.name,
      seat: 'window',
      loyalty,
      documentEnd: '1234',
    });
  });

  it('makes one order for twenty sends of one key, and refuses that key for anything else', async () => {
    const { ordering, controls, train, other } = await withTrains();
    const outcomes = await Promise.all(
      Array.from({ length: 20 }, () => ordering.order(requestFor(train, 'key'))),
    );
    expect(new Set(outcomes.map(({ order }) => order.id)).size).toBe(1);
    expect((await ordering.order(requestFor(other, 'key'))).kind).toBe('refused');
    expect(await controls.orders()).toHaveLength(1);
  });

  it.each([30, -30])('buys nothing when the price has moved by %d yuan', async (by) => {
    const { ordering, controls, train } = await withTrains();
    await controls.reprice(train.offer.id, by);
    expect(await ordering.order(requestFor(train, 'key'))).toMatchObject({
      kind: 'repriced',
      price: train.offer.price.plus(yuan(by)),
    });
    expect(await controls.orders()).toEqual([]);
  });

  it('does not let a late first send buy what its repeat was told is sold out', async () => {
    const { ordering, controls, train, seatsLeft } = await withTrains();
    await controls.sellOut(train.offer.id);
    expect(await seatsLeft(train)).toBe(0);
    expect((await ordering.order(requestFor(train, 'key'))).kind).toBe('sold_out');
    await controls.sellOut(train.offer.id, false);
    expect((await ordering.order(requestFor(train, 'key'))).kind).toBe('sold_out');
    expect((await ordering.order(requestFor(train, 'new key'))).kind).toBe('ticketed');
  });

  it('sells nothing that has left or does not exist', async () => {
    const { supplier, time, train } = await withTrains();
    const [room] = await rooms(supplier);
    for (const id of ['G1', 'sandbox:transport:cn-beijing:cn-shanghai:soon:G1:second']) {
      expect((await supplier.reprice({ ...train, offer: { ...train.offer, id } })).kind).toBe('sold_out');
    }
    time.now = '2027-03-17T01:00:00+08:00';
    expect((await supplier.reprice(room)).kind).toBe('priced');
    time.now = train.offer.depart;
    expect((await supplier.reprice(train)).kind).toBe('sold_out');
    expect((await supplier.reprice(room)).kind).toBe('sold_out');
  });

  it('refuses a ticket without the right travellers and documents', async () => {
    const { supplier, ordering, train } = await withTrains();
    const [abroad] = await rides(supplier, { mode: 'flight', to: 'Tokyo' });
    const reasonFor = async (item, key, travellers) =>
      (await ordering.order({ ...requestFor(item, key), travellers })).reason.en;
    expect(await reasonFor(train, 'a', [TRAVELLER, TRAVELLER])).toContain('number of seats');
    expect(await reasonFor(train, 'b', [{ ...TRAVELLER, document: null }])).toContain('identity document');
    expect(await reasonFor(abroad, 'c', [TRAVELLER])).toContain('passport');
  });

  it('takes rooms only on the nights that were ordered', async () => {
    const { supplier, buy } = await withTrains();
    const [room] = await rooms(supplier);
    await buy({ ...room, quantity: room.offer.roomsLeft });
    expect((await supplier.reprice({ ...room, checkIn: '2027-03-17', checkOut: '2027-03-19' })).kind).toBe(
      'sold_out',
    );
    expect((await supplier.reprice({ ...room, checkIn: '2027-03-18', checkOut: '2027-03-19' })).kind).toBe(
      'priced',
    );
  });

  it('lists every order across pages, or those altered since a time', async () => {
    const { supplier, ordering, time, buy } = await withTrains();
    const trains = await rides(supplier, { least: 30 });
    const orders = [];
    for (let turn = 0; turn < 201; turn++)
      orders.push(await buy(trains[turn % trains.length], `key ${turn}`));
    expect(new Set((await ordering.listOrders()).orders.map(({ id }) => id)).size).toBe(201);
    time.now = '2027-03-02T09:00:00+08:00';
    await ordering.cancel({ key: 'undo', ...(await ordering.quoteCancellation(orders[7].id)) });
    expect((await ordering.listOrders(time.now)).orders).toMatchObject([
      { id: orders[7].id, status: 'cancelled' },
    ]);
  });
});

describe('a sandbox that loses calls', () => {
  it('leaves a dropped answer and a dropped request unconfirmed, and a look-up tells them apart', async () => {
    const { ordering, controls, train } = await withTrains();
    await controls.dropAnswers('order');
    expect((await ordering.order(requestFor(train, 'a'))).kind).toBe('unconfirmed');
    await controls.dropRequests('order');
    expect((await ordering.order(requestFor(train, 'b'))).kind).toBe('unconfirmed');
    expect(await ordering.lookUp({ key: 'b' })).toEqual({ kind: 'none' });
    const { order } = await ordering.lookUp({ key: 'a' });
    expect(await ordering.order(requestFor(train, 'a'))).toEqual({ kind: 'ticketed', order });
  });

  it('strikes only the offer that a fault names', async () => {
    const { ordering, controls, train, other } = await withTrains();
    await controls.dropAnswers('order', { offerId: other.offer.id, times: 2 });
    const kinds = [];
    for (const item of [train, other, other, other])
      kinds.push((await ordering.order(requestFor(item, item.offer.id))).kind);
    expect(kinds).toEqual(['ticketed', 'unconfirmed', 'unconfirmed', 'ticketed']);
  });

  it('leaves a stall past the deadline unconfirmed, and still makes the order', async () => {
    const { supplier, ordering, controls, train } = await withTrains();
    await controls.stall('order', { afterMs: 600_000 });
    expect((await ordering.order(requestFor(train, 'key'), AbortSignal.timeout(50))).kind).toBe(
      'unconfirmed',
    );
    expect((await ordering.lookUp({ key: 'key' })).kind).toBe('found');
    await supplier.close();
    expect((await ordering.order(requestFor(train, 'key'))).kind).toBe('unconfirmed');
  });

  it('makes a second order for a second send when it runs without keys', async () => {
    const { ordering, controls, train, buy } = await withTrains();
    await controls.behave({ stableKey: false, lookUp: false });
    expect(await ordering.capabilities(train)).toMatchObject({
      stableKey: false,
      lookUp: false,
      cancel: true,
    });
    expect((await buy(train)).id).not.toBe((await buy(train)).id);
    expect((await ordering.lookUp({ key: 'key' })).kind).toBe('unconfirmed');
    expect((await ordering.listOrders()).reason.en).toContain('no way to look');
    expect(await controls.orders()).toMatchObject(Array(2).fill({ key: null, sentKey: 'key' }));
  });
});

describe("the sandbox's payment links", () => {
  it('issues only once the link is paid', async () => {
    const { ordering, controls, train, buy } = await withTrains();
    await controls.behave({ payment: 'link' });
    const order = await buy(train);
    expect(order).toMatchObject({ status: 'awaiting_payment', locator: null, charged: yuan(0) });
    expect(order.paymentLink.payBy).toBe('2027-03-01T09:30:00+08:00');
    expect((await ordering.quoteCancellation(order.id)).quote).toMatchObject({
      fee: yuan(0),
      refund: yuan(0),
    });
    expect([await controls.pay(order.id), await controls.pay(order.id)]).toEqual([true, false]);
    expect((await ordering.lookUp({ orderId: order.id })).order).toMatchObject({
      status: 'ticketed',
      charged: order.price,
    });
  });

  it('lets an unpaid order expire, and returns its seat', async () => {
    const { ordering, controls, time, train, buy, seatsLeft } = await withTrains();
    await controls.behave({ payment: 'link' });
    const order = await buy(train);
    expect(await seatsLeft(train)).toBe(train.offer.seatsLeft - 1);
    time.now = '2027-03-01T09:31:00+08:00';
    expect(await controls.pay(order.id)).toBe(false);
    expect((await ordering.lookUp({ key: 'key' })).order.status).toBe('expired');
    expect(await seatsLeft(train)).toBe(train.offer.seatsLeft);
  });
});

describe('cancelling and changing at the sandbox', () => {
  it('refunds once, though the answer is lost and the request sent again', async () => {
    const { ordering, controls, train, buy, seatsLeft } = await withTrains();
    const { quote } = await ordering.quoteCancellation((await buy(train)).id);
    await controls.dropAnswers('cancel');
    expect((await ordering.cancel({ key: 'undo', quote })).kind).toBe('unconfirmed');
    expect(await ordering.cancel({ key: 'undo', quote })).toMatchObject({
      kind: 'cancelled',
      refund: train.offer.price,
    });
    expect((await ordering.cancel({ key: 'undo again', quote })).kind).toBe('refused');
    expect(await controls.orders()).toMatchObject([{ status: 'cancelled', refunded: train.offer.price }]);
    expect(await seatsLeft(train)).toBe(train.offer.seatsLeft);
  });

  it('leaves the order standing when the fee or fare is no longer as quoted', async () => {
    const { ordering, controls, time, train, other, buy } = await withTrains();
    const order = await buy(train);
    const [cancelling, changing] = [
      await ordering.quoteCancellation(order.id),
      await ordering.quoteChange(order.id, other),
    ];
    time.now = '2027-03-15T09:00:00+08:00';
    await controls.reprice(other.offer.id, 10);
    expect((await ordering.cancel({ key: 'undo', ...cancelling })).kind).toBe('repriced');
    expect((await ordering.change({ key: 'move', ...changing })).kind).toBe('repriced');
    expect((await ordering.lookUp({ key: 'key' })).order).toEqual(order);
  });

  it('moves a seat to another train once, however often it is asked', async () => {
    const { ordering, train, other, buy, seatsLeft } = await withTrains();
    const order = await buy(train);
    const { quote } = await ordering.quoteChange(order.id, other);
    const [one, two] = await Promise.all([1, 2].map(() => ordering.change({ key: 'move', quote })));
    expect(one).toEqual(two);
    expect(one.order.charged.minus(one.order.refunded)).toEqual(other.offer.price);
    expect([await seatsLeft(train), await seatsLeft(other)]).toEqual([
      train.offer.seatsLeft,
      other.offer.seatsLeft - 1,
    ]);
    expect((await ordering.quoteChange(order.id, train)).reason.en).toContain('only once');
  });

  it('adds a night to a stay under way in a full hotel, at the old price for the nights kept', async () => {
    const { supplier, ordering, controls, time, buy } = await withTrains();
    const [room] = await rooms(supplier, { checkOut: '2027-03-19' });
    const stay = { ...room, checkOut: '2027-03-18', quantity: room.offer.roomsLeft };
    const order = await buy(stay);
    time.now = '2027-03-17T20:00:00+08:00';
    await controls.reprice(room.offer.id, 50);
    const { quote } = await ordering.quoteChange(order.id, { ...stay, checkOut: '2027-03-19' });
    expect(quote).toMatchObject({
      fee: yuan(0),
      due: room.offer.nights[2].price.plus(yuan(50)).times(stay.quantity),
    });
    const changed = (await ordering.change({ key: 'longer', quote })).order;
    expect(changed).toMatchObject({ locator: order.locator, charged: priceOf(changed.item) });
  });

  it('refuses when it plays a supplier with no such call', async () => {
    const { ordering, controls, train, other, buy } = await withTrains();
    const order = await buy(train);
    const { quote } = await ordering.quoteCancellation(order.id);
    await controls.behave({ cancel: false, change: false });
    expect((await ordering.cancel({ key: 'undo', quote })).kind).toBe('refused');
    expect((await ordering.quoteChange(order.id, other)).kind).toBe('refused');
  });

  it('keeps just the fees after any changes and a cancellation, and returns all stock', async () => {
    const step = fc.record({ hours: fc.nat(120), ride: fc.nat(30) });
    const property = fc.asyncProperty(
      fc.constantFrom('train', 'flight'),
      fc.array(step, { maxLength: 3 }),
      async (mode, steps) => {
        const { supplier, ordering, time, buy } = await withTrains();
        const search = async () => [
          ...(await rides(supplier, { mode })),
          ...(await rides(supplier, { mode, date: '2027-03-20' })),
        ];
        const before = await search();
        const { id } = await buy({ ...before[0], quantity: 2 });
        let fees = yuan(0);
        for (const [turn, { hours, ride }] of steps.entries()) {
          time.now = new Date(Date.parse(time.now) + hours * 3_600_000).toISOString();
          const { quote } = await ordering.quoteChange(id, { ...before[ride % before.length], quantity: 2 });
          if (quote) fees = fees.plus((await ordering.change({ key: `move ${turn}`, quote })).fee);
        }
        const { order, fee } = await ordering.cancel({
          key: 'undo',
          ...(await ordering.quoteCancellation(id)),
        });
        expect(order.charged.minus(order.refunded)).toEqual(fees.plus(fee));
        const seats = (all) => all.map(({ offer }) => offer.seatsLeft);
        expect(seats(await search())).toEqual(seats(before));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 20 });
  });
});
