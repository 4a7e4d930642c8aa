import { z } from 'zod';
import { tool } from '../../errand.js';
import { CONSTRAINTS } from '../results.js';

export const readConstraints = tool({
  ...CONSTRAINTS,
  description: "Reads the traveller's grade and preferences, and the travel policy.",
  input: z.object({}),
  show: ({ grade, preferences }) => ({
    grade,
    preferences: preferences.filter(({ topic }) => topic !== 'loyalty'),
  }),
  run: async (_, { context: { desk } }) => ({
    policyVersion: desk.policy.version,
    grade: desk.traveller.grade,
    preferences: await desk.preferences.current(),
  }),
});
