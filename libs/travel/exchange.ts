import { z } from 'zod';
import { currencySchema, Money } from './money.js';
import { localDateSchema } from './time.js';

/** The company's rates on a stated date: `perUnit.USD` is what one dollar costs in `base`. */
export const exchangeRatesSchema = z.object({
  base: currencySchema,
  asOf: localDateSchema,
  perUnit: z.record(currencySchema, z.number().positive()),
});
export type ExchangeRates = z.infer<typeof exchangeRatesSchema>;

/** Rounded to the minor unit. Null when the company has no rate for either currency. */
export function exchange(money: Money, currency: string, rates: ExchangeRates | null): Money | null {
  if (money.currency === currency) return money;
  const inBase = (each: string): number | undefined => (each === rates?.base ? 1 : rates?.perUnit[each]);
  const from = inBase(money.currency);
  const to = inBase(currency);
  if (from === undefined || to === undefined) return null;
  const minorPerUnit = Money.of(1, currency).minor;
  return new Money(Math.round((Number(money.amount) * from * minorPerUnit) / to), currency);
}
