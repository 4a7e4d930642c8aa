import { z } from 'zod';
import type { WorkKind } from '#platform';

/**
 * Only a conversation's oldest unanswered message has this work. It is added when a message arrives with none
 * before it, or when the one before it finishes; both hold the conversation's row lock, so exactly one does.
 */
export const ANSWER_MESSAGE: WorkKind<{ conversationId: string; runId: string }> = {
  name: 'conversation.answer',
  payload: z.object({ conversationId: z.string(), runId: z.string() }),
  heavy: true,
};
