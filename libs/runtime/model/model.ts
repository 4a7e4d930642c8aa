import { z } from 'zod';

export type Tier = 'strong' | 'fast';

export type ChatMessage =
  | { role: 'system' | 'user'; text: string }
  | {
      role: 'assistant';
      text: string;
      reasoning: string;
      calls: { id: string; tool: string; input: unknown }[];
    }
  | { role: 'tool'; callId: string; text: string };

export interface Signature {
  name: string;
  description: string;
  schema: z.ZodType;
}

export interface ModelRequest {
  agent: string;
  /** Which model the agent gets unless a setting names its own. */
  tier: Tier;
  messages: ChatMessage[];
  tools: Signature[];
  /** Asks for one JSON value of this shape instead of prose. Never together with tools. */
  answer: Signature | null;
  /** Reasoning tokens allowed; 0 turns thinking off. */
  thinkingBudget: number;
}

/** Tokens. `output` leaves reasoning out; `cached` is the part of `input` that the provider had cached. */
export const usageSchema = z.object({ input: z.int(), output: z.int(), reasoning: z.int(), cached: z.int() });
export type Usage = z.infer<typeof usageSchema>;

export interface ModelReply {
  /** The model that answered, which may be the fallback. */
  model: string;
  text: string;
  reasoning: string;
  /** `input` is the raw text when it is not JSON; the tool's schema then refuses it. */
  calls: { tool: string; input: unknown }[];
  /** The parsed JSON when the request had an `answer`, not yet checked against its schema. */
  answer: unknown;
  usage: Usage;
}

export const faultSchema = z.enum([
  'refused',
  'rate_limited',
  'unavailable',
  'stalled',
  'garbled',
  'looping',
  'daily_limit',
]);
export type Fault = z.infer<typeof faultSchema>;

/** The model could not answer, after the client's own retries and its fallback. The message holds no key. */
export class ModelError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

export interface Listener {
  signal: AbortSignal;
  /** All the prose of the current attempt so far. After a retry it starts again from nothing. */
  onText?: (text: string) => void;
  /** For each attempt that the provider began and that gave no reply: its tokens, as reported or else estimated. */
  onWaste?: (spent: Pick<ModelReply, 'model' | 'usage'>) => void;
}

export interface Model {
  readonly name: string;
  /** Throws a `ModelError`, or the signal's reason once it aborts. */
  complete(request: ModelRequest, listener: Listener): Promise<ModelReply>;
}

// Every call of the model measures and then sends each tool's schema.
const jsonSchemas = new WeakMap<z.ZodType, Record<string, unknown>>();

export function jsonSchemaOf(schema: z.ZodType): Readonly<Record<string, unknown>> {
  const known = jsonSchemas.get(schema);
  if (known) return known;
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  jsonSchemas.set(schema, rest);
  return rest;
}
