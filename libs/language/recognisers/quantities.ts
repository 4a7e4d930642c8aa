import { cue, rule, type Rule } from '../sentence/scanner.js';
import type { Meaning } from '../sentence/tokens.js';
import { AMOUNT, EN_COUNT, numberOf, ZH_COUNT } from './numbers.js';

const { raw } = String;
const EN_SOME = `(${EN_COUNT}|an?)`;

/** Three days away are two nights. */
function length(count: number, unit = ''): Meaning {
  if (/周|星期|礼拜|week/.test(unit)) return { kind: 'length', nights: 7 * count, inDays: false };
  const inDays = /天|day/.test(unit);
  return { kind: 'length', nights: inDays ? Math.max(0, count - 1) : count, inDays };
}

function shift(count: string | undefined, unit: string | undefined, sooner: boolean, stay = false): Meaning {
  const days = numberOf(count) * (/周|星期|week/.test(unit ?? '') ? 7 : 1);
  return { kind: 'shift', days: sooner ? -days : days, stay };
}

const DURATIONS: Rule[] = [
  rule('(?:这|最近)[两几]天', { kind: 'noise' }),
  rule(
    `(?<![前第每])(${ZH_COUNT}) ?(天|个?晚上?|夜|宿|周(?![一二三四五六日])|个?星期|个?礼拜)`,
    ([count, unit]) => length(numberOf(count), unit),
  ),
  rule(`${ZH_COUNT}天(${ZH_COUNT})[晚夜]`, ([nights]) => length(numberOf(nights))),
  rule(
    `(?:(${EN_COUNT})|(?<=(?:for|stay|staying|spend) )a)[ -](night|day|week)s?(?! trip(?<=a day trip))`,
    ([count = 'a', unit]) => length(numberOf(count), unit),
  ),
  rule('a couple of (night|day)s', ([unit]) => length(2, unit)),
  rule('(?:stay|staying) (?:overnight|the night)|overnight stay|过一?夜', length(1)),
  rule(raw`(\d\.\d|${ZH_COUNT})?个?(半)?个?(?:小时|钟头)`, ([count, half]) => ({
    kind: 'hours',
    minutes: Math.round(numberOf(count) * 60) + (half ? 30 : 0),
  })),
  rule(raw`(\d\.\d|${EN_COUNT}|an)[ -]?(?:hours?|hrs?)`, ([count]) => ({
    kind: 'hours',
    minutes: Math.round(numberOf(count) * 60),
  })),
  rule(
    `(提前|提早|早|往前[挪推提移]?|推迟|推后|延后|顺延|延期|晚|往后[挪推延移]?)(${ZH_COUNT})个?(天|周|星期)`,
    ([way = '', count, unit]) => shift(count, unit, /[前早]/.test(way)),
  ),
  rule(
    `(多[待呆住留]|再[待呆住留]|续住|延长|延住|少[待呆住留]|缩短)(${ZH_COUNT})个?(天|晚上?|夜|周)`,
    ([way = '', count, unit]) => shift(count, unit, /[少缩]/.test(way), true),
  ),
  rule(
    `${EN_SOME} (day|week|night)s? (earlier|early|sooner|later|longer|more|less|shorter)`,
    ([count, unit, way = '']) =>
      shift(count, unit, /earl|sooner|less|shorter/.test(way), /longer|more|less|shorter/.test(way)),
  ),
  rule(`(?:${EN_SOME} (?:more|extra|additional)|another) (day|night|week)s?`, ([count = 'a', unit]) =>
    shift(count, unit, false, true),
  ),
  rule(
    `(push|postpone|delay|put|bring|move|extend|shorten)(?: (?:it|everything|(?:the|my) (?:whole |entire )?(?:trip|stay|hotel|thing)))?(?: (back|forward|up))? (?:by )?${EN_SOME} (day|week|night)s?(?! earlier| later)`,
    ([verb = '', way = '', count, unit]) =>
      shift(count, unit, /forward|up|shorten/.test(verb + way), /extend|shorten/.test(verb)),
  ),
];

const CURRENCIES: Record<string, string> = {
  HKD: raw`hk\$|hkd|港[币元]|hong kong dollars`,
  SGD: raw`s\$|sgd|新币|新加坡元|singapore dollars`,
  USD: raw`us\$|\$|usd|美[元金]|刀|(?:us )?dollars?|bucks`,
  EUR: '€|euros?|eur|欧元',
  GBP: '£|gbp|英镑|pounds?',
  JPY: 'jpy|日元|yen',
  CNY: '¥|cny|rmb|人民币|元人民币|元|块钱?|yuan|kuai',
};

/** Of a range such as 400-500元, the top. */
const MONEY: Rule[] = [
  ...Object.entries(CURRENCIES).map(([currency, mark]) =>
    rule(
      raw`(?:${mark}) ?(${AMOUNT})(?:元)?|(?:\d{2,6} ?[-~到至] ?)?(${AMOUNT})多? ?(?:${mark})`,
      ([after, before]) => ({
        kind: 'amount',
        amount: numberOf(after ?? before),
        currency,
      }),
    ),
  ),
  rule(raw`(?:\d{3,6} ?[-~到至] ?)?(${AMOUNT})`, ([said]) => {
    const amount = numberOf(said);
    return amount < 50 ? null : { kind: 'amount', amount, currency: null };
  }),
];

const people = (count: number): Meaning => ({ kind: 'people', count });
const ZH_HEADS = raw`(\d{1,3}|${ZH_COUNT})`;

const PEOPLE: Rule[] = [
  rule(`${ZH_HEADS} ?(?:个人|个?大人|人(?![民均间房])|位(?![置于])|名)(?!同事|客户)`, ([count]) =>
    people(numberOf(count)),
  ),
  rule(`${ZH_HEADS} ?张`, ([count]) => (numberOf(count) > 1 ? people(numberOf(count)) : { kind: 'noise' })),
  rule(`${ZH_HEADS} ?间(?:房间?)?`, ([count]) =>
    numberOf(count) > 1 ? [people(numberOf(count)), cue('hotel')] : cue('hotel'),
  ),
  rule(`(?:我们|咱们?)(?:([俩仨])|(${ZH_COUNT})个(?![月小晚])人?)`, ([few, count]) =>
    people(numberOf(few ?? count)),
  ),
  rule(`(?:[和跟带与]上?|还有|加上?)(?:我的?)?(?:(${ZH_COUNT})[个位名])?同事`, ([count = '1']) =>
    people(numberOf(count) + 1),
  ),
  rule(
    raw`(?:(${ZH_COUNT})[个位名])?(?:同事|领导|老板)(?:也要?(?:一起)?[去来]|[也要]{0,2}(?:[跟和]我)?(?:一起|同行))|(${EN_COUNT}|a|my) (?:colleagues?|co-?workers?|boss|manager) (?:is|are|will be|will) (?:also )?(?:(?:com(?:e|ing)|going|travell?ing) (?:too|along|as well|with me)|join(?:ing)?(?: me| us)?(?: too)?)`,
    ([zh, en]) => people((en === 'my' ? 1 : numberOf(zh ?? en ?? '1')) + 1),
  ),
  rule('就我自己|我自己去|just me|only me|by myself|on my own|(?:going|travell?ing) alone', people(1)),
  rule(
    raw`(\d{3}|${EN_COUNT}) (?:people|persons?|adults?|passengers?|travell?ers?|guests?|pax|colleagues(?<=for \w+ colleagues)|of us|(?:(?:train|plane|flight|air) )?(?=tickets|seats))`,
    ([count]) => people(numberOf(count)),
  ),
  rule(`(${EN_COUNT})(?= (?:[a-z-]+ )?(?:tickets|seats|rooms))`, ([count]) => people(numberOf(count))),
  rule(
    raw`(?:(?:party|group|team) of|we are|we're|for) (${EN_COUNT})(?= ?(?:$|[,;!?]|\.(?!\d)|(?:to|from|on|in|please)\b))`,
    ([count]) => people(numberOf(count)),
  ),
  rule(
    `(?:with|plus|me and|myself and|bringing|taking) (${EN_COUNT}|a|my) (?:colleagues?|co-?workers?|others?|teammates?|boss|manager)|my (?:colleague|boss|manager) and (?:i|me)`,
    ([count = 'a']) => people((count === 'my' ? 1 : numberOf(count)) + 1),
  ),
];

export const QUANTITY_RULES: Rule[] = [...DURATIONS, ...PEOPLE, ...MONEY];
