import { describe, expect, it } from '@jest/globals';
import { Money } from '#travel';
import { readBookingRequest, readManageRequest, readPolicyQuestion, readPreferences } from '../index.js';

const MONDAY = { now: '2027-03-01T09:00:00+08:00', baseCity: null };
const city = (en: string) => ({ name: { en } });

describe('readPreferences', () => {
  it.each([
    ['以后都订靠窗的，别排红眼航班', ['prefer seat window', 'avoid time red_eye']],
    ['I prefer morning flights and I hate Delta', ['prefer time morning', 'avoid carrier DL']],
    ['I prefer trains over flights', ['prefer mode train']],
    ['以后酒店尽量订全季，要含早', ['prefer hotel_brand 全季', 'prefer breakfast included']],
    ['以后别从浦东机场走', ['avoid station 上海浦东机场']],
    ['我的国航会员号是123456789', ['prefer loyalty CA:123456789']],
    ['这次坐飞机，以后都坐高铁', ['prefer mode train']],
    ['这次想靠窗', []],
    ['明天去上海，要靠窗', []],
  ])('records from %s', (text, expected) => {
    expect(
      readPreferences(text).record.map(({ stance, topic, value }) => `${stance} ${topic} ${value}`),
    ).toEqual(expected);
  });

  it.each([
    ['把靠窗那个偏好删了吧', { forget: [{ topic: 'seat', value: 'window' }], list: false }],
    ['forget my airline preferences', { forget: [{ topic: 'carrier', value: null }], list: false }],
    ['清空我的所有偏好', { forget: 'all', list: false }],
    ['what are my preferences?', { forget: [], list: true }],
  ])('reads %s', (text, expected) => {
    expect(readPreferences(text)).toEqual({ record: [], ...expected });
  });
});

describe('readManageRequest', () => {
  it.each([
    [
      '提个出差申请：下周二从北京去上海和杭州，周五回，两个人，事由是季度回顾，成本中心CC-1024，预计费用6000元',
      {
        action: 'file',
        details: {
          origin: city('Beijing'),
          destinations: [city('Shanghai'), city('Hangzhou')],
          startDate: '2027-03-09',
          endDate: '2027-03-12',
          travellers: 2,
          purpose: '季度回顾',
          costCentre: 'CC-1024',
          estimatedCost: Money.of(6000, 'CNY'),
        },
      },
    ],
    [
      'I need approval for a trip to Madrid April 7-9 to visit a supplier',
      { action: 'file', details: { endDate: '2027-04-09', purpose: 'visit a supplier', travellers: null } },
    ],
    ['去成都的申请批了吗', { action: 'status', which: { city: city('Chengdu') } }],
    ['我这个月都有哪些出差', { action: 'list', which: { from: '2027-03-01', to: '2027-03-31' } }],
    [
      'change my Shanghai request to March 20-22',
      {
        action: 'change',
        which: { city: city('Shanghai'), from: null },
        details: { destinations: [], startDate: '2027-03-20', endDate: '2027-03-22' },
      },
    ],
    [
      '把出差申请的结束日期改到20号',
      { action: 'change', details: { startDate: null, endDate: '2027-03-20' } },
    ],
    ['把杭州的出差申请推迟两天', { action: 'change', shift: { days: 2, endOnly: false } }],
    ['杭州那趟不去了，申请帮我撤回吧', { action: 'withdraw', which: { city: city('Hangzhou') } }],
    ['下周的行程有没有冲突', { action: 'conflicts', which: { from: '2027-03-08', to: '2027-03-14' } }],
    [
      '我自己在携程订了明天北京到上海的G7，553元，帮我登记一下',
      { action: 'record', item: 'train', service: 'G7', details: { estimatedCost: Money.of(553, 'CNY') } },
    ],
  ])('reads %s', (text, expected) => {
    expect(readManageRequest(text, MONDAY)).toMatchObject(expected);
  });
});

describe('readPolicyQuestion', () => {
  it.each([
    ['七月份去青岛住宿费上限是多少', { topic: 'hotel', city: city('Qingdao'), date: '2027-07-01' }],
    ['在北京住800一晚超标吗', { topic: 'hotel', amount: Money.of(800, 'CNY') }],
    ['Am I allowed to fly business to Singapore?', { topic: 'class', mode: 'flight', class: 'business' }],
    ["what's the per diem for Tokyo", { topic: 'allowance', city: city('Tokyo') }],
    ['机票要提前几天订', { topic: 'advance' }],
    ['打车的钱能报销不', { topic: 'general', city: null }],
    [
      'hotel limit in Portland?',
      { city: null, doubt: { text: { en: expect.stringContaining('more than one') } } },
    ],
  ])('reads %s', (text, expected) => {
    expect(readPolicyQuestion(text, MONDAY)).toMatchObject(expected);
  });
});

describe('readBookingRequest', () => {
  it.each([
    ['方案二看着不错，帮我订了', { action: 'book', position: 2, label: null }],
    ['book the cheapest', { action: 'book', position: null, label: 'cheapest' }],
    ['确认，直接付了', { action: 'confirm' }],
    ['把明天的高铁票退了', { action: 'cancel', item: { kind: 'train', from: '2027-03-02' } }],
    ['cancel the hotel in Denver', { action: 'cancel', item: { kind: 'hotel', city: city('Denver') } }],
    [
      '把周四的回程票改签到周五下午',
      {
        action: 'change',
        item: { direction: 'return', from: '2027-03-04' },
        wanted: { date: '2027-03-05', departAfter: '12:00' },
      },
    ],
    ['change my return flight to a later one', { action: 'change', wanted: { towards: 'later' } }],
    ['多待一天', { action: 'stay_longer', days: 1, until: null }],
    ['extend my stay until Friday', { action: 'stay_longer', days: null, until: '2027-03-05' }],
    ['没赶上车', { action: 'missed' }],
    ['我的订单', { action: 'list' }],
  ])('reads %s', (text, expected) => {
    expect(readBookingRequest(text, MONDAY)).toMatchObject(expected);
  });

  it.each(['先别订第一个', "don't cancel my hotel", '明天去上海'])('finds no request in %s', (text) => {
    expect(readBookingRequest(text, MONDAY)).toBeNull();
  });
});
