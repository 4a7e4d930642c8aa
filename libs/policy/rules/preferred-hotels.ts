import { z } from 'zod';
import type { Hotel } from '#travel';
import { reachOf, whereaboutsOf } from '../places/whereabouts.js';
import { nameSchema } from '../terms.js';
import { folded, listOf } from '../wording.js';
import { ruleKind, ruleSchema } from './kind.js';

function isAmong(hotel: Hotel, preferred: string[]): boolean {
  const names = [hotel.name, hotel.nameEn ?? '', hotel.brand ?? ''].map(folded);
  return preferred.some((each) => each === hotel.id || names.some((name) => name.includes(folded(each))));
}

export const preferredHotelsRule = ruleKind({
  name: { zh: '协议酒店', en: 'Preferred hotels' },
  labels: {
    hotels: { zh: '品牌、名称或酒店编号', en: 'Brands, names or hotel ids' },
  },
  topic: 'hotel',
  schema: ruleSchema.extend({
    kind: z.literal('preferred_hotels'),
    /** Brands, parts of names, or a supplier's hotel ids. */
    hotels: z.array(nameSchema).min(1).max(500),
    /** Where the company has such hotels; everywhere when left out. */
    places: z.array(nameSchema).min(1).max(500).optional(),
  }),

  describe: ({ hotels, places }) => ({
    zh: `${places ? `在${listOf(places).zh}` : ''}应优先入住协议酒店：${listOf(hotels).zh}。`,
    en: `Stay at a preferred hotel${places ? ` in ${listOf(places).en}` : ''}: ${listOf(hotels).en}.`,
  }),

  night({ hotels, places }, _setting, { offer: { hotel }, city }) {
    if (reachOf({ places })(whereaboutsOf(city)) === Infinity || isAmong(hotel, hotels)) return null;
    return {
      text: {
        zh: `${hotel.name}不是协议酒店。`,
        en: `${hotel.nameEn ?? hotel.name} is not a preferred hotel.`,
      },
      excess: null,
    };
  },
});
