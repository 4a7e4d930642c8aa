import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Agent, Wanted } from './agent.js';
import { callTool } from './call-tool.js';
import type { JournalEntry, ToolCall } from './journal.js';
import { modelDecides } from './model-decides.js';
import { record } from './record.js';
import { guardsOf, RunStopped, type Run, type Turn } from './run.js';
import { stateOf, type Move, type RunState } from './state.js';

const TRIES_PER_CALL = 2;
/** Far above any real run: only a playbook that never ends reaches it. */
const MAX_CALLS = 400;

/** Runs an agent until its playbook has nothing left to do. */
export function runAgent<Context>(agent: Agent<Context>, context: Context, run: Run): Promise<RunState> {
  return takeTurn({ run, agent, context, scope: '', journal: [], signal: run.signal });
}

async function takeTurn(turn: Turn): Promise<RunState> {
  // Each parallel call listens to it, and Node warns of a leak from the eleventh.
  setMaxListeners(MAX_CALLS, turn.signal);
  for (const guard of guardsOf(turn)) await guard.onStart?.(turn);
  for (;;) {
    const state = stateOf(turn);
    if (state.finished) return state;
    const running = state.moves.filter(({ outcome }) => !outcome);
    if (running.length === 0)
      await record({ entries: [await decide(state, turn)], events: [], writes: [] }, turn);
    else await allSettledOrThrow(readyOf(running, turn).map((move) => answer(move, turn)));
  }
}

/** A model may ask at once for steps that must follow one another. One tool's different calls still run together. */
function readyOf(waiting: Move[], { agent }: Turn): Move[] {
  const isStep = ({ call, decider }: Move): boolean =>
    decider === 'model' && (agent.mind?.dependent?.includes(call.tool) ?? false);
  const mustFollow = (move: Move, earlier: Move): boolean =>
    (isStep(move) || isStep(earlier)) &&
    (move.call.tool !== earlier.call.tool || isDeepStrictEqual(move.call.input, earlier.call.input));
  return waiting.filter(
    (move, place) => !waiting.slice(0, place).some((earlier) => mustFollow(move, earlier)),
  );
}

async function decide(state: RunState, turn: Turn): Promise<JournalEntry> {
  const { run, agent, scope } = turn;
  const numbered = (wanted: Wanted[]): ToolCall[] =>
    wanted.map((each, index) => ({ id: `${scope}c${state.moves.length + index + 1}`, ...each }));
  const about = { kind: 'decision', agent: agent.name, scope } as const;

  const decision = agent.playbook(state, turn.context);
  const scripted = 'askModel' in decision ? decision.otherwise : decision;
  const wantsModel = 'askModel' in decision || (!run.playbooks && scripted.length > 0);
  if (wantsModel && run.model && agent.mind && state.modelReady && state.modelAnswer === null) {
    const { wanted, ...said } = await modelDecides(run.model, agent.mind, state, turn);
    return { ...about, decider: 'model', calls: numbered(wanted), ...said };
  }
  refuseToSpin(scripted, state);
  return { ...about, decider: 'playbook', calls: numbered(scripted), durationMs: 0 };
}

function refuseToSpin(wanted: Wanted[], { moves }: RunState): void {
  if (moves.length > MAX_CALLS) throw new RunStopped(`The playbook made over ${MAX_CALLS} calls.`);
  for (const { tool, input } of wanted) {
    const errors = moves.flatMap(({ call, decider, outcome }) => {
      const same = decider === 'playbook' && call.tool === tool && isDeepStrictEqual(call.input, input);
      return same && outcome?.ok === false ? [outcome.error] : [];
    });
    if (errors.length >= TRIES_PER_CALL)
      throw new RunStopped(`${tool} keeps failing: ${errors.at(-1) ?? ''}`);
  }
}

async function answer(move: Move, turn: Turn): Promise<void> {
  const step = await callTool(move, turn, (signal) => async (agent, context) => {
    try {
      return await takeTurn({ ...turn, agent, context, scope: move.call.id, signal });
    } catch (cause) {
      throw RunStopped.because(cause);
    }
  });
  await record(step, turn);
}

/** Unlike `Promise.all`, leaves no call running behind a failure. */
async function allSettledOrThrow(work: Promise<void>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
