import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findCity } from '#gazetteer';
import { Money, tripBriefSchema, type TripBrief } from '#travel';
import { completeBrief, reviseBrief, type Setting } from './index.js';

const MONDAY: Setting = { now: '2027-03-01T09:00:00+08:00', baseCity: findCity('北京') };
const TRIP = '下周二从北京去上海，周三上午10点到下午4点在陆家嘴开会，周四回';
const ROUTE = '北京-上海 03-09, 上海-北京 03-11';

/** The last turn of a conversation, each turn completed as the agent would. */
function talk(messages: string[], setting = MONDAY) {
  let brief: TripBrief | null = null;
  return messages
    .map((text) => {
      const revision = reviseBrief(brief, text, setting);
      const completion = completeBrief(revision.brief, setting);
      brief = completion.brief;
      return { ...revision, brief, question: revision.doubt ?? completion.question };
    })
    .at(-1)!;
}
const say = (...messages: string[]) => talk(messages);
const route = ({ legs }: TripBrief) =>
  legs.map(({ from, to, date }) => `${from?.name.zh}-${to?.name.zh} ${date?.slice(5)}`).join(', ');
const meetings = (brief: TripBrief) =>
  brief.meetings.map(({ city, date, start, end }) => `${city?.name.zh} ${date?.slice(5)} ${start}-${end}`);
const assumed = (brief: TripBrief) => brief.assumptions.map(({ field }) => field);

describe('chatty wording', () => {
  it.each(["I'd like to arrive before lunch", '去程午饭前到'])('takes %s as by noon', (text) => {
    const { legs, unread } = say(TRIP, text).brief;
    expect([legs[0].arriveBy, unread]).toEqual(['12:00', []]);
  });

  it('takes a business dinner as a meeting', () => {
    const { brief } = say(TRIP, '周二晚上我还有个饭局，7点在外滩');
    expect(meetings(brief).sort()).toEqual(['上海 03-09 19:00-21:00', '上海 03-10 10:00-16:00']);
  });

  it.each([
    ['下周二去上海，周三下午有个会，3点在陆家嘴', ['上海 03-10 15:00-17:00']],
    ['Shanghai next Tuesday, meeting Wednesday evening, at 7 in Lujiazui', ['上海 03-10 19:00-21:00']],
    ['下周二去上海，周三上午开会，3点在陆家嘴', ['上海 03-10 09:00-12:00', '上海 03-10 15:00-17:00']],
  ])('gives an hour to the meeting whose part of the day it falls in: %s', (text, expected) => {
    expect(meetings(say(text).brief)).toEqual(expected);
  });

  it('gives a mode that is chosen for the way back to that leg alone', () => {
    const { legs, leanings } = say(TRIP, "I'd rather take the train back").brief;
    expect([legs.map(({ mode }) => mode), leanings]).toEqual([[null, 'train'], []]);
  });

  it.each(['太贵了', '有没有更便宜的', 'too expensive', 'Make it cheaper'])(
    'puts price first for %s',
    (text) => {
      expect(say(TRIP, text).brief.weights).toMatchObject({ price: 55 });
      expect(say(TRIP, '酒店太贵了').brief.weights).toBeNull();
    },
  );

  it('shows a city of transfer as unread, and does not start from it', () => {
    const { brief } = say('从无锡出发，经南京转车去合肥，3月11日');
    expect([route(brief), brief.unread]).toEqual(['无锡-合肥 03-11', [expect.stringContaining('南京')]]);
  });

  it('keeps a deadline on its own day when the traveller sets off the day before', () => {
    const [leg] = say('Need to be in Shanghai Monday morning so probably fly Sunday night').brief.legs;
    expect(leg).toMatchObject({ date: '2027-03-07', arriveBy: '12:00', arriveDay: 1 });
  });

  it.each(['周五下班以后去上海', 'To Shanghai on Friday after work'])(
    'leaves in the evening for %s',
    (text) => {
      expect(say(text).brief.legs[0]?.departAfter).toBe('17:00');
    },
  );

  it.each(['同事也一起去', '我和我的同事一起', 'my colleague is coming too'])('counts two in %s', (text) => {
    expect(say(TRIP, text).brief.travellers).toBe(2);
  });

  it('moves the whole thing', () => {
    expect(route(say(TRIP, 'push the whole thing back a week').brief)).toBe(
      '北京-上海 03-16, 上海-北京 03-18',
    );
  });

  it('asks for another hotel when this one is refused', () => {
    expect(say(TRIP, '别订这家').asks).toMatchObject([{ kind: 'other_hotel' }]);
  });

  it('ends an unknown name before the verb', () => {
    expect(say('去霍格沃茨能住多少钱的酒店').question?.text.zh).toContain('「霍格沃茨」');
  });
});

describe('a trip in one message', () => {
  it.each([
    TRIP,
    '下周二从北京去上海周三10点到16点在陆家嘴开会周四回',
    "I need to go from Beijing to Shanghai next Tuesday, I have a meeting in Lujiazui on Wednesday from 10am to 4pm, and I'm coming back on Thursday. Thanks!",
    'Next Tuesday Beijing to Shanghai, meeting at Lujiazui Wednesday 10 to 4, back Thursday',
  ])('reads all of %s', (text) => {
    const { brief, question } = say(text);
    expect([route(brief), meetings(brief)]).toEqual([ROUTE, ['上海 03-10 10:00-16:00']]);
    expect(brief.meetings[0]?.venue?.at?.lat).toBeCloseTo(31.24, 1);
    expect([question, brief.assumptions, brief.unread]).toEqual([null, [], []]);
  });

  it.each([
    ['下周二飞上海，周四从杭州回北京', '北京-上海 03-09, 杭州-北京 03-11'],
    ['3月9日去西安，11号去成都，13号回', '北京-西安 03-09, 西安-成都 03-11, 成都-北京 03-13'],
    ['下周一去上海待两天，再去杭州住一晚，然后回北京', '北京-上海 03-08, 上海-杭州 03-10, 杭州-北京 03-11'],
    ['下周二上午10点在上海开会，周三下午2点在杭州开会', '北京-上海 03-09, 上海-杭州 03-10, 杭州-北京 03-10'],
    ['周五去天津，当天往返', '北京-天津 03-05, 天津-北京 03-05'],
    ['Shanghai Tuesday back Thursday', '北京-上海 03-02, 上海-北京 03-04'],
    [
      'Go to Shenzhen Monday, see a customer at 3pm, then Guangzhou on Wednesday, home Thursday',
      '北京-深圳 03-08, 深圳-广州 03-10, 广州-北京 03-11',
    ],
    [
      'Meeting a client in Shanghai next Tuesday at 3pm, then go to Hangzhou on Wednesday, home Friday',
      '北京-上海 03-09, 上海-杭州 03-10, 杭州-北京 03-12',
    ],
    ['下周二下午2点在上海开会，开完会去杭州，周四回', '北京-上海 03-09, 上海-杭州 03-09, 杭州-北京 03-11'],
    ['下周二去上海，客户从深圳过来，周四回', ROUTE],
    ['老板从上海去杭州，下周二，帮他订票', '上海-杭州 03-09'],
    ['下周去合肥，周五走', '北京-合肥 03-12'],
    ['下周二去上海开会', '北京-上海 03-09'],
  ])('routes %s', (text, expected) => {
    expect(route(say(text).brief)).toBe(expected);
  });

  it.each([
    ['明天去深圳，下午2点在深圳某某中心（东区）开会', '深圳某某中心（东区）'],
    ['明天去南昌，下午2点在国际会议中心开会', '国际会议中心'],
    ['To Wuhan tomorrow, meeting at the Acme Research Campus at 2pm', 'Acme Research Campus'],
  ])('keeps the venue of %s as said, unlocated', (text, name) => {
    expect(say(text).brief.meetings[0]?.venue).toEqual({ name, at: null });
  });

  it('locates a venue among the saved places, and goes to its city', () => {
    const places = [{ name: '宏达工厂', city: findCity('无锡')!, at: { lat: 31.5, lon: 120.3 } }];
    const { brief } = talk(['周五下午2点在宏达工厂开会'], { ...MONDAY, places });
    expect([brief.legs[0]?.to?.name.zh, brief.meetings[0]?.venue?.at]).toEqual(['无锡', places[0]!.at]);
  });

  it.each([
    ['明天去上海，晚上9点前到', { arriveBy: '21:00', departBefore: null }],
    ['明天下午3点以后出发去上海', { departAfter: '15:00', arriveBy: null }],
    ['To Shanghai tomorrow, nothing before 8am', { departAfter: '08:00', departBefore: null }],
    ['3月9号晚上飞伦敦，10号早上8点前到', { date: '2027-03-09', arriveBy: '08:00', arriveDay: 1 }],
    ['Be in Shanghai by 9 on Friday', { date: '2027-03-05', arriveBy: '09:00', eveningBefore: true }],
    [
      '明天北京南到上海虹桥，二等座',
      { fromHub: '北京南站', toHub: '上海虹桥站', mode: 'train', class: 'second' },
    ],
    ['明天去上海，G1已经买好了', { service: 'G1', booked: true }],
  ])('reads the leg of %s', (text, leg) => {
    expect(say(text).brief.legs[0]).toMatchObject(leg);
  });

  it.each([
    '帮我在杭州订个酒店，3月9号入住，住三晚，西湖附近',
    'I need a hotel in Hangzhou from March 9 to 12 near West Lake',
  ])('books no tickets for %s', (text) => {
    const { brief } = say(text);
    expect(brief).toMatchObject({
      legs: [],
      meetings: [],
      openStay: { checkIn: '2027-03-09', checkOut: '2027-03-12' },
    });
    expect(brief.lodging.near?.at).not.toBeNull();
  });

  it.each([
    ['下周二去客户工厂', '客户工厂'],
    ['meeting at Acme plant on Tuesday next week, if a lab coat is available', 'Acme plant'],
  ])('takes the saved place in %s as the venue, though it was never located', (text, name) => {
    const places = [name, 'Acme', 'Avail'].map((saved, index) => ({
      name: saved,
      city: findCity(index ? '西安' : '无锡')!,
      at: null,
    }));
    const { brief } = talk([text], { ...MONDAY, places });
    expect(route(brief)).toBe('北京-无锡 03-09, 无锡-北京 03-09');
    expect(brief.meetings).toMatchObject([{ venue: { name, at: null } }]);
  });

  it('shows what it did not read, and never politeness', () => {
    expect(say('你好，麻烦帮我安排明天去上海，顺便看看老同学，谢谢').brief.unread).toEqual([
      '顺便看看老同学',
    ]);
  });
});

describe('changes of mind', () => {
  it.each([
    ['改成周五回', '北京-上海 03-09, 上海-北京 03-12'],
    ['周四改成周五', '北京-上海 03-09, 上海-北京 03-12'],
    ['周五回可以吗', '北京-上海 03-09, 上海-北京 03-12'],
    ['晚一天回', '北京-上海 03-09, 上海-北京 03-12'],
    ['change the return to Friday', '北京-上海 03-09, 上海-北京 03-12'],
    ['改成周一出发', '北京-上海 03-08, 上海-北京 03-11'],
    ['整体推迟一周', '北京-上海 03-16, 上海-北京 03-18'],
    ['不去上海了，改去杭州', '北京-杭州 03-09, 杭州-北京 03-11'],
    ['Actually make it Hangzhou', '北京-杭州 03-09, 杭州-北京 03-11'],
    ['从天津出发', '天津-上海 03-09, 上海-天津 03-11'],
    ['周四再去杭州，周五回', '北京-上海 03-09, 上海-杭州 03-11, 杭州-北京 03-12'],
    [
      'add a stop in Suzhou on Thursday and come back Friday',
      '北京-上海 03-09, 上海-苏州 03-11, 苏州-北京 03-12',
    ],
    ['make it one way', '北京-上海 03-09'],
  ])('%s', (text, expected) => {
    const { brief, newTrip, question } = say(TRIP, text);
    expect([route(brief), newTrip, question]).toEqual([expected, false, null]);
  });

  it.each([
    ['预算其实是两千五', { budget: Money.of(2500, 'CNY') }],
    ['three of us, $400 per person', { travellers: 3, budget: Money.of(1200, 'USD') }],
    [
      '酒店每晚不超过500，大床房，四星以上',
      { budget: null, lodging: { maxNightly: Money.of(500, 'CNY'), room: 'king', minStars: 4 } },
    ],
    ['别住如家', { lodging: { wanted: true }, leanings: [{ value: '如家', stance: 'avoid' }] }],
    ['no hotel over 600', { lodging: { wanted: true, maxNightly: Money.of(600, 'CNY') } }],
    ['不是周四，是周五回', { legs: [{}, { date: '2027-03-12' }], unread: [] }],
    ['酒店不要了', { lodging: { wanted: false } }],
    ['不要太吵的酒店', { lodging: { wanted: true }, wishes: ['不要太吵的酒店'] }],
    ['不坐飞机', { legs: [{ mode: 'train' }, { mode: 'train' }] }],
    [
      '回程坐飞机，去程高铁一等座',
      {
        legs: [
          { mode: 'train', class: 'first' },
          { mode: 'flight', class: null },
        ],
      },
    ],
    [
      'no red-eye flights',
      { legs: [{ mode: null }, { mode: null }], leanings: [{ value: 'red_eye', stance: 'avoid' }] },
    ],
    ['Leave before 10:00 on the return', { legs: [{ departBefore: null }, { departBefore: '10:00' }] }],
    ['可以前一天晚上出发', { legs: [{ date: '2027-03-09', eveningBefore: true }, { eveningBefore: false }] }],
    ['更看重时间', { weights: { time: 55, price: 15 } }],
    ['安静一点，早上别太赶', { wishes: ['安静一点', '早上别太赶'], legs: [{ departAfter: null }, {}] }],
    ['会议取消了', { meetings: [] }],
    [
      '周四上午还有个会，在张江',
      { meetings: [{ date: '2027-03-10' }, { date: '2027-03-11', start: '09:00' }] },
    ],
  ])('%s', (text, expected) => {
    expect(say(TRIP, text)).toMatchObject({ changed: true, brief: expected });
  });

  it('gives up demands one by one', () => {
    const { brief } = say(
      TRIP,
      '一等座，从北京南站走，大床房，预算3000',
      '席别舱位不限，车站机场不限',
      'Any room type is fine, no budget',
    );
    expect(brief).toMatchObject({
      legs: [{ class: null, fromHub: null, mode: 'train' }, {}],
      lodging: { room: null },
      budget: null,
    });
  });

  const outbound = { kind: 'leg', index: 0 };
  const stay = { kind: 'stay', index: 0 };
  it.each([
    [
      'same outbound, later return',
      [
        { kind: 'keep', slot: outbound },
        { kind: 'other_leg', slot: { kind: 'leg', index: 1 }, want: 'later' },
      ],
    ],
    ['换个离会场近的酒店', [{ kind: 'other_hotel', slot: stay, want: 'nearer' }]],
    ['这家酒店不行，换一家', [{ kind: 'other_hotel', slot: stay, want: 'another' }]],
    ['为什么不选g7？', [{ kind: 'why_not', subject: 'G7' }]],
    ['我和张伟、李娜一起去', [{ kind: 'companions', names: ['张伟', '李娜'] }]],
    ...[
      '坐高铁比飞机划算吗',
      '坐高铁还是飞机好',
      '为什么不坐飞机',
      'train or flight?',
      'is it better to fly?',
    ].map((text): [string, object[]] => [text, [{ kind: 'compare_modes' }]]),
  ])('leaves %s to the agent', (text, asks) => {
    expect(say(TRIP, text)).toMatchObject({ asks, brief: say(TRIP).brief });
  });

  it.each([
    '酒店含早吗',
    'is the train worth it over flying?',
    'which is closer?',
    '明天早上七点叫我起床',
    '谢谢',
  ])('%s changes nothing', (text) => {
    expect(say(TRIP, text)).toMatchObject({
      changed: false,
      brief: { ...say(TRIP).brief, unread: expect.any(Array) },
    });
  });

  it('starts afresh for another journey', () => {
    expect(say(TRIP, '3月20号去成都')).toMatchObject({ newTrip: true, brief: { meetings: [] } });
    expect(say(TRIP, '照上次去苏州的安排').asks).toMatchObject([
      { kind: 'repeat', city: { name: { zh: '苏州' } } },
    ]);
    expect(say('明天去上海的高铁还有票吗').asks).toEqual([{ kind: 'look_up', of: 'transport' }]);
  });

  it('tells following the travel request from leaving it', () => {
    expect(say('按我的出差申请安排')).toMatchObject({ followRequest: true, leaveRequest: false });
    expect(say('Plan without my travel request')).toMatchObject({ followRequest: false, leaveRequest: true });
  });

  it('releases only the pin of a leg that changed', () => {
    const pins = [0, 1].map((index) => ({ slot: { kind: 'leg' as const, index }, offerIds: [`o${index}`] }));
    expect(reviseBrief({ ...say(TRIP).brief, pins }, '改成周五回', MONDAY).brief.pins).toEqual([pins[0]]);
  });
});

describe('assumptions and questions', () => {
  const MEETING = '下周三上午10点在上海开会';

  it('builds a trip round a meeting, and says what it assumed', () => {
    const { brief } = say(MEETING);
    expect(route(brief)).toBe('北京-上海 03-10, 上海-北京 03-10');
    expect(assumed(brief)).toEqual([
      'legs.0.from',
      'meetings.0.end',
      'legs.0.date',
      'legs.0.eveningBefore',
      'legs.1.date',
    ]);
  });

  it('assumes afresh, and drops what has been stated', () => {
    const { brief } = say(MEETING, '会议改到周五', '从天津出发');
    expect(route(brief)).toBe('天津-上海 03-12, 上海-天津 03-12');
    expect(assumed(brief)).not.toContain('legs.0.from');
  });

  it('keeps an assumed value that a form has changed', () => {
    const { brief } = say(MEETING);
    brief.legs[1]!.date = '2027-03-12';
    expect(route(completeBrief(brief, MONDAY).brief)).toBe('北京-上海 03-10, 上海-北京 03-12');
  });

  it('remembers the length of the trip while it asks for the day', () => {
    expect(route(say('去成都待三天', '下周二').brief)).toBe('北京-成都 03-09, 成都-北京 03-11');
  });

  it('moves the meeting with a day trip', () => {
    const { brief } = say('周四去天津当天往返，下午2点有个会', '改到周五');
    expect([route(brief), meetings(brief)]).toEqual([
      '北京-天津 03-05, 天津-北京 03-05',
      ['天津 03-05 14:00-16:00'],
    ]);
  });

  it('takes a bare city as the origin when that was asked', () => {
    expect(route(talk(['明天去上海', 'Wuhan'], { ...MONDAY, baseCity: null }).brief)).toBe('武汉-上海 03-02');
  });

  const TROUBLES = [
    ['去上海', 'Which day are you going to Shanghai'],
    ['明天出差', 'Which city are you going to'],
    ['明天去上海，往返', 'Which day are you coming back'],
    ['杭州订个酒店', 'check in'],
    ['2月20日去上海', 'Sat 20 Feb, is in the past'],
    ['3月10日去上海，3月8日回', 'is before the departure'],
    ['明天从上海去上海', 'starts and ends in Shanghai'],
    ['明天去北京', 'your base city'],
    ['3月9日去上海，3月11日回，3月12日下午2点开会', 'after you leave'],
    ['3月9日去上海，3月10日下午2点在杭州开会，11日回', 'not a stop on this trip'],
    ['3月9日周三去上海', 'disagree'],
    ['明天去朝阳', 'more than one "朝阳"'],
    ['fly to Portland on Friday', 'more than one "Portland"'],
    ['12个人明天去上海', 'at most 9 people'],
  ];

  it.each([
    ...TROUBLES,
    ['明天去瓦坎达', '"瓦坎达"'],
    ['to Atlantis tomorrow', '"Atlantis"'],
    ['2月30日去上海', 'no such date as "2月30日"'],
    ['2029年1月5日去上海', '365 days ahead'],
    ['明天去上海，6月1日回', 'at most 60 days'],
    ['明天去上海、杭州、苏州、南京、合肥、武汉、长沙、广州、深圳', 'at most 8 legs'],
  ])('names the cause for %s', (text, cause) => {
    expect(say(text).question?.text.en).toContain(cause);
  });

  it.each(TROUBLES)('settles %s with any of its choices, in either language', (text) => {
    const { choices } = say(text).question!;
    expect(choices.length).toBeGreaterThan(0);
    for (const answer of choices.flatMap(({ zh, en }) => [zh, en])) {
      const { question, newTrip, brief } = say(text, answer);
      // A city may be the base city itself, which raises a question of its own.
      const settled =
        question === null || question.text.en.includes('your base city') !== (text === '明天去北京');
      expect({ answer, settled, newTrip, unread: brief.unread }).toEqual({
        answer,
        settled: true,
        newTrip: false,
        unread: [],
      });
      expect(question?.text).not.toEqual(say(text).question?.text);
    }
  });

  it('gives a valid brief, which completes the same way twice, whatever is said', () => {
    const words =
      `去 从 回 到 在 ， 不 改成 再 上海 杭州 北京 虹桥 陆家嘴 瓦坎达 明天 周五 3月9日 31号 当天 前一天 下午 9点 23:59 24点 前 开会 酒店 入住 退房 单程 往返 三天 多待一天 推迟一周 取消 G1 高铁 预算 500 两人 to from back at meeting`.split(
        ' ',
      );
    const message = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((parts) => parts.join(' '));
    const property = fc.property(
      fc.array(message, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      (messages, planned) => {
        const { brief } = talk(planned ? [TRIP, ...messages] : messages);
        expect(tripBriefSchema.safeParse(brief).error).toBeUndefined();
        expect(completeBrief(brief, MONDAY).brief).toEqual(brief);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
