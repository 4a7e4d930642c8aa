import { z } from 'zod';
import { understand } from '#language';
import { inBoth, type Words } from '#travel';
import { reply, tool, type Errand } from '../errand.js';
import { BESIDE_BOOKINGS, besideAPlan, HELLO, THANKS, WELCOME, type Answer } from '../help/small-talk.js';

const INTRODUCTION: Words = {
  zh: '我负责安排差旅：告诉我去哪里、哪天去、什么时候开会，我会查火车、航班和酒店，给出符合公司政策的方案。',
  en: 'I arrange business trips. Tell me where, when and what time you meet, and I will search trains, flights and hotels for plans that fit company policy.',
};
const NOT_MINE: Words = { zh: '这件事我办不了。', en: 'That is not something I can do. ' };
const EXAMPLES: Words[] = [
  { zh: '下周二去上海，周四回', en: 'Shanghai next Tuesday, back on Thursday' },
  { zh: '按我的出差申请安排', en: 'Plan my approved travel request' },
];

async function answerTo({ said, now, desk }: Errand): Promise<Answer> {
  if (THANKS.test(said)) return WELCOME;
  const trip = await desk.trips.current();
  if (trip && !HELLO.test(said) && (await desk.plans.latest(trip.id))) {
    const booked = (await desk.booking.recentBookings()).some(
      ({ tripId, status }) => tripId === trip.id && status !== 'cancelled' && status !== 'failed',
    );
    return booked ? BESIDE_BOOKINGS : besideAPlan(said);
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
