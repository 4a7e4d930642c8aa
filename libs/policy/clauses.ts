import { joined, type Clause, type Effect, type Words } from '#travel';
import { describeApprovals } from './approval-terms.js';
import { rulesFor } from './evaluate.js';
import { resolveGrade, type GradeName } from './grades.js';
import type { Policy } from './policy.js';
import { describeAmount, describeScope } from './rate-wording.js';
import type { Rate } from './rates.js';
import { kindOf, type Rule } from './rules/index.js';
import type { Topic } from './rules/kind.js';
import { amountFor, clauseOf, type Grade } from './terms.js';

export const EFFECT_NAMES: Record<Effect, Words> = {
  warn: { zh: '提示', en: 'warns' },
  pay_excess: { zh: '超出部分自付', en: 'the traveller pays the excess' },
  approval: { zh: '须审批', en: 'needs approval' },
  block: { zh: '禁止预订', en: 'blocks' },
};

const CONSEQUENCES: Record<Effect, Words> = {
  warn: { zh: '不符合时会提示，仍可预订。', en: 'Otherwise you are warned, and may still book.' },
  pay_excess: { zh: '超出部分由个人承担。', en: 'Anything above that is yours to pay.' },
  approval: { zh: '不符合时须经审批。', en: 'Anything else needs approval.' },
  block: { zh: '不符合时不能预订。', en: 'Anything else cannot be booked.' },
};

const SCOPES = {
  domestic: { zh: '国内出差：', en: 'Domestic trips:' },
  international: { zh: '出境出差：', en: 'International trips:' },
};

/** A clause as one person reads it. */
export interface ClauseText {
  clause: Clause;
  /** Null for prose. */
  topic: Topic | null;
  text: Words;
}

/** `says`, with whom it binds, what follows from breaking it, and the company's own wording. */
export function ruleText(policy: Policy, rule: Rule, says: Words): ClauseText {
  const parts = [
    rule.trips && SCOPES[rule.trips],
    says,
    // "Anything else needs approval" would only repeat that a request is needed.
    'effect' in rule && rule.kind !== 'request_required' ? CONSEQUENCES[rule.effect] : undefined,
    rule.text,
  ];
  const text = joined(parts.filter((part) => part !== undefined));
  return { clause: clauseOf(policy, rule), topic: kindOf(rule).topic, text };
}

/** The whole policy in words, as it binds one grade: rules, approvals, then prose. */
export function clausesFor(policy: Policy, gradeName: GradeName): ClauseText[] {
  const grade = resolveGrade(policy, gradeName);
  const { approvals, prose } = policy;
  return [
    ...rulesFor(policy, grade).flatMap((rule) => {
      const says = kindOf(rule).describe(rule, { terms: policy, grade });
      return says ? ruleText(policy, rule, says) : [];
    }),
    { clause: clauseOf(policy, approvals), topic: 'approval', text: describeApprovals(approvals, policy) },
    ...prose.map((each) => ({ clause: clauseOf(policy, each), topic: null, text: each.text })),
  ];
}

/** The rates of a clause that bind one grade, each with that grade's figure and its tier spelled out. */
export function ownRates(policy: Policy, grade: Grade, clauseId: string): Rate[] {
  const rule = policy.rules.find(({ id }) => id === clauseId);
  return (rule && 'rates' in rule ? rule.rates : []).flatMap(({ tier, ...rate }) => {
    const places = [...(tier ? (policy.tiers[tier] ?? []) : []), ...(rate.places ?? [])];
    const amount = amountFor(rate.amount, grade);
    return amount === undefined ? [] : { ...rate, places, amount };
  });
}

/** The first `most` of them in words, and how many are left. */
export function ratesOf(
  policy: Policy,
  grade: Grade,
  clauseId: string,
  most: number,
): { rates: { where: Words; amount: Words }[]; moreRates: number } {
  const all = ownRates(policy, grade, clauseId);
  const rates = all.slice(0, most).map((rate) => ({
    where: describeScope(rate),
    amount: describeAmount(rate.amount, rate.currency ?? policy.currency, policy),
  }));
  return { rates, moreRates: all.length - rates.length };
}
