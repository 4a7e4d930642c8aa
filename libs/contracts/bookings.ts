import { z } from 'zod';
import {
  clockTimeSchema,
  instantSchema,
  localDateSchema,
  modeSchema,
  moneySchema,
  travelClassSchema,
  TRIP_LIMITS,
  wordsSchema,
  type Words,
} from '#travel';
import { bookedItemSchema } from './booked-items.js';
import { pageQuerySchema } from './http.js';
import { namedPersonSchema } from './requests.js';

export const bookingStatusSchema = z.enum([
  'awaiting_payment',
  'ordering',
  'with_travel_desk',
  'confirmed',
  'failed',
  'cancelled',
]);
export type BookingStatus = z.infer<typeof bookingStatusSchema>;

export const BOOKING_STATUS_NAMES: Record<BookingStatus, Words> = {
  awaiting_payment: { zh: '待支付', en: 'Awaiting payment' },
  ordering: { zh: '预订中', en: 'Being booked' },
  with_travel_desk: { zh: '差旅服务台处理中', en: 'With the travel desk' },
  confirmed: { zh: '已确认', en: 'Confirmed' },
  failed: { zh: '预订失败', en: 'Failed' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
};

export const bookingStepSchema = z.enum([
  'recorded',
  'accepted',
  'share_asked',
  'share_paid',
  'reserved',
  'referred',
  'issued',
  'failed',
  'dropped',
  'changed',
  'change_referred',
  'cancellation_referred',
  'kept',
  'cancelled',
]);
export type BookingStep = z.infer<typeof bookingStepSchema>;

/** What cancelling costs, as the supplier stated it. Null is not stated. */
export const bookingTermsSchema = z.object({
  text: wordsSchema,
  freeUntil: instantSchema.nullable(),
  /** For the whole item, straight after it is booked. */
  feeNow: moneySchema.nullable(),
});
export type BookingTerms = z.infer<typeof bookingTermsSchema>;

/** The supplier's own page, on which a person pays. */
export const paymentLinkSchema = z.object({ url: z.string(), payBy: instantSchema });
export type PaymentLink = z.infer<typeof paymentLinkSchema>;

/** One leg or one stay. */
export const bookingSchema = z.object({
  id: z.string(),
  status: bookingStatusSchema,
  item: bookedItemSchema,
  /** Those who are known by name. There may be fewer than `quantity`. */
  travellers: z.array(namedPersonSchema),
  /** Seats or rooms. */
  quantity: z.int(),
  /** For all travellers and all nights. Null when it is not known. */
  price: moneySchema.nullable(),
  costCentre: z.string().nullable(),
  /** Null when it was booked elsewhere, and only recorded here. */
  supplier: z.string().nullable(),
  /** The ticket or order number. */
  reference: z.string().nullable(),
  /** Such as `07车12A`, in the travellers' order; empty when none are assigned. */
  seats: z.array(z.string()),
  terms: bookingTermsSchema.nullable(),
  /** The part that the traveller pays, in the policy's currency. */
  personalShare: moneySchema.nullable(),
  paymentLink: paymentLinkSchema.nullable(),
  /** The id of the confirmation that began its purchase; null when it was booked elsewhere. */
  purchaseId: z.string().nullable(),
  /** The one that hears of its changes. */
  conversationId: z.string().nullable(),
  tripId: z.string().nullable(),
  requestId: z.string().nullable(),
  /** No real carrier or hotel honours it. */
  sandbox: z.boolean(),
  /** It came with the demo company. */
  sample: z.boolean(),
  createdAt: instantSchema,
  updatedAt: instantSchema,
});
export type Booking = z.infer<typeof bookingSchema>;

const bookingHistoryEntrySchema = z.object({
  step: bookingStepSchema,
  at: instantSchema,
  /** Null for what TripDesk did by itself. */
  by: namedPersonSchema.nullable(),
  text: wordsSchema,
});

/** The history is oldest first. */
export const bookingDetailSchema = bookingSchema.extend({ history: z.array(bookingHistoryEntrySchema) });
export type BookingDetail = z.infer<typeof bookingDetailSchema>;

export const bookingsQuerySchema = pageQuerySchema.extend({ status: bookingStatusSchema.optional() });
export type BookingsQuery = z.infer<typeof bookingsQuerySchema>;

/** A name in either language, or a city's id. */
const cityName = z.string().trim().min(1).max(100);
const shortText = z.string().trim().min(1).max(200);

const recordedFields = {
  quantity: z.int().min(1).max(TRIP_LIMITS.travellers).optional(),
  /** For all travellers and all nights. */
  price: moneySchema.nullish(),
  reference: shortText.nullish(),
  /** Left out, it counts under whichever request covers its cities and days. */
  requestId: z.string().max(100).nullish(),
};

/** A ticket or a room that was bought outside TripDesk. */
export const recordedBookingSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('leg'),
    mode: modeSchema,
    number: z.string().trim().min(1).max(12),
    class: travelClassSchema.nullish(),
    from: cityName,
    to: cityName,
    date: localDateSchema,
    /** Each on its own city's clock. The arrival is the first such time after the departure. */
    departTime: clockTimeSchema.nullish(),
    arriveTime: clockTimeSchema.nullish(),
    ...recordedFields,
  }),
  z.object({
    kind: z.literal('stay'),
    city: cityName,
    hotel: shortText.nullish(),
    checkIn: localDateSchema,
    checkOut: localDateSchema,
    ...recordedFields,
  }),
]);
export type RecordedBooking = z.infer<typeof recordedBookingSchema>;
