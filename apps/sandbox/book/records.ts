import { z } from 'zod';
import { capabilitiesSchema, orderSchema, orderTravellerSchema, type Ordering } from '#suppliers';
import { instantSchema, localDateSchema } from '#travel';

const entrySchema = z.object({
  order: orderSchema,
  /** Noted even when the sandbox plays a supplier without keys, so that a test can find a double send. */
  sentKey: z.string(),
  /** Of a document, only the last four characters are kept. */
  travellers: z.array(
    orderTravellerSchema
      .pick({ name: true, seat: true, loyalty: true })
      .extend({ documentEnd: z.string().nullable() }),
  ),
  /** Each change: when it was made, and when the ride that it gave up was to leave (null for a room). */
  changes: z.array(z.object({ at: instantSchema, wasToDepart: instantSchema.nullable() })),
  alteredAt: instantSchema,
});
export type Entry = z.infer<typeof entrySchema>;

const stockSchema = z.object({
  /** By order id. `nights` is null for seats; `until` is null once the order is paid. */
  holds: z.record(
    z.string(),
    z.object({
      quantity: z.int(),
      nights: z.array(localDateSchema).nullable(),
      until: instantSchema.nullable(),
    }),
  ),
  soldOut: z.boolean(),
  /** Added to each seat or night, in fen. */
  surcharge: z.int(),
});
export type Stock = z.infer<typeof stockSchema>;
export const UNTOUCHED: Stock = { holds: {}, soldOut: false, surcharge: 0 };

export type Operation = 'reprice' | Exclude<keyof Ordering, 'capabilities'>;

const faultSchema = z.object({
  /** Only calls that name this offer; null for all. */
  offerId: z.string().nullable(),
  /** How many more calls it strikes; null for all. */
  times: z.int().positive().nullable(),
  /** Waits before the sandbox acts, and between acting and answering. */
  beforeMs: z.int().nonnegative(),
  afterMs: z.int().nonnegative(),
  loses: z.enum(['request', 'answer']).nullable(),
});
export type Fault = z.infer<typeof faultSchema>;

/** Each kind of record in the book, with what its id is. */
export const RECORDS = {
  /** The order's id. */
  order: entrySchema,
  /** A key that an order can be looked up by; the record is that order's id. */
  key: z.string(),
  /** An operation and its key. */
  answer: z.object({ request: z.string(), outcome: z.unknown() }),
  /** The offer's id. */
  stock: stockSchema,
  /** `all`. */
  capabilities: capabilitiesSchema,
  /** The operation. The first fault that fits a call strikes it. */
  faults: z.array(faultSchema),
};
export type Kind = keyof typeof RECORDS;
export type RecordOf<K extends Kind> = z.infer<(typeof RECORDS)[K]>;
