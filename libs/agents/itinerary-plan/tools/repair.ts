import { z } from 'zod';
import { Refusal } from '#runtime';
import { tool } from '../../errand.js';
import { PRESENTATION, REPAIR, REVIEW } from '../results.js';
import { needsRepair, required, worksheetOf } from '../worksheet.js';

export const repair = tool({
  ...REPAIR,
  description: 'Drops the candidates that the review found at fault. Then combine and review again.',
  input: z.object({}),
  run(_, { state }) {
    const sheet = worksheetOf(state);
    const { drops } = required(sheet.review, REVIEW);
    if (!needsRepair(sheet)) throw new Refusal(`No repair is left to make. Call ${PRESENTATION.name}.`);
    return { dropped: drops.length };
  },
});
