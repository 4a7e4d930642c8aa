import { describe, expect, it } from '@jest/globals';
import { nightlyCap, readPolicy } from '#policy';
import type { TableFile } from '#tables';
import { csv, xlsx } from '../../../test/support/policy.js';

// Every figure here is invented. A question is `place grade month-day`, where the last two may be left out.

async function expectCaps(file: TableFile, expected: Record<string, string | null>, currency?: string) {
  const { policy, warnings } = await readPolicy(file, { currency });
  const caps = Object.keys(expected).map((question) => {
    const [city, grade = '', day = '03-09'] = question.split('|');
    return [question, nightlyCap(policy, { city, grade, date: `2028-${day}` })?.cap.format('en') ?? null];
  });
  expect({ warnings: warnings.map(({ en }) => en), caps: Object.fromEntries(caps) }).toEqual({
    warnings: [],
    caps: expected,
  });
}

describe('a table by province, with a peak season beside it', () => {
  const expected = {
    '北京|处级': '¥700',
    '北京|科员': '¥510',
    '烟台|科员': '¥390',
    '烟台|科员|08-01': '¥470',
    '泰安|科员|05-10': '¥440',
    '泰安|科员|05-11': '¥330',
    '泰安|科员|01-15': '¥440',
    '青岛|科员': '¥410',
    '即墨, 山东|科员': '¥330',
    '呼和浩特|科员': '¥360',
    '包头|科员': '¥300',
    'Chongqing|科员': '¥370',
    '重庆市奉节县|科员': '¥290',
    '万州|科员': '¥290',
    '渝中区|科员': '¥370',
    '吉林市|科员': '¥345',
    '四平|科员': '¥280',
    包头: '¥300',
    '东京|科员': null,
  };

  it('reads from CSV, where merged cells are blank', () =>
    expectCaps(
      csv(`
        某单位住宿费标准,,,,,,,,
        ,,,单位:元/人·天,,,,,
        序号,"地区\n(城市)",,住宿费标准,,旺季地区,旺季浮动标准,,
        ,,,,,,旺季期间,旺季上浮价,
        ,,,处级,"科\n员",,,处级,科员
        1,北京,全市,700,510,,,,
        2,山东," 济南市、烟台\n 市",600,390,烟台市,7-9月,720,470
        ,,,,,泰安市,4-5月上旬、12-2月,650,440
        ,,其他地区,500,330,,,,
        3,青岛,全市,620,410,,,,
        4,,呼和浩特市,560,360,,,,
        ,内蒙古,其他地区,500,300,,,,
        5,重庆,9个中心城区,570,370,,,,
        ,,其他地区,490,290,,,,
        6,吉林,长春市、吉林市,545,345,,,,
        ,,其他地区,480,280,,,,
        注：本表自发布之日起执行。,,,,,,,,`),
      expected,
    ));

  it('reads from a workbook, where they are merged', () =>
    expectCaps(
      xlsx({
        标准: {
          rows: [
            ['某单位住宿费标准（元）'],
            ['序号', '地区（城市）', null, '住宿费标准', null, '旺季地区', '旺季期间', '旺季上浮价'],
            [null, null, null, '处级', '科员', null, null, '处级', '科员'],
            [1, '山东', '济南市、烟台市', 600, 390, '烟台市', '7-9月', 720, 470],
            [null, null, null, null, null, '济南市', '10月', 650, 440],
            [null, null, '其他地区', 500, 330],
          ],
          merges: 'A1:I1 A2:A3 B2:C3 D2:E2 F2:F3 G2:G3 H2:I2 A4:A6 B4:B6 C4:C5 D4:D5 E4:E5'.split(' '),
        },
      }),
      {
        '烟台|科员|08-01': '¥470',
        '济南|处级|10-31': '¥650',
        '济南|处级|11-01': '¥600',
        '泰安|科员': '¥330',
      },
    ));
});

describe('other layouts', () => {
  it('a row for each season, state codes, and a default for the country', () =>
    expectCaps(
      csv(`
        FY28 Rates - Effective October 1 2027
        ID,STATE,DESTINATION,COUNTY/LOCATION DEFINED,SEASON BEGIN,SEASON END,FY28 Lodging Rate,FY28 M&IE
        ,,Standard rate applies to all counties not listed.,,,,$ 111,$ 60
        1,IL,Chicago,Cook,October 1,February 28,$ 150,$ 90
        1,IL,Chicago,Cook,1-Mar,30-Sep,$ 230,$ 90
        2,NY,New York City,Kings,,,$ 300,$ 90
        3,AL,Birmingham / Mudville,Jefferson,,,$ 120,$ 70
        4,DC,District of Columbia,,,,$ 270,$ 90`),
      {
        'Chicago||02-29': 'US$150',
        '芝加哥||03-01': 'US$230',
        'New York': 'US$300',
        Buffalo: 'US$111',
        Birmingham: 'US$120',
        Mudville: 'US$120',
        Washington: 'US$270',
        Tokyo: null,
      },
    ));

  it.each([
    'Standard CONUS rate applies to all counties not listed.',
    'Continental U.S.',
    'Other (lower 48)',
  ])('“%s” stops short of Alaska and Hawaii', (standard) =>
    expectCaps(
      csv(`
          State,Destination,Lodging (USD)
          ,${standard},110
          IL,Chicago,150
          NY,New York City,300
          AK,Juneau,250`),
      { Buffalo: 'US$110', Juneau: 'US$250', Anchorage: null, Honolulu: null, 'Hilo, HI': null },
    ),
  );

  it('countries with their own currencies, under continents', () =>
    expectCaps(
      csv(`
        序号,国家和地区,城市,币别,住宿费,伙食费
        一,亚 洲,,,,
        1,日本,东京,日元,21000,9000
        2,,大阪、 京都,,17000,9000
        3,,其他城市,日元,9500,9000
        4,香港,,港币,1800,400
        二,美洲,,,,
        5,墨西哥,墨西哥,美元,155,50
        6,,其他城市,美元,105,50`),
      {
        Tokyo: 'JP¥21,000',
        京都: 'JP¥17,000',
        神户: 'JP¥9,500',
        香港: 'HK$1,800',
        墨西哥城: 'US$155',
        Cancun: 'US$105',
        北京: null,
      },
    ));

  it('countries in capitals, dated seasons that wrap the year, and a total', () =>
    expectCaps(
      csv(`
        Country,Location,Season Code,Season Start Date,Season End Date,Lodging,Meals & Incidentals,Per Diem,Location Code
        CANADA,[Other],S1,2026-01-01,2026-12-31,200.0,100.0,300.0,11.0
        CANADA,"London, Ontario",S1,2026-01-01,2026-12-31,190.0,100.0,290.0,12.0
        CANADA,Vancouver,S1,2026-03-16,2026-11-30,310.0,100.0,410.0,13.0
        CANADA,Vancouver,S2,2026-12-01,2026-03-15,180.0,100.0,280.0,13.0
        "KOREA, SOUTH",Seoul,S1,2026-01-01,2026-12-31,240.0,100.0,340.0,14.0
        UNITED KINGDOM,London,S1,2026-01-01,2026-12-31,420.0,100.0,520.0,15.0`),
      {
        'Vancouver||01-10': 'US$180',
        'Vancouver||03-16': 'US$310',
        Toronto: 'US$200',
        London: 'US$420',
        'London, Ontario': 'US$190',
        首尔: 'US$240',
      },
      'USD',
    ));

  it('a row for each grade', () =>
    expectCaps(
      csv(`
        城市,职级,住宿标准（元/晚）
        北京 上海,员工,500元
        ,经理,"1,100元"
        其他,员工,300
        ,经理,实报实销`),
      {
        '上海|员工': '¥500',
        '上海|经理': '¥1,100',
        '合肥|员工': '¥300',
        '合肥|经理': null,
        '巴黎|员工': null,
      },
    ));

  it('grades down the side and places across the top', () =>
    expectCaps(
      csv(`
        职级,北上广深,省会城市,其他城市,境外
        总监,900,700,500,1500
        员工,550,420,320,1000`),
      { '广州|员工': '¥550', '合肥|总监': '¥700', '芜湖|员工': '¥320', '巴黎|员工': '¥1,000' },
    ));

  it('tiers that a note defines', () =>
    expectCaps(
      csv(`
        城市类别,普通员工,部门经理
        一类城市,500,700
        二类（杭州、南京）,400,600
        其他城市,300,450
        注：一类城市指北京、上海。`),
      { '上海|部门经理': '¥700', '南京|普通员工': '¥400', '合肥|普通员工': '¥300' },
    ));

  it('tiers beside their cities', () =>
    expectCaps(
      csv(`
        城市等级,适用城市,住宿费-P5,住宿费-P7,餐补,备注
        一线,北京/上海/深圳,600,800,100,含早
        二线,成都和呼和浩特,450,600,80,
        三线,其余城市,350,450,60,`),
      { '深圳|p7': '¥800', '呼和浩特|P5': '¥450', '芜湖|P5': '¥350' },
    ));

  it('a column for each month', () =>
    expectCaps(
      csv(`
        State,City,Jan,Feb,Mar,M&IE
        MA,Boston,200,210,290,90`),
      { 'Boston||02-29': 'US$210', 'Boston||03-01': 'US$290' },
      'USD',
    ));

  it('low and peak seasons as columns', () =>
    expectCaps(
      csv(`
        城市,淡季,旺季（七至九月）
        青岛,380,460`),
      { '青岛||09-30': '¥460', '青岛||10-01': '¥380' },
    ));

  it('a peak season as a percentage', () =>
    expectCaps(
      csv(`
        城市,员工,经理,旺季期间,旺季上浮
        三亚,450,650,11月15日至次年3月底,20%
        其他城市,350,500,,`),
      { '三亚|员工|03-31': '¥540', '三亚|经理|11-15': '¥780', '三亚|经理|11-14': '¥650' },
    ));

  it('European figures, the country after the city, and a worldwide default', () =>
    expectCaps(
      csv(`
        Region;City;Country;Valid from;Valid to;Max. nightly rate (EUR)
        EMEA;München;Germany;15.09.2027;05.10.2027;1.250,00
        EMEA;München;Germany;;;180,50
        EMEA;Paris;France;;;210,00
        APAC;Singapore;Singapore;;;240,00
        ;All other cities;;;;150,00`),
      { 'Munich||10-05': '€1,250', 'Munich||10-06': '€180.50', Singapore: '€240', Lima: '€150' },
    ));

  it('provinces as heading rows', () =>
    expectCaps(
      csv(`
        地点,限额
        江苏省,
        南京,400
        其他地区,330
        浙江省,
        其他地区,340`),
      { 南京: '¥400', 徐州: '¥330', 温州: '¥340', 合肥: null },
    ));

  it('provinces and cities in one column', () =>
    expectCaps(
      csv(`
        省市,住宿费
        广东省（不含深圳）,420
        深圳市,480
        海南,360
        香港,1200`),
      { 汕头: '¥420', 深圳: '¥480', 三亚: '¥360', 香港: '¥1,200' },
    ));

  it('English grades, and cities with their states', () =>
    expectCaps(
      csv(`
        Destination,Staff rate,Senior Manager rate
        "Portland, ME",$210,$260
        "Portland, OR",$160,$200
        "Boston, Chicago",$250,$300
        Everywhere else,$140,$180`),
      {
        'Portland, Maine|staff': 'US$210',
        'Portland, OR|senior manager': 'US$200',
        'Chicago|staff': 'US$250',
        'Lima|staff': 'US$140',
      },
    ));

  it('headings typed over the middle of their columns, a drawn line, and figures in scientific form', () =>
    expectCaps(
      csv(`
        序号,城市,,住宿费,,伙食费
        ,,员工,经理,高管,
        -,-,-,-,-,-
        #REF!,北京,5.00E+02,700,900,100`),
      { '北京|员工': '¥500', '北京|高管': '¥900' },
    ));

  it('one merged province among cities, a dated column, and a header with an aside', () =>
    expectCaps(
      csv(`
        省份,城市,住宿费（见备注）,日期
        北京,全市,500,2027-01-01
        上海,全市,500,2027-01-01
        江苏,南京,400,2027-01-01
        ,其他地区,330,2027-01-01`),
      { 徐州: '¥330', 合肥: null },
    ));

  it('a country that is named like a state', () =>
    expectCaps(csv('Country,City,Hotel\nGeorgia,Gudauri,$100\nFrance,Paris,200'), {
      Paris: 'US$200',
      'Gudauri, Georgia': 'US$100',
      Atlanta: null,
    }));

  it('no header at all', () => expectCaps(csv('北京,500\n上海,480'), { 北京: '¥500', 上海: '¥480' }, 'CNY'));

  it('headers in another language', () =>
    expectCaps(csv('Stadt;Betrag\nBerlin;140\nHamburg;150'), { Hamburg: '€150' }, 'EUR'));
});
