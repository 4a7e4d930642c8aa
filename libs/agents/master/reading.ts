import { z } from 'zod';
import { languageOf, reviseBrief, understand } from '#language';
import type { ToolUse } from '#runtime';
import type { Instant, TripBrief } from '#travel';
import { tripRow } from '../itinerary-plan/model/rows.js';
import { readPrompt } from '../prompts.js';
import { changesTrip, isFaithful } from './restatement.js';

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
  const asSaid = { intent: 'plan' as const, text: said, wishes: [], offScript: false };
  const { intent } = answer;
  if (intent === 'advice') {
    if (!current) return null;
    return changesTrip(said, current, now) ? asSaid : { ...asSaid, text: '', offScript: true };
  }
  const restated = answer.restated?.trim().slice(0, MOST.restatedCharacters);
  const text = restated && isFaithful({ restated, intent }, said, current, now) ? restated : null;
  // Where the rules are sure of the intent, only a restatement that they read otherwise can overrule them.
  const byRules = understand(said, now);
  const picked = answer.wishes.filter(
    (wish) => wish.trim() && wish.length <= MOST.wishCharacters && said.includes(wish),
  );
  const found = text ? reviseBrief(null, said, { now, baseCity: null }).brief.wishes : [];
  const missed = found.filter((wish) => !picked.some((each) => each.includes(wish) || wish.includes(each)));
  return {
    intent: byRules.confident && byRules.intent === 'plan' && !text ? 'plan' : intent,
    text: text ?? said,
    wishes: [...picked.slice(0, MOST.wishes), ...missed],
    offScript: false,
  };
}
