import { z } from 'zod';
import { excessOver, moneyOf, priced } from '../amounts.js';
import { amountSchema } from '../terms.js';
import { ruleKind, ruleSchema } from './kind.js';

export const requestRequiredRule = ruleKind({
  name: { zh: '先申请后预订', en: 'Request before booking' },
  topic: 'approval',
  schema: ruleSchema.extend({
    kind: z.literal('request_required'),
    /** Trips that cost this or less need none. */
    over: amountSchema.optional(),
  }),

  describe({ over }, { terms }) {
    const least = over === undefined ? null : priced(moneyOf(over, terms.currency));
    return {
      zh: `${least ? `超过 ${least.zh} 的出差，` : ''}预订前须有已批准的差旅单。`,
      en: `A trip${least ? ` over ${least.en}` : ''} needs an approved travel request before it is booked.`,
    };
  },

  trip({ over }, { terms }, { total, hasApprovedRequest }) {
    if (hasApprovedRequest) return null;
    if (over !== undefined && excessOver(total, moneyOf(over, terms.currency), terms) === 'within')
      return null;
    return {
      text: {
        zh: '预订前须有已批准的差旅单。',
        en: 'This trip needs an approved travel request before it is booked.',
      },
      excess: null,
    };
  },
});
