import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { replayLine, SERVICES } from '#suppliers';
import { Money, type Query } from '#travel';
import { DOWN, testLayer } from '../../../test/support/layer.js';
import {
  flight,
  north,
  room,
  SHANGHAI,
  THURSDAY,
  train,
  TUESDAY,
  yuan,
} from '../../../test/support/travel.js';

const [from, to] = [findCity('北京'), findCity('上海')];
const RIDES: Query = { kind: 'transport', from, to, date: TUESDAY, mode: null };
const ROOMS: Query = { kind: 'room', city: to, checkIn: TUESDAY, checkOut: THURSDAY };
const READER = { ordering: null, unofficial: true };
const idsOf = ({ offers }) => offers.map(({ id }) => id);
const settle = () => new Promise(setImmediate);

describe('merging', () => {
  it('keeps the offer that can be booked, with the cheaper search-only price beside it', async () => {
    const { member, combine } = testLayer();
    const reader = member('reader', [train({ price: 553 }), train({ class: 'first', price: 900 })], READER);
    const { offers, status } = await combine(reader, member('seller', [train({ price: 560 })])).search(RIDES);
    expect(status).toBe('ok');
    expect(offers).toMatchObject([
      {
        price: yuan(560),
        source: { supplier: 'seller', otherPrices: [{ supplier: 'reader', price: yuan(553) }] },
      },
      { class: 'first', source: { supplier: 'reader', searchOnly: true, unofficial: true } },
    ]);
    expect(offers[0].source.searchOnly).toBeUndefined();
  });

  it.each([
    ['the cheaper of two that can be booked', { price: 800 }, {}, 'b'],
    ['the preferred one at the same price', {}, {}, 'a'],
    ['one on sale over one that is sold out', { price: 990 }, { seatsLeft: 0 }, 'b'],
    ['the preferred one when the currencies differ', { price: Money.of(1, 'USD') }, {}, 'a'],
    ['one flight however its number is padded', { number: 'MU 05100', price: 800 }, {}, 'b'],
  ])('takes %s', async (_, second, first, winner) => {
    const { member, combine } = testLayer();
    const { offers } = await combine(member('a', [flight(first)]), member('b', [flight(second)])).search(
      RIDES,
    );
    expect(offers.map(({ source }) => source.supplier)).toEqual([winner]);
  });

  it('keeps apart one train’s stops in the same city, and a supplier’s own fares', async () => {
    const { member, combine } = testLayer();
    const a = member('a', [train(), train({ id: 'flexible', price: 700 })]);
    const { offers } = await combine(a, member('b', [train({ arrive: '13:50' })])).search(RIDES);
    expect(offers.map(({ source }) => source.otherPrices)).toEqual([undefined, undefined, undefined]);
  });

  it('gives a bookable hotel the place that another supplier knows, and keeps all its rooms', async () => {
    const { member, combine } = testLayer();
    const hotel = { name: '江畔酒店（虹桥店）', at: null };
    const seller = member('seller', [room({ hotel }), room({ hotel, room: 'twin' })]);
    const reader = member(
      'reader',
      [room({ hotel: { id: 'r9', name: '江畔酒店 (虹桥店)' }, price: 380 })],
      READER,
    );
    const { offers } = await combine(reader, seller).search(ROOMS);
    const merged = { hotel: { at: north(SHANGHAI.at, 1) }, source: { otherPrices: [{ price: yuan(380) }] } };
    expect(offers).toMatchObject([
      { id: 'seller:h1:king', ...merged },
      { id: 'seller:h1:twin', ...merged },
    ]);
  });

  it('keeps apart hotels of one name that stand far apart', async () => {
    const { member, combine } = testLayer();
    const far = member('b', [room({ hotel: { at: north(SHANGHAI.at, 9) } })]);
    expect((await combine(member('a', [room()]), far).search(ROOMS)).offers).toHaveLength(2);
  });
});

describe('who is asked', () => {
  it('spends no call on what a supplier does not sell, and names what nobody does', async () => {
    const { member, combine } = testLayer();
    const rail = member('rail', [train()], {
      covers: (query) => query.kind === 'transport' && query.mode !== 'flight',
    });
    const supplier = combine(rail);
    expect(await supplier.search(ROOMS)).toMatchObject({
      status: 'empty',
      notice: { en: expect.stringContaining('No connected supplier searches hotels in Shanghai') },
    });
    expect(rail.search).not.toHaveBeenCalled();
    expect((await supplier.search(RIDES)).notice.en).toContain('searches flights from Beijing to Shanghai');
  });

  it('never asks the sandbox beside a real supplier, even one that fails', async () => {
    const { member, combine } = testLayer();
    const [sandbox, real] = [member('sandbox', [train()], { sandbox: true }), member('real', [])];
    real.search.mockResolvedValue(DOWN);
    expect(await combine(sandbox, real).search(RIDES)).toEqual(DOWN);
    expect(sandbox.search).not.toHaveBeenCalled();
    expect((await combine(sandbox).search(RIDES)).offers[0].source.sandbox).toBe(true);
  });

  it('gives hints only to a supplier that takes them', async () => {
    const { member, combine } = testLayer();
    const [narrow, wide] = [member('narrow', [], { takesHints: true }), member('wide', [])];
    for (const departAfter of ['08:00', '14:00'])
      await combine(narrow, wide).search({ ...RIDES, hints: { departAfter } });
    expect(narrow.search.mock.calls.map(([{ hints }]) => hints)).toEqual([
      { departAfter: '08:00' },
      { departAfter: '14:00' },
    ]);
    expect(wide.search.mock.calls.map(([{ hints }]) => hints)).toEqual([undefined]);
  });

  it('goes on without a supplier that stalls or throws, and says so', async () => {
    const { member, combine } = testLayer({ deadlineMs: 20 });
    const [slow, broken] = [member('slow', []), member('broken', [])];
    slow.search.mockReturnValue(new Promise(() => {}));
    broken.search.mockRejectedValue(new Error('a secret'));
    const result = await combine(slow, broken, member('well', [train()])).search(RIDES);
    expect(result).toMatchObject({ status: 'partial', retryable: true, offers: [{ number: 'G1' }] });
    expect(result.notice.en).toBe(
      'slow did not answer in time. Try again shortly. The answer from broken could not be read.',
    );
    expect(slow.search.mock.calls[0][1].aborted).toBe(true);
  });

  it('does not call it empty while a supplier is unheard', async () => {
    const { member, combine } = testLayer();
    const down = member('down', []);
    down.search.mockResolvedValue(DOWN);
    expect((await combine(down, member('bare', [])).search(RIDES)).status).toBe('failed');
  });
});

describe('sharing', () => {
  function held() {
    const { member, combine } = testLayer();
    const seller = member('seller', [train()]);
    const answer = seller.search.getMockImplementation();
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    seller.search.mockImplementation((query) => gate.then(() => answer(query)));
    return { seller, combine, release };
  }

  it('makes one call for searches in flight, which outlives the caller who began it', async () => {
    const { seller, combine, release } = held();
    const first = new AbortController();
    const searches = [combine(seller).search(RIDES, first.signal), combine(seller).search(RIDES)];
    await settle();
    first.abort();
    expect((await searches[0]).status).toBe('failed');
    expect(seller.search.mock.calls[0][1].aborted).toBe(false);
    release();
    expect((await searches[1]).status).toBe('ok');
    expect(seller.search).toHaveBeenCalledTimes(1);
  });

  it('stops the call when its last caller leaves, and starts anew for the next', async () => {
    const { seller, combine, release } = held();
    const only = new AbortController();
    const search = combine(seller).search(RIDES, only.signal);
    await settle();
    only.abort();
    await search;
    expect(seller.search.mock.calls[0][1].aborted).toBe(true);
    release();
    expect((await combine(seller).search(RIDES)).status).toBe('ok');
  });

  it('serves nobody what another person’s key found: in flight, cached or stale', async () => {
    const { member, combine, clock } = testLayer();
    const mine = member('seller', [train()], { account: 'seller:me' });
    const theirs = member('seller', [], { account: 'seller:them' });
    theirs.search.mockResolvedValue(DOWN);
    expect((await Promise.all([combine(mine).search(RIDES), combine(theirs).search(RIDES)]))[1]).toEqual(
      DOWN,
    );
    expect(await combine(theirs).search(RIDES)).toEqual(DOWN);
    clock.pass(10);
    expect(await combine(theirs).search(RIDES)).toEqual(DOWN);
  });

  it('reuses a result on any worker for under five minutes', async () => {
    const { member, worker, clock } = testLayer();
    const seller = member('seller', [train()]);
    const calls = [];
    for (const minutes of [0, 4.9, 0.1]) {
      clock.pass(minutes);
      expect((await worker().combine([seller]).search(RIDES)).offers[0].price).toEqual(yuan(600));
      calls.push(seller.search.mock.calls.length);
    }
    expect(calls).toEqual([1, 1, 2]);
  });

  it('asks again after a failure, and when the cache holds rubbish', async () => {
    const { member, combine, kept } = testLayer();
    const seller = member('seller', [train()]);
    seller.search.mockResolvedValueOnce(DOWN);
    await combine(seller).search(RIDES);
    expect((await combine(seller).search(RIDES)).status).toBe('ok');
    for (const key of kept.keys()) kept.set(key, '{"at":');
    expect((await combine(seller).search(RIDES)).status).toBe('ok');
    expect(seller.search).toHaveBeenCalledTimes(3);
  });
});

describe('when a supplier is down', () => {
  async function downAfter(minutes, offers = [train()]) {
    const layer = testLayer();
    const seller = layer.member('seller', offers);
    await layer.combine(seller).search(RIDES);
    layer.clock.pass(minutes);
    seller.search.mockResolvedValue(DOWN);
    return { ...layer, seller };
  }

  it('gives its older results with their age, for up to six hours', async () => {
    const { combine, seller, clock } = await downAfter(95);
    const { status, offers, notice } = await combine(seller).search(RIDES);
    expect([status, offers[0].source.staleMinutes]).toEqual(['partial', 95]);
    expect(notice.en).toMatch(/^The supplier has a fault\. .* 1 h 35 min old, and cannot be booked/);
    clock.pass(265);
    expect(await combine(seller).search(RIDES)).toEqual(DOWN);
  });

  it('takes the next supplier first, and older results only for the mode that it lacks', async () => {
    const { combine, seller, member } = await downAfter(20, [train({ number: 'G3' }), flight()]);
    const result = await combine(seller, member('next', [train()])).search(RIDES);
    expect(idsOf(result)).toEqual([`next:${train().id}`, `seller:${flight().id}`]);
  });

  it('prices a stale offer only by asking its own supplier', async () => {
    const { combine, seller, member } = await downAfter(20);
    const other = member('other', []);
    const item = { kind: 'transport', offer: (await combine(seller).search(RIDES)).offers[0], quantity: 1 };
    expect((await combine(other).reprice(item)).kind).toBe('unconfirmed');
    expect((await combine(other, seller).reprice(item)).item.offer.source.staleMinutes).toBeUndefined();
    expect([seller.reprice.mock.calls.length, other.reprice.mock.calls.length]).toEqual([1, 0]);
  });
});

describe('presale', () => {
  it.each([
    ['2027-03-15', undefined, 0],
    ['2027-03-16', '2027-03-02', null],
  ])('on 1 March, a train of %s opens on %s', async (date, opens, seatsLeft) => {
    const { member, combine } = testLayer();
    const seller = member('seller', [train({ date, seatsLeft: 0 }), flight({ date })]);
    const { offers } = await combine(seller).search({ ...RIDES, date });
    expect(offers.map(({ source }) => source.salesOpenOn)).toEqual([opens, undefined]);
    expect(offers[0].seatsLeft).toBe(seatsLeft);
  });

  it('says when sales open even if no train is listed yet', async () => {
    const { member, combine } = testLayer();
    const { notice } = await combine(member('seller', [])).search({ ...RIDES, date: '2027-04-01' });
    expect(notice.zh).toBe('4月1日 周四的火车票3月18日 周四开售，现在还查不到车次。');
  });
});

describe('places', () => {
  it.each(SERVICES.filter(({ name }) => ['tuniu', 'duffel', 'rollinggo', '12306'].includes(name)))(
    'are the company’s own before the gazetteer’s, with $name connected',
    async (service) => {
      const { member, combine } = testLayer();
      const line = replayLine({ address: 'http://127.0.0.1', options: service.options.parse({}) }, []);
      const connected = { account: 'a', title: service.title, supplier: service.open(line).supplier };
      const own = { name: '陆家嘴', at: { lat: 31.3, lon: 121.6 } };
      const all = combine(
        connected,
        member('inventory', [], { locate: async (_, name) => (name === own.name ? own : null) }),
      );
      expect(await all.locate(to, '陆家嘴')).toEqual(own);
      expect(await all.locate(to, '人民广场')).toMatchObject({
        name: '人民广场',
        at: { lat: expect.any(Number) },
      });
    },
  );
});
