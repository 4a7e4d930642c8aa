import { z } from 'zod';
import type { ConfirmationKind } from '#confirmations';
import { bookingWishSchema } from '#contracts';
import type { WorkKind } from '#platform';
import { laterSchema, quoteSchema, type Quote } from './quoting/quote.js';

export const PURCHASE: ConfirmationKind<Quote> = { name: 'purchase', payload: quoteSchema };

export const REPLACEMENT: ConfirmationKind<Quote & { purchaseId: string }> = {
  name: 'replacement',
  payload: quoteSchema.extend({ purchaseId: z.string() }),
};

export const CARRY_ON: WorkKind<{ purchaseId: string }> = {
  name: 'carry-on-purchase',
  payload: z.object({ purchaseId: z.string() }),
};

export const AWAIT_APPROVAL: WorkKind<{ purchaseId: string; requestId: string }> = {
  name: 'await-approval-of-purchase',
  payload: z.object({ purchaseId: z.string(), requestId: z.string() }),
};

const awaitedTrainSchema = laterSchema.pick({ item: true }).extend({
  buyerId: z.string(),
  conversationId: z.string(),
  purchaseId: z.string().nullable(),
  tripId: z.string(),
  /** Null when no train was listed to choose from. The item then has no number. */
  wish: bookingWishSchema.nullable(),
  travellerIds: z.array(z.string()),
});
export type AwaitedTrain = z.infer<typeof awaitedTrainSchema>;

export const PROMPT_WHEN_ON_SALE: WorkKind<AwaitedTrain> = {
  name: 'prompt-when-on-sale',
  payload: awaitedTrainSchema,
};
