import { z } from 'zod';
import type { Words } from '#travel';
import { announce, reply, tool } from '../errand.js';
import { draftedSchema, draftFromLatest, DRAFTING_MS } from './draft-booking.js';

const ONLY_THE_CARD: Words = {
  zh: '对话里的话不算确认，也不会付款。请在卡片上确认。',
  en: 'Words in the chat confirm nothing and pay nothing. Please confirm on the card.',
};

export const bringBack = tool({
  name: 'bring_back_card',
  description: 'Shows again the cards that wait for an answer, or drafts one when none does.',
  input: z.object({}),
  output: draftedSchema,
  timeoutMs: DRAFTING_MS,
  async run(_, use) {
    const cards = await use.context.desk.booking.cardsInView();
    const last = cards.at(-1);
    if (last?.status === 'pending') {
      reply(use, ONLY_THE_CARD);
      for (const { status, text, ...card } of cards)
        announce(use, { type: 'confirmation.requested', data: card });
      return { confirmationId: last.id };
    }
    if (last && !last.wish) {
      reply(use, last.text);
      return { confirmationId: null };
    }
    return draftFromLatest(use, (planId) => (last?.wish?.planId === planId ? last.wish : { planId }));
  },
});
