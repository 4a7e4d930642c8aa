import { z } from 'zod';
import { LOCALES, type Language } from './words.js';

const DECIMAL = /^(-?)(\d{1,12})(?:\.(\d+))?$/;
const digitsByCurrency = new Map<string, number>();

function minorDigits(currency: string): number {
  let digits = digitsByCurrency.get(currency);
  if (digits === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    digits = format.resolvedOptions().maximumFractionDigits ?? 2;
    digitsByCurrency.set(currency, digits);
  }
  return digits;
}

// Building a format takes far longer than using it, and a plan words thousands of prices.
const formats = new Map<string, Intl.NumberFormat>();

function formatOf(currency: string, language: Language): Intl.NumberFormat {
  const format =
    formats.get(language + currency) ??
    new Intl.NumberFormat(LOCALES[language], {
      style: 'currency',
      currency,
      currencyDisplay: currency === 'CNY' ? 'narrowSymbol' : 'symbol',
      trailingZeroDisplay: 'stripIfInteger',
    });
  formats.set(language + currency, format);
  return format;
}

/** Whole minor units of one currency. In JSON it is `{"amount": "662.00", "currency": "CNY"}`. */
export class Money {
  constructor(
    readonly minor: number,
    readonly currency: string,
  ) {
    if (!Number.isSafeInteger(minor)) throw new RangeError(`${minor} is not a whole number of minor units`);
  }

  /** Null when `amount` is not a plain decimal, or is finer than the currency's minor unit. */
  static parse(amount: string, currency: string): Money | null {
    const [, sign, whole, fraction = ''] = DECIMAL.exec(amount) ?? [];
    const digits = minorDigits(currency);
    if (whole === undefined || /[1-9]/.test(fraction.slice(digits))) return null;
    const minor = Number(whole + fraction.slice(0, digits).padEnd(digits, '0'));
    return new Money(sign ? 0 - minor : minor, currency);
  }

  static of(amount: string | number, currency: string): Money {
    const money = Money.parse(String(amount), currency);
    if (!money) throw new RangeError(`${amount} is not an amount of ${currency}`);
    return money;
  }

  static sum(parts: readonly Money[], currency: string): Money {
    return parts.reduce((total, part) => total.plus(part), new Money(0, currency));
  }

  get amount(): string {
    const digits = minorDigits(this.currency);
    const figures = String(Math.abs(this.minor)).padStart(digits + 1, '0');
    const decimal = digits ? `${figures.slice(0, -digits)}.${figures.slice(-digits)}` : figures;
    return this.minor < 0 ? `-${decimal}` : decimal;
  }

  plus(other: Money): Money {
    return new Money(this.minor + this.minorOf(other), this.currency);
  }

  minus(other: Money): Money {
    return new Money(this.minor - this.minorOf(other), this.currency);
  }

  times(count: number): Money {
    return new Money(this.minor * count, this.currency);
  }

  equals(other: Money): boolean {
    return this.minor === other.minor && this.currency === other.currency;
  }

  exceeds(other: Money): boolean {
    return this.minor > this.minorOf(other);
  }

  /** `¥662`, `¥49.50`, `US$126`. A bare ¥ is always the yuan. */
  format(language: Language): string {
    return formatOf(this.currency, language).format(Number(this.amount));
  }

  toJSON(): { amount: string; currency: string } {
    return { amount: this.amount, currency: this.currency };
  }

  private minorOf(other: Money): number {
    if (other.currency !== this.currency) {
      throw new RangeError(`${this.currency} and ${other.currency} need an exchange rate`);
    }
    return other.minor;
  }
}

export const currencySchema = z
  .string()
  .regex(/^[A-Z]{3}$/, 'must be a three-letter currency code such as CNY');

/** Reads the JSON form, or a `Money`. Anything that held money must pass its schema after `JSON.parse`. */
export const moneySchema = z
  .object({ amount: z.string(), currency: currencySchema })
  .transform(({ amount, currency }, context) => {
    const money = Money.parse(amount, currency);
    if (!money) context.addIssue(`${amount} is not an amount of ${currency}`);
    return money ?? z.NEVER;
  });
