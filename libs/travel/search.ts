import { z } from 'zod';
import { moneySchema } from './money.js';
import { modeSchema, offerSchema } from './offers.js';
import { citySchema, spotSchema } from './places.js';
import { clockTimeSchema, localDateSchema } from './time.js';
import { wordsSchema } from './words.js';

/** What matters to the traveller. A supplier with few calls to spend narrows by it, and says that it did. */
const transportHintsSchema = z.object({
  departAfter: clockTimeSchema.optional(),
  departBefore: clockTimeSchema.optional(),
  /** On the day of departure, on the destination's clock. */
  arriveBy: clockTimeSchema.optional(),
  travellers: z.int().min(1).optional(),
  /** The less likely of a leg's two days, so not worth a scarce call. */
  spare: z.literal(true).optional(),
});
export type TransportHints = z.infer<typeof transportHintsSchema>;

const roomHintsSchema = z.object({
  near: spotSchema.optional(),
  /** For one room. */
  maxNightly: moneySchema.optional(),
  /** Each has a room. */
  travellers: z.int().min(1).optional(),
  /** The less likely of a stay's two spans, with and without the night before, so not worth a scarce call. */
  spare: z.literal(true).optional(),
});
export type RoomHints = z.infer<typeof roomHintsSchema>;

/** Everything that leaves on `date`. A null mode is both. */
export const transportQuerySchema = z.object({
  kind: z.literal('transport'),
  from: citySchema,
  to: citySchema,
  date: localDateSchema,
  mode: modeSchema.nullable(),
  hints: transportHintsSchema.optional(),
});
export type TransportQuery = z.infer<typeof transportQuerySchema>;

export const roomQuerySchema = z.object({
  kind: z.literal('room'),
  city: citySchema,
  checkIn: localDateSchema,
  checkOut: localDateSchema,
  hints: roomHintsSchema.optional(),
});
export type RoomQuery = z.infer<typeof roomQuerySchema>;

export const querySchema = z.discriminatedUnion('kind', [transportQuerySchema, roomQuerySchema]);
export type Query = TransportQuery | RoomQuery;

/** Equal for queries that ask the same thing. */
export function queryKey(query: Query): string {
  const key =
    query.kind === 'transport'
      ? `transport:${query.from.id}:${query.to.id}:${query.date}:${query.mode ?? 'any'}`
      : `room:${query.city.id}:${query.checkIn}:${query.checkOut}`;
  const hints = Object.entries<unknown>(query.hints ?? {})
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [key, ...hints.sort()].join(':');
}

export const searchResultSchema = z.object({
  /** `partial`: there may be more than is here, and `notice` says why. */
  status: z.enum(['ok', 'empty', 'partial', 'failed']),
  offers: z.array(offerSchema),
  retryable: z.boolean(),
  /** What went wrong and what to do about it; null when nothing did. */
  notice: wordsSchema.nullable(),
  /** The day on which that date's trains go on sale, when none is listed before it. */
  unlistedUntil: localDateSchema.optional(),
});
export type SearchResult = z.infer<typeof searchResultSchema>;
