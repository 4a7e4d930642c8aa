import { describe, expect, it } from '@jest/globals';
import { Masker } from './masking.js';

const mask = new Masker();

describe('masking', () => {
  it.each([
    '身份证<11010519491231002X>，下周二去上海',
    '<110105 19491231 002x>',
    '证件<１１０１０５１９４９１２３１００２Ｘ>',
    '护照<E12345678>和<EA1234567>',
    'my passport is <C01X00T47>.',
    'call <13800138000> or <138 0013 8000> or <138-0013-8000>',
    '<+86 138 0013 8000>, <+1 (415) 555-2671>, <(415) 555-2671>, <010-12345678>',
    'Tel.<13800138000>',
    String.raw`"line\n<13800138000>\n<E12345678>"`,
    'card <4111 1111 1111 1111>, <6222-0212-3456-7890-123>, <3782 822463 10005>, <4111111111111111>',
    '国航会员号<123456>，东航<MU600123456789>',
    '我的常旅客号是 CA <1234567890>',
    'My frequent flyer number is <AB12345> on 2027-03-09',
    'key <sk-proj-abcdefgh12345678> and Bearer <abcdefghijklmnop.qr>',
    '密码是<hunter2>，password: <correct-horse> 密码<abc123>',
    'api_key=<0123456789abcdef0123456789abcdef>',
    'postgres://tripdesk:<s3cret>@db/tripdesk',
  ])('hides %s', (marked) => {
    expect(mask.text(marked.replace(/[<>]/g, ''))).toBe(marked.replace(/<.*?>/g, '••••'));
  });

  it.each([
    '2027-03-09 10:00 到 2027-03-11 16:00，G1234 或 CA1501，预算 12000 元',
    '2027-03-09T07:00:00+08:00 20270309 0900-1700',
    'I am a gold member, flying MU5101 on 2027-03-09',
    '{"amount":"123456.00","lat":31.239123456789,"id":"12345678-1234-4234-9234-123456789012"}',
    '{"number":"G1","price":"10000.00"}',
    'transport:cn-beijing:cn-shanghai:2027-03-09',
    'I forgot my password again',
  ])('leaves %s', (text) => {
    expect(mask.text(text)).toBe(text);
  });

  it('hides fields by their name, at any depth', () => {
    const liking = { topic: 'loyalty', value: 'CA:1234' };
    expect(mask.json({ people: [{ id_number: 'AB', note: '电话13800138000', age: 3 }], liking })).toEqual({
      people: [{ id_number: '••••', note: '电话••••', age: 3 }],
      liking: { topic: 'loyalty', value: '••••' },
    });
  });

  it('hides a secret that is quoted without its label, once it has seen the label', () => {
    expect([mask.text('123456'), new Masker(['会员号123456']).text('123456')]).toEqual(['123456', '••••']);
  });

  it('gets through a megabyte of near misses', () => {
    for (const piece of ['a', '1 ', 'a1', '会员', 'password ', '://a:']) {
      expect(mask.text(`${piece.repeat(1e6 / piece.length)}，13800138000`)).toMatch(/，••••$/);
    }
  });
});
