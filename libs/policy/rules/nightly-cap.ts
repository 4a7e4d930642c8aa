import { z } from 'zod';
import { formatDate } from '#travel';
import { cannotCompare, excessOver } from '../amounts.js';
import { RateBook, ratesSchema } from '../rates.js';
import { ruleKind, ruleSchema } from './kind.js';

export const nightlyCapRule = ruleKind({
  name: { zh: '住宿费标准', en: 'Nightly hotel cap' },
  topic: 'hotel',
  schema: ruleSchema.extend({ kind: z.literal('nightly_cap'), rates: ratesSchema }),

  describe: () => ({
    zh: '每晚房价上限按城市、季节和职级确定。',
    en: 'The most that a night may cost depends on the city, the season and the grade.',
  }),

  night({ rates }, { terms, grade }, { city, date, price }) {
    const cap = RateBook.of(rates, terms).amountOn(city, grade, date);
    if (!cap) return null;
    const excess = excessOver(price, cap, terms);
    if (excess === 'within') return null;
    if (excess === 'unknown') return { text: cannotCompare(price, cap), excess: null, unchecked: true };
    const text = {
      zh: `${city.name.zh}每晚上限 ${cap.format('zh')}，${formatDate(date, 'zh')}房价 ${price.format('zh')}，超出 ${excess.format('zh')}。`,
      en: `${price.format('en')} on ${formatDate(date, 'en')} is ${excess.format('en')} over the nightly cap of ${cap.format('en')} in ${city.name.en}.`,
    };
    return { text, excess };
  },
});
