import { exchange, inBoth, Money, type Words } from '#travel';
import type { Terms } from './terms.js';

/** An amount that the policy states, to the nearest minor unit. */
export function moneyOf(amount: number, currency: string): Money {
  return new Money(Math.round(amount * Money.of(1, currency).minor), currency);
}

export function priced(money: Money): Words {
  return inBoth((language) => money.format(language));
}

/** By how much `price` passes `limit`, in the price's currency. `unknown` when the policy has no exchange rate. */
export function excessOver(price: Money, limit: Money, terms: Terms): Money | 'within' | 'unknown' {
  const comparable = exchange(limit, price.currency, terms.exchangeRates);
  if (!comparable) return 'unknown';
  return price.exceeds(comparable) ? price.minus(comparable) : 'within';
}

export function cannotCompare(price: Money, limit: Money): Words {
  return {
    zh: `政策没有 ${price.currency} 与 ${limit.currency} 的汇率，无法判断 ${price.format('zh')} 是否超过 ${limit.format('zh')}。`,
    en: `The policy has no rate between ${price.currency} and ${limit.currency}, so ${price.format('en')} cannot be checked against ${limit.format('en')}.`,
  };
}
