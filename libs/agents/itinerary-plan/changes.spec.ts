import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { conversation, NOW, TRIP } from '../../../test/support/conversation.js';
import { modelThat } from '../../../test/support/model-scripts.js';
import { scriptedModel } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';
import { watchedSupplier } from '../../../test/support/watched-supplier.js';
import { alternativesTo } from './alternatives.js';

const STAY = { kind: 'stay', index: 0 } as const;
const best = ({ proposals }) => proposals[0];
const numbers = (plan) => best(plan).legs.map(({ number }) => number);
const hotel = (plan) => best(plan).stays[0];
const notices = (plan) => plan.notices.map(({ en }) => en).join('\n');

/** A conversation with a plan in it. `asked` holds the searches made since. */
async function planned(text = TRIP) {
  const { supplier, asked } = await watchedSupplier();
  const { say, desk } = await conversation({ supplier });
  const { plan } = await say(text);
  asked.length = 0;
  const act = ({ tripId, revision }, action) => say('Change it', { action: { tripId, revision, ...action } });
  const rooms = async (of) => (await alternativesTo(of, best(of), STAY, desk, NOW)).items;
  const pinRoom = async (of, hotelId) => {
    const { offers } = (await rooms(of)).find(({ offers, fits }) => fits && offers[0].hotel.id === hotelId);
    return (await act(of, { type: 'set_pins', pins: [{ slot: STAY, offerIds: [offers[0].id] }] })).plan;
  };
  return { say, act, rooms, pinRoom, desk, asked, first: plan };
}

describe('a change of mind', () => {
  it('searches again only the return and the nights, and shows the difference', async () => {
    const { say, asked, first } = await planned();
    const { plan } = await say('改成周五回');
    expect(first.changes).toBeUndefined();
    expect([plan.tripId, plan.revision]).toEqual([first.tripId, 2]);
    expect(asked.map((query) => query.date ?? query.checkOut)).toEqual(Array(3).fill('2027-03-12'));
    expect(plan.changes.kept.map(({ offerId }) => offerId)).toEqual([best(first).legs[0].offerId]);
    expect(plan.changes.added.map(({ kind }) => kind)).toEqual(['leg', 'stay']);
    expect(plan.changes.priceDifference).toEqual(best(plan).total.minus(best(first).total));
  });

  it('searches nothing for a new budget or new weights', async () => {
    const { say, asked } = await planned();
    expect(best((await say('预算其实是1800')).plan).total.minor).toBeLessThanOrEqual(180_000);
    const { weights } = (await say('更看重时间')).plan.brief;
    expect(weights.time).toBeGreaterThan(weights.price);
    expect(asked).toEqual([]);
  });

  it('keeps the outbound and takes a later return', async () => {
    const { say, asked } = await planned();
    const earlier = best((await say('回程早一点')).plan);
    const later = best((await say('same outbound, later return')).plan);
    expect(later.legs[0]).toMatchObject({ offerId: earlier.legs[0].offerId, pinned: true });
    expect(later.legs[1].depart > earlier.legs[1].depart).toBe(true);
    expect(asked).toEqual([]);
  });

  it('takes a cheaper ride, or simply another', async () => {
    const { say, first } = await planned();
    const cheaper = (await say('去程便宜一点')).plan;
    expect(best(cheaper).legs[0].price.minor).toBeLessThan(best(first).legs[0].price.minor);
    const other = (await say('回程换一班')).plan;
    expect(other.proposals.map(({ legs }) => legs[1].number)).not.toContain(numbers(cheaper)[1]);
  });

  it('moves to a cheaper hotel, a nearer one, and another', async () => {
    const { say, pinRoom, first } = await planned();
    const near = await pinRoom(first, 'sh-1');
    const cheaper = (await say('换个便宜点的酒店')).plan;
    expect(hotel(cheaper).price.minor).toBeLessThan(hotel(near).price.minor);
    expect(hotel((await say('换个离会场近的酒店')).plan).hotelId).toBe('sh-1');
    const other = (await say('change my hotel')).plan;
    expect(other.proposals.map(({ stays }) => stays[0].hotelId)).not.toContain('sh-1');
  });

  it('does not go over the cap unasked for a better hotel, and says why', async () => {
    const { say, pinRoom, first } = await planned();
    await pinRoom(first, 'sh-1');
    const { plan } = await say('换个好一点的酒店');
    expect(hotel(plan).hotelId).toBe('sh-1');
    expect(notices(plan)).toContain('No better hotel is within the company’s standards');
  });

  it('leaves a longer stay to the bookings once there are some', async () => {
    const { say, desk } = await planned();
    const on = (day) => ({ city: findCity('北京'), at: `2027-03-${day}T12:00:00+08:00` });
    desk.trips.commitments = async () => [{ id: 'booked', booked: true, start: on('09'), end: on('11') }];
    expect((await say('多待一天')).plans).toEqual([]);
  });

  it('stays a day longer while nothing is booked', async () => {
    const { plan } = await (await planned()).say('多待一天');
    expect(hotel(plan).checkOut).toBe('2027-03-12');
  });
});

describe('pins', () => {
  it('lets a room over the cap be chosen, at the listed difference, and reviews it again', async () => {
    const { rooms, pinRoom, first, asked } = await planned();
    const row = (await rooms(first)).find(({ offers }) => offers[0].hotel.id === 'sh-2');
    expect(row).toMatchObject({ fits: true, caveat: { cause: 'needs_approval' } });
    const plan = await pinRoom(first, 'sh-2');
    expect(hotel(plan)).toMatchObject({ hotelId: 'sh-2', pinned: true });
    expect(best(plan).review.dimensions.find(({ name }) => name === 'policy').verdict).toBe('warning');
    expect(plan.changes.priceDifference).toEqual(row.priceDifference);
    expect(asked).toEqual([]);
  });

  it('keeps a pinned hotel over new dates, until it is unpinned', async () => {
    const { say, pinRoom, first } = await planned();
    await pinRoom(first, 'sh-2');
    expect(hotel((await say('改成周五回')).plan).hotelId).toBe('sh-2');
    expect(hotel((await say('取消锁定')).plan).hotelId).not.toBe('sh-2');
  });

  it.each(['预算其实是1500', '酒店每晚不超过400元', '不用订酒店'])(
    'releases it with a word after 「%s」',
    async (text) => {
      const { say, pinRoom, first } = await planned();
      await pinRoom(first, 'sh-2');
      const { plan } = await say(text);
      expect([plan.status, plan.brief.pins]).toEqual(['planned', []]);
      expect(notices(plan)).toContain('Lanting Grand Riverside no longer fits');
    },
  );

  it('releases a pin that was never on offer', async () => {
    const { act, first } = await planned();
    const { plan } = await act(first, {
      type: 'set_pins',
      pins: [{ slot: { kind: 'leg', index: 7 }, offerIds: ['x'] }],
    });
    expect([numbers(plan), plan.brief.pins]).toEqual([numbers(first), []]);
  });
});

describe('the form', () => {
  it('replaces the brief, taking cities by id and locating a new venue', async () => {
    const { act, first } = await planned();
    const [out, home] = first.brief.legs;
    const brief = {
      ...first.brief,
      legs: [
        { ...out, to: { ...out.to, country: 'US' } },
        { ...home, date: '2027-03-12' },
      ],
      meetings: [{ ...first.brief.meetings[0], venue: { name: '人民广场', at: null } }],
      companions: [{ id: 'nobody', name: 'The chairman' }],
    };
    const { plan } = await act(first, { type: 'edit_brief', brief });
    expect(hotel(plan).checkOut).toBe('2027-03-12');
    expect(plan.brief.meetings[0].venue.at).toEqual({ lat: 31.23, lon: 121.473 });
    expect([plan.brief.legs[0].to, plan.brief.companions]).toEqual([findCity('上海'), []]);
  });

  it('is not applied over a change that it has not seen', async () => {
    const { say, act, desk, first } = await planned();
    await say('改成周五回');
    const { reply, plans } = await act(first, { type: 'edit_brief', brief: first.brief });
    expect([reply, plans]).toEqual([expect.stringContaining('was not applied'), []]);
    expect((await desk.trips.current()).brief.legs[1].date).toBe('2027-03-12');
  });
});

describe('questions', () => {
  it('answers why not from the engine’s numbers, and changes nothing', async () => {
    const { say, asked, desk } = await planned();
    const { reply, plans } = await say('为什么不选G903？');
    expect(reply).toMatch(/G903.*便宜 ¥\d.*门到门多/);
    expect([plans, asked, (await desk.trips.current()).revision]).toEqual([[], [], 1]);
  });

  it('falls back on the engine’s figures when the model has no answer', async () => {
    const reading = inTurn({ json: { intent: 'advice', restated: null, wishes: [] } });
    const { model } = await scriptedModel(modelThat({ reading, steps: () => ({ text: 'It costs ¥1.' }) }));
    const { reply } = await (await planned()).say('Train or flight?', { model });
    expect(reply).toMatch(/^Flying costs .*\nBy train .*\nBy air /);
  });

  it('says that there is no plan to ask about', async () => {
    expect((await (await conversation()).say('Why not G7?')).reply).toContain('no plan to compare');
  });

  it('weighs the train against the flight, with the totals that each would be planned at', async () => {
    const { say } = await planned();
    const { reply, plans } = await say('坐高铁还是飞机好？');
    expect(plans).toEqual([]);
    for (const mode of ['高铁', '飞机']) {
      const { first } = await planned(`${TRIP}，来回都坐${mode}`);
      expect(reply).toContain(`（${numbers(first).join(' + ')}）：合计 ${best(first).total.format('zh')}`);
    }
  });
});

describe('a plain look-up', () => {
  it('is one search and a list with policy standing, from which a row can be planned', async () => {
    const { supplier, asked } = await watchedSupplier();
    const { say } = await conversation({ supplier });
    const { all, plans } = await say('明天去上海的高铁还有票吗');
    const [{ items, tripId, revision, brief, slot }] = all('offers.listed');
    expect([plans, asked.length]).toEqual([[], 1]);
    expect(items.every(({ offers }) => offers[0].mode === 'train')).toBe(true);
    expect(items.find(({ offers }) => offers[0].class === 'business').breaches).not.toEqual([]);
    const { offers } = items.find(({ offers }) => offers[0].number === 'G903');
    const pins = [{ slot, offerIds: [offers[0].id] }];
    const { plan } = await say('G903', {
      action: { type: 'edit_brief', tripId, revision, brief: { ...brief, pins } },
    });
    expect([numbers(plan), asked.length]).toEqual([['G903'], 1]);
  });

  it('lists hotels with the rooms left', async () => {
    const { all } = await (await conversation()).say('明天上海有哪些酒店');
    expect(all('offers.listed')[0].items.map(({ left }) => left)).toEqual(expect.arrayContaining([0, 4]));
  });

  it('lists a day that the planned trip could not move to', async () => {
    const { say } = await planned();
    const [{ items }] = (await say('3月20日去上海的高铁还有票吗')).all('offers.listed');
    expect(items[0].offers[0].depart.slice(0, 10)).toBe('2027-03-20');
  });

  it('leaves a planned trip as it is', async () => {
    const { say, desk, first } = await planned();
    const [{ slot, items }] = (await say('周五回来的高铁还有票吗')).all('offers.listed');
    expect([slot.index, items[0].offers[0].depart.slice(0, 10)]).toEqual([1, '2027-03-12']);
    expect((await desk.trips.current()).brief).toEqual(first.brief);
  });
});

describe('as last time', () => {
  it('takes the same rides and hotel, and moves the meeting, to the new dates', async () => {
    const { say, pinRoom, first } = await planned();
    await pinRoom(first, 'sh-4');
    const last = (await say('去程便宜一点')).plan;
    const { plan } = await say('照上次去上海的安排，3月23日出发');
    expect(plan.tripId).not.toBe(first.tripId);
    expect(numbers(plan)).toEqual(numbers(last));
    expect(hotel(plan)).toMatchObject({ hotelId: 'sh-4', checkIn: '2027-03-23', checkOut: '2027-03-25' });
    expect(plan.brief.meetings).toMatchObject([{ date: '2027-03-24', start: '10:00' }]);
  });

  it('asks for the day, and keeps the length and the hotel', async () => {
    const { say, pinRoom, first } = await planned();
    await pinRoom(first, 'sh-4');
    expect((await say('照上次去上海的安排')).plan.status).toBe('needs_input');
    expect(hotel((await say('3月23日')).plan)).toMatchObject({ hotelId: 'sh-4', checkOut: '2027-03-25' });
  });

  it('plans a hotel although the earlier trip was planned around a room already held', async () => {
    const item = { kind: 'stay', city: findCity('上海'), checkIn: '2027-03-09', checkOut: '2027-03-11' };
    const { say } = await conversation({ held: [{ id: 'held', bookings: [{ item, offer: null }] }] });
    expect(best((await say(TRIP)).plan).stays).toEqual([]);
    const { plan } = await say('照上次去上海的安排，3月23日出发');
    expect(hotel(plan)).toMatchObject({ checkIn: '2027-03-23', checkOut: '2027-03-25' });
  });

  it('sets out on the day given when the earlier trip began the evening before its meeting', async () => {
    const { say, first } = await planned('3月10日早上8点在上海陆家嘴开会，3月11日回');
    expect(best(first).legs[0].depart).toMatch(/^2027-03-09/);
    const { plan } = await say('照上次去上海的安排，3月23日出发');
    expect(plan.brief.meetings).toMatchObject([{ date: '2027-03-24', start: '08:00' }]);
    expect(best(plan).legs.map(({ depart }) => depart.slice(0, 10))).toEqual(['2027-03-23', '2027-03-25']);
    expect(numbers(plan)).toEqual(numbers(first));
  });

  it('keeps a deadline on the morning after setting out', async () => {
    const { say, first } = await planned('Be in Shanghai by 6am next Tuesday, back on Wednesday');
    expect(best(first).legs[0].depart).toMatch(/^2027-03-08/);
    const { plan } = await say('照上次去上海的安排，3月23日出发');
    expect(plan.brief.legs[0]).toMatchObject({ date: '2027-03-23', arriveBy: '06:00', arriveDay: 1 });
    expect(numbers(plan)).toEqual(numbers(first));
  });

  it('says when there was no last time', async () => {
    const { plan } = await (await conversation()).say('照上次去上海的安排，3月23日出发');
    expect([plan.status, notices(plan)]).toEqual(['planned', expect.stringContaining('no earlier trip')]);
  });
});
