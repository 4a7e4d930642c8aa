import { z } from 'zod';
import { dropsAfter, reviewChoice } from '#planner';
import { tool, verdictsSchema } from './dossier.js';

export const checkDimensions = tool({
  name: 'check_dimensions',
  description: 'Checks each pick for completeness, timing, authorisation, policy and route.',
  input: z.object({}),
  output: verdictsSchema,
  run(_, { context: { picks, facts, dropped, mayRepair } }) {
    const reviewed = picks.map((pick) => ({ ...pick, review: reviewChoice(pick.choice, facts) }));
    return { reviewed, drops: mayRepair ? dropsAfter(reviewed, facts, dropped) : [] };
  },
});
