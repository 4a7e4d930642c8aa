import { describe, expect, it } from '@jest/globals';
import { findMentions } from './index.js';

const read = (text) =>
  findMentions(text)
    .map(({ start, end, places: [{ kind, city }], needsCue, ambiguous }) =>
      [
        text.slice(start, end),
        '=',
        city.id,
        kind === 'city' ? '' : `/${kind}`,
        needsCue ? '~' : '',
        ambiguous ? '?' : '',
      ].join(''),
    )
    .join(' ');

describe('findMentions (~ needs a cue, ? is ambiguous)', () => {
  it.each([
    ['从北京去上海，在陆家嘴开会', '北京=cn-beijing 上海=cn-shanghai 陆家嘴=cn-shanghai/landmark'],
    ['住南京路附近', '南京路=cn-shanghai/landmark'],
    ['在北京路或中山东路吃上海菜', ''],
    ['去上海路演', '上海=cn-shanghai'],
    ['北京南京', '北京=cn-beijing 南京=cn-nanjing'],
    ['广州南到汉口站', '广州南=cn-guangzhou/station 汉口站=cn-wuhan/station'],
    ['周五常州，明天长沙', '常州=cn-changzhou 长沙=cn-changsha'],
    ['周五晚上海到北京', '上海=cn-shanghai 北京=cn-beijing'],
    ['周四会议的每天津贴，山东营业部', ''],
    ['去朝阳', '朝阳=cn-chaoyang~?'],
    ['北京朝阳和辽宁朝阳', '北京朝阳=cn-beijing/district 辽宁朝阳=cn-chaoyang'],
    ['北京时间九点，日照很好', '北京=cn-beijing~ 日照=cn-rizhao~'],
    ['在会展中心开会', ''],
    ['去厦门，在国际会展中心开会', '厦门=cn-xiamen 国际会展中心=cn-xiamen/landmark'],
    ['从PEK飞ＳＦＯ', 'PEK=cn-beijing/airport ＳＦＯ=us-san-francisco/airport'],
    ['can she fly by sea, in comparison', ''],
    ["a nice hotel in Xi'an", "nice=fr-nice~ Xi'an=cn-xian"],
    ['St. Louis to new york', 'St. Louis=us-st-louis new york=us-new-york'],
    ['Portland, ME', 'Portland, ME=us-portland-maine'],
    ['Portland or Seattle', 'Portland=us-portland? Seattle=us-seattle'],
    ['to Paris, Texas', ''],
    ['Oxford Street, then Canary Wharf, London', 'Canary Wharf, London=gb-london/landmark'],
    ['Beijing, Shanghai', 'Beijing=cn-beijing Shanghai=cn-shanghai'],
  ])('%s', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it('reads a very long text', () => {
    expect(findMentions('北京到上海 '.repeat(10_000))).toHaveLength(20_000);
  });
});
