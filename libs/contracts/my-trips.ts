import { z } from 'zod';
import {
  breachSchema,
  citySchema,
  inBoth,
  instantSchema,
  localDateSchema,
  modeSchema,
  moneySchema,
  travelClassSchema,
  wordsSchema,
  type Words,
} from '#travel';
import { bookedItemSchema, type Outline } from './booked-items.js';
import { bookingSchema, bookingStatusSchema, recordedBookingSchema } from './bookings.js';
import { pageQuerySchema } from './http.js';
import {
  namedPersonSchema,
  newRequestSchema,
  requestDetailSchema,
  requestPreviewSchema,
  requestStatusSchema,
  requestTermsSchema,
} from './requests.js';

/** Its request's status. A trip with no request is `booked` when something is held for it, else `planned`. */
const tripStageSchema = z.enum([...requestStatusSchema.options, 'booked', 'planned']);
export type TripStage = z.infer<typeof tripStageSchema>;

export const STAGE_NAMES: Record<TripStage, Words> = {
  planned: { zh: '已规划，未提交', en: 'Planned, not submitted' },
  submitted: { zh: '审批中', en: 'Awaiting approval' },
  approved: { zh: '已批准', en: 'Approved' },
  rejected: { zh: '已驳回', en: 'Rejected' },
  withdrawn: { zh: '已撤回', en: 'Withdrawn' },
  booked: { zh: '已预订', en: 'Booked' },
};

/** `北京 → 上海 → 杭州`; one city for a hotel alone. */
export function routeWords({ origin, destinations }: Pick<Outline, 'origin' | 'destinations'>): Words {
  const cities = [origin, ...destinations].filter((city, index, all) => city.id !== all[index - 1]?.id);
  return inBoth((language) => cities.map(({ name }) => name[language]).join(' → '));
}

/** A request, a plan and bookings, as far as each exists, seen as one trip. */
export const myTripSchema = z.object({
  /** The request's id, or else the planned trip's, or else the first booking's. */
  id: z.string(),
  stage: tripStageSchema,
  requestId: z.string().nullable(),
  origin: citySchema,
  destinations: z.array(citySchema),
  startDate: localDateSchema,
  endDate: localDateSchema,
  purpose: z.string().nullable(),
  /** The request's, or else the bookings' or the plan's. Null when any part of it is not known. */
  cost: moneySchema.nullable(),
  /** Legs and stays that are confirmed. */
  confirmed: z.int(),
  sandbox: z.boolean(),
  sample: z.boolean(),
});
export type MyTrip = z.infer<typeof myTripSchema>;

/** Upcoming trips are listed soonest first. Past ones, with those withdrawn, are listed latest first. */
export const myTripsQuerySchema = pageQuerySchema.extend({
  when: z.enum(['upcoming', 'past']).default('upcoming'),
});
export type MyTripsQuery = z.infer<typeof myTripsQuerySchema>;

/** Before there is a booking, an item is a `draft`, and `awaiting_confirmation` while a card asks to buy it. */
const itemStateSchema = z.enum(['draft', 'awaiting_confirmation', ...bookingStatusSchema.options]);
export type ItemState = z.infer<typeof itemStateSchema>;

/** A leg or a stay on a trip's timeline. */
const tripItemSchema = z.object({
  item: bookedItemSchema,
  state: itemStateSchema,
  price: moneySchema.nullable(),
  quantity: z.int(),
  breaches: z.array(breachSchema),
  sandbox: z.boolean(),
  booking: bookingSchema.nullable(),
});
export type TripItem = z.infer<typeof tripItemSchema>;

export const myTripDetailSchema = myTripSchema.extend({
  request: requestDetailSchema.nullable(),
  /** In the order of travel. */
  items: z.array(tripItemSchema),
  /** Of the request and the bookings together, oldest first. */
  history: z.array(
    z.object({
      at: instantSchema,
      by: namedPersonSchema.nullable(),
      text: wordsSchema,
      comment: z.string().nullable(),
      policyVersion: z.int().nullable(),
    }),
  ),
  /** Where it is being planned. */
  conversationId: z.string().nullable(),
});
export type MyTripDetail = z.infer<typeof myTripDetailSchema>;

/** What the forms start from. */
export const tripDefaultsSchema = z.object({ currency: z.string() });
export type TripDefaults = z.infer<typeof tripDefaultsSchema>;

/** What someone has asked of their requests or bookings so far. Null or empty means not said. */
const wishSchema = z.object({
  action: z.enum(['file', 'change', 'withdraw', 'record']),
  /** The request that is meant; several while it is asked which. */
  requestIds: z.array(z.string()),
  details: z.object({
    origin: citySchema.nullable(),
    destinations: z.array(citySchema),
    startDate: localDateSchema.nullable(),
    endDate: localDateSchema.nullable(),
    purpose: z.string().nullable(),
    travellers: z.int().nullable(),
    costCentre: z.string().nullable(),
    estimatedCost: moneySchema.nullable(),
  }),
  /** Of a change: moves both dates by that many days, or the end alone. */
  shift: z.object({ days: z.int(), endOnly: z.boolean() }).nullable(),
  /** Of a change: the new last day was named only by its weekday. */
  endIsWeekday: z.boolean(),
  /** Of a booking made elsewhere. */
  bought: z
    .object({
      item: z.enum([...modeSchema.options, 'hotel']).nullable(),
      service: z.string().nullable(),
      class: travelClassSchema.nullable(),
      times: z.array(z.string()),
      hotel: z.string().nullable(),
    })
    .nullable(),
});
export type Wish = z.infer<typeof wishSchema>;

const ofRequest = { requestId: z.string(), before: requestTermsSchema };

/** What a click would do. It is bound to the revision of the request that was shown. */
const draftSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('file'), input: newRequestSchema, preview: requestPreviewSchema }),
  z.object({
    action: z.literal('change'),
    ...ofRequest,
    revision: z.int(),
    input: newRequestSchema,
    preview: requestPreviewSchema,
  }),
  /** `confirmed` counts the bookings that withdrawing leaves in place. */
  z.object({ action: z.literal('withdraw'), ...ofRequest, confirmed: z.int() }),
  z.object({ action: z.literal('record'), input: recordedBookingSchema, item: bookedItemSchema }),
]);
export type Draft = z.infer<typeof draftSchema>;

export const myTripsActions = [
  z.object({
    type: z.literal('settle_draft'),
    draftId: z.string().max(100),
    decision: z.enum(['confirm', 'discard']),
  }),
] as const;

export const myTripsEvents = {
  'trips.listed': z.object({ items: z.array(myTripSchema) }),
  /** The person asked in words to submit a proposal, and is shown the button that does it. */
  'submission.offered': z.object({ planId: z.string(), proposal: z.int() }),
  /** A question was asked about this wish, and the next message may answer it. */
  'draft.begun': z.object({ wish: wishSchema }),
  /** It replaces any earlier draft of the conversation. */
  'draft.shown': z.object({ id: z.string(), wish: wishSchema, draft: draftSchema }),
  /** `id` is null when a wish was dropped before it had a draft. `tripId` opens under `/my-trips`. */
  'draft.settled': z.object({
    id: z.string().nullable(),
    outcome: z.enum(['done', 'discarded', 'refused']),
    text: wordsSchema,
    tripId: z.string().nullable(),
  }),
};
