import { z } from 'zod';
import { DESTINATION_TOPICS, type NewEvent } from '#contracts';
import { briefOf } from '#destinations';
import { askModel, call, lastOutput, type Decision, type RunState } from '#runtime';
import { cite, type Words } from '#travel';
import { announce, reply, tool, type Errand, type Specialist } from '../errand.js';
import { introduce } from '../master/introduce.js';
import { CLAIMS, faultNotice } from '../model-words.js';
import { readPrompt } from '../prompts.js';
import { briefingOf } from './briefs.js';
import { consulted, listCompanyTools, useCompanyTool } from './company-tools.js';
import { AGENT_NAME, asksAgain, isAboutAPlace, questionOf, visitsAsked } from './question.js';
import { summaryOf } from './summary.js';

const WHICH_CITY: Words = { zh: '你想了解哪个城市？', en: 'Which city do you mean?' };
const NO_ANSWER: Words = {
  zh: '这个问题我给不出有依据的回答。',
  en: 'I have no answer to that which a source supports.',
};
const NO_SOURCE: Words = {
  zh: '（这个回答没有依据任何来源。）',
  en: '(No source stands behind this answer.)',
};

const giveBrief = tool({
  name: 'give_brief',
  description: 'Answers a question about weather, entry, meals, sights or news from the connected services.',
  input: z.object({}),
  output: z.object({ answered: z.boolean() }),
  playbookOnly: true,
  async run(_, use) {
    const { context, state, signal } = use;
    const { desk, language, clock } = context;
    const asked = await questionOf(context);
    const { topics, doubt } = asked;
    if (topics.length === 0 && state.modelReady && desk.destination.guide.can('tools'))
      return { answered: false };

    const visits = doubt ? [] : await visitsAsked(asked, context);
    // With no topic, it was a model that read the message as one about the weather.
    const wanted = topics === 'all' ? undefined : topics.length > 0 ? topics : ['weather' as const];
    const briefing = briefingOf(desk, clock(), signal);
    const items = await Promise.all(visits.map((visit) => briefOf(visit, briefing, wanted)));
    const text =
      items.map((item) => summaryOf(item, language)).join('\n') || (doubt?.text ?? WHICH_CITY)[language];
    reply(use, text, doubt?.choices);
    if (items.some((item) => DESTINATION_TOPICS.some((topic) => item[topic]?.source)))
      announce(use, { type: 'destination.briefed', data: { items } });
    return { answered: true };
  },
});

const answer = tool({
  name: 'answer',
  description: "Gives the model's checked answer, with its sources and whatever failed.",
  input: z.object({}),
  output: z.null(),
  playbookOnly: true,
  run(_, use) {
    const { state, context } = use;
    const { modelAnswer, modelFault } = state;
    const calls = consulted(state);
    const zone = context.desk.traveller.baseCity?.zone ?? 'UTC';
    const sources = calls
      .flatMap(({ source }) => (source ? cite(source, zone) : []))
      .map(({ zh, en }) => ({ zh: `来源：${zh}`, en: `Source: ${en}` }));
    const lines = [
      ...(modelAnswer
        ? sources.length > 0
          ? sources
          : [NO_SOURCE]
        : [modelFault ? faultNotice(modelFault) : NO_ANSWER]),
      ...[...calls, lastOutput(state, listCompanyTools)].flatMap((each) => each?.notices ?? []),
    ].map((line) => line[context.language]);
    reply(use, [modelAnswer ?? '', ...new Set(lines)].join('\n').trim());
    return null;
  },
});

function playbook(state: RunState): Decision {
  const briefed = lastOutput(state, giveBrief);
  if (!briefed) return [call(giveBrief, {})];
  if (briefed.answered || [answer, introduce].some((end) => lastOutput(state, end) !== undefined)) return [];
  const listed = lastOutput(state, listCompanyTools);
  if (!listed) return [call(listCompanyTools, {})];
  if (listed.tools.length > 0) return askModel([call(answer, {})]);
  return [call(listed.notices.length > 0 ? answer : introduce, {})];
}

/** Outside text reaches a model only here, where no tool can change anything. */
export const destination: Specialist = {
  agent: {
    name: AGENT_NAME,
    tools: [giveBrief, listCompanyTools, useCompanyTool, answer, { ...introduce, playbookOnly: true }],
    playbook,
    mind: {
      prompt: readPrompt('destination'),
      skills: [],
      claims: CLAIMS,
      task: ({ said }: Errand) => said,
      situation: (state) => ({ tools: lastOutput(state, listCompanyTools)?.tools }),
      step: () => ({ skill: null, phase: 'routine' }),
      drafting: (text): NewEvent => ({ type: 'agent.drafting', data: { text } }),
    },
  },
  intents: ['weather'],
  claims: isAboutAPlace,
  takesTheRest: ({ desk }) => desk.destination.guide.can('tools'),
  async followsUp(errand, { intent }) {
    const open = intent === 'plan' || intent === 'other';
    const again = open && asksAgain(errand.text, errand) && (await questionOf(errand)).topics.length > 0;
    return again ? 'yes' : 'no';
  },
};
