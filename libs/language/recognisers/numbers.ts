const DIGITS = '零一二三四五六七八九';
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 10_000 };
const CARDINALS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );

/** 0 to 99, in digits or characters. */
export const ZH_COUNT = String.raw`(?:\d{1,2}|(?:[二三四五]?十|廿)[一二三四五六七八九]?|[零一二两三四五六七八九])`;
export const EN_COUNT = String.raw`(?:\d{1,2}|${CARDINALS.join('|')})`;
export const EN_ORDINAL = String.raw`(?:\d{1,2}(?:st|nd|rd|th)|(?:twenty|thirty)[- ](?:${ORDINALS.slice(0, 9).join('|')})|thirtieth|${ORDINALS.join('|')})`;
/** 2,500, 1.5万, 3k, 两千五. */
export const AMOUNT = String.raw`(?:\d{1,3}(?:,\d{3}){1,2}(?:\.\d{1,2})?|\d{1,8}(?:\.\d{1,2})?(?: ?[k千w万]\d?)?|[一二两三四五六七八九十]{1,3}[百千万][零一二两三四五六七八九十百千]{0,7})`;

/** Reads whatever the patterns above match; "a" and "an" are one. */
export function numberOf(said: string | undefined): number {
  const text = said ?? '';
  if (/^\d/.test(text)) return fromDigits(text);
  if (/^[a-z]/.test(text)) return fromEnglish(text);
  return fromChinese(text);
}

function fromDigits(text: string): number {
  const value = Number.parseFloat(text.replaceAll(',', ''));
  const [, unit, tenths = '0'] = /([k千w万])(\d)?$/.exec(text) ?? [];
  if (!unit) return value;
  return Math.round((value + Number(tenths) / 10) * ('k千'.includes(unit) ? 1000 : 10_000));
}

function fromEnglish(text: string): number {
  const irregular: Record<string, number> = { a: 1, an: 1, another: 1, thirty: 30, thirtieth: 30 };
  const valueOf = (word: string): number =>
    irregular[word] ?? Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word)) + 1;
  return text.split(/[- ]/).reduce((sum, word) => sum + valueOf(word), 0);
}

function fromChinese(text: string): number {
  let total = 0;
  let digit = 0;
  // What a last digit counts in: 两千五 is 2,500 and 两千零五 is 2,005.
  let place = 1;
  for (const character of text
    .replace(/[两俩]/g, '二')
    .replace('仨', '三')
    .replace('廿', '二十')) {
    const unit = UNITS[character];
    if (unit) {
      total = unit === 10_000 ? (total + digit) * unit : total + (digit || 1) * unit;
      digit = 0;
      place = unit / 10;
    } else if (character === '零') place = 1;
    else digit = Math.max(0, DIGITS.indexOf(character));
  }
  return total + digit * place;
}
