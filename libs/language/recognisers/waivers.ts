import { cue, lexicon, rule, type Rule } from '../sentence/scanner.js';
import type { Demand } from '../sentence/tokens.js';

const anyOf = (zh: string, en: string): string =>
  `(?:${zh})[、和]?(?:${zh})?(?:不限|都行|都可以|均可|无所谓|随便|没有?(?:限制|要求|上限))|不限定?(?:${zh})和?(?:${zh})?|(?:任何|什么|哪个)(?:${zh})都(?:行|可以)|any (?:${en})(?: (?:is fine|is ok|will do|works)|(?= ?(?:$|[,.;!])))|(?:${en}) (?:does(?:n't| not) matter|is(?:n't| not) important)|no (?:${en}) (?:limit|preference)`;

const WAIVERS: Record<Demand, string> = {
  mode: `${anyOf('交通方式|火车|高铁|飞机', 'mode')}|(?:either )?(?:train or (?:flight|plane)|(?:flight|plane) or train),? (?:is fine|is ok|will do|either is fine)`,
  class: anyOf('席别|舱位|座位等级', 'class|cabin'),
  service: anyOf('车次|航班|班次', 'service'),
  hubs: anyOf('车站|机场', 'station or airport|station|airport'),
  hours: anyOf('出发时间|时间|几点', 'time(?: of day)?'),
  room: anyOf('房型', 'room type|kind of room'),
  stars: anyOf('星级', 'star rating|stars'),
  distance: anyOf('距离|位置|远近', 'distance|location'),
  nightly: anyOf('房价|房费', 'nightly (?:price|rate)'),
  budget: `${anyOf('总?预算', 'budget')}|(?:取消|去掉)预算(?:限制)?|no budget|(?:drop|remove|forget) the budget(?: limit)?`,
  pins: '(?:取消|解除)(?:所有|全部)?(?:锁定|固定)|unpin(?: everything| all)?',
  declined: '排除掉?的也可以|include what i turned down',
};

/** Giving up an earlier demand. Read first, because these hold the words of the demands themselves. */
export const WAIVER_RULES: Rule[] = [
  ...lexicon(WAIVERS, (demand) => ({ kind: 'waiver', demand })),
  rule('提?[前头]一?天晚上|提?[前头]一晚|(?:the )?(?:evening|night) before', cue('evening_before')),
];
