import type { Mode, TravelClass } from '#travel';
import { cue, lexicon, rule, type Rule } from '../sentence/scanner.js';
import type { Meaning } from '../sentence/tokens.js';

const { raw } = String;

const AIRLINES: Record<string, string> = {
  CA: '中国国际航空|中国国航|国航|air china',
  MU: '(?:中国)?东方航空|东航|china eastern',
  CZ: '(?:中国)?南方航空|南航|china southern',
  HU: '海南航空|海航|hainan airlines',
  ZH: '深圳航空|深航|shenzhen airlines',
  MF: '厦门航空|厦航|xiamen ?air(?:lines)?',
  '3U': '四川航空|川航|sichuan airlines',
  SC: '山东航空|山航|shandong airlines',
  FM: '上海航空|上航|shanghai airlines',
  HO: '吉祥航空|juneyao',
  '9C': '春秋航空|春秋|spring airlines',
  KN: '中国联合航空|中联航|china united',
  JD: '首都航空|capital airlines',
  GS: '天津航空|tianjin airlines',
  CX: '国泰航空|国泰|cathay(?: pacific)?',
  SQ: '新加坡航空|新航|singapore airlines',
  NH: '全日空|all nippon',
  JL: '日本航空|日航|japan airlines',
  KE: '大韩航空|korean air',
  EK: '阿联酋航空|(?<!arab )emirates',
  QR: '卡塔尔航空|qatar airways',
  LH: '汉莎(?:航空)?|lufthansa',
  AF: '法国航空|法航|air france',
  KL: '荷兰皇家航空|荷航|klm',
  BA: '英国航空|英航|british airways',
  QF: '澳洲航空|澳航|qantas',
  AC: '加拿大航空|加航|air canada',
  UA: '美联航|united airlines|united(?! (?:states|kingdom|arab))',
  AA: '美国航空|american airlines',
  DL: '达美(?:航空)?|delta',
  WN: 'southwest airlines',
  AS: 'alaska airlines',
  B6: 'jetblue',
};

const MODES: Record<Mode, string> = {
  train:
    '(?:火车|高铁|动车|列车|城际|铁路)(?!站)票?|车次|卧铺|(?:high[- ]speed |bullet )?(?:trains?|rail)(?! ?station)|amtrak|eurostar',
  flight:
    '飞机(?!场)票?|机票|航班|班机|航线|直飞|flights?|(?:air)?planes?|air ?fares?|by air|air tickets?|airline tickets?',
};

const RAIL_CLASSES: Partial<Record<TravelClass, string>> = {
  standing: '无座|站票|standing tickets?',
  hard_seat: '硬座|hard seats?',
  soft_seat: '软座|soft seats?',
  hard_sleeper: '硬卧|hard sleepers?',
  soft_sleeper: '软卧|动卧|soft sleepers?',
  second: '二等座?|(?:second|2nd)[- ]class',
  first: '一等座?',
  business: '商务座',
};
const CABINS: Partial<Record<TravelClass, string>> = {
  economy: '经济舱',
  premium_economy: '(?:超级|高端|高级|豪华)经济舱|超经|premium economy',
  business: '[公商]务舱',
  first: '头等舱?',
};
const EITHER: Partial<Record<TravelClass, string>> = {
  economy: 'economy(?: class)?(?! hotel)|coach(?: class)?',
  business: 'business[- ]class|(?<=(?:fly|flying|in|upgrade to) )business(?! district| park)',
  first: '(?:first|1st)[- ]class',
};

const EARLY: Meaning = { kind: 'liking', topic: 'time', value: 'early_morning' };

/** Read before places, because airlines are named after them. */
export const SERVICE_RULES: Rule[] = [
  ...lexicon(AIRLINES, (value) => ({ kind: 'liking', topic: 'carrier', value })),
  rule(raw`([gdcztk]\d{1,4})次?(?<!t[1-5])(?!航站)`, ([number = '']) => ({
    kind: 'service',
    number: number.toUpperCase(),
    mode: 'train',
  })),
  rule(
    raw`(?!(?:at|on|by|to|in|no|is|of|pm|am|us)\d)((?:[a-z]{2}|[a-z]\d(?=\d{4})|\d[a-z])\d{3,4}|(?:${Object.keys(AIRLINES).join('|').toLowerCase()})\d{1,2})`,
    ([number = '']) => ({
      kind: 'service',
      number: number.toUpperCase(),
      mode: 'flight',
    }),
  ),
];

export const TRANSPORT_RULES: Rule[] = [
  ...lexicon(MODES, (mode) => ({ kind: 'mode', mode })),
  rule('直?飞(?:往|到|去|抵)?', [{ kind: 'mode', mode: 'flight' }, cue('to')]),
  rule('fly|flying|flies', { kind: 'mode', mode: 'flight' }),
  ...lexicon(RAIL_CLASSES, (value) => ({ kind: 'class', class: value, mode: 'train' })),
  ...lexicon(CABINS, (value) => ({ kind: 'class', class: value, mode: 'flight' })),
  ...lexicon(EITHER, (value) => ({ kind: 'class', class: value, mode: null })),
  ...lexicon(
    { window: '靠窗|窗边|窗口位|window(?: seats?)?', aisle: '靠?[过走]道|aisle(?: seats?)?' },
    (value) => ({
      kind: 'liking',
      topic: 'seat',
      value,
    }),
  ),
  rule(
    '红眼(?:航班|飞机)?|(?:半夜|深夜|过夜)的?(?:航班|飞机|火车|车)|夜车|red[- ]?eyes?(?: flights?)?|(?:overnight|late[- ]night) (?:flights?|trains?)',
    {
      kind: 'liking',
      topic: 'time',
      value: 'red_eye',
    },
  ),
  rule('早班(?:机|航班|飞机)|early (?:flights|trains|starts?|departures|mornings)', EARLY),
  rule('太早的?(?:航班|飞机|车)?|too early', [cue('not'), EARLY]),
];
