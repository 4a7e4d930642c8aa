import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { languageOf, understand } from './index.js';

const WEDNESDAY = '2026-03-04T09:00:00+08:00';
const FIELDS = ['intent', 'origin', 'destination', 'mode', 'date', 'returnDate'];

const utterances = readFileSync(new URL('utterances.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => {
    const [text, ...cells] = line.split('|').map((cell) => cell.trim());
    const labels = FIELDS.map((field, index) => [field, cells[index] || null] as const)
      .filter(([, label]) => label !== '*')
      .map(([field, label]) => [field, label && /date/i.test(field) ? `2026-${label}` : label]);
    return [text!, Object.fromEntries(labels)] as const;
  });

describe('understand', () => {
  it.each(utterances)('reads %s', (text, labels) => {
    expect(understand(text, WEDNESDAY)).toMatchObject(labels);
  });

  it.each([
    ['下下周五', '2026-03-20'],
    ['查一下周五', '2026-03-06'],
    ['查一下下周五', '2026-03-13'],
    ['本周日', '2026-03-08'],
    ['周三', '2026-03-11'],
    ['周二十点', '2026-03-10'],
    ['大大后天', '2026-03-08'],
    ['下个月底', '2026-04-30'],
    ['2号', '2026-04-02'],
    ['3月2号', '2027-03-02'],
    ['明年1月5日', '2027-01-05'],
    ['3 月 9 日（周一）', '2026-03-09'],
    ['20260309', '2026-03-09'],
    ['17/3', '2026-03-17'],
    ['03-09', '2026-03-09'],
  ])('reads the day in %s', (day, date) => {
    expect(understand(`${day}去上海`, WEDNESDAY).date).toBe(date);
  });

  it('counts days from the date on the traveller’s own clock', () => {
    expect(understand('fly to Tokyo tomorrow', '2026-03-04T23:30:00-08:00').date).toBe('2026-03-05');
  });

  it('does not take a street for the city it is named after', () => {
    expect(understand('明天去上海，住南京路附近', WEDNESDAY).destination).toBe('上海');
  });

  it.each(['明天去瓦坎达', '酒店含早吗', 'which is closer?', '2月30日去上海'])(
    'is not confident of %s',
    (text) => {
      expect(understand(text, WEDNESDAY).confident).toBe(false);
    },
  );

  it.each(['下周二去上海，周四回', '重新规划行程', 'Plan the trip again'])(
    'is confident that %s is a plan',
    (text) => {
      expect(understand(text, WEDNESDAY)).toMatchObject({ intent: 'plan', confident: true });
    },
  );
});

describe('languageOf', () => {
  it.each([
    ['meeting at 成都世纪城新国际会展中心', 'en'],
    ['明天去Los Angeles International Airport', 'zh'],
    ['上海', 'zh'],
    ['Shanghai', 'en'],
  ])('takes %s for %s', (text, language) => {
    expect(languageOf(text)).toBe(language);
  });
});
