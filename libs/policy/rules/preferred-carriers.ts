import { z } from 'zod';
import { clockOf, Money, type TransportOffer } from '#travel';
import { excessOver } from '../amounts.js';
import { describeMargin, marginSchema, withinMargin } from '../margin.js';
import { counted, listOf } from '../wording.js';
import { cheapestNear, reasonable, routeOf, windowHoursSchema } from './departures.js';
import { ruleKind, ruleSchema } from './kind.js';

export const preferredCarriersRule = ruleKind({
  name: { zh: '协议航空公司', en: 'Preferred airlines' },
  labels: {
    carriers: { zh: '航空公司（IATA 代码）', en: 'Airlines (IATA codes)' },
  },
  topic: 'booking',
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

  describe({ carriers, windowHours, margin }, { terms }) {
    const dearer = describeMargin(margin, terms);
    return {
      zh: `前后 ${windowHours} 小时内有协议航司（${listOf(carriers).zh}）的航班且${dearer ? `贵出不超过 ${dearer.zh}` : '票价不更高'}时，应优先选择。`,
      en: `Take a preferred airline (${listOf(carriers).en}) when one flies within ${counted(windowHours, 'hour')} and is ${dearer ? `dearer by no more than ${dearer.en}` : 'no dearer'}.`,
    };
  },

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
