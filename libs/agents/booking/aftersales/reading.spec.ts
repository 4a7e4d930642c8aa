import { describe, expect, it } from '@jest/globals';
import { findCities } from '#gazetteer';
import { meaningOf, reworkOf, wishFor } from './reading.js';

const city = (name) => findCities(name)[0];
const leg = (id, from, to, date, mode = 'train') => ({
  id,
  item: {
    kind: 'leg',
    mode,
    number: id,
    from: city(from),
    to: city(to),
    date,
    depart: `${date}T09:00:00+08:00`,
  },
});
const stay = (id, name, checkIn, checkOut) => ({
  id,
  item: { kind: 'stay', city: city(name), checkIn, checkOut },
});

const SHANGHAI = [
  leg('G1', '北京', '上海', '2027-03-09'),
  stay('bund', '上海', '2027-03-09', '2027-03-11'),
  leg('G2', '上海', '北京', '2027-03-11'),
];
const CHENGDU = [
  leg('CA4102', '北京', '成都', '2027-03-22', 'flight'),
  stay('jinli', '成都', '2027-03-22', '2027-03-24'),
  leg('CA4101', '成都', '北京', '2027-03-24', 'flight'),
];
const BEFORE = { now: '2027-03-01T09:00:00+08:00', baseCity: city('北京') };
const meant = (texts, now = BEFORE.now) => meaningOf(texts, [SHANGHAI, CHENGDU], { ...BEFORE, now });
const idsOf = (meaning) => meaning?.targets.map((target) => target.map(({ id }) => id).join());

describe('what a message means of the bookings', () => {
  it.each([
    [['取消上海的预订'], ['G1,bund,G2']],
    [['cancel my bookings'], ['G1,bund,G2', 'CA4102,jinli,CA4101']],
    [['把去上海的票退了'], ['G1']],
    [['把火车票都退了'], ['G1,G2']],
    [['cancel my return flight'], ['CA4101']],
    [['取消广州的酒店'], []],
    [['取消酒店', '成都的'], ['jinli']],
    [['多待一天'], ['G2', 'CA4101']],
    [['在成都多待一天'], ['CA4101']],
    [['多待一天', '2'], ['CA4101']],
    [['多待一天', '明天从北京去上海'], undefined],
    [['多待一天', '上海住宿标准是多少'], undefined],
    [['取消成都的酒店', '上海'], undefined],
    [['退票要多少手续费', '能不能换个酒店'], undefined],
  ])('%j', (texts, targets) => {
    expect(idsOf(meant(texts))).toEqual(targets);
  });

  it('takes the trip that is under way, and the ride that leaves about now', () => {
    expect(idsOf(meant(['多待一天'], '2027-03-10T09:00:00+08:00'))).toEqual(['G2']);
    expect(idsOf(meant(['没赶上车'], '2027-03-11T09:10:00+08:00'))).toEqual(['G2']);
  });

  it.each([
    ['把上海的酒店改期到3月10日', { bookingId: 'bund', checkIn: '2027-03-10', checkOut: '2027-03-12' }],
    ['把我的上海酒店改到3月12日退房', { bookingId: 'bund', checkOut: '2027-03-12' }],
    ['G2改签到周五', { bookingId: 'G2', date: '2027-03-12' }],
    ['G2改签到本周五', { bookingId: 'G2', date: '2027-03-05' }],
    ['把我的上海酒店改到周五退房', { bookingId: 'bund', checkOut: '2027-03-12' }],
    ['G2改签晚一天', { bookingId: 'G2', date: '2027-03-12' }],
  ])('turns %s into a wish', (text, wish) => {
    const { request, targets } = meant([text]);
    expect(wishFor(request, targets[0][0])).toMatchObject(wish);
  });

  it.each([
    ['上海的酒店不要了', ['bund']],
    ["I don't need the hotel in Chengdu", ['jinli']],
    ['I need to come back from Chengdu a day early', ['CA4101']],
    ['can I get a later train on the 9th?', ['G1']],
    ['回程改到下午', ['G2', 'CA4101']],
    ['Wuhan next Tuesday, back later on Thursday', undefined],
    ['去武汉的酒店不要了', undefined],
  ])('finds what %s reworks', (text, targets) => {
    expect(idsOf(reworkOf(text, [SHANGHAI, CHENGDU], BEFORE))).toEqual(targets);
  });

  it.each([
    ['move the return to the afternoon', { bookingId: 'G2', departAfter: '12:00' }],
    ['can I come back on Friday instead?', { bookingId: 'G2', date: '2027-03-12' }],
    ['周五再回', { bookingId: 'G2', date: '2027-03-12' }],
    ['酒店改到10号入住', { bookingId: 'bund', checkIn: '2027-03-10' }],
    ['晚点回', { bookingId: 'G2', towards: 'later' }],
    ['我想早一天去', { bookingId: 'G1', date: '2027-03-08' }],
    ['改成周三出发', { bookingId: 'G1', date: '2027-03-10' }],
    ['push the outbound to 3pm', { bookingId: 'G1', departAfter: '14:00' }],
  ])('reads %s against the trip that is booked', (text, wish) => {
    const { request, targets } = reworkOf(text, [SHANGHAI], BEFORE);
    expect(wishFor(request, targets[0][0])).toMatchObject(wish);
  });

  it.each(['明天出发', '返程几点', '周五回来的高铁有哪些', '下周五去武汉，周六回', '会议改到下午三点'])(
    'takes %s for no change to it',
    (text) => expect(reworkOf(text, [SHANGHAI], BEFORE)).toBeNull(),
  );

  it('keeps a rework through the question of which trip', () => {
    const trips = [SHANGHAI, CHENGDU];
    expect(idsOf(meaningOf(['回程改到下午', '2'], trips, BEFORE, trips))).toEqual(['CA4101']);
  });

  it('tells a wish for another mode from the ticket that is held', () => {
    expect(reworkOf('回程改坐飞机', [SHANGHAI], BEFORE)).toMatchObject({
      request: { mode: 'flight' },
      targets: [[{ id: 'G2' }]],
    });
  });

  it('reads the rework of a booked trip as a change or a cancellation', () => {
    expect(reworkOf('取消返程', [SHANGHAI], BEFORE)).toMatchObject({
      request: { action: 'cancel' },
      targets: [[{ id: 'G2' }]],
    });
    const { request, targets } = reworkOf('提前一天回', [SHANGHAI], BEFORE);
    expect(wishFor(request, targets[0][0])).toMatchObject({ bookingId: 'G2', date: '2027-03-10' });
    expect(reworkOf('不要取消返程', [SHANGHAI], BEFORE)).toBeNull();
  });
});
