import {
  addMinutes,
  daysBetween,
  listed,
  minutesBetween,
  type Breach,
  type City,
  type Clause,
  type Instant,
  type LocalDate,
  type Money,
  type Words,
} from '#travel';
import { excessOver, moneyOf, priced } from './amounts.js';
import type { ApprovalStep, ApproverRole } from './approval-terms.js';
import { PolicyError } from './error.js';
import { isInternational } from './evaluate.js';
import { withinMargin } from './margin.js';
import type { Policy } from './policy.js';
import { clauseOf } from './terms.js';

export interface RequestFacts {
  /** The estimate, or the plan's total. Null when unknown, which passes every threshold. */
  total: Money | null;
  /** Every city on the way, the origin included. */
  cities: readonly City[];
  breaches: readonly Breach[];
  departs: Instant;
  now: Instant;
}

export interface ApprovalRoute {
  outcome: 'automatic' | 'approval' | 'blocked';
  /** In the order in which they decide, each once. Empty unless the outcome is `approval`. */
  steps: { role: ApproverRole; why: Words }[];
  /** An exception is asked for, so the traveller must give a reason code. */
  needsReason: boolean;
  /** Urgent: it may be booked now, flagged, and approved afterwards. */
  bookFirst: boolean;
  clause: Clause;
}

const ALWAYS: Words = { zh: '每次出差都需审批', en: 'every trip needs it' };
const OUT_OF_POLICY: Words = { zh: '超出差旅标准', en: 'the trip is out of policy' };

/** Who must approve a request. Which people hold the roles, and that nobody approves their own, is the caller's. */
export function approvalRoute(policy: Policy, facts: RequestFacts): ApprovalRoute {
  const { chain, autoApproveUpTo, bookFirstWithinHours } = policy.approvals;
  // Filing the request is what cures the lack of one.
  const requestRules = policy.rules.filter(({ kind }) => kind === 'request_required').map(({ id }) => id);
  const effects = facts.breaches
    .filter(({ clause }) => !requestRules.includes(clause.id))
    .map(({ effect }) => effect);
  const outOfPolicy = effects.includes('approval');
  const international = isInternational(policy, facts.cities);
  const costsOver = (amount: number): boolean =>
    !facts.total || excessOver(facts.total, moneyOf(amount, policy.currency), policy) !== 'within';
  const nobody = {
    steps: [],
    needsReason: false,
    bookFirst: false,
    clause: clauseOf(policy, policy.approvals),
  };

  if (effects.includes('block')) return { ...nobody, outcome: 'blocked' };
  if (autoApproveUpTo !== null && effects.length === 0 && !international && !costsOver(autoApproveUpTo)) {
    return { ...nobody, outcome: 'automatic' };
  }

  const causeOf = ({ when }: ApprovalStep): Words | null => {
    if (!when) return ALWAYS;
    if (when.outOfPolicy && outOfPolicy) return OUT_OF_POLICY;
    if (when.international && international) return { zh: '出境行程', en: 'the trip is international' };
    if (when.over === undefined || !costsOver(when.over)) return null;
    const { zh, en } = priced(moneyOf(when.over, policy.currency));
    return facts.total
      ? { zh: `费用超过 ${zh}`, en: `it costs more than ${en}` }
      : { zh: `费用未知，可能超过 ${zh}`, en: `its cost is unknown and may pass ${en}` };
  };
  const steps: ApprovalRoute['steps'] = [];
  for (const step of chain) {
    const why = causeOf(step);
    if (why && !steps.some(({ role }) => role === step.role)) steps.push({ role: step.role, why });
  }
  if (steps.length === 0 && outOfPolicy) steps.push({ role: 'manager', why: OUT_OF_POLICY });
  if (steps.length === 0) return { ...nobody, outcome: 'automatic' };

  const minutesLeft = minutesBetween(facts.now, facts.departs);
  const bookFirst = bookFirstWithinHours !== null && minutesLeft <= bookFirstWithinHours * 60;
  return { ...nobody, outcome: 'approval', steps, needsReason: outOfPolicy, bookFirst };
}

/** When an approver who was asked at `askedAt` is reminded, and when the request goes over their head. */
export function approvalDeadlines(
  { approvals }: Policy,
  askedAt: Instant,
): { remindAt: Instant; escalateAt: Instant } {
  return {
    remindAt: addMinutes(askedAt, Math.round(approvals.remindAfterHours * 60)),
    escalateAt: addMinutes(askedAt, Math.round(approvals.escalateAfterHours * 60)),
  };
}

export interface ApprovedFacts {
  /** Null when no cost was given: then the price is not compared. */
  total: Money | null;
  startDate: LocalDate;
  endDate: LocalDate;
}

export function priceTolerated(policy: Policy, approved: Money, price: Money): boolean {
  return withinMargin(price, approved, policy.approvals.tolerance, policy);
}

/** Why a changed trip must be approved again; empty while it stays within the tolerances, or only shrinks. */
export function beyondTolerance(policy: Policy, approved: ApprovedFacts, changed: ApprovedFacts): Words[] {
  const { days } = policy.approvals.tolerance;
  const causes: Words[] = [];
  if (approved.total && changed.total && !priceTolerated(policy, approved.total, changed.total)) {
    const [was, is] = [priced(approved.total), priced(changed.total)];
    causes.push({
      zh: `费用由 ${was.zh} 变为 ${is.zh}，超出允许的浮动范围。`,
      en: `The cost went from ${was.en} to ${is.en}, which is beyond the tolerance.`,
    });
  }
  if (
    daysBetween(changed.startDate, approved.startDate) > days ||
    daysBetween(approved.endDate, changed.endDate) > days
  ) {
    causes.push({
      zh: `日期由 ${approved.startDate} 至 ${approved.endDate} 改为 ${changed.startDate} 至 ${changed.endDate}，超出允许的浮动范围。`,
      en: `The dates went from ${approved.startDate} – ${approved.endDate} to ${changed.startDate} – ${changed.endDate}, which is beyond the tolerance.`,
    });
  }
  return causes;
}

/** Throws a `PolicyError` that lists the policy's codes when it lacks this one. */
export function resolveReason(
  { approvals: { reasons } }: Policy,
  code: string,
): { code: string; name: Words } {
  const reason = reasons.find((each) => each.code === code);
  if (reason) return reason;
  const known = listed(reasons.map((each) => each.code));
  throw new PolicyError({
    zh: `政策中没有“${code}”这个超标原因，现有：${known.zh}。`,
    en: `The policy has no reason "${code}". Its reasons are: ${known.en}.`,
  });
}
