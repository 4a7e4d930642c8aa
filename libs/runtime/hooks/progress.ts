import { isDeepStrictEqual } from 'node:util';
import type { Observer } from '../run.js';
import { entriesOf, stateOf } from '../state.js';

/** Adds the agent's progress event to each step that changes it. */
export const progress: Observer = {
  name: 'progress',
  role: 'observer',
  onStep(step, turn) {
    const { agent, context, journal } = turn;
    if (!agent.progress) return;
    const before = entriesOf(turn).length > 0 ? agent.progress(stateOf(turn), context) : null;
    const after = agent.progress(stateOf({ ...turn, journal: [...journal, ...step.entries] }), context);
    // First, so that the steps are shown finished before the plan that the same step presents.
    if (after && !isDeepStrictEqual(before, after)) step.events.unshift(after);
  },
};
