import { z } from 'zod';
import { moneySchema } from './money.js';
import { wordsSchema } from './words.js';

export const clauseSchema = z.object({ id: z.string(), version: z.int(), title: wordsSchema });
export type Clause = z.infer<typeof clauseSchema>;

/** Mildest first. */
export const EFFECTS = ['warn', 'pay_excess', 'approval', 'block'] as const;
export const effectSchema = z.enum(EFFECTS);
export type Effect = z.infer<typeof effectSchema>;

/** One clause of the policy that an offer or a trip breaks. */
export const breachSchema = z.object({
  clause: clauseSchema,
  effect: effectSchema,
  text: wordsSchema,
  /** Null when the breach has no price, such as booking late. */
  excess: moneySchema.nullable(),
});
export type Breach = z.infer<typeof breachSchema>;

export const DIMENSIONS = ['completeness', 'timing', 'authorisation', 'policy', 'route'] as const;
export const dimensionSchema = z.enum(DIMENSIONS);
export type Dimension = z.infer<typeof dimensionSchema>;

const verdictSchema = z.enum(['pass', 'warning', 'fail']);
export type Verdict = z.infer<typeof verdictSchema>;

const findingSchema = z.object({
  /** Stable, for programs: `misses_meeting`, `nightly_cap`. */
  code: z.string(),
  verdict: z.enum(['warning', 'fail']),
  /** The evidence, with its figures. */
  text: wordsSchema,
  /** The candidates at fault; empty when no other offer would help. */
  offerIds: z.array(z.string()),
  breach: breachSchema.optional(),
});
export type Finding = z.infer<typeof findingSchema>;

export const reviewSchema = z.object({
  verdict: verdictSchema,
  dimensions: z.array(
    z.object({
      name: dimensionSchema,
      verdict: verdictSchema,
      /** What was checked, in one line. */
      summary: wordsSchema,
      findings: z.array(findingSchema),
    }),
  ),
});
export type Review = z.infer<typeof reviewSchema>;
