import { z } from 'zod';
import type { Skill } from '../agent.js';
import type { Guard } from '../run.js';
import { lastOutput, stateOf } from '../state.js';
import type { Tool } from '../tool.js';

const LOADED = { name: 'load_skill', output: z.object({ loaded: z.string() }) };

/** Lets the model ask for a skill. The text is pinned by the hook, not returned, so compression cannot lose it. */
export function loadSkillTool<Context>(
  offered: Skill[],
): Tool<Context, { name: string }, { loaded: string }> {
  return {
    ...LOADED,
    description: 'Loads the instructions of a skill, in place of the one that you loaded before.',
    input: z.object({ name: z.enum(offered.map(({ name }) => name)) }),
    run: ({ name }) => ({ loaded: name }),
  };
}

/** Pins the skill of the step at hand and the one last asked for. The others are folded to one line each. */
export const skills: Guard = {
  name: 'skills',
  role: 'guard',
  beforeModel(prompt, turn) {
    const { mind } = turn.agent;
    if (!mind || prompt.answer) return prompt;
    const state = stateOf(turn);
    const inUse = [mind.step(state, turn.context).skill, lastOutput(state, LOADED)?.loaded];
    const pinned = mind.skills.map(({ name, summary, text }) =>
      inUse.includes(name) ? `Skill ${name}:\n${text}` : `Skill ${name} (not loaded): ${summary}`,
    );
    return { ...prompt, pinned };
  },
};
