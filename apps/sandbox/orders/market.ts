import { z } from 'zod';
import { cityById } from '#gazetteer';
import { quotedBy, SANDBOX, stayRefusal, type Order, type OrderItem } from '#suppliers';
import { localDateSchema, Money, nightsBetween } from '#travel';
import type { Instant, LocalDate, Offer, RoomOffer } from '#travel';
import type { Pages, Reader } from '../book/book.js';
import { UNTOUCHED, type Stock } from '../book/records.js';
import { nightIsOver } from '../fees/hotel.js';
import { hoursBetween } from '../fees/tariff.js';
import { roomOffers, roomsOnSale } from '../room-offers.js';
import { transportOffers } from '../transport-offers.js';

export const wantedSchema = z.object({
  offerId: z.string().max(300),
  quantity: z.int().min(1).max(99).describe('Seats or rooms'),
  checkIn: localDateSchema.optional().describe('For a room'),
  checkOut: localDateSchema.optional().describe('For a room'),
});
export type Wanted = z.infer<typeof wantedSchema>;

/** Seats, or rooms on one night, that no order holds. */
function left(onSale: number, stock: Stock, night: LocalDate | null, now: Instant): number {
  const held = Object.values(stock.holds)
    .filter(({ until }) => until === null || hoursBetween(now, until) >= 0)
    .filter(({ nights }) => night === null || nights?.includes(night))
    .reduce((sum, { quantity }) => sum + quantity, 0);
  return stock.soldOut ? 0 : Math.max(0, onSale - held);
}

function roomsLeft({ hotel, room }: RoomOffer, nights: LocalDate[], stock: Stock, now: Instant): number {
  return Math.min(...nights.map((night) => left(roomsOnSale(hotel.id, room, [night]), stock, night, now)));
}

function traded<T extends Offer>(offer: T, stock: Stock | undefined, now: Instant): T {
  if (!stock) return offer;
  const moved = ({ minor, currency }: Money): Money =>
    new Money(Math.max(100, minor + stock.surcharge), currency);
  if (offer.kind === 'transport') {
    return { ...offer, price: moved(offer.price), seatsLeft: left(offer.seatsLeft ?? 0, stock, null, now) };
  }
  const dates = offer.nights.map(({ date }) => date);
  return {
    ...offer,
    nights: offer.nights.map(({ date, price }) => ({ date, price: moved(price) })),
    roomsLeft: roomsLeft(offer, dates, stock, now),
  };
}

/** Invented offers as orders have left them. */
export async function afterTrading(pages: Reader, offers: Offer[], now: Instant): Promise<Offer[]> {
  const ids = offers.map(({ id }) => id);
  const stocks = await pages.getMany('stock', ids);
  return offers.map((offer) => traded(offer, stocks.get(offer.id), now));
}

/** Repeats the search that the offer's id holds, for its one hotel or service. */
function invented({ offerId, quantity, checkIn, checkOut }: Wanted, now: Instant): OrderItem | null {
  const [, kind, cityId = '', place = '', date = '', number = ''] = offerId.split(':');
  const city = cityById(cityId);
  if (!city) return null;
  const source = quotedBy(SANDBOX, now, city);
  if (kind === 'room') {
    if (!checkIn || !checkOut || stayRefusal({ checkIn, checkOut })) return null;
    const offer = roomOffers({ kind, city, checkIn, checkOut }, source, place).find(
      ({ id }) => id === offerId,
    );
    return offer ? { kind, offer, checkIn, checkOut, quantity } : null;
  }
  const to = cityById(place);
  if (kind !== 'transport' || !to || !localDateSchema.safeParse(date).success) return null;
  const offer = transportOffers({ kind, from: city, to, date, mode: null }, source, number).find(
    ({ id }) => id === offerId,
  );
  return offer ? { kind, offer, quantity } : null;
}

/**
 * The item at today's price; null when it is unknown, past or sold out. Nights that the order `instead` already
 * holds in that room need no stock, and keep their price.
 */
export async function onSale(
  pages: Reader,
  wanted: Wanted,
  now: Instant,
  instead?: OrderItem,
): Promise<OrderItem | null> {
  const item = invented(wanted, now);
  if (!item) return null;
  const stock = (await pages.get('stock', item.offer.id)) ?? UNTOUCHED;
  if (item.kind === 'transport') {
    const offer = traded(item.offer, stock, now);
    return hoursBetween(now, offer.depart) > 0 && (offer.seatsLeft ?? 0) >= item.quantity
      ? { ...item, offer }
      : null;
  }
  const offer = traded(item.offer, stock, now);
  const kept = instead?.kind === 'room' && instead.offer.id === offer.id ? instead.offer.nights : [];
  const keptOn = new Map(kept.map((night) => [night.date, night]));
  const added = offer.nights.map(({ date }) => date).filter((date) => !keptOn.has(date));
  if (
    added.some((date) => nightIsOver(offer, date, now)) ||
    roomsLeft(offer, added, stock, now) < item.quantity
  )
    return null;
  return {
    ...item,
    offer: { ...offer, nights: offer.nights.map((night) => keptOn.get(night.date) ?? night) },
  };
}

export async function alterStock(
  pages: Pages,
  offerId: string,
  alter: (stock: Stock) => Partial<Stock>,
): Promise<void> {
  const stock = (await pages.get('stock', offerId)) ?? UNTOUCHED;
  await pages.put('stock', offerId, { ...stock, ...alter(stock) });
}

/** An unpaid order holds its seats or rooms only until it must be paid. */
export function hold(pages: Pages, { id, item, status, paymentLink }: Order): Promise<void> {
  const nights = item.kind === 'room' ? nightsBetween(item.checkIn, item.checkOut) : null;
  const until = status === 'awaiting_payment' && paymentLink ? paymentLink.payBy : null;
  return alterStock(pages, item.offer.id, ({ holds }) => ({
    holds: { ...holds, [id]: { quantity: item.quantity, nights, until } },
  }));
}

export function release(pages: Pages, { id, item }: Order): Promise<void> {
  return alterStock(pages, item.offer.id, ({ holds: { [id]: _released, ...holds } }) => ({ holds }));
}
