import { z } from 'zod';
import { clockOf, formatMinutes, Money, plural } from '#travel';
import { excessOver } from '../amounts.js';
import { hoursSchema } from '../terms.js';
import { cheapestNear, reasonable, rideMinutesOf, routeOf, windowHoursSchema } from './departures.js';
import { ruleKind, ruleSchema } from './kind.js';

export const railFirstRule = ruleKind({
  name: { zh: '优先乘火车', en: 'Rail first' },
  labels: {
    underHours: { zh: '火车用时少于（小时）', en: 'When a train takes under (hours)' },
  },
  topic: 'transport',
  schema: ruleSchema.extend({
    kind: z.literal('rail_first'),
    underHours: hoursSchema,
    windowHours: windowHoursSchema.default(3),
  }),

  describe: ({ underHours, windowHours }) => ({
    zh: `前后 ${windowHours} 小时内有车程不到 ${underHours} 小时的火车时，应乘火车。`,
    en: `Take the train when one that takes under ${plural(underHours, 'hour')} leaves within ${plural(windowHours, 'hour')} of the flight.`,
  }),

  rides({ underHours, windowHours }, { terms }, { alternatives, now }) {
    const quickTrains = reasonable(alternatives, terms, now).filter(
      (offer) => offer.mode === 'train' && rideMinutesOf(offer) < underHours * 60,
    );
    const trainNear = cheapestNear(quickTrains, terms, windowHours, routeOf);
    return (offer) => {
      const train = offer.mode === 'flight' && trainNear(offer);
      if (!train) return null;
      const excess = excessOver(offer.price, train.price, terms);
      const minutes = rideMinutesOf(train);
      return {
        text: {
          zh: `车程不到 ${underHours} 小时应乘火车：${train.number} 于 ${clockOf(train.depart)} 出发，用时${formatMinutes(minutes, 'zh')}。`,
          en: `Journeys under ${plural(underHours, 'hour')} go by rail: ${train.number} leaves at ${clockOf(train.depart)} and takes ${formatMinutes(minutes, 'en')}.`,
        },
        excess: excess instanceof Money ? excess : null,
      };
    };
  },
});
