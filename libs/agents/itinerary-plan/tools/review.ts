import { z } from 'zod';
import { dropsAfter, groupPicks } from '#planner';
import { Refusal } from '#runtime';
import { tool } from '../../errand.js';
import { reviewAgent, verdictsOf } from '../../review/agent.js';
import { factsOf } from '../facts.js';
import { COMBINATION, PRESENTATION, REVIEW } from '../results.js';
import { required, worksheetOf } from '../worksheet.js';

export const review = tool({
  ...REVIEW,
  description: 'Has the review agent check each combination on five dimensions.',
  input: z.object({}),
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    const { picks } = required(sheet.combination, COMBINATION);
    if (!picks) throw new Refusal(`Nothing fits, so there is nothing to review. Call ${PRESENTATION.name}.`);
    const facts = await factsOf(use);
    const reviewed = verdictsOf(await use.delegate(reviewAgent, { picks: groupPicks(picks), facts }));
    return { reviewed, drops: dropsAfter(reviewed, facts, sheet.drops) };
  },
});
