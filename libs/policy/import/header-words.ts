import type { ColumnRole, Expense } from './mapping.js';

/** Headers are matched in lower case, with single spaces between words and none inside Chinese. */
export function headerText(cell: string): string {
  return cell
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[\s_]+/g, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .trim();
}

/** The first that matches decides, so `Season Code` is a code and `County/Location` a county. */
const KEY_COLUMNS: [ColumnRole, RegExp][] = [
  ['serial', /^(?:序号?|编号|行号|id|no\.?|#|index|item|s\/n|unnamed: 0)$/i],
  ['currency', /^(?:币[别种]|货币|计价)|^(?:currency|ccy|curr?)\b|\bcurrency(?: code)?$/i],
  ['country', /^country (?:iso )?code$/i],
  ['region', /^state code$/i],
  [
    'ignore',
    /备注|说明|[代编]码|生效|发布|更新|^年[度份]$|合计|总计|小计|下限|\b(?:notes?|remarks?|comments?|code|id|footnote|effective|publi\w+|updated|zip|total|min|minimum)\b|^county|^(?:fiscal )?year$/i,
  ],
  [
    'ignore',
    /^出发(?:地|城市)|均价|平均|市场价|参考价|^(?:origin|departure|home)(?: city)?$|\b(?:average|avg|median)\b/i,
  ],
  ['season', /起止|起讫/],
  ['season_start', /开始|起始|起[日期]|^起$|\b(?:begins?|starts?|from)\b/i],
  [
    'season_end',
    /结束|截止|终止|止[日期]|^止$|\b(?:ends?|until|thru|through)\b|^(?:(?:season|date|valid|peak|peak season|high season) )?to(?: month| date)?$/i,
  ],
  ['season', /期间|时段|时间|月份|季节|日期|淡旺季|^旺季$|\b(?:season|period|months?|dates?)\b/i],
  ['country', /国家|国别|\bcountry\b|\bnation\b/i],
  ['region', /^省(?!会)|省份|^州$|\b(?:state|province)\b/i],
  [
    'places',
    /城市|地区|地点|目的地|区域|地市|地域|区县|^市$|出差地|\b(?:city|cities|destinations?|locations?|locality|places?|town|area|region|tier|zone|post)\b/i,
  ],
  [
    'grade',
    /职级|级别|职[务位等别]|岗位|人员|员工|等级|\b(?:grade|level|rank|role|band|position|title|employee)\b/i,
  ],
];

const EXPENSES: [Expense, RegExp][] = [
  ['meals', /伙食|餐|\bmeals?\b|\bm ?& ?ie?\b|\bmie\b|\bfood\b|\bsubsistence\b/i],
  ['lodging', /住宿|房|酒店|宾馆|\b(?:lodging|hotels?|rooms?|accommodations?|nightly)\b/i],
  ['local_transport', /交通|\b(?:transport\w*|taxi)\b/i],
  ['incidentals', /杂费|\bincidentals?\b/i],
];

/** A table that revises its rates may keep the old ones beside the new. */
export const SUPERSEDED = /^原|^旧|现行|调整前|修订前|\b(?:old|previous|prior|former|current|existing)\b/i;
export const REVISED =
  /^新(?:标准|住宿|限额|版)|调整后|修订后|^现(?!行)|\b(?:new(?! [A-Z])|New [Rr]ate|[Rr]evised|[Pp]roposed)\b|^New$/;

export const PEAK = /(?<![非淡])旺季|上浮|(?<!off[- ]?|non[- ]?)\bpeak\b|\bhigh season\b/i;

const FILLER = new RegExp(
  [
    '\\([^()]*(?:[元/$¥€£]|usd|cny|rmb|eur|gbp|per )[^()]*\\)',
    '(?:市内|当地)?交通费?|住宿费?|伙食费?|餐[费补饮]?|房[费价]|酒店|宾馆|公?杂费|补[助贴]费?|标准|[上]限|限额|金额|价格|费用|最高|每[人晚天日间]',
    '非?旺季|淡季|平季|平时|上浮[价比例]*|浮动|(?:人民币|[美欧日港])?元(?:/.*)?|(?:fy ?\\d\\d|20\\d\\d)年?',
    '\\b(?:lodging|hotels?|rooms?|accommodations?|night(?:ly)?|meals?|incidentals?|local|transport\\w*|allowances?|daily|rates?|caps?|limits?|amount|price|cost|max(?:imum)?|per|day|usd|cny|rmb|eur|gbp|(?:off|non)[- ]?peak|peak|(?:high|low) season)\\b',
  ].join('|'),
  'gi',
);

export function keyRoleOf(header: string): ColumnRole | undefined {
  return KEY_COLUMNS.find(([, words]) => words.test(header))?.[0];
}

export function expenseOf(header: string): Expense | undefined {
  return EXPENSES.find(([, words]) => words.test(header))?.[0];
}

/** What is left of a header without its words for money: the grade, place or season that the column is for. */
export function labelOf(header: string): string {
  const label = header
    .replace(FILLER, ' ')
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ');
  return label
    .replace(/^[\s:,/&$¥-]+|[\s:,/&$¥-]+$/g, '')
    .replace(/^\(([^()]*)\)$/, '$1')
    .trim();
}
