import { z } from 'zod';
import { moneySchema } from './money.js';
import { coordinatesSchema, hubSchema } from './places.js';
import { instantSchema, localDateSchema } from './time.js';
import { wordsSchema, type Words } from './words.js';

export const modeSchema = z.enum(['train', 'flight']);
export type Mode = z.infer<typeof modeSchema>;

/** `first` and `business` exist on both trains and flights; read them with the mode. */
export const travelClassSchema = z.enum([
  'standing',
  'hard_seat',
  'soft_seat',
  'hard_sleeper',
  'soft_sleeper',
  'second',
  'economy',
  'premium_economy',
  'business',
  'first',
]);
export type TravelClass = z.infer<typeof travelClassSchema>;

const CLASS_NAMES: Record<TravelClass, Words> = {
  standing: { zh: '无座', en: 'standing' },
  hard_seat: { zh: '硬座', en: 'hard seat' },
  soft_seat: { zh: '软座', en: 'soft seat' },
  hard_sleeper: { zh: '硬卧', en: 'hard sleeper' },
  soft_sleeper: { zh: '软卧', en: 'soft sleeper' },
  second: { zh: '二等座', en: 'second class' },
  economy: { zh: '经济舱', en: 'economy' },
  premium_economy: { zh: '超级经济舱', en: 'premium economy' },
  business: { zh: '商务座', en: 'business class' },
  first: { zh: '一等座', en: 'first class' },
};
const CABIN_NAMES_ZH: Partial<Record<TravelClass, string>> = { business: '公务舱', first: '头等舱' };

export function className(mode: Mode, travelClass: TravelClass): Words {
  const { zh, en } = CLASS_NAMES[travelClass];
  return { zh: mode === 'flight' ? (CABIN_NAMES_ZH[travelClass] ?? zh) : zh, en };
}

/** What another supplier asks for the same seat or hotel. */
const otherPriceSchema = z.object({
  supplier: z.string(),
  title: wordsSchema.optional(),
  /** For one seat, or the lowest for one room on one night. In that supplier's currency. */
  price: moneySchema,
  searchOnly: z.literal(true).optional(),
  unofficial: z.literal(true).optional(),
});
export type OtherPrice = z.infer<typeof otherPriceSchema>;

export const sourceSchema = z.object({
  supplier: z.string(),
  /** The supplier's name for people. */
  title: wordsSchema.optional(),
  /** An invented offer that no real carrier or hotel honours. */
  sandbox: z.boolean(),
  quotedAt: instantSchema,
  expiresAt: instantSchema,
  /** Its supplier takes no orders through TripDesk. */
  searchOnly: z.literal(true).optional(),
  /** Read by a service that the carrier neither runs nor endorses. */
  unofficial: z.literal(true).optional(),
  /** A list's "from" price. The price to pay is known only when it is repriced. */
  indicative: z.literal(true).optional(),
  /** The supplier was down, and this is an answer that it gave so long before. Never bought as it stands. */
  staleMinutes: z.int().nonnegative().optional(),
  /** The train is not on sale before this day. */
  salesOpenOn: localDateSchema.optional(),
  otherPrices: z.array(otherPriceSchema).optional(),
});
export type Source = z.infer<typeof sourceSchema>;

/** One class on one train or flight, priced for one person. */
export const transportOfferSchema = z.object({
  kind: z.literal('transport'),
  /** The same whenever the supplier quotes this service, date and class again. */
  id: z.string(),
  source: sourceSchema,
  mode: modeSchema,
  number: z.string(),
  /** The airline's IATA code; null for trains. */
  carrier: z.string().nullable(),
  class: travelClassSchema,
  from: hubSchema,
  to: hubSchema,
  depart: instantSchema,
  arrive: instantSchema,
  price: moneySchema,
  /** Null when the supplier does not say; 0 is sold out. */
  seatsLeft: z.int().nonnegative().nullable(),
});
export type TransportOffer = z.infer<typeof transportOfferSchema>;

const hotelSchema = z.object({
  id: z.string(),
  cityId: z.string(),
  name: z.string(),
  nameEn: z.string().nullable(),
  at: coordinatesSchema.nullable(),
  brand: z.string().nullable(),
  stars: z.number().nullable(),
  features: z.array(z.string()),
});
export type Hotel = z.infer<typeof hotelSchema>;

/** One kind of room in one hotel, priced for one room on each night that was searched. */
export const roomOfferSchema = z.object({
  kind: z.literal('room'),
  /** The same whenever the supplier quotes this room again, for any dates. */
  id: z.string(),
  source: sourceSchema,
  hotel: hotelSchema,
  room: z.string(),
  /** Null when the supplier does not say. */
  breakfast: z.boolean().nullable(),
  nights: z.array(z.object({ date: localDateSchema, price: moneySchema })),
  /** Null when the supplier does not say; 0 is sold out. */
  roomsLeft: z.int().nonnegative().nullable(),
});
export type RoomOffer = z.infer<typeof roomOfferSchema>;

export const offerSchema = z.discriminatedUnion('kind', [transportOfferSchema, roomOfferSchema]);
export type Offer = z.infer<typeof offerSchema>;
