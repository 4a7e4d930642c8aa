import { countryNamed, isKnownArea, isKnownPlace } from '../places/areas.js';

const LONGEST_PAIR = 60;
const HAN = /\p{Script=Han}/u;
const ASIDE = /\(([^()]*)(?:\)|$)/g;
const EXCEPTION = /^(?:不含|不包括|除|excl|except|not |less |outside)|除外$/i;
const REST =
  /^(?:(?:国内|境内|省内)?(?:其[他它余]|一般|上述|以上|除.*外|未列).*|全[省市区国州境]|全部.*|所有.*|各[地市].*|国内|境内|默认|通用|\*|(?:all |any )?others?\b.*|all(?: (?:cities|locations|areas|places|destinations))?|default.*|elsewhere.*|any(?:where)?|everywhere.*|rest of .*|remain.*|unlisted.*|standard(?: .*)?|domestic|(?:state|country|nation)wide)$/i;
const ABROAD =
  /^(?:其[他它余])?(?:境外|国外|海外|国际)|^其[他它余]国家|^(?:abroad|overseas|international|worldwide|rest of (?:the )?world|(?:all )?other (?:foreign|countries|international))/i;
/** Unlike "other countries" and "worldwide", these leave out the home country. */
const FOREIGN = /境外|国外|海外|国际|abroad|overseas|international|foreign/i;
/** Ways to say "elsewhere in", each capturing the area. */
const REST_OF = [
  /^(?:the )?(?:rest|remainder) of (?:the )?(.+)$/i,
  /^(?:all|any|other|else|every|remaining).*? in (?:the )?(.+)$/i,
  /^(?:all |any )?other (.+?)(?: (?:cities|towns|locations|areas|places|destinations|countries))?$/i,
  /^(.+?)[ :–-]+(?:all )?(?:others?|elsewhere|rest)(?: \w+)?$/i,
  /^(.{2,}?)(?:境?内)?[ 的:-]*其[他它余]/,
  /^其[他它余](.{2,}?)(?:城市|地区|国家)$/,
];
const EXCEPT_FIRST = /^除(.+?)[以之]?外的?/;
export const CONTINENT =
  /[亚非欧美洋][洲州]|^(?:华[东南北中]|东北|西[南北])(?:地区)?$|^(?:(?:north|south|latin|central|the) )?(?:asia|africa|europe|americas?|oceania|middle east|emea|apac)\b/i;
const CITY_PROPER = /^(?:\d+个|[一二三四五六七八九十]+个)?(?:中心城区|主城区|市区|城区|市辖区|市本级)$/;
const TIER =
  /^(?:[一二三四五12345a-e甲乙丙]|新一)[类线级档](?:城市|地区)?$|^(?:tier|zone|band|group|category|class) ?[\da-e]+(?: cities)?$/i;

const FIRST_TIER = ['北京', '上海', '广州', '深圳'];
const CAPITALS =
  '石家庄 太原 呼和浩特 沈阳 长春 哈尔滨 南京 杭州 合肥 福州 南昌 济南 郑州 武汉 长沙 广州 南宁 海口 成都 贵阳 昆明 拉萨 西安 兰州 西宁 银川 乌鲁木齐'.split(
    ' ',
  );
/** Groups whose members everyone agrees on. Second-tier cities are not one. */
const GROUPS = new Map([
  ['一线', FIRST_TIER],
  ['北上广深', FIRST_TIER],
  ['北上深广', FIRST_TIER],
  ['北上广', FIRST_TIER.slice(0, 3)],
  ['直辖市', ['北京', '上海', '天津', '重庆']],
  ['省会', CAPITALS],
  ['计划单列市', ['大连', '青岛', '宁波', '厦门', '深圳']],
  ['港澳台', ['香港', '澳门', '台湾']],
  ['港澳', ['香港', '澳门']],
]);

export interface PlaceCell {
  names: string[];
  /** The cell also, or only, means everywhere else in its region or country. */
  rest: boolean;
  abroad: boolean;
  /** The cell means the urban districts of the city that heads its block. */
  cityProper: boolean;
}

/** Tiers that the table's own notes define, by name. */
export type Legend = ReadonlyMap<string, string[]>;

/** One line, without the spaces that align Chinese text or the marks that point to a footnote. */
export function tidyName(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .replace(/(?<=.)[*†]+$|^[['"]|[\]"。]$/g, '')
    .trim();
}

export function isTier(name: string): boolean {
  return TIER.test(name);
}

function tierKey(name: string): string {
  return name.toLowerCase().replace(/城市$|地区$| cities$| /g, '');
}

function groupKey(name: string): string {
  return tierKey(name).replace(/^(?:其他|其余|各)/, '');
}

/** From notes such as `注：一类城市指北京、上海；二类城市：杭州、南京`. */
export function legendIn(notes: readonly string[]): Legend {
  const definitions = notes.flatMap((note) => note.normalize('NFKC').split(/[;。\n]/));
  return new Map(
    definitions.flatMap((definition) => {
      const [, tier = '', list = ''] =
        /^(?:(?:备?注|说明|notes?)\d?:)? ?(?:\d[.、])? ?(.{2,16}?) ?(?:是指|包括|包含|指|为|:|=):?(.+)$/i.exec(
          definition.trim(),
        ) ?? [];
      return isTier(tier) ? [[tierKey(tier), namesIn(list)] as const] : [];
    }),
  );
}

/** A space or line break parts Chinese names only where nothing else does, and never leaves one character alone. */
function splitAtSpaces(text: string): string[] {
  if (!HAN.test(text)) return isKnownPlace(tidyName(text)) ? [text] : text.split('\n');
  const parts = text.trim().split(/\s+/);
  return parts.every((part) => part.length > 1) && !isKnownPlace(parts.join('')) && !REST.test(parts.join(''))
    ? parts
    : [text];
}

/** `Portland, OR` is one place, and `Paris, Rome` two. */
function splitAtCommas(text: string): string[] {
  const [town = '', around = '', ...more] = text.split(',').map((part) => part.trim());
  const qualified =
    !HAN.test(text) &&
    more.length === 0 &&
    around &&
    (isKnownPlace(text) ||
      /^[A-Z.]{2,4}$/.test(around) ||
      (isKnownArea(around) && !isKnownArea(town) && !isKnownPlace(`${around} city`)));
  return qualified ? [text] : text.split(',');
}

/** Only between known places, so 呼和浩特 and Port-au-Prince stay whole. */
function splitAtAnd(name: string): string[] {
  const stands = (part: string): boolean => isKnownPlace(part) || REST.test(part);
  if (isKnownPlace(name)) return [name];
  for (const { index, 0: and } of name.slice(0, LONGEST_PAIR).matchAll(/[和与-]|(?:^| )(?:and|&) /gi)) {
    const parts = [name.slice(0, index), name.slice(index + and.length)].filter(Boolean);
    if (parts.length > 0 && parts.every(stands)) return parts;
  }
  return [name];
}

function namesIn(text: string): string[] {
  const listed = text.split(/[、;/|]|(?<=..)以?及(?=..)/).flatMap(splitAtCommas);
  return (listed.length === 1 ? listed.flatMap(splitAtSpaces) : listed)
    .map((name) => withinArea(tidyName(name)))
    .flatMap(splitAtAnd)
    .map((name) => name.replace(/(?<=..)等(?:地|城市)?$/, '').trim())
    .filter(Boolean);
}

/** `Rest of France` is France, whose listed cities come first anyway. */
function withinArea(name: string): string {
  if (name.length > LONGEST_PAIR || isKnownPlace(name)) return name;
  const area = REST_OF.map((pattern) => pattern.exec(name)?.[1] ?? '').find(
    (each) => isKnownArea(each) || CONTINENT.test(each),
  );
  return area ?? name;
}

export function isForeign(cell: string): boolean {
  return FOREIGN.test(cell);
}

/** The places that a cell leaves out, as in `广东（不含深圳）`. */
export function exclusionsIn(cell: string): string[] {
  const text = cell.normalize('NFKC');
  const asides = Array.from(text.matchAll(ASIDE), ([, aside = '']) => aside.trim());
  return [...asides.filter((aside) => EXCEPTION.test(aside)), EXCEPT_FIRST.exec(text)?.[1] ?? '']
    .flatMap((list) => namesIn(list.replace(/^(?:不含|不包括|除|[a-z.]+ )|除?以?外$/gi, '')))
    .filter((name) => isKnownPlace(name) && !countryNamed(name));
}

export function readPlaces(cell: string, legend: Legend): PlaceCell {
  const text = cell
    .normalize('NFKC')
    .replace(/^[^:]{2,12}:(?=.)/, (label) => (isTier(label.slice(0, -1)) ? '' : label));
  if (ABROAD.test(tidyName(text))) return { names: [], rest: false, abroad: true, cityProper: false };
  if (countryNamed(tidyName(text)))
    return { names: [tidyName(text)], rest: false, abroad: false, cityProper: false };

  const outside = text.replace(ASIDE, '');
  const asides = Array.from(text.matchAll(ASIDE), ([, aside = '']) => aside.trim()).filter(
    (aside) => !EXCEPTION.test(aside),
  );
  const inside = asides.flatMap(namesIn).map((name) => name.replace(/^(?:含|包括|incl\.? |including )/i, ''));
  const listed = inside.filter((name) => isKnownPlace(name) && (HAN.test(name) || !isKnownArea(name)));
  // `除北京外的直辖市` is a group, but `除北京外的城市` is everywhere else.
  const remaining = EXCEPT_FIRST.test(outside) ? namesIn(outside.replace(EXCEPT_FIRST, '')) : [];
  const isGroup = remaining.some((name) => GROUPS.has(groupKey(name)) || isKnownArea(name));
  const unsplit = /^(?:除|standard )/i.test(outside);
  const outer = isGroup ? remaining : unsplit ? [tidyName(outside)] : namesIn(outside);
  // In `一类（北京、上海）` the brackets say what the tier is.
  const labelled =
    listed.length > 0 && outer.length === 1 && !outer.some((name) => isKnownPlace(name) || REST.test(name));
  const names = (labelled && isTier(outer[0] ?? '') ? inside : [...outer, ...listed]).flatMap(
    (name) => legend.get(tierKey(name)) ?? GROUPS.get(groupKey(name)) ?? name,
  );
  const isRest = (name: string): boolean => REST.test(name) && !isKnownPlace(name);
  return {
    names: [...new Set(names.filter((name) => !isRest(name) && !CITY_PROPER.test(name)))],
    rest: names.some(isRest),
    abroad: false,
    cityProper: names.some((name) => CITY_PROPER.test(name)),
  };
}

export function looksLikePlaces(cell: string): boolean {
  const { names, rest, abroad } = readPlaces(cell.slice(0, 200), new Map());
  return rest || abroad || names.some((name) => isTier(name) || isKnownPlace(name));
}
