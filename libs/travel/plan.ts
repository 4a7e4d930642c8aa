import { z } from 'zod';
import { tripBriefSchema } from './brief.js';
import { labelSchema } from './itinerary.js';
import { moneySchema } from './money.js';
import { modeSchema, sourceSchema, travelClassSchema } from './offers.js';
import { instantSchema, localDateSchema } from './time.js';
import { breachSchema, dimensionSchema, reviewSchema } from './verdicts.js';
import { wordsSchema } from './words.js';

const itemFields = {
  offerId: z.string(),
  /** For all travellers, and all nights, in the supplier's currency. */
  price: moneySchema,
  /** Seats or rooms. */
  quantity: z.int(),
  pinned: z.boolean(),
  /** Each excess is for all travellers and all nights too. */
  breaches: z.array(breachSchema),
  source: sourceSchema,
};

export const plannedLegSchema = z.object({
  /** The index of the brief's leg. The rides of a connection share it. */
  leg: z.int(),
  mode: modeSchema,
  number: z.string(),
  from: z.string(),
  to: z.string(),
  class: travelClassSchema,
  depart: instantSchema,
  arrive: instantSchema,
  /** The traveller holds this ticket already: it is not in the total, and is never bought. */
  booked: z.boolean().optional(),
  ...itemFields,
});
export type PlannedLeg = z.infer<typeof plannedLegSchema>;

export const plannedStaySchema = z.object({
  stop: z.int(),
  city: z.string(),
  hotelId: z.string(),
  name: z.string(),
  nameEn: z.string().nullable(),
  room: z.string(),
  breakfast: z.boolean().nullable(),
  checkIn: localDateSchema,
  checkOut: localDateSchema,
  /** One room's price and the traveller's cap, night by night. */
  nights: z.array(z.object({ date: localDateSchema, price: moneySchema, cap: moneySchema.nullable() })),
  /** In a straight line to the furthest meeting; null when there is none or it was not located. */
  kmToMeeting: z.number().nullable(),
  ...itemFields,
});
export type PlannedStay = z.infer<typeof plannedStaySchema>;

const timelineEntrySchema = z.object({
  kind: z.enum(['transfer', 'boarding', 'train', 'flight', 'hotel', 'meeting']),
  start: instantSchema,
  end: instantSchema,
  title: wordsSchema,
  /** Worked out from distance, not quoted by a supplier. */
  estimated: z.boolean(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

const estimateSchema = z.object({
  kind: z.enum(['transfers', 'allowance']),
  text: wordsSchema,
  price: moneySchema,
});
export type Estimate = z.infer<typeof estimateSchema>;

export const proposalSchema = z.object({
  labels: z.array(labelSchema),
  /** Why someone would pick this one, in a sentence. */
  reason: wordsSchema,
  legs: z.array(plannedLegSchema),
  stays: z.array(plannedStaySchema),
  /** Tickets and rooms. Estimates are not in it. */
  total: moneySchema,
  estimates: z.array(estimateSchema),
  /** All legs and all transfers. */
  doorToDoorMinutes: z.int(),
  timeline: z.array(timelineEntrySchema),
  /** The preferences that moved this proposal's ranking. */
  preferences: z.array(wordsSchema),
  review: reviewSchema,
});
export type Proposal = z.infer<typeof proposalSchema>;

/** A constraint that binds, and the smallest change that works. */
const relaxationSchema = z.object({
  /** Stable, for programs: `budget`, `evening_before`, `mode`. */
  constraint: z.string(),
  text: wordsSchema,
  /** A message that makes the change; null when it is not the traveller's to make. */
  reply: wordsSchema.nullable(),
  /** The lowest total after the change; null when not known. */
  total: moneySchema.nullable(),
});
export type Relaxation = z.infer<typeof relaxationSchema>;

/** Offers that were never combined, counted by cause. */
const leftOutSchema = z.object({ cause: z.string(), count: z.int(), text: wordsSchema });
export type LeftOut = z.infer<typeof leftOutSchema>;

/** A candidate that the review found at fault. A warning drops it from `best` and `preferred` only. */
export const dropSchema = z.object({
  offerId: z.string(),
  name: z.string(),
  dimension: dimensionSchema,
  /** The finding's code. */
  code: z.string().optional(),
  verdict: z.enum(['warning', 'fail']),
  text: wordsSchema,
});
export type Drop = z.infer<typeof dropSchema>;

const changedItemSchema = z.object({ kind: z.enum(['leg', 'stay']), offerId: z.string(), text: wordsSchema });

/** How a plan's recommendation differs from that of the revision before. */
export const planChangesSchema = z.object({
  added: z.array(changedItemSchema),
  removed: z.array(changedItemSchema),
  kept: z.array(changedItemSchema),
  /** After less before, so negative is a saving. Null when the totals are in two currencies. */
  priceDifference: moneySchema.nullable(),
  /** Door to door, after less before. */
  minutesDifference: z.int(),
  /** All of it in a sentence. */
  text: wordsSchema,
});
export type PlanChanges = z.infer<typeof planChangesSchema>;

export const planSchema = z.object({
  status: z.enum(['planned', 'infeasible', 'needs_input']),
  /** With `needs_input`, in the language of the message. */
  question: z.string().optional(),
  /** Answers to the question, the suggested one first. */
  choices: z.array(z.string()).optional(),
  brief: tripBriefSchema,
  /** `best` first. */
  proposals: z.array(proposalSchema),
  relaxations: z.array(relaxationSchema),
  leftOut: z.array(leftOutSchema),
  dropped: z.array(dropSchema),
  changes: planChangesSchema.optional(),
  /** What the traveller should know about the facts: a supplier that failed, an exchange rate. */
  notices: z.array(wordsSchema),
  /** Whether the offers are the sandbox's invented ones. */
  sandbox: z.boolean(),
});
export type Plan = z.infer<typeof planSchema>;
