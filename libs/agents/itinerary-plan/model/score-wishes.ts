import { z } from 'zod';
import { shortlist } from '#planner';
import { tool } from '../../errand.js';
import { readPrompt } from '../../prompts.js';
import { candidatesOf } from '../facts.js';
import { SCORES, WISHES } from '../results.js';
import { readyBrief, required, worksheetOf } from '../worksheet.js';
import { traitsOf } from './rows.js';

const PROMPT = readPrompt('score-wishes');
/** For the whole trip, so that the call costs the same however many offers there are. */
const MOST_ROWS = 48;

const scoresSchema = z.object({
  scores: z.array(z.object({ id: z.number(), score: z.union([z.number(), z.string(), z.null()]) })),
});

export const scoreWishes = tool({
  ...WISHES,
  description: "Scores a shortlist of offers against the traveller's free-text wishes.",
  input: z.object({}),
  untimed: true,
  show: ({ scores }) => ({ scored: Object.keys(scores).length }),
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    required(sheet.scores, SCORES);
    const { wishes } = readyBrief(sheet);
    if (sheet.wishes || wishes.length === 0) return sheet.wishes ?? { scores: {} };
    const slots = shortlist(await candidatesOf(use), wishes);
    const listed: string[] = [];
    const rows = slots.map(({ slot, offers }) => [
      `${slot.kind} ${slot.index + 1}`,
      offers.slice(0, MOST_ROWS / slots.length).map((offer) => `${listed.push(offer.id)} ${traitsOf(offer)}`),
    ]);
    const situation = { wishes, offers: Object.fromEntries(rows) as unknown };
    const answer = await use.ask({ name: 'scores', prompt: PROMPT, schema: scoresSchema, situation });
    // An offer whose score is missing or absurd keeps the one that the rules gave it.
    const scores = (answer?.scores ?? []).flatMap(({ id, score }): [string, number][] => {
      const offerId = listed[id - 1];
      return offerId && typeof score === 'number' && score >= 0 && score <= 100
        ? [[offerId, Math.round(score)]]
        : [];
    });
    return { scores: Object.fromEntries(scores) };
  },
});
