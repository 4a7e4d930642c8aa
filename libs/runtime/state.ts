import type { z } from 'zod';
import type { JournalEntry, Outcome, ToolCall } from './journal.js';
import type { Fault } from './model/model.js';
import type { Turn } from './run.js';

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
  /** A model is configured and has not failed in this run. */
  modelReady: boolean;
  /** How the model failed, in any agent of this run. It is not asked again. */
  modelFault: Fault | null;
  /** The model's closing words to the person, after the fact check; null until it has stopped calling tools. */
  modelAnswer: string | null;
}

export function entriesOf({ journal, scope }: Turn): JournalEntry[] {
  return journal.filter((entry) => entry.scope === scope);
}

export function stateOf(turn: Turn): RunState {
  const moves = new Map<string, Move>();
  let finished = false;
  let modelAnswer = null;
  for (const entry of entriesOf(turn)) {
    if (entry.kind === 'result') {
      const move = moves.get(entry.callId);
      if (move) move.outcome = entry.outcome;
    } else if (entry.calls.length > 0) {
      for (const call of entry.calls) moves.set(call.id, { call, decider: entry.decider, outcome: null });
    } else if (entry.decider === 'model') modelAnswer = entry.speech?.checked ?? '';
    else finished = true;
  }
  const failed = turn.journal.flatMap(({ modelCalls = [] }) => modelCalls).find(({ failure }) => failure);
  const modelFault = failed?.failure?.fault ?? null;
  const modelReady = turn.run.model !== null && !modelFault;
  return { moves: [...moves.values()], finished, modelReady, modelFault, modelAnswer };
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
