import { describe, expect, it } from '@jest/globals';
import { findCity, hubName, hubsOf, locate, sameHub } from './index.js';

describe('sameHub', () => {
  it.each([
    ['广州南', '广州南站'],
    ['Guangzhou South', '广州南站'],
    ['汉口', '武汉汉口站'],
    ['虹桥机场', '上海虹桥国际机场'],
    ['SHA', '虹桥国际机场T2'],
    ['虹桥', '上海虹桥站'],
    ['北京站', '北京'],
    ['广州机场', '白云国际机场'],
    ['Zhaoqing East Station', '肇庆东站'],
  ])('%s is %s', (asked, offered) => {
    expect(sameHub(asked, offered)).toBe(true);
  });

  it.each([
    ['广州南', '广州北站'],
    ['广州南', '广州站'],
    ['广州站', '广州南'],
    ['虹桥机场', '上海虹桥站'],
    ['SHA', '上海浦东国际机场'],
    ['肇庆东', '肇庆站'],
    ['北京南', '南京南'],
    ['', '站'],
  ])('%s is not %s', (asked, offered) => {
    expect(sameHub(asked, offered)).toBe(false);
  });
});

describe('hubName', () => {
  it.each([
    ['北京南站', 'Beijing South Station'],
    ['上海虹桥', 'Shanghai Hongqiao Station'],
    ['虹桥国际机场T2', 'Shanghai Hongqiao Airport T2'],
    ['滁州北', 'Chuzhou North Station'],
    ['朝阳站', '朝阳站'],
    ['上海机场', '上海机场'],
    ['某某站', '某某站'],
  ])('keeps %s in Chinese and gives %s in English', (zh, en) => {
    expect(hubName(zh)).toEqual({ zh, en });
  });

  it('keeps an English spelling and gives the Chinese name', () => {
    const en = 'Shanghai Pudong International Airport';
    expect(hubName(en)).toEqual({ zh: '上海浦东机场', en });
  });
});

describe('hubsOf', () => {
  it('lists main hubs first, and the airports that a city borrows', () => {
    const names = hubsOf(findCity('苏州')).map(({ name, code }) => code ?? name.zh);
    expect(names[0]).toBe('苏州站');
    expect(names).toEqual(expect.arrayContaining(['WUX', 'SHA']));
    expect(
      hubsOf(findCity('New York'))
        .map(({ code }) => code)
        .filter(Boolean),
    ).toEqual(['JFK', 'LGA', 'EWR']);
  });
});

describe('locate', () => {
  it.each([
    ['上海', 'lujiazui', 'Lujiazui'],
    ['上海', '上海市浦东新区陆家嘴的客户办公室', '陆家嘴'],
    ['北京', '南站', '北京南站'],
    ['北京', '朝阳', '朝阳'],
    ['深圳', '会展中心3号馆', '会展中心'],
    ['广州', 'the airport', 'Guangzhou Baiyun Airport'],
    ['上海', '市中心', '市中心'],
    ['北京', '陆家嘴', undefined],
    ['上海', '上海某客户的工厂', undefined],
  ])('in %s, %s is %s', (city, name, found) => {
    expect(locate(findCity(city), name)?.name).toBe(found);
  });
});
