import { z } from 'zod';
import type { Intent } from '#language';
import { tool, type Errand } from '../errand.js';
import { understandByRules } from './clarity.js';
import { SPECIALISTS } from './specialists.js';

/** A null agent means that none is for this message. */
const routingSchema = z.object({ agent: z.string().nullable(), confident: z.boolean() });

export function agentFor(intent: Intent): string | null {
  return SPECIALISTS.find(({ intents }) => intents.includes(intent))?.agent.name ?? null;
}

async function routeByRules(errand: Errand): Promise<z.infer<typeof routingSchema>> {
  const { action, text, now, desk } = errand;
  if (action) {
    const owner = SPECIALISTS.find(({ actions }) => actions?.includes(action.type));
    return { agent: owner?.agent.name ?? null, confident: true };
  }
  for (const specialist of SPECIALISTS) {
    const claim = await specialist.claims?.(errand);
    if (claim) return { agent: specialist.agent.name, confident: claim === true };
  }
  const understood = understandByRules(text, now);
  const active = await desk.conversation.activeAgent();
  const kept = await SPECIALISTS.find(({ agent }) => agent.name === active)?.followsUp?.(errand, understood);
  if (kept === 'yes' || kept === 'maybe') return { agent: active, confident: kept === 'yes' };
  // A trip under way is still there after a question about policy or preferences.
  const planner = SPECIALISTS.find(({ intents, agent }) => intents.includes('plan') && agent.name !== active);
  // So is one that is not booked yet, for words such as 多待一天.
  const mayResume = understood.intent === 'other' || (understood.intent === 'book' && understood.confident);
  const resumed = mayResume && (await planner?.followsUp?.(errand, understood));
  const intent = resumed === 'yes' || resumed === 'maybe' ? 'plan' : understood.intent;
  return { agent: agentFor(intent), confident: understood.confident || resumed === 'yes' };
}

export const route = tool({
  name: 'route',
  description: 'Chooses, by rules, the agent that answers the message.',
  input: z.object({}),
  output: routingSchema,
  async run(_, { context, state }) {
    const routed = await routeByRules(context);
    if (routed.agent || context.action || !state.modelReady) return routed;
    return { ...routed, agent: SPECIALISTS.find((each) => each.takesTheRest?.(context))?.agent.name ?? null };
  },
});
