import { z } from 'zod';
import { instantSchema, offerSchema, wordsSchema } from '#travel';
import { pageQuerySchema } from './http.js';

const enquiryKindSchema = z.enum(['search', 'reprice', 'test']);

export const supplierCallSchema = z.object({
  id: z.string(),
  connectionId: z.string(),
  service: z.string(),
  /** A run's id, or for an order the booking's. */
  traceId: z.string().nullable(),
  /** What the adapter was asked. A call without one cannot be replayed. */
  enquiry: enquiryKindSchema.nullable(),
  purpose: z.enum(['search', 'booking']),
  personalKey: z.boolean(),
  at: instantSchema,
  durationMs: z.int(),
  /** False when the quota or the breaker held it back. */
  sent: z.boolean(),
  /** The method and path, and for JSON-RPC the tool. */
  operation: z.string(),
  /** HTTP's; null when there is a `fault`. */
  status: z.int().nullable(),
  fault: wordsSchema.nullable(),
});
export type SupplierCall = z.infer<typeof supplierCallSchema>;

const message = { headers: z.record(z.string(), z.string()), body: z.string() };

/** Keys, and document and phone numbers, are masked. */
export const supplierCallDetailSchema = supplierCallSchema.extend({
  request: z.object({ method: z.string(), url: z.string(), ...message }),
  response: z.object({ status: z.int(), ...message }).nullable(),
});
export type SupplierCallDetail = z.infer<typeof supplierCallDetailSchema>;

export const supplierCallQuerySchema = pageQuerySchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,18}$/, 'must be the `next` of an earlier page')
    .optional(),
  connectionId: z.guid().optional(),
  traceId: z.string().trim().max(100).optional(),
});
export type SupplierCallQuery = z.infer<typeof supplierCallQuerySchema>;

/** What the adapter makes of the logged answers, before other suppliers' offers are merged in. */
export const replaySchema = z.object({
  kind: enquiryKindSchema,
  status: z.enum(['ok', 'empty', 'partial', 'failed']),
  notice: wordsSchema.nullable(),
  offers: z.array(offerSchema),
});
export type Replay = z.infer<typeof replaySchema>;
