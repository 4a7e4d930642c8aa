import { Money, plural, type City, type Estimate, type LocalDate } from '#travel';
import { bindsTrip, rulesFor } from './evaluate.js';
import { resolveGrade, type GradeName } from './grades.js';
import type { Policy } from './policy.js';
import { RateBook } from './rates.js';
import { ALLOWANCE_NAMES } from './rules/allowance.js';

export interface DaysInCity {
  city: City;
  dates: readonly LocalDate[];
}

/** For one traveller, in the rates' own currency. A day in two cities is paid once, at the later one's rate. */
export function allowances(policy: Policy, grade: GradeName, days: readonly DaysInCity[]): Estimate[] {
  const known = resolveGrade(policy, grade);
  const cityByDate = new Map(days.flatMap(({ city, dates }) => dates.map((date) => [date, city] as const)));
  return rulesFor(policy, known).flatMap((rule) => {
    if (rule.kind !== 'allowance') return [];
    const book = RateBook.of(rule.rates, policy);
    const daysByRate = new Map<string, { daily: Money; count: number }>();
    for (const [date, city] of cityByDate) {
      const daily = bindsTrip(policy, rule, [city]) ? book.amountOn(city, known, date) : null;
      if (!daily) continue;
      const key = daily.amount + daily.currency;
      daysByRate.set(key, { daily, count: (daysByRate.get(key)?.count ?? 0) + 1 });
    }
    const name = ALLOWANCE_NAMES[rule.for];
    return Array.from(daysByRate.values(), ({ daily, count }): Estimate => {
      const text = {
        zh: `${name.zh}：${count} 天 × ${daily.format('zh')}`,
        en: `${name.en}: ${plural(count, 'day')} at ${daily.format('en')}`,
      };
      return { kind: 'allowance', text, price: daily.times(count) };
    });
  });
}

/** One person's for one day; null where the policy pays none. */
export function mealAllowance(policy: Policy, grade: GradeName, city: City, date: LocalDate): Money | null {
  const rules = policy.rules.filter((rule) => rule.kind === 'allowance' && rule.for === 'meals');
  return allowances({ ...policy, rules }, grade, [{ city, dates: [date] }])[0]?.price ?? null;
}
