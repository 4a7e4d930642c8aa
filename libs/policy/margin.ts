import { z } from 'zod';
import { exchange, Money, type Words } from '#travel';
import { moneyOf, priced } from './amounts.js';
import { amountSchema, type Terms } from './terms.js';

/** How far a price may pass another: the greater of the two. */
export const marginSchema = z.strictObject({
  percent: z.number().min(0).max(1000).default(0),
  amount: amountSchema.default(0),
});
export type Margin = z.infer<typeof marginSchema>;

/** False when the policy has no rate between the two prices' currencies. */
export function withinMargin(price: Money, base: Money, { percent, amount }: Margin, terms: Terms): boolean {
  const comparable = (money: Money): Money | null => exchange(money, price.currency, terms.exchangeRates);
  const from = comparable(base);
  if (!from) return false;
  const fixed = comparable(moneyOf(amount, terms.currency))?.minor ?? 0;
  return price.minor - from.minor <= Math.max(fixed, (from.minor * percent) / 100);
}

export function describeMargin({ percent, amount }: Margin, terms: Terms): Words | null {
  const fixed = priced(moneyOf(amount, terms.currency));
  if (!percent) return amount ? fixed : null;
  if (!amount) return { zh: `${percent}%`, en: `${percent}%` };
  return { zh: `${percent}% 或 ${fixed.zh}（取较高者）`, en: `the greater of ${percent}% and ${fixed.en}` };
}
