import { describe, expect, it } from '@jest/globals';
import { PREFERENCE_LIMITS } from '#contracts';
import { effectsOf } from '#likings';
import type { Supplier } from '#suppliers';
import { orderWishes, type Offer, type Preference } from '#travel';
import { conversation, TRIP } from '../../../test/support/conversation.js';
import { modelThat } from '../../../test/support/model-scripts.js';
import { scriptedModel } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';
import { flight, room, train, traveller } from '../../../test/support/travel.js';

const short = ({ topic, value, stance }: Preference) => `${stance} ${topic} ${value}`;

async function after(messages: string[], options: Parameters<typeof conversation>[0] = {}) {
  const { desk, say } = await conversation(options);
  let last;
  for (const message of messages) last = await say(message);
  return { ...last!, held: (await desk.preferences.current()).map(short) };
}

function selling(offers: Offer[]): Supplier {
  return {
    name: 'test',
    sandbox: true,
    search: async ({ kind, from }) => ({
      status: 'ok',
      offers: offers.filter(
        (offer) => offer.kind === kind && (kind === 'room' || offer.from.cityId === from.id),
      ),
      retryable: false,
      notice: null,
    }),
    locate: async () => null,
  } as Supplier;
}

const labelled = ({ plan }, label: string) => plan.proposals.find(({ labels }) => labels.includes(label));
const idsOf = ({ legs, stays }) => [...legs, ...stays].map(({ offerId }) => offerId);

describe('recording', () => {
  it.each([
    ['以后都订靠窗', ['prefer seat window']],
    ['never red-eyes', ['avoid time red_eye']],
    ['I always fly Air China', ['prefer carrier CA']],
    ['以后不要坐春秋航空', ['avoid carrier 9C']],
    ['记住，我喜欢住全季，要含早', ['prefer hotel_brand 全季', 'prefer breakfast included']],
    ['From now on I prefer trains over flights', ['prefer mode train']],
    ['以后尽量从北京南站走', ['prefer station 北京南站']],
    ['以后不再坐春秋航空', ['avoid carrier 9C']],
    ['Could you always book me an aisle seat?', ['prefer seat aisle']],
    ['My Hilton membership number is 1234 5678 90', ['prefer loyalty Hilton:••••7890']],
    ['我的东航会员号是 612345678901', ['prefer loyalty MU:••••8901']],
  ])('keeps %s', async (message, held) => {
    expect((await after([message])).held).toEqual(held);
  });

  it.each([
    '这次订靠窗',
    '下周二去上海，要靠窗，不要红眼航班',
    'Window seat this time please',
    'Shanghai next Tuesday, I prefer the train',
    '下周二去上海，我比较喜欢上午的高铁',
    '下周二去上海，下午3点以后的高铁',
    '下周二去上海，到了以后住全季',
    'Is breakfast always included?',
    '国航总是晚点吗？',
  ])('does not keep %s', async (message) => {
    expect((await after([message])).held).toEqual([]);
  });

  it.each([
    [
      '以后都订靠窗',
      '以后都订过道',
      'prefer seat aisle',
      '已记住“优先靠过道座位”，替换了原来的“优先靠窗座位”。',
    ],
    [
      'I always take the train',
      'From now on I prefer flights',
      'prefer mode flight',
      'which replaces “Prefer trains”',
    ],
    ['以后都住希尔顿', 'Never book Hilton', 'avoid hotel_brand Hilton', 'which replaces “Prefer Hilton”'],
    [
      '国航会员号 111122223333',
      '国航会员号 444455556666',
      'prefer loyalty CA:••••6666',
      '替换了原来的“中国国航会员号 ••••3333”',
    ],
  ])('replaces %s with %s, and says so', async (older, newer, left, said) => {
    const { held, reply } = await after([older, newer]);
    expect(held).toEqual([left]);
    expect(reply).toContain(said);
  });

  it('keeps what does not contradict, and a repeated one once', async () => {
    const { held, reply } = await after(['以后都坐国航', '以后都坐东航', '以后都坐国航']);
    expect(held.sort()).toEqual(['prefer carrier CA', 'prefer carrier MU']);
    expect(reply).not.toContain('替换');
  });

  it('says that it kept nothing of a wish that it cannot act on', async () => {
    const { held, reply } = await after(['以后都要高楼层']);
    expect(held).toEqual([]);
    expect(reply).toContain('没有记下');
  });

  it('refuses one past the limit, but still replaces', async () => {
    const brands = Array.from({ length: PREFERENCE_LIMITS.preferences - 1 }, (_, index) => ({
      topic: 'hotel_brand',
      value: `Brand ${index}`,
      stance: 'prefer',
    }));
    const full = { traveller: traveller({ preferences: brands as Preference[] }) };
    const { held, reply } = await after(['always window', 'always aisle', 'never red-eyes'], full);
    expect(reply).toContain('“Avoid red-eyes” was not saved');
    expect(held).toHaveLength(PREFERENCE_LIMITS.preferences);
    expect(held).toContain('prefer seat aisle');
  });

  it('keeps what a model restated, in the words of code', async () => {
    const reading = inTurn({ json: { intent: 'preference', restated: '以后都订过道', wishes: [] } });
    const { model } = await scriptedModel(modelThat({ reading }));
    const { held, reply } = await after(['腿长，坐飞机老得起来走动，别把我塞里头'], { model });
    expect(held).toEqual(['prefer seat aisle']);
    expect(reply).toContain('已记住“优先靠过道座位”。');
  });
});

describe('recalling and forgetting', () => {
  const SAID = ['以后都订靠窗', 'never red-eyes', '国航会员号 111122223333'];

  it('lists them, with numbers masked', async () => {
    expect((await after([...SAID, 'What are my preferences?'])).reply).toBe(
      'Your saved preferences:\n· Prefer window seats\n· Avoid red-eyes\n· Air China number ••••3333',
    );
  });

  it.each([
    ['忘掉我的座位偏好', 2, '已删除“优先靠窗座位”。'],
    ['Forget all my preferences', 0, 'Removed “Prefer window seats”, “Avoid red-eyes”'],
    ['删除我的酒店偏好', 3, '没有保存过这项偏好'],
    ['删除我的国航会员号', 2, '已删除“中国国航会员号 ••••3333”。'],
    ['忘掉我的东航会员号', 3, '没有保存过这项偏好'],
    ['I no longer prefer window seats', 2, 'Removed “Prefer window seats”.'],
    ['不要删除我的所有偏好', 3, ''],
    ['下周二去上海，不再坐红眼航班了', 3, ''],
  ])('%s leaves %i', async (message, left, said) => {
    const { held, reply = '' } = await after([...SAID, message]);
    expect(held).toHaveLength(left);
    expect(reply).toContain(said);
  });
});

describe('what a preference does', () => {
  const RIDE = '下周二从北京去上海，单程，不用酒店';
  const STAY = '下周二到周四在上海订酒店';
  const southern = { cityId: 'cn-beijing', name: '北京南站', at: train().from.at };
  const hilton = { id: 'h2', name: 'Hilton Riverside', nameEn: null };

  // The first offer wins without the preference; the second is a little dearer.
  it.each([
    ['以后都坐高铁', RIDE, flight({ price: 500 }), train({ price: 750 }), '火车', null],
    [
      '我喜欢下午出发',
      RIDE,
      train(),
      train({ number: 'G3', depart: '13:00', arrive: '17:30', price: 620 }),
      '下午出发',
      null,
    ],
    ['以后都坐国航', RIDE, flight(), flight({ number: 'CA1', price: 920 }), '中国国航', null],
    [
      '以后都从北京南站走',
      RIDE,
      train(),
      train({ number: 'G3', from: southern, price: 620 }),
      '北京南站',
      null,
    ],
    [
      '以后都住希尔顿',
      STAY,
      room({ hotel: { stars: 4 } }),
      room({ hotel: { ...hilton, stars: 4 }, price: 440 }),
      '希尔顿',
      null,
    ],
    ['以后都要含早', STAY, room(), room({ hotel: hilton, breakfast: true, price: 480 }), '含早餐', null],
    ['以后都订靠窗', RIDE, train(), train({ number: 'G3', price: 620 }), null, { seat: 'window' }],
    [
      '国航会员号 111122223333',
      RIDE,
      flight(),
      flight({ number: 'CA1', price: 920 }),
      '会员',
      { loyalty: { programme: 'CA' } },
    ],
  ])('%s does what the page says of it', async (said, trip, usual, liked, card, ordered) => {
    const supplier = selling([usual, liked]);
    expect(idsOf(labelled(await after([trip], { supplier }), 'preferred'))).toEqual([usual.id]);

    const { desk, say } = await conversation({ supplier });
    await say(said);
    const preferred = labelled(await say(trip), 'preferred');
    const held = await desk.preferences.current();
    expect(idsOf(preferred)).toEqual([card ? liked.id : usual.id]);
    expect(preferred.preferences.map(({ zh }) => zh)).toEqual(card ? [expect.stringContaining(card)] : []);
    expect(orderWishes(liked, held)).toMatchObject({ seat: null, loyalty: null, ...ordered });
    expect(held.flatMap(effectsOf)).toEqual([...(card ? ['ranking'] : []), ...(ordered ? ['order'] : [])]);
  });

  it('is marked unsupported when no offer can carry it', () => {
    const railway: Preference = { topic: 'loyalty', value: '铁路畅行:12345678', stance: 'prefer' };
    expect(effectsOf(railway)).toEqual([]);
    expect(orderWishes(train(), [railway]).loyalty).toBeNull();
  });

  it.each([
    [600, 'h2:king'],
    [601, 'h1:king'],
  ])('yields to the cap of ¥600: a liked room at ¥%i gives %s', async (price, chosen) => {
    const supplier = selling([room({ price: 590 }), room({ hotel: hilton, price, breakfast: true })]);
    const planned = await after(['以后都住希尔顿，要含早', '希尔顿会员号 12345678', STAY], { supplier });
    for (const label of ['best', 'preferred']) expect(idsOf(labelled(planned, label))).toEqual([chosen]);
  });

  it.each([
    '我的东航会员号是 612345678901。下周二去上海',
    'My Air China frequent flyer number is 6123 4567 8901. Shanghai next Tuesday',
    'Always book window seats. Shanghai next Tuesday',
  ])('is kept beside a plan, and no number is repeated: %s', async (message) => {
    const { held, plan, events } = await after([message]);
    expect([held.length, plan.status, plan.brief.unread]).toEqual([1, 'planned', []]);
    expect(JSON.stringify(events)).not.toMatch(/6123 ?4567/);
  });

  it.each(['以后都坐东航', 'I always fly China Eastern'])(
    'reranks the trip in hand at one press: %s',
    async (said) => {
      const { say } = await conversation();
      await say(TRIP);
      const [{ choices }] = (await say(said)).all('agent.replied');
      expect(labelled(await say(choices[0]), 'preferred').legs[0].number).toBe('MU9003');
    },
  );

  it('counts in the plan of the message that states it', async () => {
    const { held, reply, plan } = await after([`以后都坐东航。${TRIP}`]);
    expect(held).toEqual(['prefer carrier MU']);
    expect(reply).toContain('已记住“优先东方航空”。');
    expect(labelled({ plan }, 'preferred').legs.map(({ number }) => number)).toEqual(['MU9003', 'MU9004']);
    expect(plan.brief.unread).toEqual([]);
  });
});
