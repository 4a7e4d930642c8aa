import type { z } from 'zod';
import type { JournalEntry, Outcome, ToolCall } from './journal.js';

export interface Move {
  call: ToolCall;
  decider: 'playbook' | 'model';
  /** Null while the call is running. */
  outcome: Outcome | null;
}

/** One agent's part of a run, derived from the journal alone. */
export interface RunState {
  /** In the order asked for, whatever order parallel calls finished in. */
  moves: Move[];
  finished: boolean;
}

export function stateOf(entries: readonly JournalEntry[]): RunState {
  const moves = new Map<string, Move>();
  let finished = false;
  for (const entry of entries) {
    if (entry.kind === 'decision') {
      for (const call of entry.calls) moves.set(call.id, { call, decider: entry.decider, outcome: null });
      finished = entry.decider === 'playbook' && entry.calls.length === 0;
    } else {
      const move = moves.get(entry.callId);
      if (move) move.outcome = entry.outcome;
    }
  }
  return { moves: [...moves.values()], finished };
}

interface Readable<Output> {
  name: string;
  output: z.ZodType<Output>;
}

// State is derived afresh at every step; this parses each stored output once.
const parsed = new WeakMap<Outcome, unknown>();

/** Undefined unless the move is a call of this tool that succeeded. */
export function outputOf<Output>({ call, outcome }: Move, tool: Readable<Output>): Output | undefined {
  if (call.tool !== tool.name || !outcome?.ok) return undefined;
  if (!parsed.has(outcome)) parsed.set(outcome, tool.output.parse(outcome.output));
  return parsed.get(outcome) as Output;
}

export function lastOutput<Output>(state: RunState, tool: Readable<Output>): Output | undefined {
  const move = state.moves.findLast(({ call, outcome }) => call.tool === tool.name && outcome?.ok);
  return move && outputOf(move, tool);
}
