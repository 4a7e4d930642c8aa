import { z } from 'zod';
import { joined, listed, type Hotel, type Words } from '#travel';
import { cityOf, cityWords, hotelKey, oncePerList } from '../negotiated/names.js';
import { reachOf, whereaboutsOf } from '../places/whereabouts.js';
import { nameSchema, POLICY_LIMITS } from '../terms.js';
import { folded, refusal } from '../wording.js';
import { ruleKind, ruleSchema } from './kind.js';

const propertySchema = z.strictObject({ name: nameSchema, city: nameSchema });
export type Property = z.infer<typeof propertySchema>;

const NONE: Property[] = [];
const NAMED = { hotels: 3, cities: 20 };

/** By the city's id, and then by each hotel's key. */
const byCity = oncePerList((properties: Property[]) => {
  const cities = new Map<string, { city: Words; names: Map<string, string> }>();
  for (const { name, city } of properties) {
    const id = cityOf(city)?.id ?? city;
    const entry = cities.get(id) ?? { city: cityWords(city), names: new Map<string, string>() };
    cities.set(id, entry);
    entry.names.set(hotelKey(name, entry.city), name);
  }
  return cities;
});

function isAmong(hotel: Hotel, preferred: string[]): boolean {
  const names = [hotel.name, hotel.nameEn ?? '', hotel.brand ?? ''].map(folded);
  return preferred.some((each) => each === hotel.id || names.some((name) => name.includes(folded(each))));
}

function describeProperties(properties: Property[]): Words {
  const cities = [...byCity(properties).values()];
  const some = cities.slice(0, NAMED.cities).map(({ city, names }) => {
    const few = names.size <= NAMED.hotels && listed([...names.values()]);
    return {
      zh: `${city.zh}（${few ? few.zh : `${names.size} 家`}）`,
      en: `${city.en} (${few ? few.en : names.size})`,
    };
  });
  const { zh, en } = listed(cities.length > some.length ? [...some, '…'] : some);
  return {
    zh: `在有协议酒店的城市应优先入住：${zh}。`,
    en: `Stay at a negotiated hotel in the cities that have any: ${en}.`,
  };
}

export const preferredHotelsRule = ruleKind({
  name: { zh: '协议酒店', en: 'Preferred hotels' },
  labels: {
    hotels: { zh: '品牌、名称或酒店编号', en: 'Brands, names or hotel ids' },
    properties: { zh: '协议酒店名单', en: 'Negotiated hotels' },
    city: { zh: '城市', en: 'City' },
  },
  topic: 'hotel',
  schema: ruleSchema
    .extend({
      kind: z.literal('preferred_hotels'),
      /** Brands, parts of names, or a supplier's hotel ids. */
      hotels: z.array(nameSchema).min(1).max(500).optional(),
      /** Where the company has such hotels; everywhere when left out. */
      places: z.array(nameSchema).min(1).max(500).optional(),
      /** Single hotels, by their whole names. They bind only in their own cities. */
      properties: z.array(propertySchema).min(1).max(POLICY_LIMITS.negotiated).optional(),
    })
    .refine(({ hotels, properties }) => hotels ?? properties, {
      path: ['hotels'],
      ...refusal({ zh: '须填写品牌或协议酒店名单', en: 'is needed, unless the rule has properties' }),
    }),

  describe: ({ hotels, places, properties }) =>
    joined([
      ...(hotels
        ? [
            {
              zh: `${places ? `在${listed(places).zh}` : ''}应优先入住协议酒店：${listed(hotels).zh}。`,
              en: `Stay at a preferred hotel${places ? ` in ${listed(places).en}` : ''}: ${listed(hotels).en}.`,
            },
          ]
        : []),
      ...(properties ? [describeProperties(properties)] : []),
    ]),

  entries: ({ properties = NONE }) => properties.map(({ name, city }) => listed([name, cityWords(city)])),

  night({ hotels, places, properties = NONE }, _setting, { offer: { hotel }, city }) {
    const here = byCity(properties).get(city.id);
    const branded = hotels && reachOf({ places })(whereaboutsOf(city)) < Infinity;
    if (!here && !branded) return null;
    if (branded && isAmong(hotel, hotels)) return null;
    if ([hotel.name, hotel.nameEn].some((name) => name && here?.names.has(hotelKey(name, here.city))))
      return null;
    return {
      text: {
        zh: `${hotel.name}不是协议酒店。`,
        en: `${hotel.nameEn ?? hotel.name} is not a preferred hotel.`,
      },
      excess: null,
    };
  },
});
