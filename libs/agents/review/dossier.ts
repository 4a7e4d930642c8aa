import { z } from 'zod';
import type { Facts } from '#planner';
import { toolFor } from '#runtime';
import {
  choiceSchema,
  dropSchema,
  labelSchema,
  reviewSchema,
  type Choice,
  type Drop,
  type Label,
  type Language,
} from '#travel';

/** All that the reviewer sees: the picks and the facts, and nothing of how they were chosen. */
export interface Dossier {
  picks: { choice: Choice; labels: Label[] }[];
  facts: Facts;
  language: Language;
  dropped: Drop[];
  /** False in the last round, whose verdicts stand whatever they are. */
  mayRepair: boolean;
  /** Whether the traveller will see the proposals. */
  shown: boolean;
}

export const verdictsSchema = z.object({
  reviewed: z.array(
    z.object({
      choice: choiceSchema,
      labels: z.array(labelSchema),
      review: reviewSchema,
      /** A model's, after the fact check, in the language of the message. */
      reason: z.string().optional(),
    }),
  ),
  /** New ones, for the next round. */
  drops: z.array(dropSchema),
});
export type Verdicts = z.infer<typeof verdictsSchema>;

export const tool = toolFor<Dossier>();
