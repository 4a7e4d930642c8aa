import { z } from 'zod';
import { listed, type Words } from '#travel';
import { approvalTermsSchema } from './approval-terms.js';
import { anyRuleSchema, type Rule } from './rules/index.js';
import { headingSchema, POLICY_LIMITS, termsSchema, textSchema, type GradedAmount } from './terms.js';
import { refusal } from './wording.js';

const documentSchema = termsSchema.extend({
  rules: z.array(anyRuleSchema).max(POLICY_LIMITS.rules).default([]),
  approvals: approvalTermsSchema.prefault({}),
  /** Clauses that code does not check: they are searched and quoted. */
  prose: z
    .array(headingSchema.extend({ text: textSchema }))
    .max(POLICY_LIMITS.rules)
    .default([]),
});
export type Policy = z.infer<typeof documentSchema>;

type Path = (string | number)[];
/** A name that the policy uses, and where. */
type Mention = [name: string, path: Path];

function mentionsIn(names: readonly string[] | undefined, path: Path): Mention[] {
  return (names ?? []).map((name) => [name, path]);
}

function gradesIn(amount: GradedAmount, path: Path): Mention[] {
  return mentionsIn(typeof amount === 'number' ? [] : Object.keys(amount ?? {}), [...path, 'amount']);
}

function gradeMentions(rule: Rule, path: Path): Mention[] {
  return [
    ...mentionsIn(rule.grades, [...path, 'grades']),
    ...('amount' in rule ? gradesIn(rule.amount, path) : []),
    ...('rates' in rule
      ? rule.rates.flatMap(({ amount }, at) => gradesIn(amount, [...path, 'rates', at]))
      : []),
    ...('limits' in rule
      ? rule.limits.flatMap(({ grades }, at) => mentionsIn(grades, [...path, 'limits', at, 'grades']))
      : []),
  ];
}

function tierMentions(rule: Rule, path: Path): Mention[] {
  const rates = 'rates' in rule ? rule.rates : [];
  return rates.flatMap(({ tier }, at) => mentionsIn(tier ? [tier] : [], [...path, 'rates', at, 'tier']));
}

function checkReferences(policy: Policy, context: z.RefinementCtx): void {
  const refuse = (path: Path, words: Words): void =>
    context.addIssue({ code: 'custom', path, ...refusal(words) });
  const mustExist = (noun: Words, known: string[], mentions: Mention[]): void => {
    for (const [name, path] of mentions.filter(([name]) => !known.includes(name))) {
      const { zh, en } = listed(known);
      refuse(path, {
        zh: `没有${noun.zh}“${name}”（现有：${zh || '无'}）`,
        en: `there is no ${noun.en} "${name}" (the policy has: ${en || 'none'})`,
      });
    }
  };
  const mustDiffer = (mentions: Mention[]): void => {
    const seen = new Set<string>();
    for (const [name, path] of mentions) {
      if (seen.has(name)) refuse(path, { zh: `“${name}”重复`, en: `"${name}" is used twice` });
      seen.add(name);
    }
  };
  const idsOf = (part: 'grades' | 'rules' | 'prose'): Mention[] =>
    policy[part].map(({ id }, at) => [id, [part, at, 'id']]);
  const { grades, defaultGrade, rules, tiers, approvals, weights } = policy;

  mustExist(
    { zh: '职级', en: 'grade' },
    grades.map(({ id }) => id),
    [
      ...mentionsIn(defaultGrade === null ? [] : [defaultGrade], ['defaultGrade']),
      ...rules.flatMap((rule, at) => gradeMentions(rule, ['rules', at])),
    ],
  );
  mustExist(
    { zh: '城市分级', en: 'tier' },
    Object.keys(tiers),
    rules.flatMap((rule, at) => tierMentions(rule, ['rules', at])),
  );
  mustDiffer(idsOf('grades'));
  mustDiffer([[approvals.id, ['approvals', 'id']], ...idsOf('rules'), ...idsOf('prose')]);
  mustDiffer(approvals.reasons.map(({ code }, at) => [code, ['approvals', 'reasons', at, 'code']]));
  if (Object.values(weights).every((weight) => weight === 0)) {
    refuse(['weights'], { zh: '不能全部为零', en: 'must not all be zero' });
  }
}

/** A policy is plain JSON: what this gives, it reads back unchanged. Only `currency` is required. */
export const policySchema = documentSchema.superRefine(checkReferences);
