import { answerQuestion, nightlyCap, PolicyError, type Policy, type PolicyAnswer } from '#policy';
import { inBoth, type Words } from '#travel';
import type { Asked } from './question.js';

const SILENT: Words = {
  zh: '请向你的经理或差旅管理员确认。',
  en: 'Ask your manager or the travel admin.',
};

/** "May I stay at ¥700?" gets a yes or a no first. */
function verdict(policy: Policy, { amount, city, grade, date }: Asked, cited: string[]): Words | null {
  const found = amount && city && nightlyCap(policy, { city, grade, date });
  if (!found || !cited.includes(found.clause.id) || found.cap.currency !== amount.currency) return null;
  const price = inBoth((language) => amount.format(language));
  if (!amount.exceeds(found.cap)) {
    return { zh: `每晚 ${price.zh} 在标准以内。`, en: `${price.en} a night is within the cap.` };
  }
  const excess = amount.minus(found.cap);
  return {
    zh: `每晚 ${price.zh} 超出标准 ${excess.format('zh')}。`,
    en: `${price.en} a night is ${excess.format('en')} over the cap.`,
  };
}

export function answerOf(policy: Policy, asked: Asked): PolicyAnswer {
  try {
    const { text, clauses } = answerQuestion(policy, asked);
    const cited = clauses.map(({ id }) => id);
    const byCity = policy.rules.some((rule) => 'rates' in rule && cited.includes(rule.id));
    const lines = [
      verdict(policy, asked, cited),
      text,
      clauses.length === 0 ? SILENT : null,
      // An unknown place or an impossible day matters only where the figure depends on it.
      byCity ? asked.doubt?.text : null,
    ];
    return {
      text: inBoth((language) => lines.flatMap((line) => line?.[language] ?? []).join('\n')),
      clauses,
    };
  } catch (error) {
    if (error instanceof PolicyError) return { text: error.words, clauses: [] };
    throw error;
  }
}
