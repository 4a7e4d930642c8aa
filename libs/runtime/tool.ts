import type { z } from 'zod';
import type { Agent } from './agent.js';
import type { RunEvent, Write } from './journal.js';
import type { Prompt } from './prompt.js';
import type { RunState } from './state.js';

export interface Cache {
  get(key: string): Promise<string | null>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
}

/** One question for the model, answered in JSON. */
export interface Question<Answer> {
  name: string;
  prompt: string;
  schema: z.ZodType<Answer>;
  situation: unknown;
  task?: string;
  phase?: Prompt['phase'];
}

/** What a tool holds for the length of one call. */
export interface ToolUse<Context> {
  callId: string;
  context: Context;
  state: RunState;
  signal: AbortSignal;
  /** Its keys are the caller's own. */
  cache: Cache;
  /** Computes a value once per attempt at the run. It is lost in a crash, so derive it from stored facts. */
  once: <T>(key: string, compute: () => Promise<T>) => Promise<T>;
  /** Events and writes commit with the call's result, or not at all. */
  emit: (event: RunEvent) => void;
  write: (write: Write) => void;
  /** Null when there is no model or it fails. Ask once per call, so that a crash repeats no finished answer. */
  ask: <Answer>(question: Question<Answer>) => Promise<Answer | null>;
  /** Runs a sub-agent, which sees only the context given here and journals under this call. */
  delegate: <Inner>(agent: Agent<Inner>, context: Inner) => Promise<RunState>;
}

export interface Tool<Context, Input = unknown, Output = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** Reads the output back from the journal's JSON. */
  output: z.ZodType<Output>;
  run(input: Input, use: ToolUse<Context>): Promise<Output> | Output;
  /** What the model sees of the output, when that is less than all of it. */
  show?(output: Output, context: Context): unknown;
  /** Hidden from the model, and refused if it calls it anyway. */
  playbookOnly?: boolean;
  /** It only waits for the model or a sub-agent, which have time limits of their own. */
  untimed?: boolean;
  /** In place of the breaker's own limit. */
  timeoutMs?: number;
  /** For a tool that depends on an outside service, which the breaker then watches. */
  remote?: {
    failed(output: Output, context: Context): boolean;
    /** Its output when it timed out or was not called. */
    unavailable(input: Input, context: Context): Output;
  };
}

/** `const tool = toolFor<Context>()`, then `tool({…})` infers its input and output from the schemas. */
export function toolFor<Context>(): <I, O>(tool: Tool<Context, I, O>) => Tool<Context, I, O> {
  return (tool) => tool;
}

/** A tool or a guard declines a call. The decider reads the message and may try something else. */
export class Refusal extends Error {}
