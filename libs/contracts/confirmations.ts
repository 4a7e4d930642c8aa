import { z } from 'zod';
import { breachSchema, instantSchema, labelSchema, moneySchema, TRIP_LIMITS, wordsSchema } from '#travel';
import { bookedItemSchema, bookedLegSchema } from './booked-items.js';
import { bookingSchema, bookingStepSchema, bookingTermsSchema } from './bookings.js';
import { namedPersonSchema } from './requests.js';
import { documentKindSchema, maskedDocumentSchema } from './travellers.js';

const confirmationStatusSchema = z.enum(['pending', 'confirmed', 'declined', 'expired', 'void']);
export type ConfirmationStatus = z.infer<typeof confirmationStatusSchema>;

export const confirmationItemSchema = z.object({
  action: z.enum(['book', 'change', 'cancel']),
  /** The booking that is changed, cancelled or replaced. */
  bookingId: z.string().nullable(),
  /** As it will be; for a cancellation, as it is. */
  item: bookedItemSchema,
  /** What it takes the place of. */
  replaces: bookedItemSchema.nullable(),
  quantity: z.int(),
  /** For all travellers and nights, in the supplier's currency. Null when only the travel desk can find out. */
  price: moneySchema.nullable(),
  fee: moneySchema.nullable(),
  refund: moneySchema.nullable(),
  /** The part that the traveller pays, in the currency of the total. */
  personalShare: moneySchema.nullable(),
  terms: bookingTermsSchema.nullable(),
  /** `payment_link`: someone pays on the supplier's own page. `travel_desk`: a person does it by hand. */
  via: z.enum(['supplier', 'payment_link', 'travel_desk']),
  breaches: z.array(breachSchema),
});
export type ConfirmationItem = z.infer<typeof confirmationItemSchema>;

/** Which proposal to book, and for whom. With neither `proposal` nor `label`, the first. */
export const bookingWishSchema = z.object({
  planId: z.string().min(1).max(100),
  /** Its place among the plan's proposals, from 0. */
  proposal: z.int().min(0).max(99).optional(),
  label: labelSchema.optional(),
  /** Everyone who travels, the one whose request it is first. Left out: the person asking and their companions. */
  travellerIds: z.array(z.string().max(100)).min(1).max(TRIP_LIMITS.travellers).optional(),
});
export type BookingWish = z.infer<typeof bookingWishSchema>;

/** Exactly what a person is asked to agree to. It never changes. */
export const confirmationCardSchema = z.object({
  id: z.string(),
  /** `purchase` or `replacement`, among others. */
  kind: z.string(),
  title: wordsSchema,
  /** What confirming costs in all. Below zero, it is paid back. */
  total: moneySchema,
  /** The document is null where none is needed. */
  travellers: z.array(namedPersonSchema.extend({ document: maskedDocumentSchema.nullable() })),
  items: z.array(confirmationItemSchema),
  /** Their amounts add up to the total. */
  payers: z.array(
    z.object({
      payer: z.enum(['company', 'traveller']),
      amount: moneySchema,
      costCentre: z.string().nullable(),
    }),
  ),
  notices: z.array(wordsSchema),
  tripId: z.string().nullable(),
  requestId: z.string().nullable(),
  /** A `book` action with these fields gets a fresh card. */
  wish: bookingWishSchema.nullable(),
  expiresAt: instantSchema,
  sandbox: z.boolean(),
});
export type ConfirmationCard = z.infer<typeof confirmationCardSchema>;

/** `text` says where it stands, and why. */
const standing = { status: confirmationStatusSchema, text: wordsSchema };

export const confirmationSchema = confirmationCardSchema.extend(standing);
export type Confirmation = z.infer<typeof confirmationSchema>;

export const confirmationDecisionSchema = z.object({ decision: z.enum(['confirm', 'decline']) });
export type ConfirmationDecision = z.infer<typeof confirmationDecisionSchema>;

/** `repeated`: the same answer had been given before, and this one changed nothing. */
export const decidedConfirmationSchema = confirmationSchema.extend({ repeated: z.boolean() });
export type DecidedConfirmation = z.infer<typeof decidedConfirmationSchema>;

/** Why there is no card yet. */
const bookingObstacleSchema = z.object({
  /**
   * `request` and `amendment`: submit the proposal. `decision`: wait for the approver. `document`: enter one.
   * `travellers`: say who travels. `arranger`: they must name you. `new_plan`: plan again. `cancellation`: the
   * trip is booked already. `patience`: the supplier is not answering, or the trip is being booked.
   * `scope`: the API key that asked may not prepare bookings.
   */
  needs: z.enum([
    ...['request', 'amendment', 'decision', 'document', 'travellers', 'arranger'],
    ...['new_plan', 'cancellation', 'patience', 'scope'],
  ] as const),
  /** The causes, and the way forward. */
  text: wordsSchema,
  requestId: z.string().nullable(),
  /** Who lacks a document; any one of `kinds` will do. */
  documents: z.array(namedPersonSchema.extend({ kinds: z.array(documentKindSchema) })),
});
export type BookingObstacle = z.infer<typeof bookingObstacleSchema>;

/** `done`: nothing is left for TripDesk to order, though the travel desk may still have work. */
const purchaseStatusSchema = z.enum([
  'awaiting_payment',
  'ordering',
  'replacing',
  'awaiting_confirmation',
  'undoing',
  'done',
  'undone',
]);
export type PurchaseStatus = z.infer<typeof purchaseStatusSchema>;

export const bookingActions = [bookingWishSchema.extend({ type: z.literal('book') })] as const;

export const bookingEvents = {
  /** A card that is brought back comes again with the same id. */
  'confirmation.requested': confirmationCardSchema,
  'confirmation.closed': z.object({ id: z.string(), ...standing }),
  /** The run's `agent.replied` says the same in words. */
  'booking.blocked': bookingObstacleSchema.extend({ wish: bookingWishSchema }),
  'booking.updated': z.object({ booking: bookingSchema, step: bookingStepSchema, text: wordsSchema }),
  /**
   * A train can now be booked. `wish` is null when the trip has been planned again since, or
   * when no train was listed to choose, and `item.number` is then empty.
   */
  'sales.opened': z.object({
    key: z.string(),
    tripId: z.string(),
    item: bookedLegSchema,
    wish: bookingWishSchema.nullable(),
    text: wordsSchema,
  }),
  /** `id` is that of the confirmation that began it. */
  'purchase.updated': z.object({
    id: z.string(),
    tripId: z.string(),
    status: purchaseStatusSchema,
    text: wordsSchema,
  }),
};
