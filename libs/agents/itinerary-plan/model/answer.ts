import { z } from 'zod';
import { joined, type Words } from '#travel';
import { reply, tool } from '../../errand.js';
import { faultNotice } from '../../model-words.js';
import { ANSWER } from '../results.js';
import { worksheetOf } from '../worksheet.js';

const NO_ANSWER: Words = {
  zh: '这个问题我给不出有依据的回答。',
  en: 'I have no answer to that which the offers support.',
};

export const answer = tool({
  ...ANSWER,
  description: "Gives the model's checked answer or, without one, the reasons behind the proposals.",
  input: z.object({}),
  playbookOnly: true,
  run(_, use) {
    const { modelAnswer, modelFault } = use.state;
    const reasons = worksheetOf(use.state).review?.reasons ?? [];
    const instead = joined([modelFault ? faultNotice(modelFault) : NO_ANSWER, ...reasons], '\n');
    reply(use, modelAnswer?.length ? modelAnswer : instead);
    return {};
  },
});
