import { z } from 'zod';
import {
  effectSchema,
  type City,
  type Instant,
  type LocalDate,
  type Money,
  type RoomOffer,
  type TransportOffer,
  type Words,
} from '#travel';
import { headingSchema, nameSchema, type Grade, type Terms } from '../terms.js';

/** What a person may ask about. `booking` is when to book, which fare and which airline. */
export type Topic = 'hotel' | 'transport' | 'booking' | 'allowance' | 'budget' | 'approval';

/** What every rule that can be broken has. */
export const ruleSchema = headingSchema.extend({
  effect: effectSchema,
  /** The ids of the grades that it binds; all of them when left out. */
  grades: z.array(nameSchema).min(1).optional(),
  /** Binds only these; both when left out. */
  trips: z.enum(['domestic', 'international']).optional(),
});

/** How a rule is broken. The evaluator adds the clause and the effect. */
export interface Fault {
  text: Words;
  excess: Money | null;
  /** The rule could not be checked, so a person should look rather than the rule block. */
  unchecked?: true;
}

export interface Setting {
  terms: Terms;
  grade: Grade;
}

export interface RideContext {
  now: Instant;
  /** All offers for the same leg. */
  alternatives: readonly TransportOffer[];
}

export interface Night {
  offer: RoomOffer;
  city: City;
  date: LocalDate;
  price: Money;
}

export interface TripFacts {
  /** Everyone's tickets and rooms. */
  total: Money;
  /** One when left out. */
  travellers?: number;
  /** Every city on the way, the origin included. */
  cities: readonly City[];
  hasApprovedRequest: boolean;
}

/** One kind of rule: how it is written, how it reads, and what it checks. */
export interface RuleKind<Schema extends z.ZodType> {
  name: Words;
  /** For the admin's form: the fields that `labels.ts` does not name. */
  labels?: Record<string, Words>;
  topic: Topic;
  schema: Schema;
  /** What the rule asks of this grade; null when nothing. The diff compares these, so word every field. */
  describe(rule: z.infer<Schema>, setting: Setting): Words | null;
  /** The items of a list that is too long for `describe`, for the diff to compare one by one. */
  entries?(rule: z.infer<Schema>): Words[];
  /** Prepares once for a leg, so that the check itself takes constant time. */
  rides?(rule: z.infer<Schema>, setting: Setting, leg: RideContext): (offer: TransportOffer) => Fault | null;
  night?(rule: z.infer<Schema>, setting: Setting, night: Night): Fault | null;
  trip?(rule: z.infer<Schema>, setting: Setting, trip: TripFacts): Fault | null;
}

export function ruleKind<Schema extends z.ZodType>(kind: RuleKind<Schema>): RuleKind<Schema> {
  return kind;
}
