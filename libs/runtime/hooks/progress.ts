import { isDeepStrictEqual } from 'node:util';
import type { Observer } from '../run.js';
import { stateOf } from '../state.js';

/** Adds the agent's progress event to each step that changes it. */
export const progress: Observer = {
  name: 'progress',
  role: 'observer',
  onStep(step, { agent, context, entries }) {
    if (!agent.progress) return;
    const before = entries.length > 0 ? agent.progress(stateOf(entries), context) : null;
    const after = agent.progress(stateOf([...entries, ...step.entries]), context);
    // First, so that the steps are shown finished before the plan that the same step presents.
    if (after && !isDeepStrictEqual(before, after)) step.events.unshift(after);
  },
};
