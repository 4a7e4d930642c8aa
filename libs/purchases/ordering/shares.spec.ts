import { expect, it } from '@jest/globals';
import { Money } from '#travel';
import { shareAt } from './shares.js';

it.each([
  [700, 700, 'CNY', 100],
  [700, 800, 'CNY', 100],
  [700, 660, 'CNY', 60],
  [700, 550, 'CNY', null],
  [null, 80, 'CNY', 80],
  [200, 150, 'USD', 75],
])('a share of ¥100 in a price of %s, bought for %s %s, is %s', (price, paid, currency, share) => {
  const confirmed = { price: price && Money.of(price, currency), personalShare: Money.of(100, 'CNY') };
  expect(shareAt(Money.of(paid, currency), confirmed)).toEqual(share && Money.of(share, 'CNY'));
});
