import { afterEach, describe, expect, it } from '@jest/globals';
import { Guide } from '#destinations';
import { memoryCache, openModel, readModelSettings } from '#runtime';
import { SERVICES } from '#suppliers';
import { conversation, NOW, TRIP } from '../../../test/support/conversation.js';
import { inTurn, startScriptedModel } from '../../../test/support/scripted-model.js';
import { lineTo } from '../../../test/support/services/contract.js';
import {
  SEARCH_OPTIONS,
  startAmap,
  startOrizn,
  startSearchServer,
  startWttr,
} from '../../../test/support/services/destination.js';
import { AGENT_NAMES, briefsFor } from '../index.js';

const STARTS = { amap: startAmap, wttr: startWttr, orizn: startOrizn, mcp: startSearchServer };
const SOON = '明天从北京去上海，后天上午10点到下午4点在陆家嘴开会，周五回';
let running = [];
afterEach(async () => {
  await Promise.all(running.map((each) => each.close()));
  running = [];
});

async function connected(names = [], { passport = null, ...options } = {}) {
  const [fakes, informants, clock] = [{}, [], { now: NOW }];
  for (const name of names) {
    const service = SERVICES.find((each) => each.name === name);
    running.push((fakes[name] = await STARTS[name]()));
    const adapter = service.open(lineTo(service, fakes[name], { options: SEARCH_OPTIONS }));
    informants.push({
      title: name === 'mcp' ? { zh: 'Search', en: 'Search' } : service.title,
      version: name,
      adapter,
    });
  }
  const guide = new Guide(informants, memoryCache(), () => clock.now);
  const { desk, say } = await conversation({
    destination: { guide, passport: async () => passport },
    ...options,
  });
  return {
    ...{ fakes, say, clock },
    ask: async (text) => (await say(text)).all('destination.briefed')[0]?.items[0],
    briefOf: async (plan) =>
      (await briefsFor(plan, plan.proposals[0], desk, NOW, new AbortController().signal))[0],
  };
}
const timingOf = (plan) => plan.proposals[0].review.dimensions.find(({ name }) => name === 'timing');

describe('with a plan', () => {
  it('names what is not connected, and still maps the visit', async () => {
    const { say, briefOf } = await connected();
    const { plan } = await say(TRIP);
    const { weather, entry, meals, sights, news, map } = await briefOf(plan);
    expect([weather.status, meals.status, news.status, entry]).toEqual([
      'not_connected',
      'not_connected',
      'not_connected',
      undefined,
    ]);
    expect(meals).toMatchObject({
      allowance: { minor: 12_000 },
      places: [],
      near: { zh: plan.proposals[0].stays[0].name },
    });
    expect(sights.places.map(({ name, price }) => [name.zh, price])).toContainEqual(['外滩', null]);
    expect(map.pins.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['hotel', 'venue', 'other_hotel']),
    );
    expect(map.notices).toEqual([]);
  });

  it('lists meals within the allowance and sights with the party’s total, and asks for no distant forecast', async () => {
    const { say, briefOf, fakes } = await connected(['amap']);
    const { plan } = await say(`${TRIP}，3个人`);
    expect(fakes.amap.requests.every(({ url }) => url.pathname === '/v3/distance')).toBe(true);
    const { weather, meals, sights, map } = await briefOf(plan);
    expect(weather).toMatchObject({ status: 'too_far_ahead', days: [] });
    expect(fakes.amap.requests.some(({ url }) => url.pathname.includes('weather'))).toBe(false);
    expect(meals.places.map(({ name }) => name.zh)).toEqual(['南园茶餐厅', '弄堂小馆', '阿婆面馆']);
    expect(sights.places.map(({ total }) => total?.amount)).toEqual(['597.00', '120.00', undefined]);
    expect(sights.source).toEqual({ name: { zh: '高德地图', en: 'AMap' }, at: NOW });
    expect(map.heat.points).toHaveLength(8);
  });

  it('fills in nothing for a service that failed, and turns to the next', async () => {
    const { say, briefOf, fakes } = await connected(['amap', 'wttr', 'mcp']);
    [fakes.amap.trouble, fakes.mcp.trouble] = [503, 503];
    const { weather, sights, news } = await briefOf((await say('明天到周五在上海订个酒店')).plan);
    expect(weather).toMatchObject({ status: 'partial', source: { name: { en: 'wttr.in' } } });
    expect(weather.notices.map(({ en }) => en).join()).toMatch(
      /AMap has a fault.*Thu 4 Mar is too far ahead/,
    );
    expect(sights).toMatchObject({ status: 'failed', places: [], source: null });
    expect(news).toMatchObject({
      status: 'failed',
      items: [],
      notices: [{ en: expect.stringMatching(/^Search: /) }],
    });
  });

  it('reviews with the map’s times, and locates a venue that the gazetteer lacks', async () => {
    const { say } = await connected(['amap']);
    const { plan } = await say(TRIP.replace('陆家嘴', '星河大厦'));
    expect(plan.brief.meetings[0].venue.at.lat).toBeCloseTo(31.222, 3);
    expect(timingOf(plan).summary.en).toContain('Taxi times to and from the venue: AMap, Mon 1 Mar 09:00');
  });

  it('plans as before when the map service stalls, and says so', async () => {
    const { say, fakes } = await connected(['amap']);
    fakes.amap.trouble = 'stall';
    const [{ plan }, alone] = await Promise.all([say(TRIP), (await connected()).say(TRIP)]);
    expect(plan.proposals.map(({ legs }) => legs)).toEqual(alone.plan.proposals.map(({ legs }) => legs));
    expect(timingOf(plan).summary.en).toContain('estimated from distance');
  });

  it('warns of a blizzard on the day of travel', async () => {
    const { say, fakes } = await connected(['amap']);
    fakes.amap.skies['310000 2027-03-02'] = '暴雪';
    const { plan } = await say(`${SOON}，去程中午12点前出发`);
    expect(timingOf(plan).findings).toContainEqual(expect.objectContaining({ code: 'bad_weather' }));
  });
});

describe('on request', () => {
  it('gives the weather, follows up, and keeps a forecast for half an hour under its first time', async () => {
    const { say, ask, fakes, clock } = await connected(['wttr']);
    expect((await say('天气怎么样')).reply).toBe('你想了解哪个城市？');
    expect((await ask('上海')).weather.days).toHaveLength(3);
    clock.now = '2027-03-01T09:29:00+08:00';
    expect((await say('那明天呢')).reply).toBe(
      '上海：3月2日 周二 雷雨 7～16°C。来源：wttr.in，3月1日 周一 09:00。',
    );
    expect(fakes.wttr.requests).toHaveLength(1);
    clock.now = '2027-03-01T09:31:00+08:00';
    expect((await ask('上海明天下雨吗')).weather.source.at).toBe(clock.now);
  });

  it('answers about the trip in hand, and leaves it to be changed', async () => {
    const { say, ask } = await connected(['amap']);
    const { plan } = await say(TRIP);
    const brief = await ask('what to eat near the hotel');
    expect(brief).toMatchObject({
      from: '2027-03-09',
      meals: { near: { zh: plan.proposals[0].stays[0].name } },
    });
    expect(brief.weather).toBeUndefined();
    expect((await say('改成周五回')).plan.brief.legs[1].date).toBe('2027-03-12');
  });

  it.each([
    ['2027-09-12', 'pass'],
    ['2027-09-11', 'fail'],
    ['2027-03-11', 'fail'],
  ])('holds a passport that expires on %s to the country’s six months', async (expiresOn, verdict) => {
    const { ask } = await connected(['orizn'], { passport: { country: 'CN', expiresOn } });
    const { entry } = await ask('3月9日到12日去东京要签证吗');
    expect(entry).toMatchObject({ rule: { requirement: 'visa_required' }, checks: [{ verdict }] });
  });

  it('says when it assumes a nationality, and guesses no rule', async () => {
    const { say } = await connected(['orizn']);
    expect((await say('Do I need a visa for Singapore?')).reply).toMatch(
      /no visa is needed for up to 30 days.*no passport to check.*is assumed/,
    );
    expect((await say('What about France?')).reply).toMatch(/^Orizn found nothing/);
    expect((await say('去香港要签证吗')).reply).toContain('通行证');
    expect((await (await connected()).say('去东京要签证吗')).reply).toContain('未连接签证信息来源');
  });
});

describe('with a model', () => {
  async function withModel(...replies) {
    const script = inTurn(...replies);
    const scripted = await startScriptedModel((asked) =>
      asked.body.tools
        ? script(asked)
        : { text: JSON.stringify({ intent: 'other', restated: null, wishes: [] }) },
    );
    running.push(scripted);
    const model = await openModel(readModelSettings(scripted.environment, AGENT_NAMES));
    return { scripted, ...(await connected(['mcp'], { model })) };
  }
  const use = (name) => ({
    calls: [['use_company_tool', { server: 'Search', name, arguments: { q: 'office' } }]],
  });

  it('offers it the allowed tools alone, and lets it state only what it cites', async () => {
    const { say, fakes, scripted } = await withModel(use('delete_page'), use('find_office'), {
      text: 'The directory says: {{r2_1.text}}\nA taxi there is 35 yuan. I have booked it.',
    });
    const { reply } = await say('What is the address of our office?');
    expect(reply).toBe(
      'The directory says: The Shanghai office is at 88 Century Avenue.\nSource: Search, Mon 1 Mar 09:00\nSearch: delete_page is not among the allowed tools.',
    );
    expect(fakes.mcp.calls.map(({ name }) => name)).toEqual(['find_office']);
    const first = scripted.requests.find(({ body }) => body.tools).body;
    expect(first.tools.map((each) => each.function.name)).toEqual(['use_company_tool']);
    expect(JSON.stringify(first)).toContain('find_office');
    expect(JSON.stringify(first)).not.toMatch(/read_payroll|delete_page/);
  });

  it('writes a brief with no model call', async () => {
    const { ask, scripted } = await withModel();
    expect((await ask('上海最近有什么新闻')).news.items).toHaveLength(2);
    expect(scripted.requests).toEqual([]);
  });
});
