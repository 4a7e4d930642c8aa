import { z } from 'zod';
import { queryKey } from '#travel';
import { tool } from '../../errand.js';
import { connectionsToSearch } from '../connections.js';
import { candidatesOf } from '../facts.js';
import { SCORES } from '../results.js';
import { readyBrief, requireSearches, worksheetOf } from '../worksheet.js';

export const scoreCandidates = tool({
  ...SCORES,
  description: 'Marks every offer against the policy, and scores it from 0 to 100 against the preferences.',
  input: z.object({}),
  show: ({ connections, ...counts }) =>
    connections.length > 0 ? { searchToo: connections.map(queryKey) } : counts,
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    requireSearches(sheet, use.context);
    const candidates = await candidatesOf(use);
    const found = Object.values(sheet.searches).reduce((sum, { count }) => sum + count, 0);
    const leftOut = candidates.leftOut.reduce((sum, { count }) => sum + count, 0);
    return {
      scored: found - leftOut,
      leftOut,
      connections: connectionsToSearch(readyBrief(sheet), candidates, sheet),
    };
  },
});
