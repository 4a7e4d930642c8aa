import { describe, expect, it } from '@jest/globals';
import { Money } from '#travel';
import { describeListing } from '../../../apps/cli/describe-listing.js';
import { describePlan } from '../../../apps/cli/describe-plan.js';
import { CHINA_POLICY, conversation, TRIP } from '../../../test/support/conversation.js';
import { DOWN, testLayer } from '../../../test/support/layer.js';
import { room, THURSDAY, train, trainHome, TUESDAY, WEDNESDAY, yuan } from '../../../test/support/travel.js';

const OFFERS = [train(), trainHome(), room()];
const SCARCE = { takesHints: true, covers: ({ hints }) => !hints?.spare };
const noticesOf = ({ notices }) => notices.map(({ en }) => en).join('\n');

describe('a supplier with few calls', () => {
  async function asked(text, offers = OFFERS) {
    const { member, combine } = testLayer();
    const seller = member('seller', offers, SCARCE);
    const { say } = await conversation({ supplier: combine(seller) });
    const { plan } = await say(text);
    const queries = () =>
      seller.search.mock.calls.map(([query]) => [query.date ?? query.checkIn, query.hints]);
    return { plan, say, queries };
  }

  it('is asked once for each leg and stay, within the hours that meetings leave', async () => {
    const { plan, queries } = await asked(
      '下周二从北京去上海，周二下午3点到5点在陆家嘴开会，周四上午7点到8点在陆家嘴开会，周四回，酒店500以内',
    );
    expect(plan.status).toBe('planned');
    expect(queries()).toEqual([
      [TUESDAY, { arriveBy: '15:00', travellers: 1 }],
      [TUESDAY, { near: expect.objectContaining({ name: '陆家嘴' }), maxNightly: yuan(500), travellers: 1 }],
      [THURSDAY, { departAfter: '08:00', travellers: 1 }],
    ]);
  });

  it.each([
    ['上午9点到下午4点', TUESDAY, 'Wed 10 Mar'],
    ['下午3点到5点', WEDNESDAY, 'Tue 9 Mar'],
  ])(
    'is asked only for the likelier day before a meeting %s, and the plan names the other',
    async (hours, day, other) => {
      const offers = [
        train({ date: day, ...(day === TUESDAY && { depart: '17:00', arrive: '21:30' }) }),
        trainHome(),
        room({ checkIn: day }),
      ];
      const { plan, queries } = await asked(`下周三${hours}在上海陆家嘴开会，周四回北京`, offers);
      expect(queries().map(([date]) => date)).toEqual([day, day, THURSDAY]);
      expect(plan.status).toBe('planned');
      expect(noticesOf(plan)).toContain(`departures from Beijing on ${other} were not all searched`);
    },
  );

  it('is asked again when the hours change, and only for that leg', async () => {
    const { say, queries } = await asked(TRIP);
    await say('去程改成8点以后出发');
    expect(queries().slice(3)).toEqual([[TUESDAY, expect.objectContaining({ departAfter: '08:00' })]]);
  });
});

describe('a look-up of hotels in the middle of a trip', () => {
  it.each([
    TRIP,
    '3月23日从北京去上海，当天回',
    '3月23日从北京去上海，不用订酒店',
    '3月23日从北京去杭州，3月25日回',
  ])('lists the city and the night that it names, after %s', async (trip) => {
    const { say } = await conversation();
    await say(trip);
    const [{ items }] = (await say('查一下3月23日上海的酒店')).all('offers.listed');
    expect(items[0].offers).toMatchObject([
      { hotel: { cityId: 'cn-shanghai' }, nights: [{ date: '2027-03-23' }] },
    ]);
  });
});

describe('a plan from several suppliers', () => {
  it('is made at once after any number of searches that a quota refused', async () => {
    const { member, combine } = testLayer();
    const seller = member('seller', OFFERS);
    const working = seller.search.getMockImplementation();
    const { say } = await conversation({ supplier: combine(seller) });
    seller.search.mockResolvedValue(DOWN);
    for (const text of [TRIP, ...Array(5).fill('重新规划行程')]) await say(text);
    seller.search.mockImplementation(working);
    expect((await say('重新规划行程')).plan.status).toBe('planned');
  });

  it('shows what is search-only or unofficial, and the other price, in both languages', async () => {
    const { member, combine } = testLayer();
    const reader = member('reader', [train({ price: 553 }), trainHome()], {
      ordering: null,
      unofficial: true,
    });
    const { say } = await conversation({ supplier: combine(member('seller', [train(), room()]), reader) });
    const { plan } = await say(TRIP);
    expect(describePlan(plan, 'en')).toMatch(/G1 .*\[reader: \S*553 a seat \(search only, unofficial\)\]/);
    expect(describePlan(plan, 'zh')).toMatch(/G2 .*\[仅供查询，不能在此下单\] {2}\[非官方来源\]/);
  });

  it('lists a hotel once, though only one of its suppliers could afford the night before', async () => {
    const { member, combine } = testLayer();
    const rooms = [room({ price: 380 }), room({ price: 380, checkIn: '2027-03-08' })];
    const supplier = combine(member('seller', OFFERS, SCARCE), member('reader', rooms, { ordering: null }));
    const { say } = await conversation({ supplier });
    const { plan } = await say(TRIP);
    expect(plan.proposals.flatMap(({ stays }) => stays.map(({ offerId }) => offerId))).toEqual([
      'seller:h1:king',
    ]);
    const [listing] = (await say('查一下3月9日到3月11日上海的酒店')).all('offers.listed');
    expect(describeListing(listing, 'en')).toMatch(
      /^Riverside Hotel .*\[reader: from ¥380 a night \(search only\)\]$/,
    );
  });

  it('is made from older results while the supplier is down, and shows their age', async () => {
    const { member, combine, clock } = testLayer();
    const seller = member('seller', OFFERS, SCARCE);
    const { say } = await conversation({ supplier: combine(seller) });
    await say(TRIP);
    const now = clock.pass(45);
    seller.search.mockResolvedValue(DOWN);
    const { plan } = await say('重新规划行程', { now, clock: () => now });
    expect(describePlan(plan, 'en')).toMatch(/G1 .*\[Price from 45 min ago\]/);
    expect(noticesOf(plan)).toContain('cannot be booked until it confirms the price');
  });

  it('blames the supplier that was not heard, not the trip, when the rest does not fit', async () => {
    const { member, combine } = testLayer();
    const down = member('down', []);
    down.search.mockResolvedValue(DOWN);
    const { say } = await conversation({
      supplier: combine(down, member('other', [train({ seatsLeft: 0 }), trainHome(), room()])),
    });
    const { plan } = await say(TRIP);
    expect(plan.relaxations).toMatchObject([{ constraint: 'supplier', text: DOWN.notice }]);
  });

  it('uses the rows that could be read, and says that some could not', async () => {
    const { member, combine } = testLayer();
    const seller = member('seller', OFFERS);
    const [whole, notice] = [
      seller.search.getMockImplementation(),
      { zh: '有 1 条无法读取。', en: '1 row was unreadable.' },
    ];
    seller.search.mockImplementation(async (query) => ({
      ...(await whole(query)),
      status: 'partial',
      notice,
    }));
    const { plan } = await (await conversation({ supplier: combine(seller) })).say(TRIP);
    expect([plan.status, plan.notices]).toEqual(['planned', expect.arrayContaining([notice])]);
  });

  describe('in two currencies', () => {
    async function planned(exchangeRates) {
      const { member, combine } = testLayer();
      const abroad = member('abroad', [room({ price: Money.of(50, 'USD') })]);
      const supplier = combine(member('home', [train(), trainHome()]), abroad);
      return (await (await conversation({ supplier, policy: { ...CHINA_POLICY, exchangeRates } })).say(TRIP))
        .plan;
    }

    it('keeps each, and sums at a stated, dated rate', async () => {
      const plan = await planned({ base: 'CNY', asOf: '2027-02-26', perUnit: { USD: 7.2 } });
      const [{ stays, total }] = plan.proposals;
      expect([stays[0].price, total]).toEqual([Money.of(100, 'USD'), yuan(1200 + 720)]);
      expect(noticesOf(plan)).toContain('2027-02-26: 1 USD = 7.2 CNY');
    });

    it('refuses to sum without a rate, and says why', async () => {
      const plan = await planned(null);
      expect(plan.proposals).toEqual([]);
      expect(describePlan(plan, 'en')).toMatch(/a currency that the company has no rate for/);
    });
  });
});
