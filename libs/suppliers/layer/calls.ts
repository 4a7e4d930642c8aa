import { z } from 'zod';
import { instantSchema, querySchema, wordsSchema } from '#travel';
import { orderItemSchema } from '../ordering/items.js';

/** What an adapter was asked. All the calls that it made to answer share the `id`. */
const enquirySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('search'),
    id: z.string(),
    query: querySchema,
  }),
  z.object({ kind: z.literal('reprice'), id: z.string(), item: orderItemSchema }),
  z.object({ kind: z.literal('test'), id: z.string() }),
]);
export type Enquiry = z.infer<typeof enquirySchema>;

const message = { headers: z.record(z.string(), z.string()), body: z.string() };

/** One request to an outside service, with secrets and ID numbers masked. */
export const recordedCallSchema = z.object({
  account: z.string(),
  service: z.string(),
  traceId: z.string().nullable(),
  enquiry: enquirySchema.nullable(),
  purpose: z.enum(['search', 'booking']),
  at: instantSchema,
  durationMs: z.int(),
  /** False when the quota or the breaker held it back. */
  sent: z.boolean(),
  request: z.object({ method: z.string(), url: z.string(), ...message }),
  /** Null when there is a `fault`. */
  response: z.object({ status: z.int(), ...message }).nullable(),
  fault: wordsSchema.nullable(),
});
export type RecordedCall = z.infer<typeof recordedCallSchema>;

export interface CallLog {
  /** A rejection is ignored, since an order's answer must not be lost with its log entry. Report it here. */
  record(call: RecordedCall): Promise<void>;
}

export class MemoryCallLog implements CallLog {
  readonly calls: RecordedCall[] = [];

  record(call: RecordedCall): Promise<void> {
    this.calls.push(call);
    return Promise.resolve();
  }
}
