import { z } from 'zod';
import { reviewChoice, type Facts } from '#planner';
import { call, lastOutput, toolFor, type Agent, type RunState } from '#runtime';
import { choiceSchema, labelSchema, reviewSchema, type Choice, type Label } from '#travel';

/** All that the reviewer sees: the picks and the facts, and nothing of how they were chosen. */
export interface Dossier {
  picks: { choice: Choice; labels: Label[] }[];
  facts: Facts;
}

export const reviewedSchema = z.array(
  z.object({ choice: choiceSchema, labels: z.array(labelSchema), review: reviewSchema }),
);
export type Reviewed = z.infer<typeof reviewedSchema>;

const tool = toolFor<Dossier>();

const checkDimensions = tool({
  name: 'check_dimensions',
  description: 'Checks each pick for completeness, timing, authorisation, policy and route.',
  input: z.object({}),
  output: reviewedSchema,
  run: (_, { context: { picks, facts } }) =>
    picks.map((pick) => ({ ...pick, review: reviewChoice(pick.choice, facts) })),
});

export const reviewAgent: Agent<Dossier> = {
  name: 'review',
  tools: [checkDimensions],
  playbook: (state) => (lastOutput(state, checkDimensions) ? [] : [call(checkDimensions, {})]),
};

export function verdictsOf(state: RunState): Reviewed {
  const reviewed = lastOutput(state, checkDimensions);
  if (!reviewed) throw new Error('The review ended without verdicts.');
  return reviewed;
}
