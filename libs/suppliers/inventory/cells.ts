import { className, modeSchema, Money, travelClassSchema } from '#travel';
import type { ClockTime, Mode, TravelClass } from '#travel';
import { folded } from '../folded.js';

// Each reader takes a cell as people type it, and gives null for what it cannot read.

/** A reader of one word among several, each given with its other spellings. */
export function oneOf<T>(spellings: [T, ...string[]][]): (text: string) => T | null {
  const meanings = new Map(
    spellings.flatMap(([meaning, ...others]) =>
      [String(meaning), ...others].map((spelling) => [folded(spelling), meaning] as const),
    ),
  );
  return (text) => meanings.get(text) ?? meanings.get(folded(text)) ?? null;
}

export const readMode = oneOf<Mode>([
  ['train', 'rail', '火车', '高铁', '动车', '列车', '铁路', '城际'],
  ['flight', 'air', 'plane', '飞机', '航班', '航空', '机票'],
]);

export const readClass = oneOf<TravelClass>([
  ...travelClassSchema.options.flatMap((each) =>
    modeSchema.options.map((mode): [TravelClass, ...string[]] => [
      each,
      ...Object.values(className(mode, each)),
    ]),
  ),
  ['second', '二等', '2nd', '2nd class'],
  ['first', '一等', '头等', '1st', '1st class'],
  ['business', '商务', '商务舱', '公务'],
  ['economy', '经济', 'economy class', 'coach'],
  ['premium_economy', '高端经济舱', '优选经济舱'],
]);

export const readYesOrNo = oneOf<boolean>([
  [true, 'yes', 'y', '1', '是', '有', '含', '含早', '单早', '双早'],
  [false, 'no', 'n', '0', '否', '无', '不含', '无早', '不含早'],
]);

const CLOCK = /^(上午|下午)?(\d{1,2})(?::|\.(?=\d\d$)|h)(\d\d)(?::00(?:\.0+)?)?(?:([ap])\.?m\.?)?$/;

/** `7:05`, `07:05:00`, `7:05 PM`, `下午7:05`. */
export function readClock(text: string): ClockTime | null {
  const [, zhHalf, hours, minutes, enHalf] = CLOCK.exec(compact(text).toLowerCase()) ?? [];
  if (hours === undefined || minutes === undefined) return null;
  const half = zhHalf ?? enHalf;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return null;
  const hour = half ? (Number(hours) % 12) + (half === '下午' || half === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

/** A reader of numbers from `least` to `most`, with either decimal mark and no grouping. */
export function decimalIn(least: number, most: number): (text: string) => number | null {
  return (text) => {
    const plain = compact(text).replace(',', '.').replace('−', '-');
    const value = /^[+-]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : NaN;
    return value >= least && value <= most ? value : null;
  };
}

export function readCount(text: string): number | null {
  const digits = /^(\d{1,6}|\d{1,3}[,.]\d{3})(?:[.,]00?)?$/.exec(compact(text))?.[1];
  return digits === undefined ? null : Number(digits.replace(/\D/, ''));
}

// A flight east over the date line can land the day before it left.
const dayInFigures = decimalIn(-1, 7);
const dayInWords = oneOf<number>([
  [0, '当日', '当天', 'same day'],
  [1, '次日', '第二天', 'next day'],
  [2, '第三日', '第三天'],
]);

export function readArrivalDay(text: string): number | null {
  const days = /\d/.test(text) ? dayInFigures(text) : dayInWords(text);
  return Number.isInteger(days) ? days : null;
}

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));
const CURRENCY_SIGNS: Record<string, RegExp> = {
  CNY: /^(¥|CN¥|元|RMB|人民币)$/,
  JPY: /^(¥|JP¥|円|日元)$/,
  USD: /^(\$|US\$|美元)$/,
  HKD: /^(\$|HK\$|港币|港元)$/,
  SGD: /^(\$|S\$|新加坡元)$/,
  EUR: /^(€|欧元)$/,
  GBP: /^(£|英镑)$/,
};

/** A code, name or sign. A bare ¥ is the yuan and a bare $ the US dollar. */
export function readCurrency(text: string): string | null {
  const sign = compact(text).toUpperCase();
  if (CURRENCIES.has(sign)) return sign;
  return Object.keys(CURRENCY_SIGNS).find((code) => CURRENCY_SIGNS[code]?.test(sign)) ?? null;
}

export type DecimalMark = '.' | ',' | null;

/** The mark that a column's prices use, where some show it and none disagrees. */
export function decimalMarkOf(prices: readonly string[]): DecimalMark {
  const [dot, comma] = [/\.\d\d?(?![\d.,])/, /,\d\d?(?![\d.,])/].map((mark) =>
    prices.some((price) => mark.test(price)),
  );
  if (dot === comma) return null;
  return dot ? '.' : ',';
}

const PRICE = /^([^\d.,]*)(\d[\d.,]*)([^\d.,]*)$/;
const WITH_DOT = /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/;

/** A price above zero. `1.200` reads two ways, so it needs the column's `mark`; `1,200` is 1200 unless that is a comma. */
export function readPrice(text: string, currency: string, mark: DecimalMark): Money | null {
  const [, before = '', figures = '', after = ''] =
    PRICE.exec(compact(text).replace(/['’]/g, '').toUpperCase()) ?? [];
  const agrees = (sign: string): boolean =>
    ['', currency].includes(sign) || !!CURRENCY_SIGNS[currency]?.test(sign);
  if (!agrees(before) || !agrees(after)) return null;

  const withDot = WITH_DOT.test(figures) ? figures.replaceAll(',', '') : null;
  const withComma = WITH_COMMA.test(figures) ? figures.replaceAll('.', '').replace(',', '.') : null;
  if (withDot && withComma && figures.includes('.') && !mark) return null;
  const amount = mark === ',' ? (withComma ?? withDot) : (withDot ?? withComma);
  const price = amount === null ? null : Money.parse(amount, currency);
  return price && price.minor > 0 ? price : null;
}

function compact(text: string): string {
  return text.normalize('NFKC').replace(/\s/g, '');
}
