import { describe, expect, it } from '@jest/globals';
import { exchange, Money, moneySchema } from '#travel';

describe('money', () => {
  it.each([
    ['662', 'CNY', 66200, '662.00'],
    ['0.05', 'CNY', 5, '0.05'],
    ['-49.5', 'CNY', -4950, '-49.50'],
    ['12000.00', 'JPY', 12000, '12000'],
  ])('reads %s %s as whole minor units', (amount, currency, minor, written) => {
    expect(Money.of(amount, currency)).toMatchObject({ minor, amount: written });
  });

  it.each(['', '1,200', '1e3', '0.005'])('refuses the amount "%s"', (amount) => {
    expect(moneySchema.safeParse({ amount, currency: 'CNY' }).success).toBe(false);
  });

  it('survives JSON', () => {
    const json = JSON.stringify(Money.of('1598', 'CNY'));
    expect(json).toBe('{"amount":"1598.00","currency":"CNY"}');
    expect(moneySchema.parse(JSON.parse(json))).toEqual(new Money(159800, 'CNY'));
  });

  it('never adds two currencies', () => {
    expect(() => Money.of(1, 'CNY').plus(Money.of(1, 'USD'))).toThrow('exchange rate');
  });

  it('tells the yuan from the yen', () => {
    expect([Money.of(1200, 'CNY').format('en'), Money.of(1200, 'JPY').format('en')]).toEqual([
      '¥1,200',
      'JP¥1,200',
    ]);
  });

  it('exchanges at the company rate, or not at all', () => {
    const rates = { base: 'CNY', asOf: '2027-01-01', perUnit: { USD: 7.1, JPY: 0.05 } };
    expect(exchange(Money.of(10, 'USD'), 'JPY', rates)).toEqual(Money.of(1420, 'JPY'));
    expect(exchange(Money.of(10, 'EUR'), 'CNY', rates)).toBeNull();
  });
});
