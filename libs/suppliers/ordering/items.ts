import { z } from 'zod';
import { cityById } from '#gazetteer';
import {
  dateOf,
  instantSchema,
  localDateSchema,
  type Money,
  moneySchema,
  nightsBetween,
  roomOfferSchema,
  transportOfferSchema,
  wordsSchema,
  type Offer,
  type Query,
} from '#travel';

/** Seats or rooms. */
const quantity = z.int().min(1).max(99);

/** What one order buys: seats on one train or flight, or rooms of one kind for some nights. */
export const orderItemSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('transport'), offer: transportOfferSchema, quantity }),
  z.object({
    kind: z.literal('room'),
    offer: roomOfferSchema,
    checkIn: localDateSchema,
    checkOut: localDateSchema,
    quantity,
  }),
]);
export type OrderItem = z.infer<typeof orderItemSchema>;

export const cancellationTermsSchema = z.object({
  text: wordsSchema,
  /** The last moment at which cancelling costs nothing; null when there is none, or the supplier does not say. */
  freeUntil: instantSchema.nullable(),
  /** What cancelling straight after the quote would cost, for the whole item; null when the supplier does not say. */
  feeNow: moneySchema.nullable(),
});
export type CancellationTerms = z.infer<typeof cancellationTermsSchema>;

/** For all seats, or all rooms and nights, at the prices in the item's offer. */
export function priceOf(item: OrderItem): Money {
  if (item.kind === 'transport') return item.offer.price.times(item.quantity);
  const prices = nightsBetween(item.checkIn, item.checkOut).map((date) => {
    const night = item.offer.nights.find((priced) => priced.date === date);
    if (!night) throw new RangeError(`${item.offer.id} has no price for ${date}`);
    return night.price;
  });
  return prices.reduce((sum, price) => sum.plus(price)).times(item.quantity);
}

/** The search that finds an item again; null when its city is not known. */
export function searchFor(item: OrderItem): Query | null {
  if (item.kind === 'room') {
    const city = cityById(item.offer.hotel.cityId);
    return city ? { kind: 'room', city, checkIn: item.checkIn, checkOut: item.checkOut } : null;
  }
  const [from, to] = [cityById(item.offer.from.cityId), cityById(item.offer.to.cityId)];
  return from && to
    ? { kind: 'transport', from, to, date: dateOf(item.offer.depart), mode: item.offer.mode }
    : null;
}

/** The item with its offer as a later search has it; null when it is gone or too few are left. */
export function refreshed(item: OrderItem, offers: Offer[]): OrderItem | null {
  const offer = offers.find(({ id }) => id === item.offer.id);
  if (!offer) return null;
  const left = offer.kind === 'room' ? offer.roomsLeft : offer.seatsLeft;
  if (left !== null && left < item.quantity) return null;
  if (item.kind === 'room') return offer.kind === 'room' ? { ...item, offer } : null;
  return offer.kind === 'transport' ? { ...item, offer } : null;
}
