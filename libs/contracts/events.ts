import { z } from 'zod';
import { planSchema, tripBriefSchema, wordsSchema } from '#travel';
import { approvalEventSchemas } from './approvals.js';
import { bookingEvents } from './confirmations.js';
import { disruptionEvents } from './disruptions.js';
import { destinationEvents } from './destinations.js';
import { paymentEvents } from './payments.js';
import { planningEvents } from './planning.js';
import { myTripsEvents } from './my-trips.js';

const notebookStepSchema = z.object({
  id: z.string(),
  title: wordsSchema,
  status: z.enum(['pending', 'running', 'done', 'skipped', 'failed']),
  /** What the step found, such as the number of offers. */
  detail: wordsSchema.nullable(),
});
export type NotebookStep = z.infer<typeof notebookStepSchema>;

/** `id` is null for a question, which is not kept as a plan of the trip. */
export const presentedPlanSchema = planSchema.extend({
  id: z.string().nullable(),
  tripId: z.string(),
  revision: z.int(),
});
export type PresentedPlan = z.infer<typeof presentedPlanSchema>;

/** The data of each event type. Types and fields are only ever added, so readers skip what they do not know. */
export const eventDataSchemas = {
  ...approvalEventSchemas,
  'message.received': z.object({ clientMessageId: z.string(), text: z.string() }),
  'run.started': z.object({ clientMessageId: z.string() }),
  /** The whole notebook, replacing the run's last one. */
  'notebook.updated': z.object({ steps: z.array(notebookStepSchema) }),
  'brief.updated': z.object({ tripId: z.string(), revision: z.int(), brief: tripBriefSchema }),
  /** A reply as far as it is written and checked. The run's next one, its reply or its end replaces it. */
  'agent.drafting': z.object({ text: z.string() }),
  /** Plain text in the language of the message, with replies to offer as buttons, and perhaps a page of the portal. */
  'agent.replied': z.object({
    text: z.string(),
    choices: z.array(z.string()),
    link: z.object({ path: z.string(), label: z.string() }).optional(),
  }),
  'plan.presented': presentedPlanSchema,
  ...planningEvents,
  ...myTripsEvents,
  ...bookingEvents,
  ...paymentEvents,
  ...destinationEvents,
  ...disruptionEvents,
  /** Once per message. `error` says why a run failed. */
  'run.finished': z.object({
    clientMessageId: z.string(),
    outcome: z.enum(['done', 'failed', 'stopped']),
    error: wordsSchema.nullable(),
  }),
};

export type EventType = keyof typeof eventDataSchemas;
export type EventData<T extends EventType> = z.infer<(typeof eventDataSchemas)[T]>;
export type NewEvent = { [T in EventType]: { type: T; data: EventData<T> } }[EventType];

/** An event as it travels. `runId` is null for what happens outside a run, such as a message's arrival. */
export const eventEnvelopeSchema = z.object({
  seq: z.int().positive(),
  type: z.string(),
  runId: z.string().nullable(),
  at: z.iso.datetime({ offset: true }),
  data: z.unknown(),
});
export type EventEnvelope = z.infer<typeof eventEnvelopeSchema>;
export type ConversationEvent = Omit<EventEnvelope, 'type' | 'data'> & NewEvent;

/** Null for a type that this release does not know. */
export function readEvent(envelope: EventEnvelope): ConversationEvent | null {
  if (!Object.hasOwn(eventDataSchemas, envelope.type)) return null;
  const data = eventDataSchemas[envelope.type as EventType].parse(envelope.data);
  return { ...envelope, data } as ConversationEvent;
}
