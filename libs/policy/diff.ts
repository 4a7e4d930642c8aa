import type { PolicyChange } from '#contracts';
import { joined, listed, plural, type Words } from '#travel';
import { describeApprovals } from './approval-terms.js';
import { describeMargin } from './margin.js';
import { EFFECT_NAMES } from './clauses.js';
import { moneyOf, priced } from './amounts.js';
import type { Policy } from './policy.js';
import { describeAmount, describeScope } from './rate-wording.js';
import { kindOf, type Rule } from './rules/index.js';

/** One thing that a policy says. Two versions differ where their statements do. */
interface Statement {
  clauseId: string | null;
  /** Identifies it within its clause. */
  key: string;
  subject: Words;
  says: Words;
}

const same = (text: string | number): Words => ({ zh: String(text), en: String(text) });
const DOT = { zh: ' · ', en: ' · ' };
const WEIGHT_NAMES = { time: '时间', price: '价格', preference: '偏好', comfort: '舒适' };

type State = (zh: string, en: string, says: Words | null | undefined, key?: string) => Statement[];

function stating(clauseId: string | null, heading: Words | null): State {
  return (zh, en, says, key = en) => {
    const subject = joined(
      [heading, { zh, en }].filter((part): part is Words => Boolean(part?.en)),
      DOT,
    );
    return says ? [{ clauseId, key, subject, says }] : [];
  };
}

function headingStatements({
  id,
  title,
  text,
}: {
  id: string;
  title: Words;
  text?: Words | undefined;
}): [Statement[], State] {
  const state = stating(id, joined([same(id), title], ' '));
  return [[...state('标题', 'title', title), ...state('条文', 'wording', text)], state];
}

function generalStatements(policy: Policy): Statement[] {
  const {
    name,
    effective,
    currency,
    country,
    grades,
    defaultGrade,
    tiers,
    floor,
    weights,
    exchangeRates: rates,
  } = policy;
  const state = stating(null, null);
  const optional = (text: string | null | undefined): Words | null => (text ? same(text) : null);
  return [
    ...state('名称', 'Name', name),
    ...state('生效日期', 'Effective date', optional(effective)),
    ...state('币种', 'Currency', same(currency)),
    ...state('所在国家', 'Home country', optional(country)),
    ...grades.flatMap(({ id, name, aliases }) =>
      state(`职级 ${id}`, `Grade ${id}`, listed([name, ...aliases])),
    ),
    ...state('默认职级', 'Default grade', optional(defaultGrade ?? grades[0]?.id)),
    ...Object.entries(tiers).flatMap(([tier, places]) =>
      state(`城市分级 ${tier}`, `Tier ${tier}`, listed(places)),
    ),
    ...state('最低房价', 'Lowest room price', priced(moneyOf(floor.room.amount, floor.room.currency))),
    ...state('硬座最长小时数', 'Most hours on a hard seat', same(floor.hardSeatHours)),
    ...(['time', 'price', 'preference', 'comfort'] as const).flatMap((weight) =>
      state(`${WEIGHT_NAMES[weight]}权重`, `Weight of ${weight}`, same(weights[weight])),
    ),
    ...state('汇率日期', 'Date of the exchange rates', optional(rates?.asOf)),
    ...Object.entries(rates?.perUnit ?? {}).flatMap(([code, rate]) =>
      state(`${code} 汇率`, `Rate for ${code}`, same(`${rate} ${rates?.base ?? ''}`)),
    ),
  ];
}

/** What the rule asks: once if it is the same for every grade, otherwise grade by grade. */
function demandStatements(rule: Rule, policy: Policy, state: State): Statement[] {
  const byGrade = policy.grades.map((grade) => ({
    grade,
    says: kindOf(rule).describe(rule, { terms: policy, grade }),
  }));
  if (new Set(byGrade.map(({ says }) => says?.en)).size === 1) return state('规定', 'rule', byGrade[0]?.says);
  return byGrade.flatMap(({ grade: { id, name }, says }) => state(name.zh, name.en, says, `grade ${id}`));
}

function ruleStatements(rule: Rule, policy: Policy): Statement[] {
  const [heading, state] = headingStatements(rule);
  const rates = 'rates' in rule ? rule.rates : [];
  const repeats = new Map<string, number>();
  return [
    ...heading,
    ...state('处理方式', 'effect', 'effect' in rule ? EFFECT_NAMES[rule.effect] : null),
    ...state('适用职级', 'grades', rule.grades && listed(rule.grades)),
    ...state(
      '适用行程',
      'trips',
      rule.trips && { zh: rule.trips === 'domestic' ? '国内' : '出境', en: rule.trips },
    ),
    ...demandStatements(rule, policy, state),
    ...(kindOf(rule).entries?.(rule) ?? []).flatMap((entry) =>
      state('名单', 'list', entry, `entry ${entry.zh}`),
    ),
    ...rates.flatMap((rate) => {
      const { zh, en } = describeScope(rate);
      const repeat = repeats.get(zh) ?? 0;
      repeats.set(zh, repeat + 1);
      return state(
        zh,
        en,
        describeAmount(rate.amount, rate.currency ?? policy.currency, policy),
        `rate ${zh} ${repeat}`,
      );
    }),
  ];
}

function approvalStatements(policy: Policy): Statement[] {
  const { approvals } = policy;
  const { remindAfterHours, escalateAfterHours, tolerance, reasons } = approvals;
  const [heading, state] = headingStatements(approvals);
  const hours = (count: number): Words => ({ zh: `${count} 小时`, en: plural(count, 'hour') });
  return [
    ...heading,
    ...state('审批人', 'approvers', describeApprovals({ ...approvals, text: undefined }, policy)),
    ...state('提醒', 'reminder after', hours(remindAfterHours)),
    ...state('上报', 'escalation after', hours(escalateAfterHours)),
    ...state('费用浮动', 'price tolerance', describeMargin(tolerance, policy)),
    ...state('日期浮动', 'date tolerance', {
      zh: `${tolerance.days} 天`,
      en: plural(tolerance.days, 'day'),
    }),
    ...reasons.flatMap(({ code, name }) => state(`超标原因 ${code}`, `reason ${code}`, name)),
  ];
}

function statementsOf(policy: Policy): Map<string, Statement> {
  const statements = [
    ...generalStatements(policy),
    ...policy.rules.flatMap((rule) => ruleStatements(rule, policy)),
    ...approvalStatements(policy),
    ...policy.prose.flatMap((clause) => headingStatements(clause)[0]),
  ];
  return new Map(
    statements.map((statement) => [JSON.stringify([statement.clauseId, statement.key]), statement]),
  );
}

/** What changed, in words, in the new version's order and then what was removed. Clauses are paired by id. */
export function diffPolicies(before: Policy, after: Policy): PolicyChange[] {
  const [old, fresh] = [statementsOf(before), statementsOf(after)];
  return [...new Map([...fresh, ...[...old].filter(([key]) => !fresh.has(key))])].flatMap(
    ([key, { clauseId, subject }]) => {
      const [was = null, is = null] = [old.get(key)?.says, fresh.get(key)?.says];
      if (was?.zh === is?.zh && was?.en === is?.en) return [];
      return {
        kind: was && is ? 'changed' : is ? 'added' : 'removed',
        clauseId,
        subject,
        before: was,
        after: is,
      };
    },
  );
}
