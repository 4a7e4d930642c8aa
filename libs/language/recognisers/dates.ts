import { addDays, type LocalDate } from '#travel';
import {
  dateFrom,
  dayInMonth,
  dayInWeek,
  endOfMonth,
  weekdayOf,
  yearOf,
  type Day,
} from '../sentence/calendar.js';
import { rule, type Rule } from '../sentence/scanner.js';
import type { Meaning } from '../sentence/tokens.js';
import { EN_COUNT, EN_ORDINAL, numberOf, ZH_COUNT } from './numbers.js';

const { raw } = String;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

const ZH_WEEK = '(?:周|星期|礼拜)';
const ZH_WEEKDAY = '[一二三四五六日天1-7]';
/** 下 is not "next" in 查一下. */
const ZH_WHICH = '((?<![^周期拜]一)(?:再下|下{1,3})|上{1,2}|这|本)一?个?';
const ZH_TO = ' ?(?:到|至|-{1,2}|~) ?';
/** 2号航站楼 and 10号线 are not days. */
const ZH_DAY_MARK = ' ?[号日](?![线楼馆门厅院口车航]|方案)';
const ZH_LAST_DAY = raw`(?:${ZH_TO}(${ZH_COUNT})(?![\d:点时月./十])(?:${ZH_DAY_MARK}|(?![个人位天晚])))?`;

const EN_MONTH = raw`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const EN_WEEKDAY = raw`(mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|saturday|sunday|(?<!(?:the|i|we) )(?:sat|sun))(?:'s)?`;
const EN_DAY = raw`(${EN_ORDINAL}|\d{1,2})`;
const NOT_A_DAY = raw`(?![:.]\d| ?(?:[ap]\.?m\b|o'clock|people|nights?\b|days?\b|hours?\b|stars?\b|class\b))`;
const EN_TO = '(?: ?[-~] ?| (?:to|through|thru|until|till) )';
const EN_YEAR = raw`(?:,? (20[2-4]\d)(?! ?(?:yuan|rmb|dollars)))?`;
const EN_WHICH = '(this coming|this|the coming|coming|next|the following|last)';
const NOT_A_QUANTITY = raw`(?![\d./]\d|\d| ?(?:[分星万千折倍元块米点%k个天晚人]|小时|公里|[ap]m\b|stars?\b|km\b|miles?\b|hours?\b|h\b|yuan|days?\b|nights?\b|people))`;

const IMPOSSIBLE: Day = { type: 'impossible' };
const fixed = (date: LocalDate | null): Day => (date ? { type: 'fixed', date } : IMPOSSIBLE);
const ofMonth = (said: string | undefined): Day => ({ type: 'of_month', day: numberOf(said) });
const on = (day: Day, lastDay?: string): Meaning => ({
  kind: 'date',
  day,
  ...(lastDay ? { until: ofMonth(lastDay) } : {}),
});
const inDays = (today: LocalDate, days: number): Meaning => on(fixed(addDays(today, days)));

function monthDay(year: number | null, month: number, day: number): Day {
  return year ? fixed(dateFrom(year, month, day)) : { type: 'of_year', month, day };
}

function stepsOn(which = ''): number {
  if (/^(?:next|the following)/.test(which)) return 1;
  if (which === 'last') return -1;
  return which.replace(/[^再下]/g, '').length - which.replace(/[^上]/g, '').length;
}

const zhWeekday = (said = ''): number => ('日天'.includes(said) ? 7 : numberOf(said));
const enWeekday = (said = ''): number => WEEKDAYS.indexOf(said.slice(0, 3)) + 1;
const enMonth = (said = ''): number => MONTHS.indexOf(said.slice(0, 3)) + 1;

function zhYear(said: string | undefined, today: LocalDate): number | null {
  if (!said) return null;
  const relative = '去今明'.indexOf(said);
  return relative < 0 ? 2000 + (Number(said) % 100) : yearOf(today) + relative - 1;
}

/** Month first, unless only the other order makes a date. */
function numeric(first: number, second: number, year: number | null): Day {
  return first > 12 && second <= 12 ? monthDay(year, second, first) : monthDay(year, first, second);
}

function week(today: LocalDate, weeksOn: number): Meaning {
  return { kind: 'period', from: dayInWeek(today, weeksOn, 1), to: dayInWeek(today, weeksOn, 7) };
}

function month(today: LocalDate, monthsOn: number): Meaning {
  return {
    kind: 'period',
    from: addDays(endOfMonth(today, monthsOn - 1), 1),
    to: endOfMonth(today, monthsOn),
  };
}

function monthsUntil(month: number, today: LocalDate): number {
  return (month - Number(today.slice(5, 7)) + 12) % 12;
}

function weekend(today: LocalDate, weeksOn: number): Meaning {
  return on(fixed(weeksOn === 0 && weekdayOf(today) === 7 ? today : dayInWeek(today, weeksOn, 6)));
}

const CHINESE: Rule[] = [
  rule('今[天日]|今儿个?|今(?=[早晚夜])', (_, today) => inDays(today, 0)),
  rule('明[天日]|明儿个?|明(?=[早晚])', (_, today) => inDays(today, 1)),
  rule('昨[天日]|昨(?=晚)', (_, today) => inDays(today, -1)),
  rule('(大{0,3})(?<![然之以最])后天', ([more = ''], today) => inDays(today, 2 + more.length)),
  rule('(大{0,3})(?<![之以提])前天', ([more = ''], today) => inDays(today, -2 - more.length)),
  rule(`(${ZH_COUNT}) ?(天|个?${ZH_WEEK})[以之]?后`, ([count, unit], today) =>
    inDays(today, numberOf(count) * (unit === '天' ? 1 : 7)),
  ),
  rule('(?:当|同一)[天日](?!往返|来回)|当(?=晚)', on({ type: 'offset', days: 0 })),
  rule('(?<!提)[前头]一天(?!晚)|the day before(?! yesterday)', on({ type: 'offset', days: -1 })),
  rule('次日|隔天|翌日|转天', on({ type: 'offset', days: 1 })),
  rule(`第(${ZH_COUNT})天`, ([count]) => on({ type: 'offset', days: numberOf(count) - 1 })),
  rule(
    `(?:${ZH_WHICH}(?:${ZH_WEEK}的?)?)?${ZH_WEEK}(${ZH_WEEKDAY})(?![月号]|天气)(?:${ZH_TO}(${ZH_WEEKDAY})(?![十点时月号个下]))?`,
    ([which, first, last], today) => {
      const weekday = zhWeekday(first);
      const day: Day = which
        ? fixed(dayInWeek(today, stepsOn(which), weekday))
        : { type: 'weekday', weekday };
      return { kind: 'date', day, ...(last ? { until: { type: 'weekday', weekday: zhWeekday(last) } } : {}) };
    },
  ),
  rule(`(?:${ZH_WHICH})?周末`, ([which], today) => weekend(today, stepsOn(which))),
  rule(
    raw`(?:(20\d\d|\d\d|[去今明]) ?年 ?)?(${ZH_COUNT}) ?月份? ?(${ZH_COUNT})(?: ?[号日])?${ZH_LAST_DAY}`,
    ([year, month, day, last], today) =>
      on(monthDay(zhYear(year, today), numberOf(month), numberOf(day)), last),
  ),
  rule(
    `${ZH_WHICH}月的? ?(${ZH_COUNT})(?: ?[号日]|(?=${ZH_TO}))${ZH_LAST_DAY}`,
    ([which, day, last], today) => on(fixed(dayInMonth(today, stepsOn(which), numberOf(day))), last),
  ),
  rule(`(?<![路街道弄第])(${ZH_COUNT})${ZH_DAY_MARK}`, ([day]) => on(ofMonth(day))),
  rule(`(${ZH_COUNT})${ZH_TO}(${ZH_COUNT})${ZH_DAY_MARK}`, ([day, last]) => on(ofMonth(day), last)),
  rule(`(?:${ZH_WHICH}|(${ZH_COUNT}))?月(?:月?[底末]|份?的?最后一天)`, ([which, named], today) => {
    const monthsOn = named ? monthsUntil(numberOf(named), today) : stepsOn(which);
    return on(fixed(endOfMonth(today, monthsOn)));
  }),
  rule(`${ZH_WHICH}月(?:初|的?第一天)`, ([which], today) => on(fixed(dayInMonth(today, stepsOn(which), 1)))),
  rule('元旦', on(monthDay(null, 1, 1))),
  rule('五一|劳动节', on(monthDay(null, 5, 1))),
  rule('国庆节?', on(monthDay(null, 10, 1))),
  rule(`${ZH_WHICH}${ZH_WEEK}`, ([which], today) => week(today, stepsOn(which))),
  rule(`(${ZH_COUNT})月份?`, ([named], today) =>
    numberOf(named) > 12 ? null : month(today, monthsUntil(numberOf(named), today)),
  ),
  rule(`${ZH_WHICH}月`, ([which], today) => month(today, stepsOn(which))),
];

const ENGLISH: Rule[] = [
  rule("(?:later )?today(?:'s)?|this(?= (?:morning|afternoon|evening))", (_, today) => inDays(today, 0)),
  rule('tonight', (_, today) => [inDays(today, 0), { kind: 'part', part: 'evening' }]),
  rule("tomm?orr?ow(?:'s)?|tmrw?", (_, today) => inDays(today, 1)),
  rule('yesterday', (_, today) => inDays(today, -1)),
  rule('(?:the )?day after tomm?orr?ow', (_, today) => inDays(today, 2)),
  rule(`in (${EN_COUNT}|a) (day|week)s?(?:'? time)?`, ([count, unit], today) =>
    inDays(today, numberOf(count) * (unit === 'day' ? 1 : 7)),
  ),
  rule(`(${EN_COUNT}|a) (day|week)s? from (now|today|tomorrow)`, ([count, unit, base], today) =>
    inDays(today, numberOf(count) * (unit === 'day' ? 1 : 7) + (base === 'tomorrow' ? 1 : 0)),
  ),
  rule(
    '(?:the |that )?same day|(?:the same|that)(?= (?:morning|afternoon|evening|night))',
    on({ type: 'offset', days: 0 }),
  ),
  rule(
    '(?:the )?(?:next|following) day|the day after|(?:the )?(?:next|following)(?= (?:morning|afternoon|evening))',
    on({ type: 'offset', days: 1 }),
  ),
  rule(`(?:${EN_WHICH} )?${EN_WEEKDAY}`, ([which, name], today) => {
    const weekday = enWeekday(name);
    if (which === 'this' && weekday === weekdayOf(today)) return inDays(today, 0);
    const weeksOn = which === 'the following' ? 0 : stepsOn(which);
    return on(weeksOn ? fixed(dayInWeek(today, weeksOn, weekday)) : { type: 'weekday', weekday });
  }),
  rule(`${EN_WEEKDAY},? (?:of )?${EN_WHICH} week`, ([name, which], today) =>
    on(fixed(dayInWeek(today, stepsOn(which), enWeekday(name)))),
  ),
  rule(`${EN_WHICH} week(?:'s|,)? (?:on )?${EN_WEEKDAY}`, ([which, name], today) =>
    on(fixed(dayInWeek(today, stepsOn(which), enWeekday(name)))),
  ),
  rule(`(?:the )?${EN_WEEKDAY} (?:(?:of )?the week )?after next`, ([name], today) =>
    on(fixed(dayInWeek(today, 2, enWeekday(name)))),
  ),
  rule(`(?:${EN_WHICH}|the) weekend`, ([which], today) => weekend(today, stepsOn(which))),
  rule(
    raw`${EN_MONTH}\.? ?(?:the )?${EN_DAY}${NOT_A_DAY}(?:${EN_TO}(?:the )?${EN_DAY}${NOT_A_DAY}(?! (?:of )?${EN_MONTH}))?${EN_YEAR}`,
    ([month, day, last, , year]) => on(monthDay(Number(year) || null, enMonth(month), numberOf(day)), last),
  ),
  rule(
    raw`(?:the )?${EN_DAY}(?:${EN_TO}(?:the )?${EN_DAY})?(?: day)?(?: of)?[ -]?${EN_MONTH}${EN_YEAR}`,
    ([day, last, month, year]) => on(monthDay(Number(year) || null, enMonth(month), numberOf(day)), last),
  ),
  rule(`(?:the )?${EN_DAY},? (?:day )?(?:of )?(?:${EN_WHICH}|the) month`, ([day, which], today) =>
    on(fixed(dayInMonth(today, stepsOn(which), numberOf(day)))),
  ),
  rule(`${EN_WHICH} month,? (?:on )?(?:the )?(${EN_ORDINAL})`, ([which, day], today) =>
    on(fixed(dayInMonth(today, stepsOn(which), numberOf(day)))),
  ),
  rule(
    raw`(?:the )?(\d{1,2}(?:st|nd|rd|th))(?![ -](?:class|floor|option|plan|proposal|one|street|st\b|ave|leg|time|meeting|hotel|train|flight))`,
    ([day]) => on(ofMonth(day)),
  ),
  rule(
    raw`(?<=\b(?:on|until|till|by|from) )the (${EN_ORDINAL}|\d{1,2})(?= ?(?:$|[,.;?!]|and |to |from |at |in |for |please))(?!\.\d)`,
    ([day]) => on(ofMonth(day)),
  ),
  rule(`(?:the )?(?:end|last day) of (?:${EN_WHICH} |the )?month`, ([which], today) =>
    on(fixed(endOfMonth(today, stepsOn(which)))),
  ),
  rule(`${EN_WHICH} week(?:'s)?`, ([which], today) => week(today, stepsOn(which))),
  rule(`(?<=\\b(?:in|for|during) )${EN_MONTH}`, ([name], today) =>
    month(today, monthsUntil(enMonth(name), today)),
  ),
  rule(`${EN_WHICH} month(?:'s)?`, ([which], today) => month(today, stepsOn(which))),
];

const NUMERIC: Rule[] = [
  rule(raw`(20\d\d)[-/.](\d{1,2})[-/.](\d{1,2})[号日]?`, ([year, month, day]) =>
    on(monthDay(Number(year), Number(month), Number(day))),
  ),
  rule(raw`(20[2-4]\d)([01]\d)([0-3]\d)`, ([year, month, day]) =>
    on(monthDay(Number(year), Number(month), Number(day))),
  ),
  rule(raw`(\d{1,2})[-/.](\d{1,2})[-/.](20\d\d)`, ([first, second, year]) =>
    on(numeric(Number(first), Number(second), Number(year))),
  ),
  rule(raw`(\d{1,2})/(\d{1,2})/([2-4]\d)`, ([first, second, year]) =>
    on(numeric(Number(first), Number(second), 2000 + Number(year))),
  ),
  rule(
    raw`(?<![\d.:/]|评分是?|rating (?:of )?|rated )([1-9]|[0-2]\d|3[01])[/.]([1-9]|0[1-9]|[12]\d|3[01])${NOT_A_QUANTITY}[号日]?(?:[-~](\d{1,2})(?![\d./:])[号日]?)?`,
    ([first, second, last]) =>
      Math.min(Number(first), Number(second)) > 12
        ? null
        : on(numeric(Number(first), Number(second), null), last),
  ),
  rule(
    raw`(?<![\d:-])(0[1-9]|1[0-2]|[1-9](?=-(?:1[3-9]|[23]\d)))-([0-3]\d)${NOT_A_QUANTITY}(?![:号日时])`,
    ([month, day]) => on(monthDay(null, Number(month), Number(day))),
  ),
];

export const DATE_RULES: Rule[] = [...CHINESE, ...ENGLISH, ...NUMERIC];
