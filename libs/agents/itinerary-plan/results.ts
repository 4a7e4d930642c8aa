// What each planning tool returns. These are stored in the journal, so fields are only ever added.
import { z } from 'zod';
import { picksSchema } from '#planner';
import {
  authorisationSchema,
  dropSchema,
  instantSchema,
  preferenceSchema,
  roomQuerySchema,
  searchResultSchema,
  transportQuerySchema,
  wordsSchema,
} from '#travel';
import { tripSchema } from '../desk.js';
import { reviewedSchema } from '../review/agent.js';

const querySchema = z.discriminatedUnion('kind', [transportQuerySchema, roomQuerySchema]);

export const REQUIREMENTS = {
  name: 'read_requirements',
  output: z.object({
    trip: tripSchema,
    question: z.object({ text: wordsSchema, choices: z.array(wordsSchema) }).nullable(),
    authorisation: authorisationSchema.nullable(),
    notices: z.array(wordsSchema),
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
    searchId: z.string(),
    status: searchResultSchema.shape.status,
    count: z.int(),
    notice: wordsSchema.nullable(),
    searchedAt: instantSchema,
    /** When the first of its offers lapses; null when it has none. */
    expiresAt: instantSchema.nullable(),
  }),
};

export const SCORES = { name: 'score_candidates', output: z.object({ scored: z.int(), leftOut: z.int() }) };

export const COMBINATION = { name: 'combine', output: z.object({ picks: picksSchema }) };

export const REVIEW = {
  name: 'review',
  output: z.object({ reviewed: reviewedSchema, drops: z.array(dropSchema) }),
};

export const REPAIR = { name: 'repair', output: z.object({ dropped: z.int() }) };

export const PRESENTATION = { name: 'present', output: z.object({ status: z.string() }) };

export type Result<Tool extends { output: z.ZodType }> = z.infer<Tool['output']>;
