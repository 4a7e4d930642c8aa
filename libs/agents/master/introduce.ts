import { z } from 'zod';
import { understand } from '#language';
import type { Words } from '#travel';
import { announce, tool } from '../errand.js';

const INTRODUCTION: Words = {
  zh: '我负责安排差旅：告诉我去哪里、哪天去、什么时候开会，我会查火车、航班和酒店，给出符合公司政策的方案。',
  en: 'I arrange business trips. Tell me where, when and what time you meet, and I will search trains, flights and hotels for plans that fit company policy.',
};
const NOT_MINE: Words = { zh: '这件事我办不了。', en: 'That is not something I can do. ' };
const EXAMPLES: Words[] = [
  { zh: '下周二去上海，周四回', en: 'Shanghai next Tuesday, back on Thursday' },
  { zh: '按我的出差申请安排', en: 'Plan my approved travel request' },
];

export const introduce = tool({
  name: 'introduce',
  description: 'Says what TripDesk does.',
  input: z.object({}),
  output: z.null(),
  run(_, use) {
    const { language, said, now } = use.context;
    const { intent } = understand(said, now);
    const limit = intent === 'other' || intent === 'plan' ? '' : NOT_MINE[language];
    const data = {
      text: limit + INTRODUCTION[language],
      choices: EXAMPLES.map((example) => example[language]),
    };
    announce(use, { type: 'agent.replied', data });
    return null;
  },
});
