import { z } from 'zod';
import { moneySchema } from './money.js';
import { modeSchema, travelClassSchema } from './offers.js';
import { citySchema, spotSchema, type City } from './places.js';
import { clockTimeSchema, localDateSchema, type ClockTime, type LocalDate } from './time.js';
import { preferenceSchema } from './traveller.js';
import { wordsSchema } from './words.js';

export const TRIP_LIMITS = { legs: 8, meetings: 24, travellers: 9, days: 60, daysAhead: 365 } as const;

const shortText = z.string().max(200);
const unset = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> =>
  schema.nullable().default(null);

export const briefLegSchema = z.object({
  from: unset(citySchema),
  to: unset(citySchema),
  /** The day of departure. */
  date: unset(localDateSchema),
  /** The day before `date` will do too, from the late afternoon, at the price of a night. */
  eveningBefore: z.boolean().default(false),
  /** A station or airport that was asked for by name. No other is put in its place. */
  fromHub: unset(shortText),
  toHub: unset(shortText),
  mode: unset(modeSchema),
  /** With `mode` train: 高铁 or 动车 was asked for, so a conventional train will not do. */
  highSpeed: z.boolean().default(false),
  class: unset(travelClassSchema),
  /** A train or flight that was asked for by number. */
  service: unset(shortText),
  /** The traveller already holds a ticket for `service`. */
  booked: z.boolean().default(false),
  departAfter: unset(clockTimeSchema),
  departBefore: unset(clockTimeSchema),
  /** On the destination's clock, `arriveDay` days after `date`. */
  arriveBy: unset(clockTimeSchema),
  arriveDay: z.int().min(0).max(2).default(0),
});
export type BriefLeg = z.infer<typeof briefLegSchema>;

export const meetingSchema = z.object({
  city: unset(citySchema),
  venue: unset(spotSchema),
  date: unset(localDateSchema),
  start: unset(clockTimeSchema),
  end: unset(clockTimeSchema),
});
export type Meeting = z.infer<typeof meetingSchema>;

/** Nights with no onward leg to end them: a hotel alone, or one after a one-way leg. */
const openStaySchema = z.object({
  city: unset(citySchema),
  checkIn: unset(localDateSchema),
  checkOut: unset(localDateSchema),
});

const lodgingSchema = z.object({
  /** False when the traveller has somewhere to sleep. */
  wanted: z.boolean().default(true),
  maxNightly: unset(moneySchema),
  /** Be near this rather than the meetings. */
  near: unset(spotSchema),
  /** Furthest from `near`, or from the meetings, in a straight line. */
  withinKm: unset(z.number().positive()),
  /** `single`, `king` or `twin`. */
  room: unset(shortText),
  minStars: unset(z.int().min(1).max(5)),
});

const weight = z.number().min(0).max(100);
/** Only their ratios matter. */
export const weightsSchema = z.object({ time: weight, price: weight, preference: weight, comfort: weight });
export type Weights = z.infer<typeof weightsSchema>;

/** A place in the chain. Stay `i` follows leg `i`; a trip with no legs has only stay 0. */
export const slotSchema = z.object({
  kind: z.enum(['leg', 'stay']),
  index: z.int().min(0).max(TRIP_LIMITS.legs),
});
export type Slot = z.infer<typeof slotSchema>;

/** Several ids are the rides of one connection, in order. */
export const pinSchema = z.object({ slot: slotSchema, offerIds: z.array(z.string().max(300)).min(1).max(3) });
export type Pin = z.infer<typeof pinSchema>;

/** What the traveller has asked for so far. Null means not said. */
export const tripBriefSchema = z.object({
  legs: z.array(briefLegSchema).max(TRIP_LIMITS.legs).default([]),
  /** The traveller said that no return is wanted. */
  oneWay: z.boolean().default(false),
  /** The stated length of the trip, which dates the return or the check-out. 0 is a day trip. */
  nights: unset(z.int().min(0).max(TRIP_LIMITS.days)),
  openStay: unset(openStaySchema),
  meetings: z.array(meetingSchema).max(TRIP_LIMITS.meetings).default([]),
  lodging: lodgingSchema.prefault({}),
  /** Everyone, the person asking included. Each has a seat and a room. */
  travellers: z.int().min(1).max(TRIP_LIMITS.travellers).default(1),
  /** Those of the others who are known colleagues. */
  companions: z
    .array(z.object({ id: z.string(), name: shortText }))
    .max(TRIP_LIMITS.travellers)
    .default([]),
  /** For everyone's tickets and rooms. */
  budget: unset(moneySchema),
  /** Null takes the company's weights. */
  weights: unset(weightsSchema),
  pins: z
    .array(pinSchema)
    .max(2 * TRIP_LIMITS.legs)
    .default([]),
  /** Offers that the traveller turned down. */
  declined: z.array(z.string().max(300)).max(100).default([]),
  /** Preferences for this trip only. */
  leanings: z.array(preferenceSchema).max(30).default([]),
  /** Wishes in the traveller's own words, which only a model can weigh. */
  wishes: z.array(shortText).max(20).default([]),
  /** The travel request that the traveller asked to follow. */
  requestId: unset(z.string()),
  /** What TripDesk filled in by itself. `field` is a path such as `legs.0.from`. */
  assumptions: z
    .array(z.object({ field: z.string(), text: wordsSchema }))
    .max(40)
    .default([]),
  /** Wording of the latest message that was not understood. */
  unread: z.array(shortText).max(20).default([]),
});
export type TripBrief = z.infer<typeof tripBriefSchema>;

export type ReadyLeg = BriefLeg & { from: City; to: City; date: LocalDate };
export type ReadyMeeting = Meeting & { city: City; date: LocalDate; start: ClockTime; end: ClockTime };

/** A brief with nothing left to ask. */
export interface ReadyBrief extends TripBrief {
  legs: ReadyLeg[];
  meetings: ReadyMeeting[];
  openStay: { city: City; checkIn: LocalDate; checkOut: LocalDate } | null;
}

export function isReady(brief: TripBrief): brief is ReadyBrief {
  const { legs, meetings, openStay } = brief;
  return (
    (legs.length > 0 || openStay !== null) &&
    legs.every((leg) => leg.from && leg.to && leg.date) &&
    meetings.every((meeting) => meeting.city && meeting.date && meeting.start && meeting.end) &&
    (!openStay || Boolean(openStay.city && openStay.checkIn && openStay.checkOut))
  );
}
