import { z } from 'zod';
import { moneySchema } from './money.js';
import { offerSchema } from './offers.js';
import { breachSchema } from './verdicts.js';
import { wordsSchema } from './words.js';

/** One row of a list of what could fill a leg or a stay. */
export const alternativeSchema = z.object({
  /** The rides in order, or one room with just the nights of the stay. */
  offers: z.array(offerSchema).min(1),
  /** Whether it is the one in the plan. */
  current: z.boolean(),
  /** For all travellers and nights, in the policy's currency. */
  price: moneySchema,
  /** Seats or rooms; null when the supplier does not say. */
  left: z.int().nullable(),
  breaches: z.array(breachSchema),
  /** 0 to 100. */
  preference: z.int(),
  /** This leg alone, between town centres or meetings; null for a room. */
  doorToDoorMinutes: z.int().nullable(),
  /** In a straight line to the meetings, the place asked for or the centre; null for a ride, or when unknown. */
  km: z.number().nullable(),
  /** For the whole trip, nights and transfers included; null without a plan, or when no trip results. */
  priceDifference: moneySchema.nullable(),
  minutesDifference: z.int().nullable(),
  /** Whether it can be taken with the rest of the plan as it is. */
  fits: z.boolean(),
  /** Why it does not fit or, when it does, why it would not be recommended. */
  caveat: z.object({ cause: z.string(), text: wordsSchema }).nullable(),
});
export type Alternative = z.infer<typeof alternativeSchema>;
