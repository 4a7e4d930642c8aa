import { z } from 'zod';
import { advancePurchaseRule } from './advance-purchase.js';
import { allowanceRule } from './allowance.js';
import type { RuleKind } from './kind.js';
import { lowestFareRule } from './lowest-fare.js';
import { nightlyCapRule } from './nightly-cap.js';
import { preferredCarriersRule } from './preferred-carriers.js';
import { preferredHotelsRule } from './preferred-hotels.js';
import { railFirstRule } from './rail-first.js';
import { requestRequiredRule } from './request-required.js';
import { travelClassRule } from './travel-class.js';
import { tripBudgetRule } from './trip-budget.js';

export const KINDS = [
  nightlyCapRule,
  travelClassRule,
  railFirstRule,
  advancePurchaseRule,
  lowestFareRule,
  preferredCarriersRule,
  preferredHotelsRule,
  allowanceRule,
  tripBudgetRule,
  requestRequiredRule,
] as const;

const [first, ...others] = KINDS;
export const anyRuleSchema = z.discriminatedUnion('kind', [
  first.schema,
  ...others.map(({ schema }) => schema),
]);
export type Rule = z.infer<typeof anyRuleSchema>;
export type RuleOf<Kind extends Rule['kind']> = Extract<Rule, { kind: Kind }>;

const BY_NAME = Object.fromEntries(KINDS.map((kind) => [kind.schema.shape.kind.value, kind]));

export function kindOf(rule: Rule): RuleKind<z.ZodType<Rule>> {
  return BY_NAME[rule.kind] as RuleKind<z.ZodType<Rule>>;
}
