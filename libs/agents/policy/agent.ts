import { z } from 'zod';
import { call, lastOutput } from '#runtime';
import { clauseSchema } from '#travel';
import { reply, tool, type Specialist } from '../errand.js';
import { answerOf } from './answer.js';
import { AGENT_NAME, isFollowUp, questionOf } from './question.js';

const quotePolicy = tool({
  name: 'quote_policy',
  description: 'Answers from the policy in force, for this person, city and date.',
  input: z.object({}),
  output: z.object({ clauses: z.array(clauseSchema) }),
  async run(_, use) {
    const { desk, action, said } = use.context;
    const { text, clauses } = answerOf(
      desk.policy,
      await questionOf(action ? { ...use.context, text: said } : use.context),
    );
    reply(use, text);
    return { clauses };
  },
});

/** It has no mind: every word of an answer is the policy's or code's. */
export const policySpecialist: Specialist = {
  agent: {
    name: AGENT_NAME,
    tools: [quotePolicy],
    playbook: (state) => (lastOutput(state, quotePolicy) ? [] : [call(quotePolicy, {})]),
  },
  intents: ['policy'],
  actions: ['ask_policy'],
  followsUp(errand, { intent }) {
    // A city or a day alone reads as the start of a plan.
    const open = intent === 'plan' || intent === 'other';
    return Promise.resolve(open && isFollowUp(errand.text, errand) ? 'yes' : 'no');
  },
};
