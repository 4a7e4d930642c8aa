import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { Settings } from '#platform';
import { startSmtp } from '../../../test/support/smtp.js';
import { pauseMsAfter } from '../courier.js';
import { write } from './letter.js';
import { sendBySmtp } from './smtp.js';

const ORIGIN = 'https://travel.example.com';
const settingsOf = (given) =>
  new Settings({ SMTP_FROM: 'travel@example.com', TRIPDESK_URL: ORIGIN, ...given }).mail;

describe('the settings', () => {
  it('leave mail off without a server', () => {
    expect(settingsOf({})).toBeUndefined();
  });

  it.each([
    ['smtps://mail.example.com', { port: 465, tls: 'implicit', auth: undefined }],
    [
      'smtp://a%40example.com:p%2Fw@mail.example.com',
      { port: 587, tls: 'starttls', auth: { user: 'a@example.com', pass: 'p/w' } },
    ],
    ['smtp://relay.example:25?tls=off', { port: 25, tls: 'off' }],
    ['smtp://[::1]:25', { host: '::1', tls: 'off' }],
  ])('read %s', (SMTP_URL, expected) => {
    expect(settingsOf({ SMTP_URL })).toMatchObject(expected);
  });

  it.each([
    [{ SMTP_URL: 'mail.example.com:25' }, 'SMTP_URL must be an address'],
    [{ SMTP_URL: 'smtp://me:100%@mail.example.com' }, 'percent-encoded'],
    [{ SMTP_FROM: 'TripDesk' }, 'SMTP_FROM must be a sender'],
    [{ TRIPDESK_URL: '' }, 'TRIPDESK_URL is needed for the links'],
  ])('refuse %j', (given, cause) => {
    expect(() => settingsOf({ SMTP_URL: 'smtp://mail.example.com', ...given })).toThrow(cause);
  });
});

describe('a mail', () => {
  let smtp, settings;
  beforeAll(async () => {
    smtp = await startSmtp();
    settings = settingsOf(smtp.environment);
  });
  afterAll(() => smtp.close());

  const typed = '<img src=x> & "张三"\r\nBcc: spy@example.com';
  const words = { zh: `中文 ${typed}`, en: `English ${typed}` };
  const letter = { subject: words, paragraphs: [words], link: { label: words, path: '/trips/1?a="b"' } };
  const send = (address, changes = {}) =>
    sendBySmtp({ ...settings, ...changes }, 'id-1', {
      ...write(letter, 'zh', ORIGIN),
      to: { name: typed, address },
    });

  it('keeps what people typed as text, in its headers and its HTML', async () => {
    expect(await send('li@example.com')).toEqual({ status: 'delivered' });
    const mail = smtp.received.at(-1);
    expect(mail).toMatchObject({
      recipients: ['li@example.com'],
      from: { name: 'TripDesk 差旅', address: 'travel@example.com' },
      messageId: '<id-1@example.com>',
      subject: '中文 <img src=x> & "张三" Bcc: spy@example.com',
    });
    expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
    expect(mail.html).not.toMatch(/<img|English/);
    expect(mail.html).toContain(`href="${ORIGIN}/trips/1?a=&quot;b&quot;"`);
    expect(mail.text).toContain('<img src=x> & "张三"');
  });

  it('is in both languages when the reader’s is unknown', () => {
    expect(write(letter, null, ORIGIN).text).toMatch(/中文[^]*English/);
  });

  it('fails for good at an unknown mailbox, but not for a wrong password', async () => {
    expect(await send('nobody@example.com')).toMatchObject({ status: 'refused', final: true });
    const auth = { user: 'tripdesk', pass: 'wrong' };
    expect(await send('li@example.com', { auth })).toMatchObject({ status: 'refused', final: false });
  });

  it('never goes in the clear to a server that should encrypt', async () => {
    expect((await send('li@example.com', { tls: 'starttls' })).error.en).toContain('STARTTLS');
  });
});

it('attempts end after a day, and a receiver cannot put one off for ever', () => {
  const pauses = [1, 2, 3, 4, 5, 6, 7, 8].map((attempts) => pauseMsAfter(attempts));
  expect(pauses.reduce((sum, pause) => sum + pause)).toBe(24 * 3_600_000);
  expect(pauseMsAfter(9)).toBeNull();
  expect([pauseMsAfter(1, 60_000), pauseMsAfter(1, Infinity)]).toEqual([60_000, 10 * 3_600_000]);
});
