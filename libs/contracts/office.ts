import { z } from 'zod';
import { bookedItemSchema } from './booked-items.js';
import { bookingStatusSchema } from './bookings.js';
import { newRequestSchema, requestStatusSchema, travelRequestSchema } from './requests.js';

/** The office system's own id for a request. */
export const externalIdSchema = z
  .string()
  .min(1)
  .max(200)
  .regex(/^\P{Cc}*$/u, 'must not contain control characters');

/** The whole request, as it was approved. */
export const officePushSchema = newRequestSchema.extend({
  /** The traveller's. */
  email: z.string().trim().toLowerCase().min(1).max(254),
  /** Any number that rises with each change, such as its time. With it, a push that was overtaken is refused. */
  version: z.int().min(0).optional(),
});
export type OfficePush = z.infer<typeof officePushSchema>;

export const officeRequestSchema = z.object({
  externalId: z.string(),
  version: z.int().nullable(),
  status: requestStatusSchema,
  /** As it now stands in TripDesk. Null when it was withdrawn before it was ever pushed. */
  request: travelRequestSchema.omit({ selection: true, tripId: true }).nullable(),
  /** What is held under it. One that is not `covered` lies outside what is approved, and still stands. */
  bookings: z.array(
    z.object({ id: z.string(), status: bookingStatusSchema, item: bookedItemSchema, covered: z.boolean() }),
  ),
});
export type OfficeRequest = z.infer<typeof officeRequestSchema>;

export const officeReceiptSchema = officeRequestSchema.extend({
  outcome: z.enum(['created', 'updated', 'withdrawn', 'unchanged']),
});
export type OfficeReceipt = z.infer<typeof officeReceiptSchema>;
