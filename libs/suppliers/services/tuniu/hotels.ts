import { z } from 'zod';
import { brandIn, nightsBetween, type RoomOffer, type RoomQuery, type Words } from '#travel';
import { quotedBy } from '../../answers.js';
import { readRows } from '../rows.js';
import type { Listing } from './pages.js';
import { idSchema, nameSchema, priceSchema, textSchema, TUNIU, type Wire } from './wire.js';

const STARS: [RegExp, number][] = [
  [/五星|豪华/, 5],
  [/四星|高档/, 4],
  [/三星|舒适/, 3],
  [/二星|经济/, 2],
];
const ANY_ROOM = '最低价房型';
const NARROWED: Words = {
  zh: '途牛只查了符合地点或价格上限的第一页酒店。',
  en: 'Tuniu was asked only for its first page of hotels that suit the place or the price cap.',
};

const pageSchema = z.object({ hotels: z.array(z.unknown()) });
const rowSchema = z.object({
  hotelId: idSchema.pipe(z.string().regex(/^\d{1,15}$/)),
  hotelName: nameSchema,
  starName: textSchema,
  brandName: textSchema,
  lowestPrice: priceSchema,
  meal: textSchema,
  roomName: textSchema,
});

/** Null when the words do not say. */
export function hasBreakfast(meal: string | null): boolean | null {
  if (!meal?.includes('早')) return null;
  return !/[无不]含?早|(?<!\d)0份/.test(meal);
}

function offerOf(row: z.infer<typeof rowSchema>, query: RoomQuery, wire: Wire): RoomOffer {
  const { hotelId, hotelName: name, lowestPrice: price } = row;
  return {
    kind: 'room',
    // The list has one price for a hotel. Which room it buys is settled when it is repriced.
    id: `${TUNIU.name}:room:${hotelId}`,
    source: { ...quotedBy(TUNIU, wire.line.now(), query.city), indicative: true },
    hotel: {
      ...{ id: `${TUNIU.name}:${hotelId}`, cityId: query.city.id, name, nameEn: null, at: null },
      brand: row.brandName ?? brandIn(name),
      stars: STARS.find(([grade]) => grade.test(row.starName ?? ''))?.[1] ?? null,
      features: [],
    },
    room: row.roomName ?? ANY_ROOM,
    breakfast: hasBreakfast(row.meal),
    nights: nightsBetween(query.checkIn, query.checkOut).map((date) => ({ date, price })),
    roomsLeft: null,
  };
}

export async function searchHotels(wire: Wire, query: RoomQuery): Promise<Listing> {
  const { city, checkIn, checkOut, hints: { near, maxNightly } = {} } = query;
  const search = async (narrowing: object): Promise<unknown[]> => {
    // Left out, `adultNum` is two.
    const input = { cityName: city.name.zh, checkIn, checkOut, adultNum: 1, ...narrowing };
    return (await wire.call('hotel', 'tuniuHotelSearch', input, pageSchema)).hotels;
  };
  const narrowing = {
    ...(near?.at && /\p{Script=Han}/u.test(near.name) && { keyword: near.name }),
    ...(maxNightly?.currency === 'CNY' && { prices: `0-${Math.floor(maxNightly.minor / 100)}` }),
  };
  const suited = Object.keys(narrowing).length > 0 ? await search(narrowing) : [];
  const rows = suited.length > 0 ? suited : await search({});
  return {
    ...readRows(rows, rowSchema, (row) => [offerOf(row, query, wire)]),
    narrowed: suited.length > 0 ? NARROWED : null,
    more: null,
  };
}
