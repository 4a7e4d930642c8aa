import type { Season } from '../rates.js';
import type { Mapping } from './mapping.js';

type DateOrder = Mapping['dateOrder'];

const LONGEST = 200;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTHS_ZH = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];
const LAST_DAYS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const PARTS_OF_MONTH: Record<string, [number, number]> = {
  上旬: [1, 10],
  中旬: [11, 20],
  下旬: [21, 31],
  初: [1, 1],
  底: [31, 31],
  末: [31, 31],
};
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?';
const YEAR = '(?:[ ,/-]+(?:\\d{4}|\\d{2}))?';
const ALL_YEAR =
  /^(?:|[-–—/]+|n\/?a|无|全年|常年|平季|平时|淡季|非旺季|其[他它余](?:月份|时间|时段)?|all|all[- ]year(?: round)?|year[- ]round|annual|off[- ]?(?:peak|season)|low(?: season)?|standard|regular|rest of (?:the )?year|other(?: months| dates)?)$/;
const TIME_OF_DAY = /[ t]\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?(?: ?[ap]m|z|[+-]\d{2}:?\d{2})?/g;
/** Days from Excel's day zero to 1970. */
const EXCEL_EPOCH = 25_569;

/** A day, or the days of a month or a part of one. A null month is the one before it in the text. */
interface Point {
  month: number | null;
  days: [first: number, last: number];
}

export type SeasonCell = Season[] | 'all_year' | 'ambiguous' | 'unreadable';

const onDay = (month: number | null, day: string | number): Point => ({
  month,
  days: [Number(day), Number(day)],
});
const monthNamed = (name: string): number => MONTHS.indexOf(name.slice(0, 3)) + 1;

function orderShownBy(first: number, second: number): DateOrder {
  if (first > 12) return 'day_first';
  return second > 12 ? 'month_first' : null;
}

export function dateOrderOf(cells: readonly string[]): DateOrder {
  const shown = new Set(
    cells.flatMap((cell) =>
      Array.from(
        cell
          .slice(0, LONGEST)
          .normalize('NFKC')
          .replace(/\d{4}[-/.]\d+[-/.]\d+/g, '')
          .matchAll(/(?<!\d)(\d{1,2})[-/.](\d{1,2})(?:[-/.]\d{4}|[/.]\d{2})?(?![\d月])/g),
        ([, first, second]) => orderShownBy(Number(first), Number(second)) ?? [],
      ).flat(),
    ),
  );
  return shown.size === 1 ? ([...shown][0] ?? null) : null;
}

function readPoint(text: string, order: DateOrder): Point | 'ambiguous' | undefined {
  const match = (pattern: string): string[] | undefined => new RegExp(`^${pattern}$`).exec(text)?.slice(1);
  let found: string[] | undefined;
  if (
    (found =
      match('\\d{4}[-/.](\\d{1,2})[-/.](\\d{1,2})') ??
      match('20\\d\\d(\\d\\d)(\\d\\d)') ??
      match('(\\d{1,2})月(\\d{1,2})[日号]?'))
  ) {
    return onDay(Number(found[0]), found[1] ?? '');
  }
  if ((found = match('(\\d{1,2})(?:月份?(上旬|中旬|下旬|初|底|末)?)?'))) {
    return { month: Number(found[0]), days: PARTS_OF_MONTH[found[1] ?? ''] ?? [1, 31] };
  }
  if ((found = match('(\\d{1,2})[日号]'))) return onDay(null, found[0] ?? '');
  if ((found = match(`${MONTH}(?:[ -]\\d{4})?`))) return { month: monthNamed(found[0] ?? ''), days: [1, 31] };
  if ((found = match(`${MONTH}[ /-]?(\\d{1,2})${YEAR}`)))
    return onDay(monthNamed(found[0] ?? ''), found[1] ?? '');
  if ((found = match(`(\\d{1,2})\\.?[ /-]?${MONTH}${YEAR}`)))
    return onDay(monthNamed(found[1] ?? ''), found[0] ?? '');
  if (match('[3-6]\\d{4}(?:\\.0)?')) {
    const date = new Date((Number(text) - EXCEL_EPOCH) * 86_400_000);
    return onDay(date.getUTCMonth() + 1, date.getUTCDate());
  }
  if (!(found = match('(\\d{1,2})[-/.](\\d{1,2})(?:[-/.](?:\\d{4}|\\d{2}))?'))) return undefined;
  const [first = 0, second = 0] = found.map(Number);
  const known = orderShownBy(first, second) ?? order;
  if (!known && first !== second) return 'ambiguous';
  return known === 'day_first' ? onDay(second, first) : onDay(first, second);
}

function monthsOfQuarter(name: string): string {
  const quarter = Number(name) || MONTHS_ZH.indexOf(name) + 1;
  return `${quarter * 3 - 2}-${quarter * 3}月`;
}

function plain(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\bq([1-4])\b|第?([一二三四1-4])季度/g, (_, en?: string, zh?: string) =>
      monthsOfQuarter(en ?? zh ?? ''),
    )
    .replace(/[一二三四五六七八九十]+(?=月|[-~至到][一二三四五六七八九十]+月)/g, (month) =>
      String(MONTHS_ZH.indexOf(month) + 1),
    )
    .replace(/\s*([\p{Script=Han}])\s*/gu, '$1')
    .replace(/\d{4}年|[每次翌]年|(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(/(?<=\d), ?(?=\d{4}\b)/g, ' ')
    .replace(TIME_OF_DAY, '')
    .trim();
}

function monthDay(month: number, day: number): string | undefined {
  const last = LAST_DAYS[month - 1];
  if (!last || day < 1 || day > 31) return undefined;
  return [month, Math.min(day, last)].map((figure) => String(figure).padStart(2, '0')).join('-');
}

function between(from: Point, to: Point): Season | undefined {
  const month = to.month ?? from.month ?? 0;
  // A season that ends with February ends with it in a leap year too.
  const lastDay = month === 2 && to.days[1] === 28 ? 29 : to.days[1];
  const [start, end] = [monthDay(from.month ?? 0, from.days[0]), monthDay(month, lastDay)];
  return start && end ? { from: start, to: end } : undefined;
}

function span(from: string, to: string, order: DateOrder): Season | 'ambiguous' | undefined {
  const [start, end] = [readPoint(from.trim(), order), readPoint(to.trim(), order)];
  if (!start || !end) return undefined;
  return start === 'ambiguous' || end === 'ambiguous' ? 'ambiguous' : between(start, end);
}

/** A hyphen may join two dates or stand inside one, so each is tried, from the middle outwards. */
function readRange(text: string, order: DateOrder): Season | 'ambiguous' | undefined {
  const worded = text.split(/[~～–—至到]+|--| - | (?:to|through|thru|until) /);
  if (worded.length === 2) return span(worded[0] ?? '', worded[1] ?? '', order);
  const offCentre = (at: number): number => Math.abs(2 * at - text.length);
  const hyphens = Array.from(text.matchAll(/-/g), ({ index }) => index).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
  // `1-Oct` is a day as a spreadsheet writes it, never January to October.
  if (new RegExp(`^\\d+-${MONTH}$`).test(text)) return undefined;
  const ranges = hyphens.map((at) => span(text.slice(0, at), text.slice(at + 1), order));
  return ranges.find(Boolean) ?? (/月|^[a-z.]+$/.test(text) ? span(text, text, order) : undefined);
}

function settled(seasons: (Season | 'ambiguous' | undefined)[]): SeasonCell {
  if (seasons.includes('ambiguous')) return 'ambiguous';
  const read = seasons.filter((season) => typeof season === 'object');
  if (read.length < seasons.length || read.length === 0 || read.length > 12) return 'unreadable';
  return read.some(({ from, to }) => from === '01-01' && to === '12-31') ? 'all_year' : read;
}

/** `7-9月、11-3月`, `4-5月上旬`, `Oct 1 - Feb 28`, `旺季（7、8月）`. Years are dropped: a season comes every year. */
export function readSeasons(cell: string, order: DateOrder): SeasonCell {
  if (cell.length > LONGEST) return 'unreadable';
  const whole = plain(cell.replace(/(?<=[月旬日])\s+(?=\d)/g, '、'));
  if (ALL_YEAR.test(whole)) return 'all_year';
  const text = /\(([^()]+)\)/.exec(whole)?.[1] ?? whole.replace(/^(?:旺季|淡季|peak|high season):?/, '');
  const parts = text
    .split(/[、,;&和及\n]| and /)
    .map((part) => part.trim())
    .filter(Boolean);
  return settled(
    parts.map((part) => readRange(/^\d+$/.test(part) && text.includes('月') ? `${part}月` : part, order)),
  );
}

export function readSeasonEnds(start: string, end: string, order: DateOrder): SeasonCell {
  if (start.length + end.length > LONGEST) return 'unreadable';
  const [from, to] = [plain(start), plain(end)];
  return ALL_YEAR.test(from) && ALL_YEAR.test(to) ? 'all_year' : settled([span(from, to, order)]);
}
