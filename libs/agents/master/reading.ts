import { z } from 'zod';
import { languageOf } from '#language';
import type { ToolUse } from '#runtime';
import type { Instant, TripBrief } from '#travel';
import { tripRow } from '../itinerary-plan/model/rows.js';
import { readPrompt } from '../prompts.js';
import { isFaithful } from './restatement.js';

const PROMPT = readPrompt('master');
const MOST = { wishes: 5, wishCharacters: 200, restatedCharacters: 1000 };
const INTENTS = ['plan', 'manage', 'book', 'policy', 'preference', 'weather', 'other'] as const;

const answerSchema = z.object({
  intent: z.enum([...INTENTS, 'advice']),
  restated: z.string().nullable(),
  wishes: z.array(z.string()),
});

export const readingSchema = z.object({
  intent: z.enum(INTENTS),
  text: z.string(),
  wishes: z.array(z.string()),
  offScript: z.boolean(),
});

/**
 * The model restates the message, and the rules read the restatement: it never fills a brief itself.
 * Null when it gave nothing usable. No supplier's text goes into this call, so none can reword a request.
 */
export async function readWithModel(
  ask: ToolUse<unknown>['ask'],
  said: string,
  now: Instant,
  current: TripBrief | null,
): Promise<z.infer<typeof readingSchema> | null> {
  const situation = current && { currentTrip: tripRow(current, languageOf(said)) };
  const answer = await ask({ name: 'reading', prompt: PROMPT, schema: answerSchema, situation, task: said });
  if (!answer) return null;
  if (answer.intent === 'advice') return current && { intent: 'plan', text: '', wishes: [], offScript: true };
  const restated = answer.restated?.trim().slice(0, MOST.restatedCharacters);
  const wishes = answer.wishes.filter(
    (wish) => wish.trim() && wish.length <= MOST.wishCharacters && said.includes(wish),
  );
  return {
    intent: answer.intent,
    text: restated && isFaithful(restated, said, current, now) ? restated : said,
    wishes: wishes.slice(0, MOST.wishes),
    offScript: false,
  };
}
