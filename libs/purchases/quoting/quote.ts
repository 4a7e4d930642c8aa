import { z } from 'zod';
import {
  bookedLegSchema,
  bookingTermsSchema,
  bookingWishSchema,
  confirmationCardSchema,
  confirmationItemSchema,
  type BookedItem,
} from '#contracts';
import type { BookingRecord } from '#bookings';
import { cityById } from '#gazetteer';
import { orderItemSchema, type OrderItem } from '#suppliers';
import {
  choiceSchema,
  dateOf,
  localDateSchema,
  moneySchema,
  proposalSchema,
  tripBriefSchema,
  wordsSchema,
  type City,
} from '#travel';

/** The itinerary that is to be bought, and where it came from. */
export const basisSchema = z.object({
  wish: bookingWishSchema,
  tripId: z.string(),
  revision: z.int(),
  brief: tripBriefSchema,
  choice: choiceSchema,
});
export type Basis = z.infer<typeof basisSchema>;

/** One order to place. */
const lineSchema = confirmationItemSchema.pick({ personalShare: true, via: true, breaches: true }).extend({
  item: orderItemSchema,
  price: moneySchema,
  /** The price in the policy's currency. */
  cost: moneySchema,
  /** For all travellers, in the offer's currency. Null for a stay. */
  lowestFare: moneySchema.nullable().default(null),
  terms: bookingTermsSchema,
  canCancel: z.boolean(),
});
export type Line = z.infer<typeof lineSchema>;

/** A train that cannot be bought before `opensOn`. */
export const laterSchema = z.object({ item: bookedLegSchema, opensOn: localDateSchema });
export type Later = z.infer<typeof laterSchema>;

/** An itinerary at live prices, reviewed and cleared. */
export const quoteSchema = z.object({
  basis: basisSchema,
  /** The whole trip, with what is held already. */
  basket: proposalSchema.pick({ legs: true, stays: true, total: true, review: true }),
  /** What is still to be bought, and can be now. */
  lines: z.array(lineSchema),
  later: z.array(laterSchema).default([]),
  travellers: confirmationCardSchema.shape.travellers,
  policyVersion: z.int(),
  requestId: z.string().nullable(),
  costCentre: z.string().nullable(),
  notices: z.array(wordsSchema),
});
export type Quote = z.infer<typeof quoteSchema>;

function city(id: string): City {
  const found = cityById(id);
  if (!found) throw new Error(`An offer is in ${id}, which the gazetteer does not have`);
  return found;
}

export function bookedItemOf(item: OrderItem): BookedItem {
  if (item.kind === 'room') {
    const { offer, checkIn, checkOut } = item;
    return {
      kind: 'stay',
      city: city(offer.hotel.cityId),
      hotel: offer.hotel.name,
      ...(offer.hotel.nameEn && { hotelEn: offer.hotel.nameEn }),
      room: offer.room,
      checkIn,
      checkOut,
    };
  }
  const { mode, number, from, to, depart, arrive } = item.offer;
  const ends = { from: city(from.cityId), to: city(to.cityId), fromHub: from.name, toHub: to.name };
  return {
    kind: 'leg',
    mode,
    number,
    class: item.offer.class,
    ...ends,
    date: dateOf(depart),
    depart,
    arrive,
  };
}

export function orderItemOf({ id, offer, quantity, startDate, endDate }: BookingRecord): OrderItem {
  if (!offer) throw new Error(`The booking ${id} has no offer`);
  return offer.kind === 'room'
    ? { kind: 'room', offer, checkIn: startDate, checkOut: endDate, quantity }
    : { kind: 'transport', offer, quantity };
}
