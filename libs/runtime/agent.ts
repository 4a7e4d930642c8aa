import type { z } from 'zod';
import type { RunEvent } from './journal.js';
import type { Tier } from './model/model.js';
import type { Prompt } from './prompt.js';
import type { RunState } from './state.js';
import type { Tool } from './tool.js';

export interface Wanted {
  tool: string;
  input: unknown;
}

/** The calls to make next, in parallel (none ends the agent's turn), or a request that the model decide. */
export type Decision = Wanted[] | { askModel: true; otherwise: Wanted[] };

export interface Skill {
  name: string;
  summary: string;
  text: string;
}

/** What an agent needs for the model to drive its tools. */
export interface Mind<Context> {
  prompt: string;
  skills: Skill[];
  /** Tools that build on one another's results. Asked for together, they run in the order asked. */
  dependent?: string[];
  /** Words that say something was done, which code alone may say. */
  claims: RegExp;
  /** The person's message. */
  task(context: Context): string;
  /** What the steps so far have established, whoever took them. */
  situation(state: RunState, context: Context): unknown;
  /** The step that comes next: the skill it needs and whether it is worth deep thought. */
  step(state: RunState, context: Context): { skill: string | null; phase: Prompt['phase'] };
  /** The event that shows prose while it is still being written. */
  drafting(text: string): RunEvent;
}

export interface Agent<Context> {
  name: string;
  /** The model that it gets by default. */
  tier?: Tier;
  tools: Tool<Context>[];
  /** Pure. It chooses from the results that exist, so it can take over at any point. */
  playbook(state: RunState, context: Context): Decision;
  /** Without one, the playbook always decides, though a tool may still put a question to the model. */
  mind?: Mind<Context>;
  /** Pure. The event that shows a person where the agent stands. */
  progress?(state: RunState, context: Context): RunEvent | null;
}

export function call<Input>(tool: { name: string; input: z.ZodType<Input> }, input: Input): Wanted {
  return { tool: tool.name, input };
}

/** `otherwise` is what happens once the model has answered, or if it cannot. */
export function askModel(otherwise: Wanted[]): Decision {
  return { askModel: true, otherwise };
}
