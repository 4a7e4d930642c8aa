import { z } from 'zod';
import { understand } from '#language';
import { inBoth, type Words } from '#travel';
import { reply, tool, type Errand } from '../errand.js';

const INTRODUCTION: Words = {
  zh: '我负责安排差旅：告诉我去哪里、哪天去、什么时候开会，我会查火车、航班和酒店，给出符合公司政策的方案。',
  en: 'I arrange business trips. Tell me where, when and what time you meet, and I will search trains, flights and hotels for plans that fit company policy.',
};
const NOT_MINE: Words = { zh: '这件事我办不了。', en: 'That is not something I can do. ' };
const EXAMPLES: Words[] = [
  { zh: '下周二去上海，周四回', en: 'Shanghai next Tuesday, back on Thursday' },
  { zh: '按我的出差申请安排', en: 'Plan my approved travel request' },
];

const THANKS =
  /^(?:好的?|行|嗯|太好了|ok(?:ay)?|great|perfect|cool|[\s,，.。!！])*(?:谢谢你?|多谢|感谢|辛苦了?|(?:many )?thanks(?: a lot)?|thank you(?: (?:very|so) much)?|thx|cheers)[啦了啊\s.。!！~]*$/i;
const WELCOME: Words = { zh: '不客气，有需要随时说。', en: 'You’re welcome.' };
const UNCHANGED: Words = {
  zh: '这句话我没有看懂，行程没有改动。可以告诉我要改的日期、车次或酒店，也可以问差旅政策和天气。',
  en: 'I did not follow that. Nothing has changed. Tell me a day, ticket or hotel to change, or ask about policy or the weather.',
};
const CHANGES: Words[] = [
  { zh: '要便宜一点的', en: 'Make it cheaper' },
  { zh: '晚一点出发', en: 'Leave later' },
];

async function answerTo({ said, now, desk }: Errand): Promise<{ text: Words; choices: Words[] }> {
  if (THANKS.test(said)) return { text: WELCOME, choices: [] };
  const trip = await desk.trips.current();
  if (trip && (await desk.plans.latest(trip.id))) {
    const booked = (await desk.booking.recentBookings()).some(({ tripId }) => tripId === trip.id);
    return { text: UNCHANGED, choices: booked ? [] : CHANGES };
  }
  const { intent } = understand(said, now);
  const parts = intent === 'other' || intent === 'plan' ? [INTRODUCTION] : [NOT_MINE, INTRODUCTION];
  return { text: inBoth((language) => parts.map((part) => part[language]).join('')), choices: EXAMPLES };
}

export const introduce = tool({
  name: 'introduce',
  description: 'Says what TripDesk does.',
  input: z.object({}),
  output: z.null(),
  async run(_, use) {
    const { text, choices } = await answerTo(use.context);
    reply(use, text, choices);
    return null;
  },
});
