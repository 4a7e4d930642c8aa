import type { Agent } from './agent.js';
import type { JournalEntry, Outcome, RunStore, Step, ToolCall } from './journal.js';
import type { Listener, Model, ModelReply } from './model/model.js';
import type { Exchange, Prompt } from './prompt.js';
import type { Cache, ToolUse } from './tool.js';

export interface Log {
  debug(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

/** One attempt at answering one message. */
export interface Run {
  /** Also the trace id. */
  id: string;
  /** The signed-in person, from the server. */
  caller: string;
  /** When the message arrived, in ISO 8601 with the caller's offset. */
  now: string;
  store: RunStore;
  /** Shared by all workers. */
  cache: Cache;
  model: Model | null;
  /** False lets the model drive every agent that has a mind. The playbook still finishes what it leaves. */
  playbooks: boolean;
  /** The conversation before this message, oldest first. */
  history: () => Promise<Exchange[]>;
  hooks: readonly Hook[];
  signal: AbortSignal;
  log: Log;
}

/** One agent's turn within a run. */
export interface Turn<Context = unknown> {
  run: Run;
  agent: Agent<Context>;
  context: Context;
  scope: string;
  /** What the run has committed, for all its agents. */
  journal: JournalEntry[];
  /** Aborts with the run, or with the call that started this sub-agent. */
  signal: AbortSignal;
}

export type NextTool = (use: ToolUse<unknown>) => Promise<Outcome>;

/** `checked` is the prose that may be shown; empty unless a guard vouches for it. */
export type CheckedReply = ModelReply & { checked: string };
export type NextModel = (prompt: Prompt, listener: Listener) => Promise<CheckedReply>;

/** A guard may change or veto what passes through it. If it throws anything but a `Refusal`, the run stops. */
export interface Guard {
  name: string;
  role: 'guard';
  onStart?(turn: Turn): Promise<void> | void;
  beforeModel?(prompt: Prompt, turn: Turn): Prompt;
  aroundModel?(prompt: Prompt, listener: Listener, next: NextModel, turn: Turn): Promise<CheckedReply>;
  aroundTool?(call: ToolCall, use: ToolUse<unknown>, next: NextTool, turn: Turn): Promise<Outcome>;
  onStep?(step: Step, turn: Turn): Promise<void> | void;
}

/** An observer may add events to a step. If it throws, that is logged and the run goes on. */
export interface Observer {
  name: string;
  role: 'observer';
  onStep(step: Step, turn: Turn): Promise<void> | void;
}

export type Hook = Guard | Observer;

export function guardsOf({ run }: Turn): Guard[] {
  return run.hooks.filter((hook) => hook.role === 'guard');
}

/** A guard failed or the playbook is stuck. It passes through the tool of a sub-agent and ends the whole run. */
export class RunStopped extends Error {
  static because(cause: unknown): RunStopped {
    return new RunStopped(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
