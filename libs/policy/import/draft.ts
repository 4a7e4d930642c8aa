import { inBoth, joined, listed, type Words } from '#travel';
import { PolicyError } from '../error.js';
import { findGrade } from '../grades.js';
import { policySchema, type Policy } from '../policy.js';
import type { Rate } from '../rates.js';
import { ALLOWANCE_NAMES } from '../rules/allowance.js';
import type { Rule, RuleOf } from '../rules/index.js';
import { checkPolicy } from '../yaml.js';
import { expenseSchema, type Expense } from './mapping.js';
import type { RatePreview } from './preview.js';
import { hasRates } from './rate-table.js';

const SHOWN_CAUSES = 3;
const CAP_TITLE: Words = { zh: '住宿费标准', en: 'Nightly hotel cap' };

export interface ImportOptions {
  /** For a grade of the table, the ids of the policy's grades that it stands for; none leaves it out. */
  grades?: Record<string, string[]> | undefined;
  /** Keep the rule's present rates, behind the table's, rather than replace them. */
  keepExisting?: boolean | undefined;
}

function ratesFor({ rows }: RatePreview, wanted: Expense): Rate[] {
  return rows.flatMap(({ rates }) =>
    rates.filter(({ expense }) => expense === wanted).map(({ rate }) => rate),
  );
}

function requireRates(preview: RatePreview): void {
  if (hasRates(preview)) return;
  const causes = preview.problems.filter(({ severity }) => severity === 'error').slice(0, SHOWN_CAUSES);
  const none = { zh: '表中没有可用的标准。', en: 'The table holds no rate that can be used.' };
  throw new PolicyError(joined([none, ...causes.map(({ text }) => text)]));
}

function gradeIds(policy: Policy, names: string[], chosen: Record<string, string[]>): Map<string, string[]> {
  const ids = new Map(Object.entries(chosen));
  for (const name of names) {
    const grade = findGrade(policy.grades, name);
    if (grade && !ids.has(name)) ids.set(name, [grade.id]);
  }
  const taken = names.flatMap((name) => [...new Set(ids.get(name))]);
  const twice = taken.find((id, at) => taken.indexOf(id) < at);
  if (twice) {
    const rivals = listed(names.filter((name) => ids.get(name)?.includes(twice)));
    throw new PolicyError({
      zh: `表中的${rivals.zh}都对应职级 ${twice}，请只保留一个。`,
      en: `More than one grade of the table (${rivals.en}) stands for ${twice}. Choose one.`,
    });
  }
  const known = policy.grades.map(({ id }) => id);
  const unknown = listed([
    ...names.filter((name) => !ids.has(name)),
    ...[...ids.values()].flat().filter((id) => !known.includes(id)),
  ]);
  if (!unknown.en) return ids;
  throw new PolicyError({
    zh: `政策中没有这些职级：${unknown.zh}。请指定它们各自对应哪个职级（${listed(known).zh}）。`,
    en: `The policy lacks these grades: ${unknown.en}. Say which of its own (${listed(known).en}) each stands for.`,
  });
}

/** In the policy's own terms: its grade ids, its tiers, and no currency where it is the policy's. */
function adopted({ currency, amount, ...rate }: Rate, policy: Policy, ids: Map<string, string[]>): Rate[] {
  const [only, ...others] = rate.places ?? [];
  const { places: _places, ...unplaced } = rate;
  const area =
    only && others.length === 0 && Object.hasOwn(policy.tiers, only) ? { ...unplaced, tier: only } : rate;
  const priced = { ...area, ...(currency && currency !== policy.currency && { currency }) };
  if (amount === null || typeof amount === 'number') return [{ ...priced, amount }];
  const byId = Object.entries(amount).flatMap(([name, each]) =>
    (ids.get(name) ?? []).map((id) => [id, each] as const),
  );
  return byId.length > 0 ? [{ ...priced, amount: Object.fromEntries(byId) }] : [];
}

function holds(rule: Rule, expense: Expense): rule is RuleOf<'nightly_cap' | 'allowance'> {
  return rule.kind === 'nightly_cap'
    ? expense === 'lodging'
    : rule.kind === 'allowance' && rule.for === expense;
}

function newRule(expense: Expense, rates: Rate[]): Rule {
  return expense === 'lodging'
    ? { id: expense, kind: 'nightly_cap', title: CAP_TITLE, effect: 'block', rates }
    : { id: expense, kind: 'allowance', title: ALLOWANCE_NAMES[expense], for: expense, rates };
}

/** A copy of the draft with the table's rates in its first cap and allowance rules, which keep their clause and effect. */
export function withRates(draft: Policy, preview: RatePreview, options: ImportOptions = {}): Policy {
  requireRates(preview);
  const ids = gradeIds(draft, preview.grades, options.grades ?? {});
  const rules = [...draft.rules];
  for (const expense of expenseSchema.options) {
    const rates = ratesFor(preview, expense).flatMap((rate) => adopted(rate, draft, ids));
    if (rates.length === 0) continue;
    const rule = rules.find((each) => holds(each, expense));
    if (!rule) rules.push(newRule(expense, rates));
    else
      rules[rules.indexOf(rule)] = {
        ...rule,
        rates: options.keepExisting ? [...rates, ...rule.rates] : rates,
      };
  }
  const { policy, problems } = checkPolicy({ ...draft, rules });
  if (policy) return policy;
  throw new PolicyError(
    joined(
      problems
        .slice(0, SHOWN_CAUSES)
        .map(({ path, text }) => inBoth((language) => `${path.join('.')}: ${text[language]}`)),
    ),
  );
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The grade whose caps are lowest on average, so that an unknown traveller is never given too much. */
function lowestGrade(grades: string[], rates: Rate[]): string | undefined {
  const average = (grade: string): number => {
    const amounts = rates.flatMap(({ amount }) =>
      amount && typeof amount === 'object' && Object.hasOwn(amount, grade)
        ? [amount[grade] ?? Number.MAX_SAFE_INTEGER]
        : [],
    );
    return amounts.length > 0 ? amounts.reduce((sum, each) => sum + each) / amounts.length : Number.MAX_VALUE;
  };
  return grades.map((grade) => ({ grade, cap: average(grade) })).sort((a, b) => a.cap - b.cap)[0]?.grade;
}

/** "Abroad" is seen from the country whose money the table is in, which an ISO code begins with. */
function homeOf(currency: string): string | null {
  return /^(?:EUR|X)/.test(currency) ? null : currency.slice(0, 2);
}

/** A policy of the table's nightly caps, which block, and nothing else but the floor. */
export function policyOfTable(preview: RatePreview): Policy {
  requireRates(preview);
  const caps = ratesFor(preview, 'lodging');
  const currency = commonest(caps.flatMap((rate) => rate.currency ?? []));
  if (!currency) {
    const causes = preview.problems.slice(0, SHOWN_CAUSES).map(({ text }) => text);
    throw new PolicyError(
      joined([{ zh: '表中没有住宿费标准。', en: 'The table holds no lodging rates.' }, ...causes]),
    );
  }
  const { grades, mapping, rows } = preview;
  const draft = policySchema.parse({
    name: CAP_TITLE,
    currency,
    country: mapping.country ?? (caps.some(({ abroad }) => abroad) ? homeOf(currency) : null),
    grades: grades.length > 0 ? grades.map((name) => ({ id: name, name })) : undefined,
    defaultGrade: lowestGrade(grades, caps),
  });
  const capRows = rows.map((row) => ({
    ...row,
    rates: row.rates.filter(({ expense }) => expense === 'lodging'),
  }));
  return withRates(draft, { ...preview, rows: capRows });
}
