import { z } from 'zod';
import { reviseBrief, understand } from '#language';
import { call, lastOutput, type Agent } from '#runtime';
import type { Words } from '#travel';
import { announce, tool, type Errand } from '../errand.js';
import { itineraryPlanAgent } from '../itinerary-plan/agent.js';

const INTRODUCTION: Words = {
  zh: '我负责安排差旅：告诉我去哪里、哪天去、什么时候开会，我会查火车、航班和酒店，给出符合公司政策的方案。',
  en: 'I arrange business trips. Tell me where, when and what time you meet, and I will search trains, flights and hotels for plans that fit company policy.',
};
const EXAMPLES: Words[] = [
  { zh: '下周二去上海，周四回', en: 'Shanghai next Tuesday, back on Thursday' },
  { zh: '按我的出差申请安排', en: 'Plan my approved travel request' },
];

const route = tool({
  name: 'route',
  description: 'Chooses the agent that answers the message.',
  input: z.object({}),
  output: z.object({ agent: z.string().nullable() }),
  async run(_, { context: { text, now, desk } }) {
    const { intent } = understand(text, now);
    const trip = intent === 'other' ? await desk.trips.current() : null;
    const followsUp =
      trip && reviseBrief(trip.brief, text, { now, baseCity: desk.traveller.baseCity }).changed;
    return { agent: intent === 'plan' || followsUp ? itineraryPlanAgent.name : null };
  },
});

const handOver = tool({
  name: 'hand_over',
  description: 'Lets the chosen agent answer.',
  input: z.object({}),
  output: z.null(),
  async run(_, { context, delegate }) {
    await delegate(itineraryPlanAgent, context);
    return null;
  },
});

const introduce = tool({
  name: 'introduce',
  description: 'Says what TripDesk does.',
  input: z.object({}),
  output: z.null(),
  run(_, use) {
    const { language } = use.context;
    const data = { text: INTRODUCTION[language], choices: EXAMPLES.map((example) => example[language]) };
    announce(use, { type: 'agent.replied', data });
    return null;
  },
});

export const masterAgent: Agent<Errand> = {
  name: 'master',
  tools: [route, handOver, introduce],
  playbook(state) {
    const routed = lastOutput(state, route);
    if (!routed) return [call(route, {})];
    const answer = routed.agent ? handOver : introduce;
    return lastOutput(state, answer) === undefined ? [call(answer, {})] : [];
  },
};
