import type { Guard } from '../run.js';

/** Reasoning tokens for a whole run. */
const BUDGET = 2048;
/** With less than this a model only starts a thought and is cut off. */
const LEAST = 256;

/** Turns deep thinking on for judgement, while the run's budget lasts. */
export const thinking: Guard = {
  name: 'thinking',
  role: 'guard',
  beforeModel(prompt, { journal }) {
    const spent = journal
      .flatMap(({ modelCalls = [] }) => modelCalls)
      .reduce((sum, { usage }) => sum + usage.reasoning, 0);
    const left = BUDGET - spent;
    return { ...prompt, thinkingBudget: prompt.phase === 'judgement' && left >= LEAST ? left : 0 };
  },
};
