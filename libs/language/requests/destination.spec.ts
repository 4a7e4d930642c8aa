import { expect, it } from '@jest/globals';
import { readDestinationQuestion } from './destination.js';

const read = (text) => readDestinationQuestion(text, { now: '2027-03-01T09:00:00+08:00', baseCity: null });

it.each([
  ['去东京要签证吗', ['entry'], 'Tokyo'],
  ['下周去新加坡出差，需要办签证吗', ['entry'], 'Singapore'],
  ['中国护照去日本免签吗', ['entry'], 'Tokyo'],
  ['从北京去韩国要签证吗', ['entry'], 'Seoul'],
  ['do i need a visa to go to japan', ['entry'], 'Tokyo'],
  ['Do the two of us need visas?', ['entry'], undefined],
  ['我的护照有效期够吗', ['entry'], undefined],
  ['what to eat near the hotel', ['meals'], undefined],
  ['Any good restaurants near my hotel?', ['meals'], undefined],
  ['酒店附近有什么好吃的', ['meals'], undefined],
  ['推荐一下酒店附近的餐厅', ['meals'], undefined],
  ['上海有什么好玩的', ['sights'], 'Shanghai'],
  ['things to do in London', ['sights'], 'London'],
  ['杭州最近有什么新闻', ['news'], 'Hangzhou'],
  ['明天上海天气怎么样，有什么好吃的', ['weather', 'meals'], 'Shanghai'],
  ['去成都出差要注意什么', 'all', 'Chengdu'],
  ['Brief me on Berlin', 'all', 'Berlin'],
])('reads %s', (text, topics, city) => {
  const asked = read(text);
  expect([asked.topics, asked.city?.name.en, asked.doubt]).toEqual([topics, city, null]);
});

it.each([
  '签证费能报销吗',
  '下周二去东京，周四回，签证已经办好了',
  '下周二去东京出差，我有签证',
  'Tokyo next Tuesday, I already have a visa',
  '找一家景点附近的酒店',
  '酒店要靠近有好吃的的地方',
  'I want a hotel close to restaurants',
  '北京烤鸭怎么做才好吃',
  '明天坐高铁去杭州看景点',
  '播放南京新闻',
  'pay with my visa card',
  'How much can I spend on meals in Shanghai?',
])('leaves %s to others', (text) => {
  expect(read(text).topics).toEqual([]);
});
