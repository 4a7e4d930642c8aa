import { describe, expect, it } from '@jest/globals';
import {
  decimalMarkOf,
  readArrivalDay,
  readClass,
  readClock,
  readCount,
  readCurrency,
  readPrice,
} from './cells.js';

describe('inventory cells', () => {
  it.each([
    ['7:05', '07:05'],
    ['07:05:00', '07:05'],
    ['０７：０５', '07:05'],
    ['7.05', '07:05'],
    ['7:05 PM', '19:05'],
    ['12:10 am', '00:10'],
    ['下午12:10', '12:10'],
    ['25:00', null],
    ['7:60', null],
    ['705', null],
    ['0.295', null],
    ['待定', null],
  ])('reads the time %s as %s', (text, time) => {
    expect(readClock(text)).toBe(time);
  });

  it.each([
    ['¥1,200.00', null, '1200.00'],
    ['1.200,50', null, '1200.50'],
    ['553,5', null, '553.50'],
    ['1 200 元', null, '1200.00'],
    ['CNY 1,200', null, '1200.00'],
    ['1.200', ',', '1200.00'],
    ['1.200', null, undefined],
    ['$120', null, undefined],
    ['0', null, undefined],
    ['-5', null, undefined],
    ['(5)', null, undefined],
    ['12,34,56', null, undefined],
    ['1.2万', null, undefined],
    ['100-200', null, undefined],
    ['1.005', '.', undefined],
  ] as const)('reads the price %s, in a column marked %s, as %s', (text, mark, amount) => {
    expect(readPrice(text, 'CNY', mark)?.amount).toBe(amount);
  });

  it("takes a column's decimal mark only when its prices agree", () => {
    expect(decimalMarkOf(['1.200', '553,50'])).toBe(',');
    expect(decimalMarkOf(['1,200', '553.5'])).toBe('.');
    expect(decimalMarkOf(['553,5', '553.5'])).toBeNull();
  });

  it('reads classes, currencies, days and counts in either language', () => {
    expect(['二等座', '公务舱', 'Hard Seat', 'First class', '豪华'].map(readClass)).toEqual([
      'second',
      'business',
      'hard_seat',
      'first',
      null,
    ]);
    expect(['rmb', '人民币', 'usd', 'ABC'].map(readCurrency)).toEqual(['CNY', 'CNY', 'USD', null]);
    expect(['+1', '次日', '-1', '1.0', '0.5', '30'].map(readArrivalDay)).toEqual([1, 1, -1, 1, null, null]);
    expect(['3', '3.0', '1,200', '-1', '2.5'].map(readCount)).toEqual([3, 3, 1200, null, null]);
  });
});
