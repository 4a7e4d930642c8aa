import { z } from 'zod';
import { instantSchema } from '#travel';
import { newMessageSchema } from './conversations.js';
import { eventDataSchemas } from './events.js';

/** Without `clientMessageId`, every unanswered message of the conversation is stopped. */
export const stopRequestSchema = newMessageSchema.pick({ clientMessageId: true }).partial();
export type StopRequest = z.infer<typeof stopRequestSchema>;

/** The runs that this request ended; none when they had already finished. */
export const stoppedRunsSchema = z.object({ runIds: z.array(z.string()) });

export const runSummarySchema = z.object({
  /** Also the trace id. */
  id: z.string(),
  person: z.object({ id: z.string(), name: z.string(), email: z.string() }),
  /** The message, masked. */
  text: z.string(),
  receivedAt: instantSchema,
  status: z.enum(['waiting', 'running', ...eventDataSchemas['run.finished'].shape.outcome.options]),
  /** In the order of their first steps. */
  agents: z.array(z.string()),
  /** From start to finish, with any wait after a crash; null until it has finished. */
  durationMs: z.number().nullable(),
  /** Input, output and reasoning together. */
  tokens: z.int(),
  modelFaults: z.array(z.string()),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

const modelCallSchema = z.object({
  model: z.string(),
  /** Tokens. `output` leaves reasoning out; `cached` is a part of `input`. */
  usage: z.object({ input: z.int(), output: z.int(), reasoning: z.int(), cached: z.int() }),
  durationMs: z.number(),
  failure: z.object({ fault: z.string(), message: z.string() }).nullable(),
});

/** A call of a tool, or a turn in which the model chose what to do. All its text is masked. */
const runStepSchema = z.object({
  id: z.string(),
  /** The step that started this step's agent; null for the run's first agent. */
  parentId: z.string().nullable(),
  agent: z.string(),
  decider: z.enum(['playbook', 'model']),
  /** Null for a turn of the model, whose `output` is what it said and which tools it chose. */
  tool: z.string().nullable(),
  status: z.enum(['ok', 'failed', 'unfinished']),
  /** After the start of the run. */
  startMs: z.number(),
  durationMs: z.number().nullable(),
  input: z.unknown(),
  output: z.unknown(),
  error: z.string().nullable(),
  modelCalls: z.array(modelCallSchema),
});
export type RunStep = z.infer<typeof runStepSchema>;

export const runTraceSchema = runSummarySchema.extend({ steps: z.array(runStepSchema) });
export type RunTrace = z.infer<typeof runTraceSchema>;
