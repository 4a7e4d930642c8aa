import {
  groupBy,
  nightsBetween,
  type Hotel,
  type Money,
  type RoomOffer,
  type RoomQuery,
  type Source,
} from '#travel';
import { decimalIn, readCount, readYesOrNo } from './cells.js';
import { cheapestOfEach } from './listings.js';
import type { SheetFormat } from './sheet.js';

const REQUIRED = ['id', 'city', 'name', 'lat', 'lon', 'room', 'price', 'currency', 'rooms'] as const;
const OPTIONAL = ['name_en', 'features', 'brand', 'stars', 'breakfast'] as const;

const readStars = decimalIn(1, 5);

/** One kind of room in one hotel, at the same price every night. */
interface Rate {
  key: string;
  hotel: Hotel;
  room: string;
  breakfast: boolean | null;
  price: Money;
  left: number | null;
}

export const HOTELS: SheetFormat<(typeof REQUIRED)[number] | (typeof OPTIONAL)[number], Rate> = {
  required: REQUIRED,
  optional: OPTIONAL,
  read(row) {
    const hotel = {
      id: row.name('id'),
      cityId: row.city('city').id,
      name: row.name('name'),
      nameEn: row.cell('name_en') || null,
      at: row.coordinates('lat', 'lon'),
      brand: row.cell('brand') || null,
      stars: row.optional('stars', readStars, { zh: ' 1 到 5 的星级', en: 'a number from 1 to 5' }),
      features: row
        .cell('features')
        .split(/[,;|，；、\n]/)
        .map((feature) => feature.trim())
        .filter(Boolean),
    };
    const room = row.name('room');
    const breakfast = row.optional('breakfast', readYesOrNo, { zh: '“是”或“否”', en: 'yes or no' });
    const price = row.price('price', 'currency');
    const left = row.optional('rooms', readCount, { zh: '剩余房间数', en: 'a number of rooms' });
    const key = [hotel.cityId, hotel.id, room, ...(breakfast ? ['breakfast'] : []), price.currency].join(':');
    return { key, hotel, room, breakfast, price, left };
  },
  concerns: (row, query) => query.kind === 'room' && row.mayBeIn('city', query.city),
};

export class Hotels {
  private readonly cities: Map<string, Rate[]>;

  constructor(rates: readonly Rate[]) {
    this.cities = groupBy(cheapestOfEach(rates), ({ hotel }) => hotel.cityId);
  }

  offers({ city, checkIn, checkOut }: RoomQuery, source: Source): RoomOffer[] {
    const dates = nightsBetween(checkIn, checkOut);
    return (this.cities.get(city.id) ?? []).map(({ key, hotel, room, breakfast, price, left }) => ({
      kind: 'room',
      id: `inventory:${key}`,
      source,
      hotel,
      room,
      breakfast,
      nights: dates.map((date) => ({ date, price })),
      roomsLeft: left,
    }));
  }
}
