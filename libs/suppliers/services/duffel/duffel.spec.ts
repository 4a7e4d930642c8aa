import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { Money } from '#travel';
import { CONTRACT_NOW, lineTo, serviceContract } from '../../../../test/support/services/contract.js';
import { startDuffel } from '../../../../test/support/services/duffel.js';
import { openLine, replay } from '../../index.js';
import { enquiring } from '../../layer/trace.js';
import { duffel } from './duffel.js';

const flights = (from, to, date = '2027-03-09') =>
  ({ kind: 'transport', from: findCity(from), to: findCity(to), date, mode: null }) as const;
const QUERY = flights('北京', '伦敦');
const usd = (amount) => Money.of(amount, 'USD');
const LI_NA = {
  ...{ name: '李娜', phone: '13800138000', email: 'li.na@example.com' },
  document: {
    ...{ kind: 'passport', number: 'E12345678', country: 'CN', expiresOn: '2031-01-01' },
    ...{ bornOn: '1990-05-06', sex: 'female', surname: 'LI', givenNames: 'NA' },
  },
};

serviceContract({ service: duffel, start: startDuffel, query: QUERY });

describe('Duffel', () => {
  let fake, supplier, ordering, calls, time;
  const connect = () => {
    const line = openLine({
      ...{ service: duffel, address: fake.address, key: fake.key, options: {}, now: () => new Date(time) },
      log: { record: async (call) => void calls.push(call) },
      sleep: async (ms) => void (time += ms),
    });
    supplier = duffel.open(line).supplier;
    ordering = supplier.ordering;
  };
  beforeEach(async () => {
    [calls, time] = [[], Date.parse(CONTRACT_NOW)];
    fake = await startDuffel(() => new Date(time));
    connect();
  });
  afterEach(() => fake.close());

  const itemOn = async (number = 'ZZ937', quantity = 1) => {
    const { offers } = await supplier.search(QUERY);
    const offer = offers.find((each) => each.number === number && each.class === 'economy');
    return { kind: 'transport', offer, quantity };
  };
  const requestFor = (item, key = 'key-1') => ({
    ...{ key, item, price: item.offer.price.times(item.quantity) },
    travellers: Array(item.quantity).fill(LI_NA),
  });
  const bought = async (key?) => (await ordering.order(requestFor(await itemOn(), key))).order;

  describe('searching', () => {
    it('gives each flight’s lowest fare by cabin, in its own currency and zones, and names what is left out', async () => {
      const { offers, notice } = await supplier.search(flights('伦敦', '北京'));
      expect(offers.map((offer) => `${offer.number} ${offer.class} ${offer.price.format('en')}`)).toEqual([
        ...['ZZ938 economy US$590.10', 'ZZ938 business US$2,360.40'],
        ...['ZZ856 economy US$655', 'ZZ856 business US$2,620'],
      ]);
      expect(offers[0]).toMatchObject({
        ...{ depart: '2027-03-09T17:40:00+00:00', arrive: '2027-03-10T11:30:00+08:00' },
        source: { sandbox: false, expiresAt: '2027-03-01T01:20:00+00:00' },
      });
      expect(notice.en).toContain('change of plane are left out');
    });

    it('asks for each airport where a city’s code is also an airport’s, and gives a flight once', async () => {
      const { offers } = await supplier.search(flights('上海', '伦敦'));
      expect(fake.requests.map(({ body }) => body.data.slices[0].origin).sort()).toEqual(['PVG', 'SHA']);
      expect(offers.map(({ number }) => number)).toEqual(['ZZ849', 'ZZ849']);
    });

    it('says that asking again may complete it, when one airport’s search met a passing fault', async () => {
      const send = async (url, init) =>
        init.body.includes('"SHA"') ? new Response('{}', { status: 503 }) : fetch(url, init);
      const { search } = duffel.open(lineTo(duffel, fake, { fetchFor: () => send })).supplier;
      const result = await search(flights('上海', '伦敦'));
      expect(result).toMatchObject({ status: 'partial', retryable: true, offers: [{ number: 'ZZ849' }, {}] });
    });

    it('is not asked about the mainland or trains', () => {
      const queries = [flights('北京', '上海'), { ...QUERY, mode: 'train' }, flights('北京', '香港')];
      expect(queries.map(supplier.covers)).toEqual([false, false, true]);
    });

    it('marks a test key’s offers as sandbox, and never buys one for real', async () => {
      [fake.key, fake.book.live] = ['duffel_test_marker', false];
      connect();
      const item = await itemOn();
      expect([supplier.sandbox, item.offer.source.sandbox]).toEqual([true, true]);
      fake.book.live = true;
      expect(await ordering.order(requestFor(item))).toEqual({ kind: 'sold_out' });
      expect(fake.sent()).toEqual([]);
    });

    it('can be replayed from the log, and leaves the environment alone', async () => {
      const { env } = process;
      const result = await enquiring({ kind: 'search', query: QUERY }, () => supplier.search(QUERY));
      fake.trouble = 500;
      const replayed = await replay(duffel, { address: fake.address, options: {} }, calls);
      const seen = ({ offers }) => offers.map((offer) => ({ ...offer, source: offer.source.sandbox }));
      expect(seen(replayed.result)).toEqual(seen(result));
      expect(process.env).toBe(env);
    });
  });

  describe('ordering', () => {
    it('prices and buys for the whole party, and logs nothing personal', async () => {
      const item = await itemOn('ZZ937', 2);
      expect(await supplier.reprice(item)).toMatchObject({
        price: usd('1224.80'),
        terms: { feeNow: usd(120) },
      });
      expect(await ordering.order(requestFor(item))).toMatchObject({
        kind: 'ticketed',
        order: { key: 'key-1', price: usd('1224.80'), item: { offer: { id: item.offer.id }, quantity: 2 } },
      });
      expect(fake.book.orders[0].passengers[1]).toMatchObject({
        ...{
          family_name: 'LI',
          given_name: 'NA',
          gender: 'f',
          born_on: '1990-05-06',
          phone_number: '+8613800138000',
        },
        identity_documents: [{ unique_identifier: 'E12345678' }],
      });
      expect(JSON.stringify(calls)).not.toMatch(/E12345678|13800138000|1990-05-06|li\.na@|marker-key/);
    });

    it.each([
      ['repriced', () => (fake.book.surcharge = -0.01)],
      ['sold_out', () => (fake.book.soldOut = ['0937'])],
      ['not_sent', () => (fake.trouble = 500)],
      ['refused', (request) => (request.travellers = [{ ...LI_NA, phone: '02080160509' }])],
    ])('answers %s without sending an order (%#)', async (kind, spoil) => {
      const request = requestFor(await itemOn());
      spoil(request);
      expect(await ordering.order(request)).toMatchObject({ kind });
      expect(fake.sent()).toEqual([]);
    });

    it.each([
      [200, undefined, true, 'unconfirmed'],
      [202, undefined, true, 'unconfirmed'],
      [202, undefined, false, 'unconfirmed'],
      [422, 'offer_expired', false, 'sold_out'],
      [422, 'offer_no_longer_available', false, 'sold_out'],
      [422, 'insufficient_balance', false, 'refused'],
      [422, 'order_creation_already_attempted', true, 'unconfirmed'],
      [500, 'internal_server_error', true, 'unconfirmed'],
      [502, 'airline_unknown', true, 'unconfirmed'],
      [502, 'order_not_created', false, 'refused'],
      [503, 'service_unavailable', false, 'not_sent'],
      [504, 'airline_timeout', false, 'not_sent'],
      [504, undefined, true, 'unconfirmed'],
      ['hang_up', undefined, true, 'unconfirmed'],
    ])(
      'sends once, after %s %s (booked: %s) says %s, and finds it by its key',
      async (status, code, acts, kind) => {
        fake.book.twists = [{ status, code, acts }];
        expect(await ordering.order(requestFor(await itemOn()))).toMatchObject({ kind });
        expect(fake.sent()).toHaveLength(1);
        expect(await ordering.lookUp({ key: 'key-1' })).toMatchObject({ kind: acts ? 'found' : 'none' });
      },
    );

    it('sends again after a 429, once the limit has reset', async () => {
      fake.book.twists = [{ status: 429, code: 'rate_limit_exceeded', acts: false }];
      expect(await bought()).toMatchObject({ status: 'ticketed' });
      expect([fake.book.orders.length, time - Date.parse(CONTRACT_NOW)]).toEqual([1, 30_000]);
    });

    it('takes a timeout for unknown', async () => {
      fake.book.twists = [{ status: 'stall', acts: true }];
      const [request, deadline] = [requestFor(await itemOn()), new AbortController()];
      const outcome = ordering.order(request, deadline.signal);
      while (fake.sent().length === 0) await fake.nextRequest();
      deadline.abort();
      expect(await outcome).toMatchObject({ kind: 'unconfirmed' });
      expect(fake.book.orders).toHaveLength(1);
    });

    it('pages to an old order, past those that others placed on the account', async () => {
      const { id } = await bought('old');
      fake.book.orders.unshift({ id: 'ord_a', metadata: null }, { id: 'ord_b', metadata: {} });
      time += 3_600_000;
      await bought('new');
      expect(await ordering.lookUp({ key: 'old' })).toMatchObject({ order: { id } });
      expect(await ordering.lookUp({ orderId: 'ord_404' })).toEqual({ kind: 'none' });
      expect((await ordering.listOrders()).orders).toHaveLength(2);
      expect(await ordering.listOrders(new Date(time).toISOString())).toMatchObject({
        orders: [{ key: 'new' }],
      });
    });
  });

  describe('changing and cancelling', () => {
    it('quotes without altering anything, and then does exactly what was quoted', async () => {
      const { id } = await bought();
      const later = await itemOn('ZZ855');
      const { quote } = await ordering.quoteChange(id, later);
      expect(quote).toMatchObject({ fee: usd(50), due: usd('125.75'), price: usd('688.15') });
      expect(fake.sent()).toHaveLength(1);
      expect(await ordering.change({ key: 'c', quote })).toMatchObject({
        kind: 'changed',
        order: { item: { offer: { id: later.offer.id } } },
      });
      const { order, refund } = await ordering.cancel({
        key: 'x',
        ...(await ordering.quoteCancellation(id)),
      });
      expect([refund, order.charged.minus(order.refunded)]).toEqual([usd('568.15'), usd(170)]);
      expect(fake.book.spent).toBeCloseTo(170);
      expect(await ordering.quoteCancellation(id)).toMatchObject({ kind: 'refused' });
    });

    it('has no change onto a flight that the airline does not offer', async () => {
      const [{ id }, later] = [await bought(), await itemOn('ZZ855')];
      fake.book.soldOut = ['0855'];
      expect(await ordering.quoteChange(id, later)).toEqual({ kind: 'sold_out' });
    });

    it.each([
      ['an unknown refund', () => (fake.book.refund = { refund_amount: null })],
      ['a refund in credits', () => (fake.book.refund = { refund_to: 'airline_credits' })],
      ['an order that the API cannot cancel', () => (fake.book.orders[0].available_actions = ['change'])],
    ])('leaves %s to a person', async (_, spoil) => {
      const { id } = await bought();
      spoil();
      expect(await ordering.quoteCancellation(id)).toMatchObject({ kind: 'refused', byHand: true });
    });

    it('shows on the order a cancellation whose answer was lost, and refuses a lapsed quote', async () => {
      const { id } = await bought();
      const lapsed = await ordering.quoteCancellation(id);
      time += 3_600_000;
      expect(await ordering.cancel({ key: 'a', ...lapsed })).toMatchObject({ kind: 'refused' });
      fake.book.twists = [{ status: 'hang_up', acts: true }];
      const outcome = await ordering.cancel({ key: 'b', ...(await ordering.quoteCancellation(id)) });
      expect(outcome).toMatchObject({ kind: 'unconfirmed' });
      expect(await ordering.lookUp({ orderId: id })).toMatchObject({ order: { status: 'cancelled' } });
    });
  });
});
