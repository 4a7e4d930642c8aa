import { z } from 'zod';
import { clockTimeSchema, localDateSchema, travelClassSchema } from '#travel';

const bookingId = z.string().min(1).max(100);

/** What a booking should become. What is left out stays as it is, or as near to that as is on sale. */
export const changeWishSchema = z.object({
  bookingId,
  /** For a train or flight. Times are on the clock of the city that it leaves. */
  date: localDateSchema.nullish(),
  departAfter: clockTimeSchema.nullish(),
  departBefore: clockTimeSchema.nullish(),
  /** The next one, or the one before. */
  towards: z.enum(['earlier', 'later']).nullish(),
  service: z.string().trim().min(1).max(12).nullish(),
  class: travelClassSchema.nullish(),
  /** For a room. */
  checkIn: localDateSchema.nullish(),
  checkOut: localDateSchema.nullish(),
});
export type ChangeWish = z.infer<typeof changeWishSchema>;

export const cancelWishSchema = z.object({ bookingIds: z.array(bookingId).min(1).max(100) });

/** Each is answered with a confirmation card, of the kind `cancellation` or `change`, or with why there is none. */
export const aftersalesActions = [
  cancelWishSchema.extend({ type: z.literal('cancel_bookings') }),
  changeWishSchema.extend({ type: z.literal('change_booking') }),
] as const;
