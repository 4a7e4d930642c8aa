const MASK = '••••';
/** A shorter secret would also be found in prices and dates. */
const SHORTEST_KNOWN = 5;

const DIGIT = '[0-9０-９]';
const LETTER = '[a-zａ-ｚ]';
const SIGN = `(?:${DIGIT}|${LETTER})`;
/** Prompts hold JSON, where the letter of an escaped line break is no part of the next word. */
const WORD_START = `(?:(?<!${SIGN}|\\\\(?=[nrt]))|(?<=\\\\[nrt]))`;
const GAP = '[ \\-－\u00a0\u3000]';
const digits = (count: number | string): string => `${DIGIT}{${count}}`;
const grouped = (...counts: (number | string)[]): string => counts.map(digits).join(GAP);

const SECRET_LABEL = '(?:pass(?:word|code)|pwd|secret|token|api[ _-]?key|cvv|cvc|密码|口令|密钥|验证码)';
const NUMBER_LABEL =
  '(?:护照|证件|身份证|通行证|台胞证|会员|常旅客|里程|卡号|[金银]卡|电话|手机|passport|loyalty|member|frequent[- ]fl[yi]er|\\b(?:id|card|phone|mobile|tel|number)\\b)';

/** Each matches the private part alone. Every repeat is bounded or runs once, so the time is linear. */
const PRIVATE = [
  `(?=[!-~])(?<=${SECRET_LABEL}(?:\\s{0,3}[:：=是为]|\\sis\\s)\\s{0,3})[!#-[\\]-~]{3,}`,
  `(?=[!-~]{0,20}\\d)(?<=${SECRET_LABEL}\\s?)[a-z0-9][!#-[\\]-~]{2,}`,
  '(?<=\\bBearer )[\\w.~+/=-]{12,}',
  '(?<=://[^\\s/:@]{0,64}:)[^\\s/@]{1,200}(?=@)',
  '\\b(?:[spr]k[-_]|td_|ghp_|AKIA|eyJ)[\\w.*-]{12,}',
  // Mainland ID numbers, cards and phones, as people group them.
  `(?<!${DIGIT})(?:${[
    `(?:${grouped(6, 8, 3)}|${grouped(6, 4, 4, 3)})(?:${DIGIT}|[xｘ])`,
    `${grouped(4, 4, 4)}(?:${GAP}${digits('3,4')}){0,2}`,
    grouped(4, 6, 5),
    `[+＋]${DIGIT}(?:[ ()-]{0,2}${DIGIT}){7,14}`,
    grouped(3, 4, 4),
    `\\(?${digits(3)}\\)?[ .-]${digits(3)}[.-]${digits(4)}`,
    `0${grouped('2,3', '7,8')}`,
  ].join('|')})(?!${DIGIT})`,
  // Passports, and loyalty numbers with their carrier's code. A train or flight has at most four digits.
  `${WORD_START}${LETTER}{1,3}${digits('7,')}(?!${SIGN})`,
  // Any other long number but a decimal fraction.
  `(?<!${DIGIT}|(?<!\\d)\\d{1,4}\\.)${digits('9,')}[xｘ]?`,
  // A shorter number, when the words before it say what it is.
  `${WORD_START}(?=${LETTER}{0,4}${digits(5)}|(?:${LETTER}{0,4}${DIGIT}){6}|${grouped('3,4', 4)})(?<=${NUMBER_LABEL}[^\\d,，。;；"]{0,24})${SIGN}+(?:${GAP}${digits('3,')}(?![-:/]))*`,
];
/** Record ids and hashes hold long runs of digits by chance. */
const RECORD_ID = '\\b(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=\\d{0,31}[a-f])[0-9a-f]{32,64})\\b';
const PATTERN = new RegExp(`(?<!${SECRET_LABEL}.{0,5})(${RECORD_ID})|${PRIVATE.join('|')}`, 'gi');

const PRIVATE_FIELD =
  /^(password|secret|token|apikey|authorization|phone|mobile|passport|(id|document|passport|phone|card|loyalty|member(ship)?)(number|no))$/;

/** A copy of a JSON value with each string changed. `change` also learns where the string is. */
export function mapStrings(
  value: unknown,
  change: (text: string, field: string, holder: Record<string, unknown>) => string,
): unknown {
  return JSON.parse(
    JSON.stringify(value ?? null, function (this: Record<string, unknown>, field, inner: unknown) {
      return typeof inner === 'string' ? change(inner, field, this) : inner;
    }),
  );
}

/** Hides keys, passwords, and ID, passport, phone, card and loyalty numbers. */
export class Masker {
  private readonly known: string[];

  /** What is private in `sources` is also hidden where it is quoted without the words that gave it away. */
  constructor(
    sources: string[] = [],
    private readonly hide: (secret: string) => string = () => MASK,
  ) {
    const found = sources.flatMap((source) => [...source.matchAll(PATTERN)]);
    const secrets = found.flatMap(([secret, recordId]) =>
      recordId || secret.length < SHORTEST_KNOWN ? [] : [secret],
    );
    this.known = [...new Set(secrets)].sort((a, b) => b.length - a.length);
  }

  text(text: string): string {
    const byShape = text.replace(PATTERN, (found, recordId?: string) => recordId ?? this.hide(found));
    return this.known.reduce((rest, secret) => rest.replaceAll(secret, () => this.hide(secret)), byShape);
  }

  /** Also hides whatever a field's name gives away, however it looks. */
  json(value: unknown): unknown {
    return mapStrings(value, (text, field, holder) => {
      const named = PRIVATE_FIELD.test(field.replace(/[-_]/g, '').toLowerCase());
      return named || (holder.topic === 'loyalty' && field === 'value') ? this.hide(text) : this.text(text);
    });
  }
}
