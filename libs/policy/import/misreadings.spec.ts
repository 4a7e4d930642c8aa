import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { nightlyCap, readPolicy } from '#policy';
import { csv } from '../../../test/support/policy.js';

// Layouts that could give a wrong cap without a word. Every figure is invented; `|` ends a row.

async function read(table: string, questions: string[]) {
  const { policy, warnings } = await readPolicy(csv(table.replaceAll('|', '\n')));
  const caps = questions.map((question) => {
    const [name, grade = '', day = '03-09'] = question.split('/');
    const found = nightlyCap(policy, { city: findCity(name), grade, date: `2028-${day}` });
    return [question, found?.cap.format('en') ?? null];
  });
  return { caps: Object.fromEntries(caps), warnings: warnings.map(({ en }) => en).join('\n') };
}

describe('a table is read as it is meant', () => {
  it.each([
    [
      'the rest of a country',
      'City,Hotel (EUR)|London,220|Rest of UK,140|Other cities in France,130|Spain - Other,90|Italy - Rome,170',
      { London: '€220', Manchester: '€140', Lyon: '€130', Madrid: '€90', Rome: '€170', Milan: null },
    ],
    [
      'the rest of a province',
      '地区,住宿费|南京,400|江苏省其他城市,320|浙江其他地区,330|其他,280',
      { 南京: '¥400', 徐州: '¥320', 温州: '¥330', 洛阳: '¥280' },
    ],
    [
      'cities with their provinces',
      '地区,住宿费|江苏省南京市,400|广东深圳,450|其他,280',
      { 南京: '¥400', 深圳: '¥450' },
    ],
    [
      'home and abroad',
      'City,Hotel (USD)|Chicago,300|All other US cities,150|International,250',
      { Chicago: 'US$300', Denver: 'US$150', Paris: 'US$250' },
    ],
    [
      'a foreign catch-all in dollars',
      'Country,City,Hotel (USD)|France,Paris,300|Other foreign localities,Other foreign localities,60',
      { Tokyo: 'US$60', Chicago: null },
    ],
    ['a foreign catch-all in yuan', '地区,住宿费|北京,500|境外,1200', { 烟台: null, 东京: '¥1,200' }],
    [
      'a country by its everyday letters',
      'Country,City,Hotel (GBP)|UK,London,200|UK,Other,120|France,Paris,180',
      { London: '£200', Manchester: '£120' },
    ],
    [
      'a group less some of its cities',
      '地区,住宿费|北京、上海,600|除北京、上海外的直辖市及省会城市,450|其他城市,300',
      { 北京: '¥600', 天津: '¥450', 南京: '¥450', 烟台: '¥300' },
    ],
    [
      'a row for each expense',
      'City,Expense,Limit,Currency|Paris,Meals,60,EUR|,Hotel,200,EUR|Rome,Meals,50,EUR',
      { Paris: '€200', Rome: null },
    ],
    ['expenses down the side', '项目,北京,上海|伙食补助,100,100|住宿费,500,520', { 上海: '¥520' }],
    ['stars beside the rate', 'City,Stars,Max per night (EUR)|Paris,4,200|Rome,3,150', { Paris: '€200' }],
    ['old rates beside new', '城市,原标准,新标准|北京,400,500|上海,420,520', { 北京: '¥500' }],
    [
      'local money beside a cap in dollars',
      'City,Currency,Hotel cap (USD)|Tokyo,JPY,200|London,GBP,250',
      { Tokyo: 'US$200' },
    ],
    ['a market price beside the cap', 'City,Average rate,Cap|Boston,$180,$250', { Boston: 'US$250' }],
    ['where the trip starts', '出发地,目的地,住宿费|北京,上海,500|北京,南京,400', { 上海: '¥500' }],
    ['quarters', 'City,Q1,Q2,Q3,Q4|Miami,$260,$200,$180,$220', { Miami: 'US$260', 'Miami//06-30': 'US$200' }],
    ['a column of units', '城市,住宿费,单位|东京,20000,日元/晚|北京,500,元/晚', { 东京: 'JP¥20,000' }],
    [
      'months from and to',
      'City,From month,To month,Cap|Miami,12,4,$260|Miami,5,11,$180',
      { Miami: 'US$260' },
    ],
    [
      'a named season with its dates',
      '城市,季节,起止日期,限额|三亚,旺季,11.1-3.31,600|三亚,淡季,4.1-10.31,400',
      { 三亚: '¥600' },
    ],
    ['grades in two languages', '城市,经理 Manager,员工 Staff|北京,600,400', { '北京/Manager': '¥600' }],
    ['ditto marks', '省份,城市,住宿费|江苏,南京,400|〃,苏州,380|同上,其他,300', { 徐州: '¥300' }],
    [
      'grades that share a cell',
      '职级,城市,住宿费|总监、经理,北京,600|员工,北京,400',
      { '北京/经理': '¥600' },
    ],
    [
      'peak dates merged over grades',
      '城市,职级,淡季标准,旺季标准,旺季月份|三亚,经理,500,800,11月-次年3月|,员工,400,600,',
      { '三亚/员工/01-05': '¥600', '三亚/员工/06-05': '¥400' },
    ],
    [
      'a peak between two columns',
      'City,Rate,Peak from,Peak to,Peak rate,Currency|Miami,180,15 Dec,15 Apr,260,USD|Denver,150,,,,USD',
      { 'Miami//01-10': 'US$260', 'Miami//06-10': 'US$180' },
    ],
  ])('%s', async (_name, table, caps) => {
    expect((await read(table, Object.keys(caps))).caps).toEqual(caps);
  });
});

describe('what cannot be read as it is meant is said', () => {
  it.each([
    ['City,Hotel (USD)|Chicago,300|Rest of Europe,180', { Denver: null }, /Row 3.*no city in "Europe"/],
    ['地区,住宿费|广东省（深圳除外）,350|其他,500', { 佛山: '¥350' }, /Row 2.*"深圳" is left out/],
    ['City,Summer,Winter|Miami,$180,$260', {}, /Column B: "Summer" was taken for a grade/],
    ['城市,住宿费,备注|青岛,380,7-9月上浮20%|北京,500,', { 青岛: '¥380' }, /Row 2, column C.*not applied/],
    ['城市,经理,员工|北京,600,500|城市,员工,经理|杭州,300,400', { 杭州: null }, /Row 3: another table/],
    ['城市,住宿费（元）|北京,500|境外标准（美元）|东京,200', { 东京: null }, /Row 3: another table/],
  ])('%s', async (table, caps, warning) => {
    expect(await read(table, Object.keys(caps))).toEqual({ caps, warnings: expect.stringMatching(warning) });
  });

  it.each([
    '单位：百元|城市,住宿费|北京,5|上海,5.5',
    'City,Lodging (thousand JPY)|Tokyo,22|Osaka,18',
    'City,Lodging per week (USD)|Boston,1400|Denver,1000',
  ])('%s', (table) => expect(read(table, [])).rejects.toThrow('not the full amount for a night'));
});
