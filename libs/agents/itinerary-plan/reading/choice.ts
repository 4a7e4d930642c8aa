import { languageOf, reviseBrief, type Setting } from '#language';
import type { Errand } from '../../errand.js';

const ORDINALS = [
  /^(?:第[一1]个?|前者|first|former)$/,
  /^(?:第[二2]个?|后者|second|latter)$/,
  /^(?:第[三3]个?|third)$/,
  /^(?:第[四4]个?|fourth)$/,
];
const FRAME = /^(?:我说的)?是|的?(?:那个)?[吧啊]?[。.!！]?$|^(?:i mean )?(?:the )?(?:one )?(?:in )?| one\b/g;
const LONGEST = 40;

/** The message, or the choice that it points at: 辽宁的 or "the second one", after "Which 朝阳?". */
export async function spelledOut({ text, desk }: Errand, setting: Setting): Promise<string> {
  if (text.length > LONGEST) return text;
  const asked = (await desk.conversation.history()).at(-1)?.text;
  if (!asked) return text;
  const choices = (reviseBrief(null, asked, setting).doubt?.choices ?? []).map(
    (choice) => choice[languageOf(text)],
  );
  const said = text.trim().toLowerCase().replace(FRAME, '');
  const [named, another] = choices.filter((choice) => said.length > 1 && choice.toLowerCase().includes(said));
  return (another ? null : named) ?? choices[ORDINALS.findIndex((ordinal) => ordinal.test(said))] ?? text;
}
