import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { BOT_TOKEN, startBots } from '../../test/support/outlets.js';
import { alertOf } from './alert.js';
import { sendToBot, vendorOf, VENDORS, waitMsFor } from './vendors.js';

const HELLO = { id: 'delivery-1', body: '你好' };
const NOW = new Date(1_700_000_000_000);

describe('a message', () => {
  let bots;
  beforeEach(async () => {
    bots = await startBots();
  });
  afterEach(() => bots.fake.close());

  it('to DingTalk is signed in its query, in milliseconds, and has a key against repeats', async () => {
    expect(await sendToBot('dingtalk', bots.dingtalk, HELLO, NOW)).toEqual({ status: 'delivered' });
    const [{ url, body }] = bots.fake.requests;
    expect(url.search).toBe(
      `?access_token=${BOT_TOKEN}&timestamp=1700000000000&sign=lOvVf9TQCVugV68mGbSZCg0gzOl1SVjxWi1MyVZCUuA%3D`,
    );
    expect(body).toEqual({ msgtype: 'text', msgUuid: 'delivery-1', text: { content: '你好' } });
  });

  it('to Feishu is signed in its body, in seconds', async () => {
    expect(await sendToBot('feishu', bots.feishu, HELLO, NOW)).toEqual({ status: 'delivered' });
    expect(bots.fake.requests[0].body).toEqual({
      timestamp: '1700000000',
      sign: 'U1q8KAchlt+ocM9vRG/rtwroY6XMkyjtyUV9XOpczwI=',
      msg_type: 'text',
      content: { text: '你好' },
    });
  });

  it.each([
    ['dingtalk', '310000 sign not match). Check its secret'],
    ['feishu', '19021 sign match fail). Check its secret'],
  ])('that %s refuses inside HTTP 200 is not delivered', async (vendor, cause) => {
    const { error } = await sendToBot(vendor, { ...bots[vendor], secret: 'wrong' }, HELLO, NOW);
    expect(error.en).toContain(cause);
  });

  it('is refused without repeating the token', async () => {
    const { error } = await sendToBot(
      'wecom',
      { address: `${bots.wecom.address}-old`, secret: null },
      HELLO,
      NOW,
    );
    expect(error.en).toContain('93000');
    expect(JSON.stringify(error)).not.toContain(BOT_TOKEN);
  });

  it('that is throttled waits a minute', async () => {
    bots.fake.mood = 'refusing';
    expect(await sendToBot('feishu', bots.feishu, HELLO, NOW)).toMatchObject({
      status: 'refused',
      waitMs: 60_000,
    });
  });

  it.each(['garbage', 'wrong_shape', 502])('is not delivered when the answer is %s', async (trouble) => {
    bots.fake.trouble = trouble;
    expect((await sendToBot('wecom', bots.wecom, HELLO, NOW)).error.en).toContain('was not a group bot’s');
  });
});

describe('an address', () => {
  it.each([
    ['https://oapi.dingtalk.com/robot/send?access_token=a1', 'dingtalk'],
    ['https://open.feishu.cn/open-apis/bot/v2/hook/a-1', 'feishu'],
    ['https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=a-1', 'wecom'],
  ])('%s is known as %s', (address, vendor) => {
    expect(vendorOf({ address, secret: null })).toBe(vendor);
  });

  it.each([
    ['https://bots.example/robot/send?access_token=', null, 'whole webhook address'],
    ['http://bots.example/robot/send?access_token=a1', null, 'https'],
    ['bots.example/robot/send?access_token=a1', null, 'must begin with'],
    ['https://me:pw@bots.example/robot/send?access_token=a1', null, 'password'],
    ['https://bots.example/cgi-bin/webhook/send?key=a', 'SEC', 'takes no secret'],
  ])('%s is refused', (address, secret, cause) => {
    expect(() => vendorOf({ address, secret })).toThrow(cause);
  });
});

it.each([
  ['dingtalk', 20, 60_000],
  ['wecom', 20, 60_000],
  ['feishu', 100, 60_000],
  ['feishu', 5, 1000],
])('a flood to %s never has more than %i messages in %i ms', (vendor, most, ms) => {
  const sent = [];
  for (let now = 0; sent.length < 300; sent.push(now)) now += waitMsFor(VENDORS[vendor].rates, sent, now);
  const busiest = Math.max(...sent.map((from) => sent.filter((at) => from <= at && at <= from + ms).length));
  expect(busiest).toBe(most);
});

describe('an alert', () => {
  const about = (text) => {
    const person = { id: 'p', name: text };
    const task = { title: { zh: text, en: text }, travellers: [person], owner: person, sandbox: true };
    return alertOf(task, '2027-03-01T13:00:00+08:00', 'https://travel.example.com', 'zh');
  };

  it('says what, for whom and by when', () => {
    expect(about('张三').split('\n')).toEqual([
      'TripDesk 差旅服务台（沙盒）',
      '张三',
      '出行人：张三',
      '负责人：张三',
      '截止：2027-03-01 13:00 (UTC+08:00)',
      'https://travel.example.com/travel-desk',
    ]);
  });

  it('mentions nobody, and gains no line, whatever a name says', () => {
    const alert = about('@all <at user_id="all">所有人</at>\n<@all>');
    expect(alert).not.toMatch(/[@<>]/);
    expect(alert.split('\n')).toHaveLength(6);
  });

  it('fits in 2,048 bytes with its link, and splits no character', () => {
    const alert = about('𠮷'.repeat(5000));
    expect(Buffer.byteLength(alert)).toBeLessThanOrEqual(2048);
    expect(alert).not.toMatch(/\p{Surrogate}/u);
    expect(alert).toMatch(/travel-desk$/);
  });
});
