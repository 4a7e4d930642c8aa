import { z } from 'zod';
import { actionSchema } from './actions.js';
import { eventEnvelopeSchema, type EventEnvelope } from './events.js';
import type { Problem } from './http.js';

export const MAX_MESSAGE_CHARACTERS = 4000;

export const conversationSchema = z.object({
  id: z.string(),
  /** The start of the first message; null before it. */
  title: z.string().nullable(),
  updatedAt: z.iso.datetime({ offset: true }),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const newMessageSchema = z.object({
  clientMessageId: z.string().min(1).max(100),
  text: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS),
  action: actionSchema.optional(),
});
export type NewMessage = z.infer<typeof newMessageSchema>;

/** The events that answer the message carry this `runId`. */
export const acceptedMessageSchema = z.object({ runId: z.string() });

export const eventsQuerySchema = z.object({
  after: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(1000).default(1000),
});

export const recapQuerySchema = z.object({
  /** How many of the latest messages to leave out of the recap, at least. */
  messages: z.coerce.number().int().min(1).max(100).default(20),
  /** An earlier recap's `after`, to go further back. Left out: the end of the conversation. */
  until: z.coerce.number().int().min(0).optional(),
});
export type RecapQuery = z.infer<typeof recapQuerySchema>;

/** Stands in for the start of a long conversation. */
export const recapSchema = z.object({
  /** Read the events after this number. It never parts a message from its answer, and is 0 at the start. */
  after: z.int().min(0),
  /** Those up to `after` that still hold: the last brief and plan, and the last news of each order and booking. */
  items: z.array(eventEnvelopeSchema),
});
export type Recap = z.infer<typeof recapSchema>;

export const subscriptionSchema = z.object({
  conversationId: z.string().max(100),
  after: z.int().min(0).default(0),
});
export type Subscription = z.infer<typeof subscriptionSchema>;
export type SubscriptionAnswer = { ok: true } | { ok: false; problem: Problem };

/** socket.io, signed in by the cookie or by `auth: {token}`. */
export interface ClientEvents {
  /** Sends every event after `after`, in order and once each, and then each new one. */
  subscribe: (subscription: Subscription, answer: (answer: SubscriptionAnswer) => void) => void;
  unsubscribe: (subscription: { conversationId: string }) => void;
}

export interface ServerEvents {
  event: (event: EventEnvelope & { conversationId: string }) => void;
}
