import { isDeepStrictEqual } from 'node:util';
import type { Mind } from './agent.js';
import { blankPrompt, callModel } from './call-model.js';
import type { JournalEntry } from './journal.js';
import type { Model } from './model/model.js';
import type { Prompt, Round } from './prompt.js';
import type { Turn } from './run.js';
import { entriesOf, outputOf, type Move, type RunState } from './state.js';

const MAX_ITERATIONS = 15;
const MAX_PARALLEL_CALLS = 16;
/** The same calls this many times running is a loop. */
const REPEATS = 3;

type Decided = Extract<JournalEntry, { kind: 'decision' }>;

function decisionsOf(turn: Turn): Decided[] {
  return entriesOf(turn).filter(
    (entry): entry is Decided => entry.kind === 'decision' && entry.decider === 'model',
  );
}

function shown(move: Move | undefined, turn: Turn): unknown {
  if (!move?.outcome) return null;
  if (!move.outcome.ok) return { error: move.outcome.error };
  const tool = turn.agent.tools.find(({ name }) => name === move.call.tool);
  return tool?.show ? tool.show(outputOf(move, tool), turn.context) : move.outcome.output;
}

function roundsOf(state: RunState, turn: Turn): Round[] {
  const moves = new Map(state.moves.map((move) => [move.call.id, move]));
  return decisionsOf(turn).map(({ speech, calls }) => ({
    text: speech?.text ?? '',
    reasoning: speech?.reasoning ?? '',
    calls: calls.map((call) => ({ ...call, result: shown(moves.get(call.id), turn) })),
  }));
}

async function promptOf(mind: Mind<unknown>, state: RunState, turn: Turn): Promise<Prompt> {
  return {
    ...blankPrompt(turn, mind.prompt),
    situation: mind.situation(state, turn.context),
    history: await turn.run.history(),
    task: mind.task(turn.context),
    rounds: roundsOf(state, turn),
    tools: turn.agent.tools
      .filter(({ playbookOnly }) => !playbookOnly)
      .map(({ name, description, input }) => ({ name, description, schema: input })),
    phase: mind.step(state, turn.context).phase,
  };
}

function runaway(calls: { tool: string; input: unknown }[], earlier: Decided[]): string | null {
  if (calls.length === 0) return null;
  if (calls.length > MAX_PARALLEL_CALLS) return `It asked for over ${MAX_PARALLEL_CALLS} calls at once.`;
  const bare = ({ calls: made }: Decided): unknown => made.map(({ tool, input }) => ({ tool, input }));
  const repeats = earlier.slice(1 - REPEATS).filter((decision) => isDeepStrictEqual(bare(decision), calls));
  if (repeats.length === REPEATS - 1) return `It made the same calls ${REPEATS} times running.`;
  return earlier.length + 1 >= MAX_ITERATIONS
    ? `It had not finished after ${MAX_ITERATIONS} iterations.`
    : null;
}

/** One iteration of the ReAct loop. The ids of the calls are ours, since providers' may repeat or be missing. */
export async function modelDecides(
  model: Model,
  mind: Mind<unknown>,
  state: RunState,
  turn: Turn,
): Promise<
  Pick<Decided, 'speech' | 'modelCalls' | 'durationMs'> & { wanted: { tool: string; input: unknown }[] }
> {
  const { reply, record } = await callModel(model, await promptOf(mind, state, turn), turn);
  const { durationMs } = record;
  if (!reply) return { wanted: [], modelCalls: [record], durationMs };
  const message = runaway(reply.calls, decisionsOf(turn));
  // Its last calls are closed unmade, so that nothing is left waiting for a result.
  if (message)
    return { wanted: [], modelCalls: [{ ...record, failure: { fault: 'looping', message } }], durationMs };
  const { text, reasoning, checked } = reply;
  return { wanted: reply.calls, speech: { text, reasoning, checked }, modelCalls: [record], durationMs };
}
