import type { Agent } from './agent.js';
import type { JournalEntry, Outcome, RunStore, Step, ToolCall } from './journal.js';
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
  store: RunStore;
  cache: Cache;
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
  /** What this turn has committed. */
  entries: JournalEntry[];
  /** Aborts with the run, or with the call that started this sub-agent. */
  signal: AbortSignal;
}

export type NextTool = (use: ToolUse<unknown>) => Promise<Outcome>;

/** A guard may change or veto what passes through it. If it throws anything but a `Refusal`, the run stops. */
export interface Guard {
  name: string;
  role: 'guard';
  onStart?(turn: Turn): Promise<void> | void;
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
