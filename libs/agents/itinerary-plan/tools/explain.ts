import { z } from 'zod';
import { whyNot } from '#planner';
import type { ToolUse } from '#runtime';
import { joined, type Words } from '#travel';
import { reply, tool, type Errand } from '../../errand.js';
import { faultNotice } from '../../model-words.js';
import { compareModes } from '../compare-modes.js';
import { factsOf } from '../facts.js';
import { COMBINATION, EXPLANATION, REQUIREMENTS } from '../results.js';
import { required, supplierNotices, worksheetOf } from '../worksheet.js';

const MOST_SUBJECTS = 5;
const SANDBOX: Words = {
  zh: '以上为沙盒数据，不是真实报价。',
  en: 'These are sandbox figures, not real offers.',
};

async function explanationOf(use: ToolUse<Errand>): Promise<Words[]> {
  const sheet = worksheetOf(use.state);
  const asked = required(sheet.requirements, REQUIREMENTS);
  if (asked.reply) return [asked.reply];
  required(sheet.combination, COMBINATION);
  const facts = await factsOf(use);
  const { modelFault } = use.state;
  return [
    ...(modelFault ? [faultNotice(modelFault)] : []),
    ...asked.whyNot.slice(0, MOST_SUBJECTS).map((subject) => whyNot(facts, sheet.drops, subject)),
    ...(asked.compareModes ? [compareModes(facts)] : []),
    ...supplierNotices(sheet),
    ...(use.context.desk.supplier.sandbox ? [SANDBOX] : []),
  ];
}

export const explain = tool({
  ...EXPLANATION,
  description: "Answers a question about the plan from the engine's own numbers.",
  input: z.object({}),
  playbookOnly: true,
  async run(_, use) {
    reply(use, joined(await explanationOf(use), '\n'));
    return {};
  },
});
