import { z } from 'zod';
import type { RoomOffer, TransportOffer } from './offers.js';
import { localDateSchema, type LocalDate } from './time.js';

export const LABELS = ['best', 'cheapest', 'fastest', 'preferred'] as const;
export const labelSchema = z.enum(LABELS);
export type Label = z.infer<typeof labelSchema>;

/** An itinerary by offer id: small enough to cache, journal and show to a model. */
export const choiceSchema = z.object({
  /** For each leg of the brief, its rides in order: more than one is a connection. */
  legs: z.array(z.array(z.string())),
  stays: z.array(
    z.object({ stop: z.int(), offerId: z.string(), checkIn: localDateSchema, checkOut: localDateSchema }),
  ),
});
export type Choice = z.infer<typeof choiceSchema>;

export interface Stay {
  /** The index of its stop. */
  stop: number;
  offer: RoomOffer;
  checkIn: LocalDate;
  checkOut: LocalDate;
}

/** A choice with its offers looked up. */
export interface Itinerary {
  legs: TransportOffer[][];
  stays: Stay[];
}
