import { z } from 'zod';
import { Refusal } from '#runtime';
import { queryKey } from '#travel';
import { tool } from '../../errand.js';
import { candidatesOf } from '../facts.js';
import { NOTEBOOK, SCORES } from '../results.js';
import { required, searchesToMake, worksheetOf } from '../worksheet.js';

export const scoreCandidates = tool({
  ...SCORES,
  description: 'Marks every offer against the policy, and scores it from 0 to 100 against the preferences.',
  input: z.object({}),
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    required(sheet.notebook, NOTEBOOK);
    const missing = searchesToMake(sheet, use.context.startedAt).map(queryKey);
    if (missing.length > 0) throw new Refusal(`Search first: ${missing.join(', ')}.`);
    const found = Object.values(sheet.searches).reduce((sum, { count }) => sum + count, 0);
    const leftOut = (await candidatesOf(use)).leftOut.reduce((sum, { count }) => sum + count, 0);
    return { scored: found - leftOut, leftOut };
  },
});
