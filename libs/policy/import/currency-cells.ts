import { LOCALES } from '#travel';
import { folded } from '../wording.js';

const CODES = new Set(Intl.supportedValuesOf('currency'));
const EVERYDAY_NAMES: Record<string, string[]> = {
  CNY: ['rmb', 'yuan', '元', '块', '人民币元', '元人民币', 'cn¥'],
  USD: ['us$', '美金', 'usdollars'],
  HKD: ['hk$', '港币'],
  JPY: ['jp¥', 'yen', '円', '日币'],
  EUR: ['€', 'euros'],
  GBP: ['£', 'pounds', 'sterling'],
  SGD: ['s$', '新币'],
  AUD: ['a$', 'au$', '澳元'],
  CAD: ['c$', 'ca$', '加元'],
  KRW: ['₩', '韩币'],
  INR: ['₹'],
  TWD: ['nt$', '台币'],
};
const PER_UNIT = /(?:\/|每| per ) ?(?:[人间天日晚夜]|night|day|person|room).*/i;
const DOLLARS = new Set(['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'TWD', 'MXN']);

let codesByName: Map<string, string> | undefined;

function keyOf(name: string): string {
  return /[$¥€£₩₹]/.test(name) ? name.toLowerCase().replace(/\s/g, '') : folded(name);
}

function indexNames(): Map<string, string> {
  const displays = Object.values(LOCALES).map(
    (locale) => new Intl.DisplayNames(locale, { type: 'currency' }),
  );
  return new Map(
    [...CODES].flatMap((code) =>
      [...displays.map((names) => names.of(code) ?? code), ...(EVERYDAY_NAMES[code] ?? [])].map(
        (name) => [keyOf(name), code] as const,
      ),
    ),
  );
}

/** The currency that a code, name or sign stands for. `$` and `¥` stand for `expected` where they can. */
export function readCurrency(text: string, expected: string | null): string | undefined {
  const name = text.normalize('NFKC').replace(PER_UNIT, '').trim();
  if (/^(\$|dollars?)$/i.test(name)) return expected && DOLLARS.has(expected) ? expected : 'USD';
  if (name === '¥') return expected === 'JPY' ? expected : 'CNY';
  if (CODES.has(name.toUpperCase())) return name.toUpperCase();
  codesByName ??= indexNames();
  return codesByName.get(keyOf(name));
}

/** The currency that a title or header names, as in `单位:元/人·天` or `Lodging (USD)`. */
export function currencyMentioned(text: string, expected: string | null): string | undefined {
  const words = text.normalize('NFKC').match(/[A-Z]{0,2}[$¥€£]|[A-Za-z]+|\p{Script=Han}+/gu) ?? [];
  // ALL, TOP and TRY are currencies too, but hardly ever in a title.
  const likely = words.filter(
    (word) =>
      !/^[a-z]{3}$/i.test(word) ||
      /^(usd|cny|rmb|eur|gbp|jpy|yen|hkd|sgd|aud|cad|chf|inr|krw|nzd|aed|sek|nok|dkk|thb|myr|twd)$/i.test(
        word,
      ),
  );
  return likely
    .map((word) => readCurrency(word.replace(/^(?:金额)?单位为?|每.*$/g, ''), expected))
    .find(Boolean);
}
