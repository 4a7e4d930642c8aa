import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { openInventory } from '#suppliers';
import { minutesBetween } from '#travel';
import { openSandbox } from '../../../apps/sandbox/index.js';
import { conversation, NOW, TRIP } from '../../../test/support/conversation.js';
import { inventoryOf } from '../../../test/support/inventory.js';
import { watchedSupplier } from '../../../test/support/watched-supplier.js';

const HEADER =
  'mode,number,from_city,from_place,to_city,to_place,depart,arrive,arrive_day,class,price,currency';
const best = async (text, options = {}) => (await (await conversation(options)).say(text)).plan.proposals[0];

describe('harder trips', () => {
  it('plans a hotel alone', async () => {
    expect(await best('3月9日在上海陆家嘴附近订酒店，住两晚')).toMatchObject({
      legs: [],
      stays: [{ checkIn: '2027-03-09', checkOut: '2027-03-11' }],
    });
  });

  it('plans around a ticket that is held, and leaves it out of the total', async () => {
    const { legs, stays, total } = await best('3月9日去上海，已经订了G903，3月11日回');
    expect(legs[0]).toMatchObject({ number: 'G903', booked: true });
    expect(total).toEqual(legs[1].price.plus(stays[0].price));
  });

  it('takes a held ticket to be the cheapest seat unless its class is given, and says so', async () => {
    const held = async (ticket) => {
      const { plan } = await (await conversation()).say(`3月9日去上海，已经订了${ticket}，3月11日回`);
      const guessed = plan.notices.some(({ en }) => en.includes('did not say its class'));
      return [[...new Set(plan.proposals.map(({ legs }) => legs[0].class))], guessed];
    };
    expect(await held('G901')).toEqual([['second'], true]);
    expect(await held('G901一等座')).toEqual([['first'], false]);
  });

  it('goes the evening before when nothing arrives in time that morning', async () => {
    const { legs } = await best('Be in Shanghai by 8am next Tuesday, back on Wednesday');
    expect(legs[0].depart.slice(0, 10)).toBe('2027-03-08');
  });

  it('books the night on a one-way trip that leaves the evening before, and no other', async () => {
    expect((await best('Be in Shanghai by 8am next Tuesday, one way')).stays).toMatchObject([
      { checkIn: '2027-03-08', checkOut: '2027-03-09' },
    ]);
    expect((await best('Be in Shanghai by noon next Tuesday, one way, cheapest')).stays).toEqual([]);
  });

  it('offers no conventional train to someone who asks for 高铁', async () => {
    const folder = inventoryOf({
      'transport.csv': [
        HEADER,
        'train,G901,北京,北京南站,天津,天津站,09:00,09:35,0,second,60,CNY',
        'train,K903,北京,北京站,天津,天津站,09:00,10:35,0,hard_seat,20,CNY',
      ].join('\n'),
    });
    const { say } = await conversation({ supplier: await openInventory(folder, () => NOW) });
    const numbers = async (text) => (await say(text)).plan.proposals.map(({ legs }) => legs[0].number);
    expect(await numbers('3月9日坐高铁去天津')).toEqual(['G901']);
    expect(await numbers('火车都可以')).toContain('K903');
  });

  it('says so when a held ticket is not in the timetable', async () => {
    const { plan } = await (await conversation()).say('3月9日去上海，已经订了G4321，3月11日回');
    expect(plan.relaxations[0].text.zh).toContain('查不到你已订的 G4321');
  });

  it.each([
    ['下周二去朝阳', '辽宁的', 'Liaoning'],
    ['下周二去朝阳', '第一个', 'Liaoning'],
    ['Fly to Portland next Tuesday', 'the one in Maine', 'Maine'],
  ])('after %s, takes %s for one of the choices', async (trip, answer, region) => {
    const { say } = await conversation();
    await say(trip);
    expect((await say(answer)).plan.brief.legs[0].to.region.en).toBe(region);
  });

  it('changes trains where nothing runs direct, with time to change', async () => {
    const folder = inventoryOf({
      'transport.csv': [
        HEADER,
        'train,G901,北京,北京南站,上海,上海虹桥站,07:00,11:30,0,second,660,CNY',
        'train,G911,上海,上海虹桥站,宁波,宁波站,11:35,13:30,0,second,100,CNY',
        'train,G913,上海,上海虹桥站,宁波,宁波站,12:30,14:30,0,second,150,CNY',
      ].join('\n'),
    });
    const { supplier, asked } = await watchedSupplier(() => NOW, folder);
    const { legs } = await best('3月9日从北京去宁波，单程', { supplier });
    expect(legs).toMatchObject([
      { leg: 0, number: 'G901' },
      { leg: 0, number: 'G913' },
    ]);
    expect(asked.length).toBeLessThanOrEqual(7);
  });

  it('crosses the date line, and adds dollars at a dated rate', async () => {
    const folder = inventoryOf({
      'transport.csv': `${HEADER}\nflight,MU9583,上海,上海浦东国际机场,Los Angeles,LAX,13:00,09:00,0,economy,4000,CNY`,
      'hotels.csv':
        'id,city,name,lat,lon,room,price,currency,rooms\nla-1,Los Angeles,Harbour Inn,34.05,-118.25,king,120,USD,3',
    });
    const { supplier } = await watchedSupplier(() => NOW, folder);
    const { plan } = await (
      await conversation({ supplier })
    ).say('Fly from Shanghai to Los Angeles on 16 March, one way, hotel for 2 nights');
    const { legs, stays, total } = plan.proposals[0];
    expect(minutesBetween(legs[0].depart, legs[0].arrive)).toBe(11 * 60);
    expect([stays[0].price.currency, total.currency]).toEqual(['USD', 'CNY']);
    expect(plan.notices.map(({ en }) => en).join()).toMatch(/company rate of \d{4}-/);
  });

  it('goes to a saved place, and does not guess where an unlocated one is', async () => {
    const city = findCity('上海');
    const places = [
      { name: '松江工厂', city, at: { lat: 31.03, lon: 121.23 } },
      { name: '陆家嘴仓库', city, at: null },
    ];
    const plans = async (name) => best(`3月9日去${name}，3月10日上午9点在${name}开会，3月11日回`, { places });
    expect((await plans('松江工厂')).stays[0].hotelId).toBe('sh-4');
    expect((await plans('陆家嘴仓库')).review.dimensions.at(-1)).toMatchObject({
      name: 'route',
      verdict: 'warning',
    });
  });

  it('plans an open jaw', async () => {
    const supplier = await openSandbox(() => NOW);
    try {
      const { say } = await conversation({ supplier });
      const jaw = (await say('3月9日从北京去上海，3月11日从杭州回北京')).plan;
      expect(jaw.proposals[0].legs.map(({ from }) => from.slice(0, 2))).toEqual(['北京', '杭州']);
    } finally {
      await supplier.close();
    }
  });
});

describe('colleagues', () => {
  const person = (id, name, more = {}) => ({
    id,
    name,
    email: `${id}@example.com`,
    department: '销售部',
    grade: 'staff',
    baseCity: null,
    preferences: [],
    ...more,
  });
  const colleagues = [
    person('fang', '王芳', { preferences: [{ topic: 'hotel_brand', value: '简宿', stance: 'prefer' }] }),
    person('wei1', '张伟'),
    person('wei2', '张伟', { department: '财务部' }),
    person('ann', 'Ann Lee'),
    person('joanna', 'Joanna Ray'),
  ];

  it('gives each a seat and a room, and weighs their preferences', async () => {
    const { plan } = await (await conversation({ colleagues })).say(`${TRIP}，和王芳一起`);
    const { legs, stays } = plan.proposals[0];
    expect(plan.brief.companions).toEqual([{ id: 'fang', name: '王芳' }]);
    expect([...legs, ...stays].map(({ quantity }) => quantity)).toEqual([2, 2, 2]);
    expect(JSON.stringify(plan.proposals.map(({ preferences }) => preferences))).toContain('简宿');
  });

  it('holds each to their own grade', async () => {
    const { say } = await conversation({
      colleagues,
      traveller: person('boss', 'Sample Manager', { grade: 'executive' }),
    });
    const breaches = async (text) => (await say(text)).plan.proposals[0].legs[0].breaches;
    expect(await breaches('3月16日从北京去上海，坐一等座，单程')).toEqual([]);
    expect(await breaches('Ann is coming too')).not.toEqual([]);
  });

  it('asks which namesake, and takes the answer', async () => {
    const { say } = await conversation({ colleagues });
    const { plan } = await say(`${TRIP}，和张伟一起`);
    expect(plan.choices).toEqual([
      '张伟 · 销售部 · wei1@example.com',
      '张伟 · 财务部 · wei2@example.com',
      '2个人',
    ]);
    expect((await say(plan.choices[1])).plan).toMatchObject({
      status: 'planned',
      brief: { travellers: 2, companions: [{ id: 'wei2' }] },
    });
  });

  it('asks about a name that nobody has, and can go by number', async () => {
    const { say } = await conversation({ colleagues });
    const { plan } = await say(`${TRIP}，和赵雷一起`);
    expect(plan.question).toContain('赵雷');
    expect((await say(plan.choices[0])).plan).toMatchObject({
      status: 'planned',
      brief: { travellers: 2, companions: [] },
    });
  });
});
