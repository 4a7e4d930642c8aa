import { HOTEL_BRANDS } from '#travel';
import { lexicon, rule, type Rule } from '../sentence/scanner.js';
import { EN_COUNT, numberOf, ZH_COUNT } from './numbers.js';

const { raw } = String;
const KM_PER_MILE = 1.609;
const WALK_KM = 1;

/** Read before places, because brands are named after them. A brand is kept in the language it was said in. */
export const BRAND_RULES: Rule[] = HOTEL_BRANDS.flat().map((brand) =>
  rule(`${brand.toLowerCase()}s?`, {
    kind: 'liking',
    topic: 'hotel_brand',
    value: brand.replace('酒店', ''),
  }),
);

const ROOMS = {
  king: '大床房?|(?:king|queen|double)(?:[- ]sized?)? (?:room|bed)',
  twin: '双床房?|标准?间|双人间|twin(?: room| beds?)?|two beds',
  single: '单人[间房]|单间|single (?:room|bed)',
};

export const LODGING_MEASURES: Rule[] = [
  rule(
    `([一二三四五1-5]) ?[星钻](?!期)级?(?:及?以上)?|(${EN_COUNT})[ -]?stars?(?: or (?:better|above|more))?`,
    ([zh, en]) => {
      const stars = numberOf(zh ?? en);
      return stars >= 1 && stars <= 5 ? { kind: 'stars', stars } : null;
    },
  ),
  rule(
    raw`(\d{1,4}(?:\.\d)?|${ZH_COUNT}|[一二两三五八]百|${EN_COUNT}|a) ?(公里|千米|km|kilomet(?:er|re)s?|米|m|met(?:er|re)s|miles?)`,
    ([count, unit = '']) => {
      const perUnit = /^(?:米|m|met.*)$/.test(unit) ? 0.001 : unit.startsWith('mile') ? KM_PER_MILE : 1;
      const km = numberOf(count) * perUnit;
      return km > 0 && !(count === 'a' && unit === 'm') ? { kind: 'distance', km } : null;
    },
  ),
  rule('(?:步行|走路)(?:可达|可到|就?能到|距离|范围)|walking distance|walkable', {
    kind: 'distance',
    km: WALK_KM,
  }),
];

export const LODGING_RULES: Rule[] = [
  ...lexicon(ROOMS, (room) => ({ kind: 'room', room })),
  rule('[含带包有][双单]?早[餐饭]?|早[餐饭]|breakfast(?: included)?', {
    kind: 'liking',
    topic: 'breakfast',
    value: 'included',
  }),
];
