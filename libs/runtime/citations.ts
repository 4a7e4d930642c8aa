/**
 * Any object with a `ref` is a citable row: `{{o12.price}}` stands for the `price` of the row whose ref is
 * `o12`. Fields under `unseen` can be cited but are kept from the model; outside text goes there.
 */
export type Citations = Map<string, Record<string, unknown>>;

const PLACEHOLDER = /\{\{\s*(\w+)\.(\w+)\s*\}\}/g;

/** Small counts, days and list markers: the only numbers that prose may hold by itself. */
const HARMLESS_NUMBER =
  /(?<![\p{Script=Latin}\d.]|[\d§][,:])\d{1,2}(?:\s?(?:个(?!半?(?:多)?(?:小时|钟))|[位人天晚间星]|(?:nights?|days?|people|travellers?|rooms?|stars?|options?)\b))|^\s*\d[.)、]\s/giu;
const SPELLED_ZH =
  /[〇零一二两三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟]+多?\s*(?:[元圆]|块(?!儿)|美[元金]|欧元|人民币)|[一二两三四五六七八九壹贰叁肆伍陆柒捌玖][百千万佰仟]|[〇零一二三四五六七八九幺]{3}/u;
const SPELLED_EN = /\b(?:hundred|thousand|yuan|rmb|cny|usd|dollars?|euros?|pounds?|bucks|free of charge)\b/i;
/** Sums from twenty up, durations, clock times and service numbers, in words. */
const SPELLED_FIGURE =
  /[二两三四五六七八九]十|[一二两三四五六七八九十半几]个?半?多?(?:小时|钟头|分钟)|[二三四五六七八九十]点(?![建理原])|两点[半钟]|[一二三四五六七八九]折|\b[a-z]{1,2}[一二三四五六七八九幺]+次|免费(?:的)?(?:票|房|住)|§[百千万]|\b(?:twen|thir|for|fif|six|seven|eigh|nine)ty\b|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|half)[ -](?:hours?|minutes?|o'clock|[ap]m|percent|grand)\b/iu;
const FIGURE_OR_LINK = /[\p{N}\p{Sc}]|§§|https?:|www\.|\{\{|\}\}/iu;

export function citationsIn(value: unknown, found: Citations = new Map()): Citations {
  if (typeof value !== 'object' || value === null) return found;
  if ('ref' in value && typeof value.ref === 'string') {
    const { unseen, ...seen } = value as { unseen?: object };
    found.set(value.ref, { ...seen, ...unseen });
  }
  for (const inner of Object.values(value)) citationsIn(inner, found);
  return found;
}

/** Naming one row while quoting another's figure would make a false statement out of true parts. */
function mixesRows(cited: [ref: string, field: string][], citations: Citations): boolean {
  const named = new Set(cited.filter(([, field]) => field === 'name').map(([ref]) => ref));
  return named.size > 0 && cited.some(([ref]) => !named.has(ref) && citations.get(ref)?.name !== undefined);
}

/** The sentence with its placeholders filled in, or null when it states what no record supports. */
function checkSentence(sentence: string, citations: Citations, claims: RegExp): string | null {
  const cited = [...sentence.matchAll(PLACEHOLDER)].map(([, ref = '', field = '']): [string, string] => [
    ref,
    field,
  ]);
  const valueOf = (ref: string, field: string): unknown => citations.get(ref)?.[field];
  if (cited.some(([ref, field]) => !['string', 'number'].includes(typeof valueOf(ref, field)))) return null;
  const own = sentence
    .replace(PLACEHOLDER, '§')
    .normalize('NFKC')
    .replace(/[\p{Cf}*_`]/gu, '')
    // A digit that touches a placeholder would change its value, so it is no harmless count.
    .replace(/§(?=\d)/g, 'x')
    .replace(HARMLESS_NUMBER, '');
  if ([FIGURE_OR_LINK, SPELLED_ZH, SPELLED_EN, SPELLED_FIGURE, claims].some((pattern) => pattern.test(own)))
    return null;
  if (mixesRows(cited, citations)) return null;
  return sentence.replace(PLACEHOLDER, (_, ref: string, field: string) => String(valueOf(ref, field)));
}

/** The last piece is unfinished, and empty when the text ends with a full stop. */
export function sentencesOf(text: string): string[] {
  const pieces = text.split(/(?<=[。！？\n]|(?<!^\d)[.!?]\s)/m);
  return /(?:[。！？\n]|[.!?]\s)$/.test(text) ? [...pieces, ''] : pieces;
}

/** Keeps the sentences that pass. */
export function checkProse(text: string, citations: Citations, claims: RegExp): string {
  return sentencesOf(text)
    .map((sentence) => checkSentence(sentence, citations, claims) ?? '')
    .join('')
    .trim();
}
