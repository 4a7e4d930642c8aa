import { z } from 'zod';
import type { ConversationEvent } from '#contracts';
import type { Language, Words } from '#travel';
import {
  cardResult,
  cardResultSchema,
  offersResult,
  offersResultSchema,
  planResult,
  planResultSchema,
  tripResult,
  tripResultSchema,
} from './results.js';

const TO_CONFIRM: Words = {
  zh: '尚未下单。须由本人打开链接，登录后确认：',
  en: 'Nothing has been done yet. The person must open this link and confirm, signed in:',
};
const TO_SETTLE: Words = {
  zh: '草稿尚未提交，可在这里查看：',
  en: 'The draft is not submitted yet. It can be read here:',
};

export const answerSchema = z.object({
  conversationId: z.string().describe('Pass it on to follow up'),
  runId: z.string(),
  status: z.enum(['done', 'working', 'failed', 'stopped']).describe('While it is working, call get_answer'),
  reply: z.string(),
  choices: z.array(z.string()).describe('Messages that would answer the reply'),
  url: z.string().describe('The conversation in the portal, where the person confirms'),
  plan: planResultSchema.optional(),
  offers: offersResultSchema.optional(),
  trips: z.array(tripResultSchema).optional(),
  confirmation: cardResultSchema.optional().describe('Waits for the person, at url. No tool can confirm it.'),
  needs: z.string().optional().describe('What stands in the way of a booking, such as request or document'),
});
export type Answer = z.infer<typeof answerSchema>;

/** Folds a run's events into one result. */
export function answerOf(
  ids: Pick<Answer, 'conversationId' | 'runId'>,
  events: ConversationEvent[],
  language: Language,
  origin: string,
): Answer {
  const url = `${origin}/conversations/${ids.conversationId}`;
  const answer: Answer = { ...ids, status: 'working', reply: '', choices: [], url };
  const say = (text: string | undefined, choices: string[] = []): void => {
    if (text) answer.reply += answer.reply ? `\n${text}` : text;
    if (choices.length > 0) answer.choices = choices;
  };
  for (const { type, data } of events) {
    if (type === 'agent.replied') say(data.text, data.choices);
    else if (type === 'plan.presented') {
      answer.plan = planResult(data, language);
      say(data.question, data.choices ?? data.relaxations.flatMap(({ reply }) => reply?.[language] ?? []));
    } else if (type === 'offers.listed') answer.offers = offersResult(data, language);
    else if (type === 'trips.listed')
      answer.trips = data.items.map((trip) => tripResult(trip, language, origin));
    else if (type === 'confirmation.requested') {
      answer.confirmation = cardResult(data, language);
      say(`${TO_CONFIRM[language]} ${url}`);
    } else if (type === 'booking.blocked') answer.needs = data.needs;
    else if (type === 'draft.shown') say(`${TO_SETTLE[language]} ${url}`);
    else if (type === 'draft.settled') say(data.text[language]);
    else if (type === 'run.finished') {
      answer.status = data.outcome;
      say(data.error?.[language]);
    }
  }
  return answer;
}
