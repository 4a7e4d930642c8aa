import { z } from 'zod';
import {
  alternativeSchema,
  citySchema,
  pinSchema,
  slotSchema,
  TRIP_LIMITS,
  tripBriefSchema,
  wordsSchema,
} from '#travel';

/** The trip as the sender last saw it. A change to any other revision is refused. */
const seen = { tripId: z.string().max(100), revision: z.int().positive() };

export const planningActions = [
  z.object({ type: z.literal('edit_brief'), ...seen, brief: tripBriefSchema }),
  /** Replaces all of the trip's pins, so it pins, unpins and swaps. */
  z.object({ type: z.literal('set_pins'), ...seen, pins: z.array(pinSchema).max(2 * TRIP_LIMITS.legs) }),
] as const;

/** The answer to a plain look-up. */
export const listingSchema = z.object({
  ...seen,
  /** What was looked up. It is not saved over a trip that has a plan. */
  brief: tripBriefSchema,
  slot: slotSchema,
  /** The best of them, at most `MOST_LISTED`. */
  items: z.array(alternativeSchema),
  found: z.int(),
  notices: z.array(wordsSchema),
  sandbox: z.boolean(),
});
export type Listing = z.infer<typeof listingSchema>;

export const MOST_LISTED = 300;

export const planningEvents = { 'offers.listed': listingSchema };

export const alternativesQuerySchema = z.object({
  planId: z.string().max(100),
  /** Its place among the plan's proposals. */
  proposal: z.coerce.number().int().min(0).default(0),
  kind: slotSchema.shape.kind,
  index: z.coerce.number().int().min(0).max(TRIP_LIMITS.legs),
});
export type AlternativesQuery = z.infer<typeof alternativesQuerySchema>;

export const alternativesSchema = listingSchema.pick({ items: true, found: true });
export type Alternatives = z.infer<typeof alternativesSchema>;

export const citiesQuerySchema = z.object({ q: z.string().trim().min(1).max(100) });
export const hubNameQuerySchema = z.object({ spelling: z.string().min(1).max(200) });
export const citiesSchema = z.object({ items: z.array(citySchema) });
