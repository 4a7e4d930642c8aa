import { z } from 'zod';
import { addMinutes, dateOf, daysBetween, minutesBetween, modeSchema, plural } from '#travel';
import { ruleKind, ruleSchema } from './kind.js';

const TICKETS = {
  flight: { zh: '机票', en: 'flights' },
  train: { zh: '火车票', en: 'trains' },
  any: { zh: '车票和机票', en: 'tickets' },
};

export const advancePurchaseRule = ruleKind({
  name: { zh: '提前订票', en: 'Advance purchase' },
  labels: {
    days: { zh: '提前天数', en: 'Days ahead' },
  },
  topic: 'booking',
  schema: ruleSchema.extend({
    kind: z.literal('advance_purchase'),
    /** Calendar days, at the place of departure. */
    days: z.int().min(1).max(365),
    mode: modeSchema.optional(),
  }),

  describe: ({ days, mode }) => ({
    zh: `${TICKETS[mode ?? 'any'].zh}应至少提前 ${days} 天预订。`,
    en: `Book ${TICKETS[mode ?? 'any'].en} at least ${plural(days, 'day')} ahead.`,
  }),

  rides({ days, mode }, _setting, { now }) {
    const todayByOffset = new Map<string, string>();
    return ({ number, depart, mode: taken }) => {
      if (mode && mode !== taken) return null;
      const offset = depart.slice(-6);
      const today = todayByOffset.get(offset) ?? dateOf(addMinutes(depart, minutesBetween(depart, now)));
      todayByOffset.set(offset, today);
      const ahead = Math.max(0, daysBetween(today, dateOf(depart)));
      if (ahead >= days) return null;
      return {
        text: {
          zh: `${number} 只提前 ${ahead} 天预订，政策要求至少提前 ${days} 天。`,
          en: `${number} is booked ${plural(ahead, 'day')} ahead; the policy asks for ${days}.`,
        },
        excess: null,
      };
    };
  },
});
