import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { clockOf } from '#travel';
import { conversation, TRIP } from '../../../test/support/conversation.js';

async function planned() {
  const { say, desk } = await conversation();
  const { plan } = await say(TRIP);
  return { say, desk, plan, best: plan.proposals[0] };
}

describe('a question about the plan', () => {
  it('is answered from the recommended option, which is not planned again', async () => {
    const { say, best } = await planned();
    const [out, back] = best.legs;
    const [{ name }] = best.stays;
    for (const [text, has, lacks] of [
      ['几点到上海？', clockOf(out.arrive), back.number],
      ['这个方案超标了吗', `方案 1 · ${best.total.format('zh')} · 交通和住宿都在标准内`, '条款'],
      ['Is this within policy?', 'within policy', 'Clause'],
      ["what's the cancellation policy on the hotel?", 'on the card', name],
      ['酒店有健身房吗', '记录里只有这些', out.number],
      ['返程几点', back.number, out.number],
      ['酒店含早吗', '是否含早餐未说明', out.number],
      ['住哪家酒店', name, out.number],
      ['一共多少钱', `合计 ${best.total.format('zh')}`, '你的预订'],
      ['What time do I arrive?', clockOf(out.arrive), name],
      ['How far is the hotel from the meeting?', 'km from the meeting', out.number],
      ['which station do I leave from', 'Beijing', '北京'],
    ]) {
      const { reply, plans } = await say(text);
      expect([text, reply, plans]).toEqual([text, expect.stringContaining(has), []]);
      expect(reply).not.toContain(lacks);
    }
    expect((await say('改成周五回')).plan.revision).toBe(2);
  });

  it.each([
    '酒店含早吗？改成周五回',
    '明天去广州的高铁几点到',
    'What time is the last train to Nanjing tomorrow?',
  ])('is left to the planner when it wants more, or another journey: %s', async (text) => {
    const { journal } = await (await planned()).say(text);
    expect(journal.map(({ agent }) => agent)).toContain('itinerary-plan');
  });

  it('is answered from the bookings once there are any, since they may have been changed', async () => {
    const { say, desk, plan } = await planned();
    const item = {
      ...{ kind: 'leg', mode: 'train', number: 'G99', class: 'second', date: '2027-03-09' },
      ...{ from: findCity('北京'), to: findCity('上海'), fromHub: '北京南', toHub: '上海虹桥' },
      ...{ depart: '2027-03-09T20:00:00+08:00', arrive: '2027-03-10T00:30:00+08:00' },
    };
    const held = { item, tripId: plan.tripId, status: 'confirmed', seats: ['07车12A'], price: null };
    const dropped = { ...held, item: { ...item, number: 'G7' }, status: 'cancelled' };
    desk.booking = { ...desk.booking, recentBookings: async () => [held, dropped] };
    expect((await say('When does my train leave?')).reply).toBe(
      'From your bookings:\nTue 9 Mar · G99 · 20:00 Beijing South Station → Wed 10 Mar 00:30 Shanghai Hongqiao Station · 4 h 30 min · second class · 07车12A · Confirmed',
    );
  });
});

describe('a wish that a page fulfils', () => {
  it.each([
    ['帮我打印行程单', '/trips'],
    ['Add this trip to my calendar', '/trips'],
    ['怎么添加护照', '/preferences'],
    ['Can my assistant book for me?', '/preferences'],
    ['我要改密码', '/account'],
    ['帮我开发票', '/policy'],
  ])('gets a link to it: %s', async (text, path) => {
    const { all } = await (await conversation()).say(text);
    expect(all('agent.replied')).toMatchObject([{ link: { path } }]);
  });

  it('does not keep a trip in the same message from being planned', async () => {
    const { plan } = await (await conversation()).say(`${TRIP}，订好后加到日历`);
    expect(plan.status).toBe('planned');
  });
});

describe('other talk', () => {
  it.each(['好的，谢谢', 'thanks a lot!'])('takes thanks as thanks: %s', async (text) => {
    expect((await (await planned()).say(text)).reply).toMatch(/^(不客气|You’re welcome)/);
  });

  it.each([
    ['looks good', 'Nothing is booked yet'],
    ['第二个', '选这个'],
    ['你能做什么', '我负责安排差旅'],
    ['还是用刚才那个方案吧', '恢复这个方案'],
    ['cancel this', 'nothing to cancel'],
  ])('answers %s with the next step, and orders nothing', async (text, step) => {
    const { events } = await (await planned()).say(text);
    expect(events).toMatchObject([{ type: 'agent.replied', data: { text: expect.stringContaining(step) } }]);
  });

  it('takes “never mind” for no lasting preference', async () => {
    const { plan } = await (await planned()).say('actually never mind, fly');
    expect(plan.brief.legs[0].mode).toBe('flight');
  });

  it('beside a plan says that nothing changed, and suggests changes that work', async () => {
    const { say } = await planned();
    for (const text of ['嗯这个嘛', 'hmm not sure']) {
      const [{ text: reply, choices }] = (await say(text)).all('agent.replied');
      expect(reply).toMatch(/没有改动|Nothing has changed/);
      for (const choice of choices) expect((await say(choice)).plan.brief.unread).toEqual([]);
    }
  });
});
