import { z } from 'zod';
import { readHowTo, readItineraryQuestion } from '#language';
import { call, lastOutput } from '#runtime';
import { announce, tool, type Errand, type Specialist } from '../errand.js';
import { answerAbout } from './itinerary.js';
import { PAGES } from './pages.js';

const GONE = {
  zh: '行程刚刚有了变化，请再问一次。',
  en: 'The trip has just changed. Please ask again.',
};

async function factsFor(errand: Errand): ReturnType<typeof answerAbout> {
  const { said, now, desk } = errand;
  const question = readItineraryQuestion(said, { now, baseCity: desk.traveller.baseCity });
  return question && answerAbout(question, errand);
}

const tell = tool({
  name: 'tell',
  description: 'Reads out what a plan or booking says, or points to the page that does what was asked.',
  input: z.object({}),
  output: z.object({}),
  async run(_, use) {
    const { said, language } = use.context;
    const matter = readHowTo(said);
    const page = matter && PAGES[matter];
    const { text } = page ?? (await factsFor(use.context)) ?? { text: GONE };
    const link = page ? { path: page.path, label: page.label[language] } : undefined;
    announce(use, { type: 'agent.replied', data: { text: text[language], choices: [], link } });
    return {};
  },
});

/** It has no mind and changes nothing. */
export const help: Specialist = {
  agent: {
    name: 'help',
    tools: [tell],
    playbook: (state) => (lastOutput(state, tell) ? [] : [call(tell, {})]),
  },
  intents: [],
  async claims(errand) {
    if (readHowTo(errand.said)) return true;
    const facts = await factsFor(errand);
    // A model, where there is one, answers better about a plan; it is shown no bookings.
    return facts !== null && (facts.booked || 'maybe');
  },
};
