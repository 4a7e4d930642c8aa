import { z } from 'zod';
import {
  brandIn,
  coordinatesSchema,
  currencySchema,
  distanceKm,
  Money,
  nightsBetween,
  type Instant,
  type RoomOffer,
  type RoomQuery,
} from '#travel';
import { quotedBy } from '../../answers.js';
import { stayRefusal } from '../../stay-limit.js';
import { nightsAt } from '../nights.js';
import { answerOf, readRows } from '../rows.js';
import type { Answer, Line } from '../service.js';
import { amountSchema, callTool, numberSchema, ROLLINGGO, TITLE } from './wire.js';

const MOST_HOTELS = 20;
/** Farther from the centre than this, the place was taken for another of its name. */
const FARTHEST_KM = 150;

const listSchema = z.object({ hotelInformationList: z.array(z.unknown()) });
const rowSchema = z.object({
  hotelId: numberSchema.pipe(z.int()),
  name: z.string().trim().min(1).max(200),
  brand: z.string().trim().min(1).max(200).nullable().catch(null),
  latitude: numberSchema.nullable().catch(null),
  longitude: numberSchema.nullable().catch(null),
  starRating: numberSchema.pipe(z.number().min(1).max(5)).nullable().catch(null),
  price: z.union([
    z.object({ hasPrice: z.literal(false) }),
    z.object({
      currency: currencySchema,
      lowestPrice: amountSchema,
      message: z.string().nullish(),
    }),
  ]),
});

function offersOf(row: z.infer<typeof rowSchema>, query: RoomQuery, now: Instant): RoomOffer[] | null {
  if (!('lowestPrice' in row.price)) return [];
  const { city, checkIn, checkOut } = query;
  const { lowestPrice, currency, message } = row.price;
  const [lowest, dates] = [Money.parse(String(lowestPrice), currency), nightsBetween(checkIn, checkOut)];
  const located = coordinatesSchema.safeParse({ lat: row.latitude, lon: row.longitude }).data;
  const at = located && (located.lat !== 0 || located.lon !== 0) ? located : null;
  if (!lowest || (at && distanceKm(at, city.at) > FARTHEST_KM)) return null;
  // It is a night's price, except where the message calls the same figure the stay's total.
  const isTotal = Number(/总价[：:]?\s*([\d.]+)/.exec(message ?? '')?.[1]) === lowestPrice;
  const offer: RoomOffer = {
    kind: 'room',
    id: `${ROLLINGGO.name}:room:${row.hotelId}`,
    source: { ...quotedBy(ROLLINGGO, now, city), indicative: true },
    hotel: {
      ...{ id: `${ROLLINGGO.name}:${row.hotelId}`, cityId: city.id, name: row.name, nameEn: null, at },
      ...{ brand: row.brand ?? brandIn(row.name), stars: row.starRating, features: [] },
    },
    ...{ room: '最低价房型', breakfast: null, roomsLeft: null },
    nights: nightsAt(isTotal ? lowest : lowest.times(dates.length), query),
  };
  return [offer];
}

export async function findHotels(
  line: Line,
  query: RoomQuery,
  signal?: AbortSignal,
): Promise<Answer<RoomOffer[]>> {
  const refusal = stayRefusal(query);
  if (refusal) return { status: 'failed', retryable: false, notice: refusal };
  const { city, checkIn, checkOut, hints } = query;
  const near = hints?.near?.at ? hints.near.name : null;
  const place = near ? `${city.name.zh} ${near}` : city.name.zh;
  const input = {
    ...{ originQuery: `${place}的酒店`, place, placeType: near ? '详细地址' : '城市', size: MOST_HOTELS },
    // Left out, `adultCount` is two.
    checkInParam: {
      checkInDate: checkIn,
      stayNights: nightsBetween(checkIn, checkOut).length,
      adultCount: 1,
    },
  };
  const answer = await callTool(line, 'searchHotels', input, { purpose: 'search', signal });
  const rows = listSchema.parse(answer).hotelInformationList;
  return answerOf(
    TITLE,
    readRows(rows, rowSchema, (row) => offersOf(row, query, line.now())),
  );
}
