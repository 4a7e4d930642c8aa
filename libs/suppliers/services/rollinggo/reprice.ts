import { z } from 'zod';
import { cityById } from '#gazetteer';
import { currencySchema, Money } from '#travel';
import { quotedBy } from '../../answers.js';
import { priceOf, type CancellationTerms, type OrderItem } from '../../ordering/items.js';
import type { Repricing } from '../../ordering/outcomes.js';
import { Unreadable } from '../failures.js';
import { nightsAt } from '../nights.js';
import { readRows } from '../rows.js';
import type { Line } from '../service.js';
import { amountSchema, callTool, numberSchema, ROLLINGGO } from './wire.js';

const TERMS: CancellationTerms = {
  text: { zh: '退改规则以代订时酒店的规定为准。', en: "The hotel's terms at the time of booking apply." },
  freeUntil: null,
  feeNow: null,
};

const detailSchema = z.object({ roomRatePlans: z.array(z.unknown()) });
const rateSchema = z.object({
  roomNameCn: z.string().trim().min(1).max(200),
  totalPrice: amountSchema,
  currency: currencySchema,
  inventoryCount: numberSchema.pipe(z.int().nonnegative()).nullable().catch(null),
  isOnRequest: z.boolean().nullish(),
});

/** The list gives only a hotel's lowest price. This is its cheapest room that can be had at once, or the one that was priced before. */
export async function repriceRoom(line: Line, stale: OrderItem, signal?: AbortSignal): Promise<Repricing> {
  const city = stale.kind === 'room' && cityById(stale.offer.hotel.cityId);
  if (!city) return { kind: 'sold_out' };
  const { offer, checkIn, checkOut, quantity } = stale;
  const input = {
    hotelId: Number(offer.hotel.id.slice(ROLLINGGO.name.length + 1)),
    dateParam: { checkInDate: checkIn, checkOutDate: checkOut },
    occupancyParam: { roomCount: 1, adultCount: 1, childCount: 0 },
  };
  const answer = await callTool(line, 'getHotelDetail', input, { purpose: 'booking', signal });
  const { roomRatePlans } = detailSchema.parse(answer);
  const { values, unread } = readRows(roomRatePlans, rateSchema, (rate) => {
    const total = Money.parse(String(rate.totalPrice), rate.currency);
    const open = !rate.isOnRequest && (rate.inventoryCount ?? quantity) >= quantity;
    const wanted = offer.source.indicative ?? rate.roomNameCn === offer.room;
    return total && (open && wanted ? [{ ...rate, total }] : []);
  });
  const [rate] = values.sort((a, b) => a.totalPrice - b.totalPrice);
  if (!rate && unread > 0) throw new Unreadable();
  if (!rate) return { kind: 'sold_out' };
  const found = {
    room: rate.roomNameCn,
    roomsLeft: rate.inventoryCount,
    nights: nightsAt(rate.total, stale),
  };
  const item = { ...stale, offer: { ...offer, ...found, source: quotedBy(ROLLINGGO, line.now(), city) } };
  return { kind: 'priced', item, price: priceOf(item), terms: TERMS };
}
