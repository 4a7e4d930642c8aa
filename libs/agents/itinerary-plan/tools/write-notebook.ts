import { z } from 'zod';
import { searchesFor } from '#planner';
import { dateOf, distinctBy, queryKey } from '#travel';
import { tool } from '../../errand.js';
import { travellingBy } from '../compare-modes.js';
import { NOTEBOOK } from '../results.js';
import { isListed, onlyOnce, readyBrief, worksheetOf } from '../worksheet.js';

export const writeNotebook = tool({
  ...NOTEBOOK,
  description: 'Writes down the searches that the brief needs.',
  input: z.object({}),
  show: ({ searches }) => ({ keys: searches.map(queryKey) }),
  run(_, use) {
    // Written again, it would lose the searches for connections that scoring added.
    onlyOnce(use, NOTEBOOK);
    const { state, context } = use;
    const sheet = worksheetOf(state);
    const brief = readyBrief(sheet);
    const briefs = sheet.requirements?.compareModes ? [brief, travellingBy(brief, null)] : [brief];
    const searches = briefs
      .flatMap((each) => searchesFor(each, dateOf(context.now)))
      .filter(({ slot }) => isListed(sheet, slot));
    return {
      searches: distinctBy(
        searches.map(({ query }) => query),
        queryKey,
      ),
    };
  },
});
