import { z } from 'zod';
import { groupPicks, proposalsFor } from '#planner';
import { Refusal } from '#runtime';
import { tool } from '../../errand.js';
import { reviewAgent, verdictsOf } from '../../review/agent.js';
import { factsOf, withConditions } from '../facts.js';
import { proposalRows } from '../model/rows.js';
import { COMBINATION, PRESENTATION, REVIEW } from '../results.js';
import { MAX_REPAIRS, required, worksheetOf } from '../worksheet.js';

export const review = tool({
  ...REVIEW,
  description: 'Has the review agent check each combination on five dimensions.',
  input: z.object({}),
  untimed: true,
  show: ({ rows, drops }) => ({ passed: rows.length, repairDue: drops.length > 0 }),
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    const { picks } = required(sheet.combination, COMBINATION);
    if (!picks) throw new Refusal(`Nothing fits, so there is nothing to review. Call ${PRESENTATION.name}.`);
    const grouped = groupPicks(picks);
    const facts = await withConditions(
      await factsOf(use),
      grouped.map(({ choice }) => choice),
      use,
    );
    const { language } = use.context;
    const mayRepair = sheet.repairs < MAX_REPAIRS;
    const dossier = {
      picks: grouped,
      facts,
      language,
      dropped: sheet.drops,
      mayRepair,
      shown: !use.context.offScript,
    };
    const verdicts = verdictsOf(await use.delegate(reviewAgent, dossier));
    const reasons = proposalsFor(verdicts.reviewed, facts, { preferences: () => [] }).map(
      ({ total, reason }) => `${total.format(language)}: ${reason[language]}`,
    );
    return { ...verdicts, rows: proposalRows(verdicts.reviewed, facts, language), reasons };
  },
});
