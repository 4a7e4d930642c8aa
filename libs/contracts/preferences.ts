import { z } from 'zod';
import { citySchema, coordinatesSchema, preferenceSchema, wordsSchema } from '#travel';

/** For one person. */
export const PREFERENCE_LIMITS = { preferences: 60, places: 100 };

/** Airlines, brands and stations may be given by name, in either language. */
export const newPreferenceSchema = preferenceSchema.extend({
  value: z.string().trim().min(1).max(100),
  stance: preferenceSchema.shape.stance.default('prefer'),
});

export const preferenceSourceSchema = z.discriminatedUnion('kind', [
  /** `words` are the person's own, with loyalty numbers masked. */
  z.object({ kind: z.literal('conversation'), conversationId: z.string(), words: z.string() }),
  z.object({ kind: z.literal('page') }),
  z.object({ kind: z.literal('suggestion'), evidence: wordsSchema }),
]);
export type PreferenceSource = z.infer<typeof preferenceSourceSchema>;

/** A loyalty number in `value` is masked. */
export const keptPreferenceSchema = preferenceSchema.extend({
  id: z.string(),
  label: wordsSchema,
  /** What it acts on. With neither, it is kept but unsupported. */
  effects: z.array(z.enum(['ranking', 'order'])),
  source: preferenceSourceSchema,
  savedAt: z.iso.datetime(),
});
export type KeptPreference = z.infer<typeof keptPreferenceSchema>;

/** `replaced` names the preferences that it contradicted, which are gone. */
export const savedPreferenceSchema = keptPreferenceSchema.extend({ replaced: z.array(wordsSchema) });
export type SavedPreference = z.infer<typeof savedPreferenceSchema>;

export const suggestionSchema = preferenceSchema.extend({ label: wordsSchema, evidence: wordsSchema });
export type Suggestion = z.infer<typeof suggestionSchema>;

export const suggestionDecisionSchema = preferenceSchema
  .pick({ topic: true, value: true })
  .extend({ decision: z.enum(['accept', 'dismiss']) });
export type SuggestionDecision = z.infer<typeof suggestionDecisionSchema>;

export const newPlaceSchema = z.object({
  /** What the person calls it in a message. */
  name: z.string().trim().min(2).max(60),
  /** Its name or id. May be left empty when the address names it. */
  city: z.string().trim().max(100).default(''),
  /** An address, or pasted coordinates. */
  address: z.string().trim().min(1).max(500),
});
export type NewPlace = z.infer<typeof newPlaceSchema>;

export const savedPlaceSchema = z.object({
  id: z.string(),
  name: z.string(),
  city: citySchema,
  address: z.string(),
  /** Null when it could not be located. */
  at: coordinatesSchema.nullable(),
  /** Where `at` comes from. `supplier` is a place of the same or a like name on the supplier's map. */
  precision: z.enum(['coordinates', 'landmark', 'supplier', 'district', 'unlocated']),
  /** The landmark or district that lends its position. */
  matched: wordsSchema.nullable(),
});
export type SavedPlace = z.infer<typeof savedPlaceSchema>;
