import type { z } from 'zod';
import type { RunEvent } from './journal.js';
import type { RunState } from './state.js';
import type { Tool } from './tool.js';

export interface Wanted {
  tool: string;
  input: unknown;
}

/** The calls to make next, in parallel. None ends the agent's turn. */
export type Decision = Wanted[];

export interface Agent<Context> {
  name: string;
  tools: Tool<Context>[];
  /** Pure. It chooses from the results that exist, so it can take over at any point. */
  playbook(state: RunState, context: Context): Decision;
  /** Pure. The event that shows a person where the agent stands. */
  progress?(state: RunState, context: Context): RunEvent | null;
}

export function call<Input>(tool: { name: string; input: z.ZodType<Input> }, input: Input): Wanted {
  return { tool: tool.name, input };
}
