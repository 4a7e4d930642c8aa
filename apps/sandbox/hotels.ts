import type { City, Hotel, Words } from '#travel';
import { Dice, inTurn } from './dice.js';
import { districtsOf, moved } from './geography.js';

const FEWEST_HOTELS = 30;
const FEWEST_PER_DISTRICT = 4;
/** Past a city's first few districts, each has just one midscale and one upscale hotel. */
const MAIN_DISTRICTS = 8;

interface Grade {
  stars: number;
  /** A king room in Beijing or Shanghai, in yuan. */
  rate: [low: number, high: number];
  /** The share of hotels whose rate includes breakfast. */
  breakfast: number;
  /** Invented; any likeness to a real chain is chance. */
  brands: Words[];
  features: string[];
}

const brands = (list: string): Words[] =>
  list
    .split(', ')
    .map((both) => ({ zh: both.slice(0, both.indexOf(' ')), en: both.slice(both.indexOf(' ') + 1) }));

const BUDGET: Grade = {
  stars: 2,
  rate: [190, 290],
  breakfast: 0.25,
  brands: brands('简舟快捷酒店 Plainboat Inn, 橙禾驿站 Amberfield Lodge, 小憩里酒店 Napwell Inn'),
  features: ['行李寄存', '24小时前台', '洗衣房'],
};
const MIDSCALE: Grade = {
  stars: 3,
  rate: [310, 450],
  breakfast: 0.65,
  brands: brands(
    '青桐里酒店 Parasol Lane Hotel, 栖澄酒店 Clearperch Hotel, 行简酒店 Lightstep Hotel, 竹隐居酒店 Bamboo Nook Hotel',
  ),
  features: ['洗衣房', '健身室', '免费停车', '24小时前台'],
};
const UPSCALE: Grade = {
  stars: 4,
  rate: [450, 760],
  breakfast: 0.8,
  brands: brands('澜序酒店 Tidemark House, 云岫酒店 Cloudcrag Hotel, 知远商务酒店 Farsight Suites'),
  features: ['健身室', '会议厅', '商务中心', '停车场'],
};
const LUXURY: Grade = {
  stars: 5,
  rate: [900, 1750],
  breakfast: 0.5,
  brands: brands('瑾宸大酒店 Jadecourt Grand, 望舒公馆 Moonrider Residence'),
  features: ['泳池', '健身室', '行政酒廊', 'SPA', '会议厅'],
};
/** Each district gets these in turn, so that every one has rooms both under and over a usual cap. */
const GRADES = [MIDSCALE, UPSCALE, BUDGET, LUXURY, MIDSCALE, UPSCALE, MIDSCALE, BUDGET];

// Room rates as a share of Beijing's: by city, else by country.
const CITY_LEVELS: Record<string, number> = {
  'cn-beijing': 1,
  'cn-shanghai': 1,
  'cn-shenzhen': 0.95,
  'cn-guangzhou': 0.88,
  'cn-hangzhou': 0.85,
  'cn-sanya': 1,
  'cn-xiamen': 0.82,
  'cn-nanjing': 0.78,
  'cn-suzhou': 0.78,
  'cn-chengdu': 0.75,
  'us-new-york': 4.2,
  'us-san-francisco': 3.5,
  'gb-london': 3.5,
  'fr-paris': 3.2,
  'jp-tokyo': 2.3,
};
const COUNTRY_LEVELS: [level: number, countries: string][] = [
  [0.68, 'CN'],
  [0.9, 'TH VN MY ID PH KH LA MM IN PK BD LK NP EG'],
  [1.7, 'JP KR TW MO ES PT PL CZ'],
  [2.3, 'HK SG AE QA SA DE FR IT AT BE FI SE AU NZ CA'],
  [2.9, 'US GB CH NL IE NO DK IL'],
];

function priceLevel({ id, country }: City): number {
  return CITY_LEVELS[id] ?? COUNTRY_LEVELS.find(([, countries]) => countries.includes(country))?.[0] ?? 1.4;
}

export interface SandboxHotel {
  hotel: Hotel;
  /** A king room on an ordinary night, in yuan. */
  rate: number;
  breakfast: boolean;
}

export function hotelsIn(city: City): SandboxHotel[] {
  const districts = districtsOf(city);
  const perDistrict = Math.max(FEWEST_PER_DISTRICT, Math.ceil(FEWEST_HOTELS / districts.length));

  return districts.flatMap(({ name, at }, rank) => {
    // Seeded and named by district, so that a new landmark moves or renames no other hotel.
    const key = `${city.id}-${name.en.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}`;
    const firstBrand = new Dice(key).whole(0, 11);
    return Array.from({ length: rank < MAIN_DISTRICTS ? perDistrict : 2 }, (_, turn) => {
      const dice = new Dice(key, turn);
      const grade = inTurn(GRADES, turn);
      const earlier = GRADES.slice(0, turn).filter((each) => each === grade).length;
      const brand = inTurn(grade.brands, firstBrand + earlier);
      const hotel = {
        id: `${key}-${turn + 1}`,
        cityId: city.id,
        name: `${brand.zh}(${name.zh.startsWith(city.name.zh) ? '' : city.name.zh}${name.zh}店)`,
        nameEn: `${brand.en} ${name.en.includes(city.name.en) ? '' : `${city.name.en} `}${name.en}`,
        at: moved(at, dice.between(0.15, 1.2), dice.between(0, 2 * Math.PI)),
        brand: brand.zh.replace(/(快捷|商务|大)?酒店$/, ''),
        stars: grade.stars,
        features: grade.features.filter(() => dice.chance(0.7)),
      };
      return {
        hotel,
        rate: dice.between(...grade.rate) * priceLevel(city),
        breakfast: dice.chance(grade.breakfast),
      };
    });
  });
}
