import { z } from 'zod';
import { clockOf, modeSchema, Money, plural, type Mode, type TransportOffer } from '#travel';
import { excessOver } from '../amounts.js';
import { describeMargin, marginSchema, withinMargin } from '../margin.js';
import { hoursSchema, type Terms } from '../terms.js';
import { cheapestNear, reasonable, rideMinutesOf, routeOf, windowHoursSchema } from './departures.js';
import { ruleKind, ruleSchema, type RideContext } from './kind.js';

const likeForLike = (offer: TransportOffer): string => `${routeOf(offer)}|${offer.mode}|${offer.class}`;

/** A slow service is cheap, but nobody is held to its fare. */
function logical(offers: TransportOffer[], slowerByHours: number): TransportOffer[] {
  const quickest = new Map<string, number>();
  for (const offer of offers) {
    const group = likeForLike(offer);
    quickest.set(group, Math.min(rideMinutesOf(offer), quickest.get(group) ?? Infinity));
  }
  return offers.filter(
    (offer) => rideMinutesOf(offer) <= (quickest.get(likeForLike(offer)) ?? 0) + slowerByHours * 60,
  );
}

/** Which fares are compared, where a rule does not say. */
export const USUAL_COMPARISON = { windowHours: 2, slowerByHours: 1.5 };

/** Prepares once for a leg, and then finds the cheapest offer that is as good as the one given. */
export function lowestLogical(
  { mode, windowHours, slowerByHours }: typeof USUAL_COMPARISON & { mode: Mode },
  terms: Terms,
  { alternatives, now }: RideContext,
): (offer: TransportOffer) => TransportOffer | undefined {
  const others = reasonable(alternatives, terms, now).filter((offer) => offer.mode === mode);
  return cheapestNear(logical(others, slowerByHours), terms, windowHours, likeForLike);
}

export const lowestFareRule = ruleKind({
  name: { zh: '合理最低票价', en: 'Lowest logical fare' },
  labels: {
    slowerByHours: { zh: '比最快班次最多慢（小时）', en: 'Slower than the quickest by at most (hours)' },
  },
  topic: 'booking',
  schema: ruleSchema.extend({
    kind: z.literal('lowest_fare'),
    mode: modeSchema.default('flight'),
    windowHours: windowHoursSchema.default(USUAL_COMPARISON.windowHours),
    /** How much longer than the quickest a service may take and still set the fare. */
    slowerByHours: hoursSchema.default(USUAL_COMPARISON.slowerByHours),
    margin: marginSchema.prefault({}),
  }),

  describe({ mode, windowHours, slowerByHours, margin }, { terms }) {
    const allowed = describeMargin(margin, terms);
    return {
      zh: `${mode === 'flight' ? '机票' : '火车票'}应选前后 ${windowHours} 小时内同等级的最低价${allowed ? `，最多可高出 ${allowed.zh}` : ''}；比最快班次慢 ${slowerByHours} 小时以上的不作比较。`,
      en: `Take the lowest ${mode} fare in the same class within ${plural(windowHours, 'hour')} either side${allowed ? `, or one above it by up to ${allowed.en}` : ''}. Services over ${plural(slowerByHours, 'hour')} slower than the quickest do not count.`,
    };
  },

  rides(rule, { terms }, context) {
    const { windowHours, margin } = rule;
    const lowestNear = lowestLogical(rule, terms, context);
    return (offer) => {
      const lowest = lowestNear(offer);
      const excess = lowest && excessOver(offer.price, lowest.price, terms);
      if (!lowest || !(excess instanceof Money) || withinMargin(offer.price, lowest.price, margin, terms))
        return null;
      const time = clockOf(lowest.depart);
      return {
        text: {
          zh: `${offer.number} 比前后 ${windowHours} 小时内的最低价（${lowest.number}，${time} 出发，${lowest.price.format('zh')}）贵 ${excess.format('zh')}。`,
          en: `${offer.number} costs ${excess.format('en')} more than the lowest fare within ${plural(windowHours, 'hour')} (${lowest.number} at ${time}, ${lowest.price.format('en')}).`,
        },
        excess,
      };
    };
  },
});
