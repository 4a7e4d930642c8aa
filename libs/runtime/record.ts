import type { Step } from './journal.js';
import type { Run, Turn } from './run.js';

const lastCommit = new WeakMap<Run, Promise<void>>();

async function passThroughHooks(step: Step, turn: Turn): Promise<void> {
  turn.signal.throwIfAborted();
  for (const hook of turn.run.hooks) {
    try {
      await hook.onStep?.(step, turn);
    } catch (error) {
      if (hook.role === 'guard') throw error;
      turn.run.log.warn({ traceId: turn.run.id, hook: hook.name, err: error }, 'An observer failed');
    }
  }
  turn.journal.push(...step.entries);
}

/** Parallel calls finish in any order; their steps commit one at a time, each seeing those before it. */
export function record(step: Step, turn: Turn): Promise<void> {
  const commit = (): Promise<void> => passThroughHooks(step, turn);
  const committed = (lastCommit.get(turn.run) ?? Promise.resolve()).then(commit, commit);
  lastCommit.set(turn.run, committed);
  return committed;
}
