import { z } from 'zod';
import type { Words } from '#travel';
import { announce, tool } from '../../errand.js';
import { faultNotice } from '../../model-words.js';
import { ANSWER } from '../results.js';
import { worksheetOf } from '../worksheet.js';

const NO_ANSWER: Words = {
  zh: '这个问题我给不出有依据的回答。',
  en: 'I have no answer to that which the offers support. ',
};

export const answer = tool({
  ...ANSWER,
  description: "Gives the model's checked answer or, without one, the reasons behind the proposals.",
  input: z.object({}),
  playbookOnly: true,
  run(_, use) {
    const { modelAnswer, modelFault } = use.state;
    const { language } = use.context;
    const reasons = worksheetOf(use.state).review?.reasons ?? [];
    const instead = [(modelFault ? faultNotice(modelFault) : NO_ANSWER)[language].trim(), ...reasons].join(
      '\n',
    );
    announce(use, {
      type: 'agent.replied',
      data: { text: modelAnswer?.length ? modelAnswer : instead, choices: [] },
    });
    return {};
  },
});
