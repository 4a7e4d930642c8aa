import type { OtherPrice, Source } from './offers.js';
import { formatDate, formatMinutes } from './time.js';
import { inBoth, type Words } from './words.js';

const SEARCH_ONLY: Words = { zh: '仅供查询，不能在此下单', en: 'Search only, not bookable here' };
const UNOFFICIAL: Words = { zh: '非官方来源', en: 'Unofficial source' };
const INDICATIVE: Words = { zh: '起价，预订时核实', en: 'From-price, checked at booking' };

export function supplierName({ supplier, title }: Pick<Source, 'supplier' | 'title'>): Words {
  return title ?? { zh: supplier, en: supplier };
}

/** What a person must know before relying on these offers, each in a few words, the gravest first. */
export function sourceCaveats(...sources: Source[]): Words[] {
  const age = Math.max(0, ...sources.map(({ staleMinutes = 0 }) => staleMinutes));
  const opens = [...new Set(sources.flatMap(({ salesOpenOn }) => salesOpenOn ?? []))].sort();
  return [
    age > 0 && {
      zh: `${formatMinutes(age, 'zh')}前的价格`,
      en: `Price from ${formatMinutes(age, 'en')} ago`,
    },
    ...opens.map((day) => ({
      zh: `${formatDate(day, 'zh')}开售`,
      en: `On sale from ${formatDate(day, 'en')}`,
    })),
    sources.some(({ searchOnly }) => searchOnly) && SEARCH_ONLY,
    sources.some(({ unofficial }) => unofficial) && UNOFFICIAL,
    sources.some(({ indicative }) => indicative) && INDICATIVE,
  ].flatMap((caveat) => caveat || []);
}

function otherPriceText(other: OtherPrice, of: 'seat' | 'room'): Words {
  const [name, price] = [supplierName(other), inBoth((language) => other.price.format(language))];
  const marks = [
    ...(other.searchOnly ? [{ zh: '仅供查询', en: 'search only' }] : []),
    ...(other.unofficial ? [{ zh: '非官方', en: 'unofficial' }] : []),
  ];
  const [zh, en] = [marks.map((mark) => mark.zh).join('，'), marks.map((mark) => mark.en).join(', ')];
  return {
    zh: `${name.zh}：${of === 'seat' ? `每张 ${price.zh}` : `每晚 ${price.zh} 起`}${zh && `（${zh}）`}`,
    en: `${name.en}: ${of === 'seat' ? `${price.en} a seat` : `from ${price.en} a night`}${en && ` (${en})`}`,
  };
}

/** `12306: ¥553 a seat (search only, unofficial)`, for each other supplier of the same ride or hotel. */
export function otherPriceTexts({ otherPrices = [] }: Source, of: 'seat' | 'room'): Words[] {
  return otherPrices.map((other) => otherPriceText(other, of));
}
