import { expect, test } from '@jest/globals';
import { conversation, TRIP } from '../../../test/support/conversation.js';

const replyTo = async (text, options = {}) => (await (await conversation(options)).say(text)).reply;
const graded = (grade) => ({
  traveller: { id: 'p', name: 'Sample', grade, baseCity: null, preferences: [] },
});

test('a cap is given for that person, city and date, with its clause and version', async () => {
  expect(await replyTo('去深圳能住多少钱的酒店？')).toMatch(/深圳.*员工.*¥600.*条款 4\.1.*第 1 版/);
  expect(await replyTo('去深圳能住多少钱的酒店？', graded('manager'))).toContain('¥800');
  expect(await replyTo('What is the hotel cap in Qingdao on 20 July?')).toMatch(/550.*Clause 4\.1/);
});

test('a price is held against the cap', async () => {
  expect(await replyTo('去深圳住700元的酒店超标吗？')).toMatch(/^每晚 ¥700 超出标准 ¥100。/);
  expect(await replyTo('去深圳住两晚一共1000元超标吗')).toMatch(/^深圳的每晚住宿上限.*¥600/);
});

test('a follow-up changes the city or the day, and keeps the rest', async () => {
  const { say } = await conversation();
  await say('去深圳能住多少钱的酒店？');
  expect((await say('那青岛呢？')).reply).toMatch(/青岛.*¥450/);
  expect((await say('7月20日呢')).reply).toMatch(/青岛.*¥550/);
  expect((await say('那伙食补助呢')).reply).toMatch(/青岛的伙食补助.*7月20日/);
  expect((await say('那北京天气呢')).reply).not.toContain('条款');
  await say('深圳住宿标准');
  expect((await say('那就明天去上海吧')).reply ?? '').not.toContain('条款 4.1');
});

test('the current trip gives the city and date, and goes on after the question', async () => {
  const { say, desk } = await conversation();
  await say(TRIP);
  expect((await say('住宿标准是多少？')).reply).toMatch(/上海.*3月9日.*¥600/);
  await say('改成周五回');
  expect((await desk.trips.current()).brief.legs[1].date).toBe('2027-03-12');
});

test('prose is quoted, and silence is admitted', async () => {
  expect(await replyTo('退票费公司报销吗？')).toMatch(/“因工作变动产生的退票费.*条款 7\.2/);
  expect(await replyTo('Does the policy cover laundry?')).toMatch(/does not cover this\.\nAsk your manager/);
  expect(await replyTo('酒店洗衣费能报销吗')).not.toContain('条款 4.1');
  expect(await replyTo('Can I bring my dog under the policy?')).toMatch(/^I found no clause on that/);
  expect(await replyTo('差旅政策是什么')).toMatch(/^预订前/);
});

test('a grade that the policy lacks is named', async () => {
  expect(await replyTo('What is the hotel cap in Beijing?', graded('intern'))).toContain('no grade "intern"');
});
