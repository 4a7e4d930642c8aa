import { z } from 'zod';
import { localDateSchema, wordsSchema } from '#travel';
import { pageQuerySchema } from './http.js';
import { exportOptionsSchema } from './report-exports.js';

export const auditAreaSchema = z.enum([
  'decisions',
  'policy',
  'people',
  'sign-in',
  'keys',
  'money',
  'settings',
  'data',
]);
export type AuditArea = z.infer<typeof auditAreaSchema>;

const scalarSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export const auditDetailsSchema = z.record(z.string(), z.union([scalarSchema, z.array(z.string())]));
export type AuditDetails = z.infer<typeof auditDetailsSchema>;

/** The name is today's, and null once the person has been erased. */
const citedPersonSchema = z.object({ id: z.string(), name: z.string().nullable() });

export const auditEntrySchema = z.object({
  id: z.string(),
  at: z.string(),
  /** Null when TripDesk acted by itself, or at the command line. */
  by: citedPersonSchema.nullable(),
  /** The API key through which `by` acted. */
  keyId: z.string().nullable(),
  area: auditAreaSchema,
  action: z.string(),
  subject: z.object({ type: z.string(), id: z.string() }),
  /** Whom it concerns. */
  person: citedPersonSchema.nullable(),
  summary: wordsSchema,
  details: auditDetailsSchema,
  /** The names of the people whose ids it holds. */
  names: z.record(z.string(), z.string()),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const auditQuerySchema = pageQuerySchema.extend({
  /** Words that must all occur: in the summary, action, subject or details, or in a cited person's name or address. */
  q: z.string().trim().max(100).optional(),
  area: auditAreaSchema.optional(),
  /** Entries by this person, or about them. */
  personId: z.guid().optional(),
  /** Both days are included, in `zone`. */
  from: localDateSchema.optional(),
  to: localDateSchema.optional(),
  zone: z.string().max(64).default('UTC'),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

export const auditExportSchema = auditQuerySchema
  .omit({ cursor: true, limit: true })
  .extend(exportOptionsSchema.shape);
export type AuditExport = z.infer<typeof auditExportSchema>;
