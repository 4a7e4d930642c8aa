import { z } from 'zod';
import {
  attributionSchema,
  citySchema,
  coordinatesSchema,
  dayForecastSchema,
  excerptSchema,
  localDateSchema,
  moneySchema,
  visaRuleSchema,
  wordsSchema,
} from '#travel';

export const DESTINATION_TOPICS = ['weather', 'entry', 'meals', 'sights', 'news'] as const;
export type DestinationTopic = (typeof DESTINATION_TOPICS)[number];

const sectionSchema = z.object({
  status: z.enum(['ok', 'partial', 'empty', 'failed', 'not_connected', 'too_far_ahead']),
  /** Of the section's facts; null when it has none. */
  source: attributionSchema.nullable(),
  /** What is missing, and why. */
  notices: z.array(wordsSchema),
});
export type BriefSection = z.infer<typeof sectionSchema>;

const listedPlaceSchema = z.object({
  name: wordsSchema,
  at: coordinatesSchema,
  /** In a straight line from the section's `near`. */
  km: z.number(),
  category: z.string().nullable(),
  rating: z.number().nullable(),
  /** For one person; null is not known, never free. */
  price: moneySchema.nullable(),
  /** For the whole party. */
  total: moneySchema.nullable(),
});
export type ListedPlace = z.infer<typeof listedPlaceSchema>;

const placesSchema = sectionSchema.extend({ near: wordsSchema, places: z.array(listedPlaceSchema) });

const mapPinSchema = z.object({
  kind: z.enum(['station', 'airport', 'venue', 'hotel', 'other_hotel', 'meal', 'sight', 'centre']),
  name: wordsSchema,
  at: coordinatesSchema,
  /** From an invented offer. */
  sandbox: z.boolean(),
});
export type MapPin = z.infer<typeof mapPinSchema>;

const destinationMapSchema = z.object({
  pins: z.array(mapPinSchema),
  /** The places whose density the heat layer shows. */
  heat: z.object({ of: wordsSchema, points: z.array(coordinatesSchema) }),
  notices: z.array(wordsSchema),
});
export type DestinationMap = z.infer<typeof destinationMapSchema>;

/** A section is absent when it was not asked for, or does not apply. */
const destinationBriefSchema = z.object({
  city: citySchema,
  from: localDateSchema,
  to: localDateSchema,
  travellers: z.int(),
  weather: sectionSchema.extend({ days: z.array(dayForecastSchema) }).optional(),
  entry: sectionSchema
    .extend({
      country: wordsSchema,
      /** The rule in a sentence. */
      verdict: wordsSchema.nullable(),
      rule: visaRuleSchema.nullable(),
      /** Against the caller's own passport, whose number is never read out. */
      checks: z.array(z.object({ verdict: z.enum(['pass', 'warning', 'fail']), text: wordsSchema })),
    })
    .optional(),
  /** `allowance` is one person's for one day, from the policy. */
  meals: placesSchema.extend({ allowance: moneySchema.nullable() }).optional(),
  sights: placesSchema.optional(),
  news: sectionSchema.extend({ items: z.array(excerptSchema) }).optional(),
  map: destinationMapSchema.optional(),
});
export type DestinationBrief = z.infer<typeof destinationBriefSchema>;

export const destinationsQuerySchema = z.object({
  planId: z.string().max(100),
  /** Its place among the plan's proposals. */
  proposal: z.coerce.number().int().min(0).default(0),
});
export type DestinationsQuery = z.infer<typeof destinationsQuerySchema>;

export const destinationsSchema = z.object({ items: z.array(destinationBriefSchema) });
export type Destinations = z.infer<typeof destinationsSchema>;

export const destinationEvents = { 'destination.briefed': destinationsSchema };

export const mapTilesSchema = z.object({
  tiles: z.object({ url: z.string(), credit: z.string(), datum: z.enum(['wgs84', 'gcj02']) }).nullable(),
});
export type MapTiles = z.infer<typeof mapTilesSchema>;
