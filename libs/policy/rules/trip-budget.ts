import { z } from 'zod';
import { cannotCompare, excessOver, moneyOf } from '../amounts.js';
import { amountFor, gradedAmountSchema } from '../terms.js';
import { ruleKind, ruleSchema } from './kind.js';

export const tripBudgetRule = ruleKind({
  name: { zh: '出差预算', en: 'Trip budget' },
  topic: 'budget',
  schema: ruleSchema.extend({
    kind: z.literal('trip_budget'),
    /** For one traveller's tickets and rooms. */
    amount: gradedAmountSchema,
  }),

  describe(rule, { terms, grade }) {
    const amount = amountFor(rule.amount, grade);
    if (typeof amount !== 'number') return null;
    const budget = moneyOf(amount, terms.currency);
    return {
      zh: `每人每次出差的交通和住宿合计不超过 ${budget.format('zh')}。`,
      en: `One traveller's tickets and rooms may cost up to ${budget.format('en')} a trip.`,
    };
  },

  trip(rule, { terms, grade }, { total, travellers = 1 }) {
    const amount = amountFor(rule.amount, grade);
    if (typeof amount !== 'number') return null;
    const budget = moneyOf(amount, terms.currency).times(travellers);
    const excess = excessOver(total, budget, terms);
    if (excess === 'within') return null;
    if (excess === 'unknown') return { text: cannotCompare(total, budget), excess: null, unchecked: true };
    const text = {
      zh: `行程合计 ${total.format('zh')}，超出单次出差预算 ${budget.format('zh')} 共 ${excess.format('zh')}。`,
      en: `The trip costs ${total.format('en')}, ${excess.format('en')} over the trip budget of ${budget.format('en')}.`,
    };
    return { text, excess };
  },
});
