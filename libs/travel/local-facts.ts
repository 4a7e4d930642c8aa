import { z } from 'zod';
import { moneySchema } from './money.js';
import { coordinatesSchema } from './places.js';
import { localDateSchema } from './time.js';

export const nearbyPlaceSchema = z.object({
  name: z.string(),
  at: coordinatesSchema,
  /** In the source's words, such as 上海菜. */
  category: z.string().nullable(),
  /** Out of 5. */
  rating: z.number().nullable(),
  /** What the source lists for one person. */
  price: moneySchema.nullable(),
});
export type NearbyPlace = z.infer<typeof nearbyPlaceSchema>;

export const visaRuleSchema = z.object({
  requirement: z.enum(['visa_free', 'visa_required', 'e_visa', 'visa_on_arrival', 'eta', 'no_admission']),
  visaFreeDays: z.number().nullable(),
  /** How long the passport must still be valid. */
  passportMonths: z.number().nullable(),
  description: z.string().nullable(),
  documents: z.array(z.string()),
  /** The source has checked it against an official one. */
  verified: z.boolean(),
});
export type VisaRule = z.infer<typeof visaRuleSchema>;

/** A piece of web text, cleaned and capped. */
export const excerptSchema = z.object({
  title: z.string().nullable(),
  text: z.string(),
  /** Only http or https. */
  url: z.string().nullable(),
  publishedOn: localDateSchema.nullable(),
});
export type Excerpt = z.infer<typeof excerptSchema>;
