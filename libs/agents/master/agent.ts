import { z } from 'zod';
import {
  call,
  HIDDEN_NUMBER,
  lastOutput,
  outputOf,
  Refusal,
  type Agent,
  type RunState,
  type Wanted,
} from '#runtime';
import { tool, type Errand } from '../errand.js';
import { consultModel } from './consult-model.js';
import { introduce } from './introduce.js';
import { pointToForm } from './point-to-form.js';
import { agentFor, route } from './route.js';
import { SPECIALISTS } from './specialists.js';

/** The errand as the model read it, where it was asked. */
function asRead(state: RunState, errand: Errand): Errand {
  const { text = errand.text, wishes = [], offScript = false } = lastOutput(state, consultModel) ?? {};
  return { ...errand, text, wishes, offScript };
}

/** A model may find an agent where the rules found none, but cannot wave a message away from one. */
function mainAgent(state: RunState): string | null {
  const intent = lastOutput(state, consultModel)?.intent ?? 'other';
  return agentFor(intent) ?? lastOutput(state, route)?.agent ?? null;
}

const handOver = tool({
  name: 'hand_over',
  description: 'Lets an agent answer, and makes it the active one.',
  input: z.object({ agent: z.string() }),
  output: z.object({ agent: z.string() }),
  untimed: true,
  async run({ agent }, { context, state, delegate, write }) {
    const specialist = SPECIALISTS.find((each) => each.agent.name === agent);
    if (!specialist) throw new Refusal(`There is no agent named ${agent}.`);
    // A restatement is for the main agent. One that joins in reads the person's own words.
    await delegate(specialist.agent, agent === mainAgent(state) ? asRead(state, context) : context);
    write(() => context.desk.conversation.setActiveAgent(agent));
    return { agent };
  },
});

/** A confident match of the rules skips the model. */
function routingCalls(state: RunState): Wanted[] {
  const routed = lastOutput(state, route);
  if (!routed) return [call(route, {})];
  const unsure = !routed.confident && state.modelReady && lastOutput(state, consultModel) === undefined;
  return unsure ? [call(consultModel, {})] : [];
}

export const masterAgent: Agent<Errand> = {
  name: 'master',
  tier: 'fast',
  tools: [route, consultModel, handOver, introduce, pointToForm],
  playbook(state, errand) {
    const typedNumber = errand.said.includes(HIDDEN_NUMBER);
    if (typedNumber && lastOutput(state, pointToForm) === undefined) return [call(pointToForm, {})];
    const routing = routingCalls(state);
    if (routing.length > 0) return routing;
    const main = mainAgent(state);
    const joining = SPECIALISTS.filter((each) => each.agent.name !== main && each.joinsIn?.(errand));
    const agents = [...joining.map(({ agent }) => agent.name), ...(main ? [main] : [])];
    if (agents.length === 0)
      return typedNumber || lastOutput(state, introduce) !== undefined ? [] : [call(introduce, {})];
    const answered = state.moves.map((move) => outputOf(move, handOver)?.agent);
    const agent = agents.find((name) => !answered.includes(name));
    return agent ? [call(handOver, { agent })] : [];
  },
};
