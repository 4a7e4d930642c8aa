// What each planning tool returns. These are stored in the journal, so fields are only ever added.
import { z } from 'zod';
import { picksSchema } from '#planner';
import {
  authorisationSchema,
  instantSchema,
  preferenceSchema,
  querySchema,
  searchResultSchema,
  slotSchema,
  travelClassSchema,
  wordsSchema,
} from '#travel';
import { tripSchema } from '../desk.js';
import { verdictsSchema } from '../review/dossier.js';
import { rowSchema } from './model/rows.js';

/** A change to one slot that takes the offers to make. `rides` are those that `same` looks for. */
const swapSchema = z.object({
  slot: slotSchema,
  want: z.enum(['earlier', 'later', 'cheaper', 'nearer', 'better', 'another', 'same']),
  rides: z.array(z.object({ number: z.string(), class: travelClassSchema })),
});
export type Swap = z.infer<typeof swapSchema>;

export const REQUIREMENTS = {
  name: 'read_requirements',
  output: z.object({
    trip: tripSchema,
    question: z.object({ text: wordsSchema, choices: z.array(wordsSchema) }).nullable(),
    authorisation: authorisationSchema.nullable(),
    notices: z.array(wordsSchema),
    /** The whole answer, when there is nothing to plan. */
    reply: wordsSchema.nullable().default(null),
    /** The message made a new revision. */
    edited: z.boolean().default(false),
    swaps: z.array(swapSchema).default([]),
    /** The slot to list, when the message is a plain look-up. */
    lookUp: slotSchema.nullable().default(null),
    /** The services and hotels asked about, as typed. */
    whyNot: z.array(z.string()).default([]),
    compareModes: z.boolean().default(false),
  }),
};

export const CONSTRAINTS = {
  name: 'read_constraints',
  output: z.object({
    policyVersion: z.int(),
    grade: z.string().nullable(),
    preferences: z.array(preferenceSchema),
  }),
};

export const NOTEBOOK = { name: 'write_notebook', output: z.object({ searches: z.array(querySchema) }) };

export const SEARCH = {
  name: 'search',
  output: z.object({
    key: z.string(),
    /** Null when the supplier was not reached. */
    searchId: z.string().nullable(),
    status: searchResultSchema.shape.status,
    retryable: z.boolean(),
    count: z.int(),
    notice: wordsSchema.nullable(),
    unlistedUntil: searchResultSchema.shape.unlistedUntil,
    searchedAt: instantSchema,
    /** When the first of its offers lapses; null when it has none. */
    expiresAt: instantSchema.nullable(),
  }),
};

export const SCORES = {
  name: 'score_candidates',
  output: z.object({
    scored: z.int(),
    leftOut: z.int(),
    /** Searches that join the notebook, because nothing usable runs direct. */
    connections: z.array(querySchema).default([]),
  }),
};

export const PINS = {
  name: 'settle_pins',
  output: z.object({ trip: tripSchema, notices: z.array(wordsSchema) }),
};

export const WISHES = { name: 'score_wishes', output: z.object({ scores: z.record(z.string(), z.int()) }) };

export const COMBINATION = { name: 'combine', output: z.object({ picks: picksSchema }) };

export const REVIEW = {
  name: 'review',
  /** `rows` are for the model, and `reasons` for the traveller when it gives no answer. */
  output: verdictsSchema.extend({ rows: z.array(rowSchema), reasons: z.array(z.string()) }),
};

export const REPAIR = { name: 'repair', output: z.object({ dropped: z.int() }) };

export const PRESENTATION = { name: 'present', output: z.object({ status: z.string() }) };

export const LISTING = { name: 'list', output: z.object({ found: z.int() }) };

export const EXPLANATION = { name: 'explain', output: z.object({}) };

export const NOTES = {
  name: 'revise_notebook',
  output: z.object({ steps: z.array(z.object({ title: z.string(), done: z.boolean() })) }),
};

export const ANSWER = { name: 'answer', output: z.object({}) };

export type Result<Tool extends { output: z.ZodType }> = z.infer<Tool['output']>;
