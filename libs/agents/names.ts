import { masterAgent } from './master/agent.js';
import { SPECIALISTS } from './master/specialists.js';
import { reviewAgent } from './review/agent.js';

/** The names that a setting may give a model to. */
export const AGENT_NAMES = [
  masterAgent.name,
  ...SPECIALISTS.map(({ agent }) => agent.name),
  reviewAgent.name,
];
