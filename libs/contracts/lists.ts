import { z } from 'zod';
import { wordsSchema } from '#travel';

/** How an uploaded list is read, where the headings do not say or say wrongly. */
export const listReadingSchema = z.strictObject({
  sheet: z.string().max(200).optional(),
  /** What each column holds, from the left; null leaves it out. */
  columns: z.array(z.string().max(50).nullable()).max(200).optional(),
});
export type ListReading = z.infer<typeof listReadingSchema>;

export const listImportSchema = listReadingSchema.extend({
  /** The preview's. With it, the import is refused unless it would do exactly what the preview showed. */
  fingerprint: z.string().max(100).optional(),
  /** Go on without the refused rows. */
  skipRefused: z.boolean().default(false),
});
export type ListImport = z.infer<typeof listImportSchema>;

export const listOutcomeSchema = z.enum(['refused', 'skipped', 'remove', 'change', 'add', 'unchanged']);
export type ListOutcome = z.infer<typeof listOutcomeSchema>;

const listRowSchema = z.object({
  /** As a spreadsheet numbers it; null for something that the file no longer holds. */
  number: z.int().nullable(),
  outcome: listOutcomeSchema,
  title: z.string(),
  /** What it sets or changes. */
  changes: z.array(wordsSchema),
  /** Why it is refused or skipped, or what of it is left undone. */
  causes: z.array(wordsSchema),
});
export type ListRow = z.infer<typeof listRowSchema>;

export const LIST_ROWS_SHOWN = 500;

export const listPreviewSchema = z.object({
  sheet: z.string().nullable(),
  sheets: z.array(z.string()),
  /** What a column can hold. */
  fields: z.array(z.object({ id: z.string(), name: wordsSchema })),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), field: z.string().nullable() })),
  /** Why nothing can be imported, such as a missing column. */
  obstacle: wordsSchema.nullable(),
  counts: z.record(listOutcomeSchema, z.int()),
  /** Up to 500 of each outcome, those with causes first. */
  rows: z.array(listRowSchema),
  notes: z.array(wordsSchema),
  fingerprint: z.string(),
});
export type ListPreview = z.infer<typeof listPreviewSchema>;

export const negotiatedKindSchema = z.enum(['hotels', 'routes']);
export type NegotiatedKind = z.infer<typeof negotiatedKindSchema>;
