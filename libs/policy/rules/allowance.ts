import { z } from 'zod';
import type { Words } from '#travel';
import { ratesSchema } from '../rates.js';
import { ruleKind, ruleSchema } from './kind.js';

export const allowancePurposeSchema = z.enum(['meals', 'local_transport', 'incidentals']);
export type AllowancePurpose = z.infer<typeof allowancePurposeSchema>;

export const ALLOWANCE_NAMES: Record<AllowancePurpose, Words> = {
  meals: { zh: '伙食补助', en: 'Meal allowance' },
  local_transport: { zh: '市内交通补助', en: 'Local transport allowance' },
  incidentals: { zh: '公杂费', en: 'Incidentals allowance' },
};

/** Paid by the day, so nothing can break it and it has no effect. */
export const allowanceRule = ruleKind({
  name: { zh: '出差补助', en: 'Daily allowance' },
  labels: {
    for: { zh: '用途', en: 'Paid for' },
  },
  topic: 'allowance',
  schema: ruleSchema
    .omit({ effect: true })
    .extend({ kind: z.literal('allowance'), for: allowancePurposeSchema, rates: ratesSchema }),

  describe: (rule) => ({
    zh: `${ALLOWANCE_NAMES[rule.for].zh}按出差天数发放，标准按目的地确定。`,
    en: `${ALLOWANCE_NAMES[rule.for].en} is paid for each day away, at the destination's rate.`,
  }),
});
