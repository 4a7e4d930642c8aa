import { z } from 'zod';
import {
  breachSchema,
  citySchema,
  instantSchema,
  labelSchema,
  localDateSchema,
  moneySchema,
  plannedLegSchema,
  plannedStaySchema,
  reviewSchema,
  TRIP_LIMITS,
  wordsSchema,
} from '#travel';
import { pageQuerySchema } from './http.js';

export const REQUEST_LIMITS = { days: 366, daysAhead: 1095, characters: 1000 } as const;

export const requestStatusSchema = z.enum(['submitted', 'approved', 'rejected', 'withdrawn']);
export type RequestStatus = z.infer<typeof requestStatusSchema>;

export const namedPersonSchema = z.object({ id: z.string(), name: z.string() });
export type NamedPerson = z.infer<typeof namedPersonSchema>;

/** A name in either language, or a city's id. */
const cityName = z.string().trim().min(1).max(100);
const sentence = z.string().trim().min(1).max(REQUEST_LIMITS.characters);
const costCentre = z.string().trim().min(1).max(50);

export const newRequestSchema = z.object({
  origin: cityName,
  destination: cityName,
  /** Visited after `destination`, in order. */
  moreDestinations: z.array(cityName).max(TRIP_LIMITS.legs).optional(),
  startDate: localDateSchema,
  endDate: localDateSchema,
  purpose: sentence,
  /** Everyone, the person asking included. */
  travellers: z.int().min(1).max(TRIP_LIMITS.travellers).optional(),
  /** Left out, the person's own. */
  costCentre: costCentre.nullable().optional(),
  /** Everyone's tickets and rooms. */
  estimatedCost: moneySchema.nullable().optional(),
});
export type NewRequest = z.infer<typeof newRequestSchema>;

/** Fields that are left out stay as they are. `revision` is the one that the change was made on. */
export const requestChangeSchema = newRequestSchema.partial().extend({ revision: z.int().positive() });
export type RequestChange = z.infer<typeof requestChangeSchema>;

/** With `requestId`, the preview is of a change to that request. */
export const requestDraftSchema = newRequestSchema.extend({ requestId: z.string().max(100).optional() });
export type RequestDraft = z.infer<typeof requestDraftSchema>;

export const planSubmissionSchema = z.object({
  planId: z.string().min(1).max(200),
  label: labelSchema,
  /** Needed unless the trip has a request already. */
  purpose: sentence.optional(),
  costCentre: costCentre.optional(),
  /** One of the policy's codes. Needed when the proposal is out of policy. */
  reasonCode: z.string().trim().min(1).max(100).optional(),
  reasonNote: z.string().trim().max(REQUEST_LIMITS.characters).optional(),
});
export type PlanSubmission = z.infer<typeof planSubmissionSchema>;

export const requestsQuerySchema = pageQuerySchema.extend({ status: requestStatusSchema.optional() });
export type RequestsQuery = z.infer<typeof requestsQuerySchema>;

/** A broken clause, with the item that breaks it and that item's price; or with no item, and the total. */
const itemBreachSchema = breachSchema.extend({ offerId: z.string().nullable(), price: moneySchema });
export type ItemBreach = z.infer<typeof itemBreachSchema>;

const reasonSchema = z.object({ code: z.string(), name: wordsSchema });
const momentSchema = z.object({ city: citySchema, at: instantSchema });
const itemsSchema = z.object({
  legs: z.array(plannedLegSchema),
  stays: z.array(plannedStaySchema),
  total: moneySchema,
});

/** The proposal that a request was submitted with, copied from the stored plan. */
export const selectionSchema = itemsSchema.extend({
  planId: z.string(),
  label: labelSchema,
  span: z.object({ start: momentSchema, end: momentSchema }),
  companions: z.array(namedPersonSchema),
  review: reviewSchema,
  /** Those whose effect is `approval` are the exceptions asked for. */
  breaches: z.array(itemBreachSchema),
  reason: reasonSchema.extend({ note: z.string().nullable() }).nullable(),
  /** The cheapest other way that needs no exception, when one is asked for. A negative saving costs more. */
  alternative: itemsSchema.extend({ saving: moneySchema }).nullable(),
  sandbox: z.boolean(),
});
export type Selection = z.infer<typeof selectionSchema>;

/** What a request asks for. */
export const requestTermsSchema = z.object({
  origin: citySchema,
  /** In the order of the visits. */
  destinations: z.array(citySchema),
  /** Both days are included. */
  startDate: localDateSchema,
  endDate: localDateSchema,
  purpose: z.string(),
  travellers: z.int(),
  costCentre: z.string().nullable(),
  /** The selection's total, or else the estimate. Null when none was stated. */
  cost: moneySchema.nullable(),
  selection: selectionSchema.nullable(),
});
export type RequestTerms = z.infer<typeof requestTermsSchema>;

export const conflictSchema = z.object({
  kind: z.enum(['duplicate', 'overlap', 'unreachable', 'overnight']),
  /** The other request's id, or that of a booking without one. */
  withId: z.string(),
  text: wordsSchema,
});
export type Conflict = z.infer<typeof conflictSchema>;

export const chainStepSchema = z.object({
  /** Someone who holds several of the chain's roles decides once. */
  roles: z.array(z.enum(['manager', 'cost_centre_owner', 'finance'])),
  approver: namedPersonSchema,
  why: wordsSchema,
});
export type ChainStep = z.infer<typeof chainStepSchema>;

export const approvalStatusSchema = z.enum(['queued', 'pending', 'approved', 'rejected', 'cancelled']);
export type ApprovalStatus = z.infer<typeof approvalStatusSchema>;

const requestStepSchema = z.enum([
  'filed',
  'changed',
  'changed_within_tolerance',
  'endorsed',
  'approved',
  'approved_by_policy',
  'rejected',
  'change_rejected',
  'withdrawn',
  'reminded',
  'escalated',
  'rerouted',
  'booked_first',
  'changed_by_office',
]);
export type RequestStep = z.infer<typeof requestStepSchema>;

const historyEntrySchema = z.object({
  step: requestStepSchema,
  at: instantSchema,
  revision: z.int(),
  /** Null for what TripDesk did by itself. */
  by: namedPersonSchema.nullable(),
  /** What happened, in a sentence. */
  text: wordsSchema,
  comment: z.string().nullable(),
  policyVersion: z.int().nullable(),
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const travelRequestSchema = requestTermsSchema.extend({
  id: z.string(),
  status: requestStatusSchema,
  /** Rises whenever the terms change. */
  revision: z.int(),
  tripId: z.string().nullable(),
  /** A change awaits approval, and the terms that were approved before it still hold. */
  amending: z.boolean(),
  /** It was urgent, and was booked before it was approved. */
  bookedFirst: z.boolean(),
  createdAt: instantSchema,
  updatedAt: instantSchema,
});
export type TravelRequest = z.infer<typeof travelRequestSchema>;

export const requestDetailSchema = travelRequestSchema.extend({
  owner: namedPersonSchema,
  /** Those who were last asked, in order. */
  chain: z.array(chainStepSchema.extend({ status: approvalStatusSchema })),
  /** Oldest first. */
  history: z.array(historyEntrySchema),
});
export type RequestDetail = z.infer<typeof requestDetailSchema>;

/** `kept`: the change is within the tolerances. `unchanged`: the same request exists, and is the answer. */
const filingOutcomeSchema = z.enum(['approval', 'automatic', 'kept', 'unchanged']);

export const filedRequestSchema = requestDetailSchema.extend({
  outcome: filingOutcomeSchema,
  conflicts: z.array(conflictSchema),
});
export type FiledRequest = z.infer<typeof filedRequestSchema>;

/** What submitting would do. Conflicts warn, and never stop it. */
export const requestPreviewSchema = z.object({
  terms: requestTermsSchema,
  /** The request that would be changed, or that is the same. */
  requestId: z.string().nullable(),
  outcome: z.enum([...filingOutcomeSchema.options, 'blocked']),
  /** Why it is blocked, or why an approval is asked again. */
  causes: z.array(wordsSchema),
  conflicts: z.array(conflictSchema),
  chain: z.array(chainStepSchema),
  /** Submitting needs a `reasonCode`, one of `reasons`. */
  needsReason: z.boolean(),
  reasons: z.array(reasonSchema),
  /** Urgent: once it is submitted, it may be booked before it is approved. */
  bookFirst: z.boolean(),
});
export type RequestPreview = z.infer<typeof requestPreviewSchema>;

export const costCentreSchema = z.object({
  code: z.string(),
  name: z.string(),
  owner: namedPersonSchema.nullable(),
});
export type CostCentre = z.infer<typeof costCentreSchema>;

export const costCentreCodeSchema = costCentre;
export const costCentreDetailsSchema = z.object({
  name: z.string().trim().min(1).max(200),
  ownerEmail: z.string().trim().min(1).max(254).nullable(),
});
export type CostCentreDetails = z.infer<typeof costCentreDetailsSchema>;
