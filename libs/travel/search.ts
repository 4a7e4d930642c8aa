import { z } from 'zod';
import { modeSchema, offerSchema } from './offers.js';
import { citySchema } from './places.js';
import { localDateSchema } from './time.js';
import { wordsSchema } from './words.js';

/** Everything that leaves on `date`. A null mode is both. */
export const transportQuerySchema = z.object({
  kind: z.literal('transport'),
  from: citySchema,
  to: citySchema,
  date: localDateSchema,
  mode: modeSchema.nullable(),
});
export type TransportQuery = z.infer<typeof transportQuerySchema>;

export const roomQuerySchema = z.object({
  kind: z.literal('room'),
  city: citySchema,
  checkIn: localDateSchema,
  checkOut: localDateSchema,
});
export type RoomQuery = z.infer<typeof roomQuerySchema>;

export type Query = TransportQuery | RoomQuery;

/** Equal for queries that ask the same thing. */
export function queryKey(query: Query): string {
  return query.kind === 'transport'
    ? `transport:${query.from.id}:${query.to.id}:${query.date}:${query.mode ?? 'any'}`
    : `room:${query.city.id}:${query.checkIn}:${query.checkOut}`;
}

export const searchResultSchema = z.object({
  /** `partial`: some of the supplier's rows could not be read, and the rest are here. */
  status: z.enum(['ok', 'empty', 'partial', 'failed']),
  offers: z.array(offerSchema),
  retryable: z.boolean(),
  /** What went wrong and what to do about it; null when nothing did. */
  notice: wordsSchema.nullable(),
});
export type SearchResult = z.infer<typeof searchResultSchema>;
