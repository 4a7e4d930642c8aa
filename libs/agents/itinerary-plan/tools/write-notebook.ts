import { z } from 'zod';
import { searchesFor } from '#planner';
import { dateOf, queryKey } from '#travel';
import { tool } from '../../errand.js';
import { NOTEBOOK } from '../results.js';
import { readyBrief, worksheetOf } from '../worksheet.js';

export const writeNotebook = tool({
  ...NOTEBOOK,
  description: 'Writes down the searches that the brief needs.',
  input: z.object({}),
  show: ({ searches }) => ({ keys: searches.map(queryKey) }),
  run: (_, { state, context }) => ({
    searches: searchesFor(readyBrief(worksheetOf(state)), dateOf(context.now)).map(({ query }) => query),
  }),
});
