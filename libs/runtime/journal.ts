import { z } from 'zod';
import { faultSchema, usageSchema } from './model/model.js';

/** Stored beside every entry. Raise it, and keep reading the old form, when an entry's meaning changes. */
export const JOURNAL_VERSION = 1;

const toolCallSchema = z.object({ id: z.string(), tool: z.string(), input: z.unknown() });
export type ToolCall = z.infer<typeof toolCallSchema>;

const outcomeSchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), output: z.unknown() }),
  z.object({ ok: z.literal(false), error: z.string() }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const modelCallSchema = z.object({
  model: z.string(),
  usage: usageSchema,
  durationMs: z.number(),
  failure: z.object({ fault: faultSchema, message: z.string() }).nullable(),
});
export type ModelCall = z.infer<typeof modelCallSchema>;

/** What a provider charges for. Cached tokens are a part of the input. */
export function tokensOf(calls: Pick<ModelCall, 'usage'>[] = []): number {
  return calls.reduce((sum, { usage }) => sum + usage.input + usage.output + usage.reasoning, 0);
}

const entryFields = {
  agent: z.string(),
  /** Empty for the run's first agent; for a sub-agent, the id of the call that started it. */
  scope: z.string(),
  durationMs: z.number(),
  /** The model calls that this step made. */
  modelCalls: z.array(modelCallSchema).optional(),
};

export const journalEntrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('decision'),
    ...entryFields,
    decider: z.enum(['playbook', 'model']),
    /** None from the model hands back to the playbook; none from the playbook ends the agent's turn. */
    calls: z.array(toolCallSchema),
    /** The model's words as it wrote them, its reasoning, and what the fact check let through. */
    speech: z.object({ text: z.string(), reasoning: z.string(), checked: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('result'), ...entryFields, callId: z.string(), outcome: outcomeSchema }),
]);
export type JournalEntry = z.infer<typeof journalEntrySchema>;

export interface RunEvent {
  type: string;
  data: unknown;
}

/** A change to the application's records, held back until its step commits. */
export type Write = () => Promise<void>;

export interface Step {
  entries: JournalEntry[];
  events: RunEvent[];
  writes: Write[];
}

/** One run's durable record. */
export interface RunStore {
  /** What earlier attempts at this run committed, oldest first. */
  read(): Promise<JournalEntry[]>;
  /** Runs the writes and appends the entries and events, all or nothing. Throws when the run has lost its lease. */
  commit(step: Step): Promise<void>;
}
