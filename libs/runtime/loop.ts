import { isDeepStrictEqual } from 'node:util';
import type { Agent, Wanted } from './agent.js';
import { callTool, RunStopped } from './call-tool.js';
import type { ToolCall } from './journal.js';
import { record } from './record.js';
import { guardsOf, type Run, type Turn } from './run.js';
import { stateOf, type RunState } from './state.js';

const TRIES_PER_CALL = 2;
/** Far above any real run: only a playbook that never ends reaches it. */
const MAX_CALLS = 400;

/** Runs an agent until its playbook has nothing left to do. */
export function runAgent<Context>(agent: Agent<Context>, context: Context, run: Run): Promise<RunState> {
  return takeTurn({ run, agent, context, scope: '', entries: [], signal: run.signal });
}

async function takeTurn(turn: Turn): Promise<RunState> {
  for (const guard of guardsOf(turn)) await guard.onStart?.(turn);
  for (;;) {
    const state = stateOf(turn.entries);
    if (state.finished) return state;
    const running = state.moves.filter(({ outcome }) => !outcome);
    if (running.length === 0) await decide(state, turn);
    else await allSettledOrThrow(running.map(({ call }) => answer(call, turn)));
  }
}

async function decide(state: RunState, turn: Turn): Promise<void> {
  const wanted = turn.agent.playbook(state, turn.context);
  refuseToSpin(wanted, state);
  const calls = wanted.map((each, index) => ({
    id: `${turn.scope}c${state.moves.length + index + 1}`,
    ...each,
  }));
  const { agent, scope } = turn;
  const decision = {
    kind: 'decision',
    agent: agent.name,
    scope,
    durationMs: 0,
    decider: 'playbook',
    calls,
  } as const;
  await record({ entries: [decision], events: [], writes: [] }, turn);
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

async function answer(call: ToolCall, turn: Turn): Promise<void> {
  const step = await callTool(call, turn, (signal) => async (agent, context) => {
    try {
      return await takeTurn({ run: turn.run, agent, context, scope: call.id, entries: [], signal });
    } catch (cause) {
      throw new RunStopped(cause instanceof Error ? cause.message : String(cause), { cause });
    }
  });
  await record(step, turn);
}

/** Unlike `Promise.all`, leaves no call running behind a failure. */
async function allSettledOrThrow(work: Promise<void>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
