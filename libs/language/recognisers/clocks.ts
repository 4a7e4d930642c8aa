import { lexicon, rule, type Rule } from '../sentence/scanner.js';
import type { Clock, Meaning, PartOfDay } from '../sentence/tokens.js';
import { EN_COUNT, numberOf, ZH_COUNT } from './numbers.js';

const { raw } = String;
const MERIDIEM = raw` ?([ap])\.?m\b\.?`;
const TO = '(?: ?[-~到至] ?| (?:to|until|till|til) )';
/** A bare number is an hour only after a word such as "at", and when it counts nothing. */
const BARE_HOUR = raw`(${EN_COUNT})(?![:./]\d|%|[ -](?:people|persons?|of|stars?|nights?|days?|hours?|rooms?|tickets?|seats?|km|min|yuan|dollars|way|more|hotels?|weeks?|colleagues?|\w+ (?:road|street|st|ave|avenue)\b))`;
/** 早一点 and 便宜一点 are "a little". */
const NOT_A_LITTLE = raw`(?:(?!一点)|(?<=[午晨到至]|晚上)|(?=一点[半钟整到十]))`;

function clock(hour: string | undefined, minute = 0, meridiem?: string): Clock | null {
  const hours = numberOf(hour);
  if (hours > 24 || minute > 59) return null;
  if (meridiem && hours <= 12)
    return { hour: (hours % 12) + (meridiem === 'p' ? 12 : 0), minute, exact: true };
  return { hour: hours, minute, exact: hours > 12 || hours === 0 || Boolean(hour?.startsWith('0')) };
}

function at(time: Clock | null, until?: Clock | null): Meaning | null {
  return time && { kind: 'clock', clock: time, ...(until ? { until } : {}) };
}

function zhMinutes(said: string | undefined): number {
  if (said === '半') return 30;
  return numberOf(said) * (said?.endsWith('刻') ? 15 : 1);
}

const PARTS: Record<PartOfDay, string> = {
  small_hours: '凌晨',
  early: '一大?早|清早|清晨|早班(?!机|航班|飞机)|early (?:in the )?morning|first thing(?: in the morning)?',
  morning: '上午|早上|早晨|(?<=[今明])早|(?<![a-z])早(?=\\d)|(?<!good )(?:in the )?mornings?',
  noon: '中午|午间|午[饭餐](?=[之以]?前)|(?:around )?lunch ?time|(?<=before |by )lunch|midday',
  afternoon: '下午|午后|(?<!good )(?:in the |late )?afternoons?|午[饭餐][之以]?后|after lunch',
  evening:
    '晚上|傍晚|晚间|夜里|夜间|晚班|下班后|(?<=[今明昨当号日]|[周期拜].)晚(?![点些一])|晚(?=\\d)|(?<!good )(?:in the )?evenings?(?! before)|at night|(?<=day |tomorrow |that |same )night|after work',
  all_day: '全天|一整天|整天|all[- ]day|(?:the )?whole day|full[- ]day',
};

export const CLOCK_RULES: Rule[] = [
  rule(
    raw`${NOT_A_LITTLE}(${ZH_COUNT}) ?(?:点钟?|时(?![间候]))(?:(半|[一三]刻|[0-5]\d|零[一二三四五六七八九]|[二三四五]?十五?)分?|整|多)?`,
    ([hour, minutes]) => at(clock(hour, zhMinutes(minutes))),
  ),
  rule(raw`(${ZH_COUNT})(?=${TO}${ZH_COUNT} ?点)`, ([hour]) => at(clock(hour))),
  rule(raw`(\d{1,2}):(\d\d)(?::00)?(?:${MERIDIEM})?`, ([hour, minute, meridiem]) =>
    at(clock(hour, Number(minute), meridiem)),
  ),
  rule(raw`(${EN_COUNT})(?:\.(\d\d))?${MERIDIEM}`, ([hour, minute = '0', meridiem]) =>
    at(clock(hour, Number(minute), meridiem)),
  ),
  rule(`(${EN_COUNT}) o'?clock`, ([hour]) => at(clock(hour))),
  rule(`half past (${EN_COUNT})`, ([hour]) => at(clock(hour, 30))),
  rule('(?:12 )?noon', () => at(clock('12', 0, 'p'))),
  rule('midnight|午夜', () => at(clock('24'))),
  rule(raw`(${EN_COUNT})(?=(?:${TO}| and )(?:${EN_COUNT}(?::\d\d| ?[ap]\.?m\b| o'clock)|noon))`, ([hour]) =>
    at(clock(hour)),
  ),
  rule(
    raw`(?<=\b(?:at|by|before|after|around|until|till|than) |(?:\d ?[ap]m|:\d\d)${TO})${BARE_HOUR}`,
    ([hour]) => at(clock(hour)),
  ),
  rule(
    raw`(?<=(?:\bfrom|\bbetween|day|tomorrow|meetings?|\d(?:st|nd|rd|th)|,) )(${EN_COUNT})(?:${TO}| and )${BARE_HOUR}(?! ?[ap]\.?m\b)`,
    ([from, to]) => at(clock(from), clock(to)),
  ),
  ...lexicon(PARTS, (part) => ({ kind: 'part', part })),
];
