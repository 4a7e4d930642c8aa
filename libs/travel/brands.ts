import type { Hotel } from './offers.js';
import type { Words } from './words.js';

/** By IATA code. */
export const AIRLINE_NAMES: ReadonlyMap<string, Words> = new Map([
  ['CA', { zh: '中国国航', en: 'Air China' }],
  ['MU', { zh: '东方航空', en: 'China Eastern' }],
  ['CZ', { zh: '南方航空', en: 'China Southern' }],
  ['HU', { zh: '海南航空', en: 'Hainan Airlines' }],
  ['ZH', { zh: '深圳航空', en: 'Shenzhen Airlines' }],
  ['MF', { zh: '厦门航空', en: 'Xiamen Airlines' }],
  ['3U', { zh: '四川航空', en: 'Sichuan Airlines' }],
  ['SC', { zh: '山东航空', en: 'Shandong Airlines' }],
  ['FM', { zh: '上海航空', en: 'Shanghai Airlines' }],
  ['HO', { zh: '吉祥航空', en: 'Juneyao Air' }],
  ['9C', { zh: '春秋航空', en: 'Spring Airlines' }],
  ['KN', { zh: '中国联合航空', en: 'China United' }],
  ['JD', { zh: '首都航空', en: 'Capital Airlines' }],
  ['GS', { zh: '天津航空', en: 'Tianjin Airlines' }],
  ['CX', { zh: '国泰航空', en: 'Cathay Pacific' }],
  ['SQ', { zh: '新加坡航空', en: 'Singapore Airlines' }],
  ['NH', { zh: '全日空', en: 'All Nippon Airways' }],
  ['JL', { zh: '日本航空', en: 'Japan Airlines' }],
  ['KE', { zh: '大韩航空', en: 'Korean Air' }],
  ['EK', { zh: '阿联酋航空', en: 'Emirates' }],
  ['QR', { zh: '卡塔尔航空', en: 'Qatar Airways' }],
  ['LH', { zh: '汉莎航空', en: 'Lufthansa' }],
  ['AF', { zh: '法国航空', en: 'Air France' }],
  ['KL', { zh: '荷兰皇家航空', en: 'KLM' }],
  ['BA', { zh: '英国航空', en: 'British Airways' }],
  ['QF', { zh: '澳洲航空', en: 'Qantas' }],
  ['AC', { zh: '加拿大航空', en: 'Air Canada' }],
  ['UA', { zh: '美联航', en: 'United Airlines' }],
  ['AA', { zh: '美国航空', en: 'American Airlines' }],
  ['DL', { zh: '达美航空', en: 'Delta' }],
  ['WN', { zh: '美国西南航空', en: 'Southwest Airlines' }],
  ['AS', { zh: '阿拉斯加航空', en: 'Alaska Airlines' }],
]);

export function isAirlineCode(text: string): boolean {
  return /^(?!\d\d)[a-z\d]{2}$/i.test(text);
}

/** Chinese name, then English. */
export const HOTEL_BRANDS: [string, string][] = [
  ['全季', 'Ji Hotel'],
  ['亚朵', 'Atour'],
  ['汉庭', 'Hanting'],
  ['如家', 'Home Inn'],
  ['锦江之星', 'Jinjiang Inn'],
  ['桔子', 'Orange Hotel'],
  ['维也纳酒店', 'Vienna Hotel'],
  ['格林豪泰', 'GreenTree'],
  ['麗枫', 'Lavande'],
  ['希尔顿', 'Hilton'],
  ['万豪', 'Marriott'],
  ['万怡', 'Courtyard'],
  ['喜来登', 'Sheraton'],
  ['威斯汀', 'Westin'],
  ['凯悦', 'Hyatt'],
  ['洲际', 'InterContinental'],
  ['皇冠假日', 'Crowne Plaza'],
  ['智选假日', 'Holiday Inn Express'],
  ['假日酒店', 'Holiday Inn'],
  ['香格里拉酒店', 'Shangri-La'],
  ['诺富特', 'Novotel'],
  ['美居', 'Mercure'],
  ['宜必思', 'Ibis'],
  ['华美达', 'Ramada'],
];

const folded = (name: string): string => name.toLowerCase().replace('酒店', '');

const brandsByName = new Map(
  HOTEL_BRANDS.flatMap(([zh, en]) => [zh, en].map((name) => [folded(name), { zh, en }] as const)),
);

/** A brand that is not listed has one name in both languages. */
export function brandNames(brand: string): Words {
  return brandsByName.get(folded(brand)) ?? { zh: brand, en: brand };
}

/** The listed brand with the longest name in the text: Holiday Inn Express before Holiday Inn. */
export function brandIn(text: string): string | null {
  const found = HOTEL_BRANDS.flat().filter((name) => text.toLowerCase().includes(name.toLowerCase()));
  return found.sort((a, b) => b.length - a.length)[0] ?? null;
}

/** By the brand's name in either language. */
export function isOfBrand(brand: string, hotel: Hotel): boolean {
  const { zh, en } = brandNames(brand);
  const names = [hotel.brand, hotel.name, hotel.nameEn].join('\n').toLowerCase();
  return [brand, zh, en].some((name) => names.includes(name.toLowerCase()));
}
