import { z } from 'zod';
import { instantSchema, wordsSchema } from '#travel';
import { changeWishSchema } from './aftersales.js';
import { bookedItemSchema } from './booked-items.js';

const disruptionKindSchema = z.enum(['cancelled', 'delayed', 'brought_forward', 'diverted']);
export type DisruptionKind = z.infer<typeof disruptionKindSchema>;

/** What a traveller was told about a booked flight. The booking itself stands until they confirm a change. */
export const disruptionSchema = z.object({
  id: z.string(),
  bookingId: z.string(),
  conversationId: z.string(),
  kind: disruptionKindSchema,
  /** As on the ticket. */
  item: bookedItemSchema,
  title: wordsSchema,
  /** What was reported, and by whom. */
  text: wordsSchema,
  /** The meetings and connections that a delay puts at risk. */
  risks: z.array(wordsSchema),
  /** What happens next. */
  advice: wordsSchema,
  /** Its card, and the `change_booking` action that quotes it again. Null when there is none. */
  alternative: z.object({ confirmationId: z.string(), wish: changeWishSchema }).nullable(),
  /** The departure that was reported, for a flight that is brought forward. */
  depart: instantSchema.optional(),
  sandbox: z.boolean(),
  at: instantSchema,
});
export type Disruption = z.infer<typeof disruptionSchema>;

/** Null when there is nothing to tell. */
export const bookingDisruptionSchema = z.object({ disruption: disruptionSchema.nullable() });
export type BookingDisruption = z.infer<typeof bookingDisruptionSchema>;

export const stagedDisruptionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('cancelled') }),
  z.object({ kind: z.literal('delayed'), minutes: z.int().min(1).max(1440) }),
]);
export type StagedDisruption = z.infer<typeof stagedDisruptionSchema>;

export const disruptionEvents = { 'flight.disrupted': disruptionSchema };
