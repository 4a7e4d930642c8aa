import { z } from 'zod';
import { clockOf, Money, type TransportOffer } from '#travel';
import { excessOver } from '../amounts.js';
import { marginSchema, withinMargin } from '../margin.js';
import { counted, listOf } from '../wording.js';
import { cheapestNear, reasonable, routeOf, windowHoursSchema } from './departures.js';
import { ruleKind, ruleSchema } from './kind.js';

export const preferredCarriersRule = ruleKind({
  schema: ruleSchema.extend({
    kind: z.literal('preferred_carriers'),
    carriers: z
      .array(z.string().regex(/^[A-Z\d]{2}$/, "must be an airline's IATA code such as MU"))
      .min(1)
      .max(100),
    windowHours: windowHoursSchema.default(2),
    /** How much dearer a preferred airline may be and still be the one to take. */
    margin: marginSchema.prefault({}),
  }),

  describe: ({ carriers, windowHours }) => ({
    zh: `前后 ${windowHours} 小时内有价格相当的协议航司（${listOf(carriers).zh}）航班时，应优先选择。`,
    en: `Take a preferred airline (${listOf(carriers).en}) when one flies within ${counted(windowHours, 'hour')} at a like fare.`,
  }),

  rides({ carriers, windowHours, margin }, { terms }, { alternatives, now }) {
    const preferred = ({ carrier }: TransportOffer): boolean =>
      carrier !== null && carriers.includes(carrier);
    const preferredNear = cheapestNear(
      reasonable(alternatives, terms, now).filter(preferred),
      terms,
      windowHours,
      (offer) => `${routeOf(offer)}|${offer.class}`,
    );
    return (offer) => {
      const other = offer.mode === 'flight' && !preferred(offer) && preferredNear(offer);
      if (!other || !withinMargin(other.price, offer.price, margin, terms)) return null;
      const excess = excessOver(offer.price, other.price, terms);
      return {
        text: {
          zh: `${offer.number} 不是协议航司；协议航班 ${other.number} 于 ${clockOf(other.depart)} 出发，${other.price.format('zh')}。`,
          en: `${offer.number} is not on a preferred airline; ${other.number} is, at ${clockOf(other.depart)} for ${other.price.format('en')}.`,
        },
        excess: excess instanceof Money ? excess : null,
      };
    };
  },
});
