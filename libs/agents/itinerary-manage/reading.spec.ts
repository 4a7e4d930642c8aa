import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { readManageRequest } from '#language';
import { followUpOf, submitsPlan } from './reading.js';
import { applied, wishOf } from './wish.js';

/** A Monday. */
const SETTING = { now: '2027-03-01T09:00:00+08:00', baseCity: findCity('北京') };
const NO_END = '提交出差申请，下周二从北京去上海';
const NO_PURPOSE = '提交出差申请，3月9日到11日从北京去上海';
const WHOLE = `${NO_PURPOSE}拜访客户`;

const wish = (text) => wishOf(readManageRequest(text, SETTING));
const after = (first, text) =>
  followUpOf({ wish: wish(first), shown: first === WHOLE ? {} : null }, text, SETTING);

describe('a further message', () => {
  it.each([
    [NO_END, '周四', { startDate: '2027-03-09', endDate: '2027-03-11', purpose: null }],
    [NO_END, '当天回', { endDate: '2027-03-09' }],
    [NO_END, '周四回，年会', { endDate: '2027-03-11', purpose: '年会' }],
    [NO_END, '年会，周四回', { endDate: '2027-03-11' }],
    [NO_END, 'Thursday, quarterly review', { endDate: '2027-03-11', purpose: 'quarterly review' }],
    [NO_PURPOSE, 'to meet the Shanghai team', { purpose: 'to meet the Shanghai team' }],
    [NO_PURPOSE, 'Board meeting, and dinner', { purpose: 'Board meeting, and dinner' }],
    [NO_PURPOSE, '周三的董事会', { startDate: '2027-03-09', purpose: '周三的董事会' }],
    [NO_PURPOSE, '事由是年会', { purpose: '年会' }],
    [NO_PURPOSE, '改成周五回', { endDate: '2027-03-12', purpose: null }],
    [WHOLE, '推迟一天', { startDate: '2027-03-10', endDate: '2027-03-12' }],
    [WHOLE, '改到下下周一', { startDate: '2027-03-15', endDate: '2027-03-17' }],
    [WHOLE, '改去杭州', { destinations: [findCity('杭州')], purpose: '拜访客户' }],
    [WHOLE, '成本中心改成CC-900', { costCentre: 'CC-900', estimatedCost: null }],
    [
      'File a travel request',
      '先去上海再去杭州，3月9日到12日',
      { destinations: ['上海', '杭州'].map(findCity) },
    ],
    ['File a travel request', 'Shanghai then Hangzhou', { destinations: ['上海', '杭州'].map(findCity) }],
    ['File a travel request', '上海和杭州', { destinations: ['上海', '杭州'].map(findCity) }],
  ])('after %s, reads %s', (first, text, details) => {
    expect(after(first, text)).toMatchObject({ kind: 'amends', wish: { details } });
  });

  it.each([
    [NO_PURPOSE, '谢谢'],
    [NO_PURPOSE, '下周五去成都'],
    [NO_PURPOSE, 'what is the hotel cap in Shanghai?'],
    [NO_PURPOSE, '我有哪些出差'],
    [WHOLE, '帮我安排一下行程'],
    [WHOLE, '我喜欢靠窗'],
  ])('after %s, leaves %s to others', (first, text) => {
    expect(after(first, text)).toBeNull();
  });
});

describe('a change', () => {
  const terms = { ...wish(WHOLE).details, cost: null };

  it.each([
    ['Extend my Shanghai travel request until Friday', { startDate: '2027-03-09', endDate: '2027-03-12' }],
    ['Move my travel request to 16 March', { startDate: '2027-03-16', endDate: '2027-03-18' }],
    ['Change the cost centre of my travel request to CC-900', { costCentre: 'CC-900', estimatedCost: null }],
  ])('reads %s', (text, details) => {
    expect(applied(terms, wish(text))).toMatchObject(details);
  });
});

it.each([
  ['把这个方案提交审批', true],
  ['提交第二个方案', true],
  ['Send the cheapest option to my manager for approval', true],
  ['发给领导审批', true],
  ['send it to my manager', true],
  ['这个方案需要审批吗', false],
  ['这个方案先别提交', false],
  ['Send me another option with a later train', false],
  [WHOLE, false],
])('whether %s submits the plan is %s', (text, expected) => {
  expect(submitsPlan(text)).toBe(expected);
});
