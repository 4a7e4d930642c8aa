import { z } from 'zod';
import { marginSchema } from './margin.js';
import { amountSchema, headingSchema, hoursSchema, nameSchema, textSchema } from './terms.js';

export const approverRoleSchema = z.enum(['manager', 'cost_centre_owner', 'finance']);
export type ApproverRole = z.infer<typeof approverRoleSchema>;

const stepSchema = z.strictObject({
  role: approverRoleSchema,
  /** Any one of these calls for the role. Left out, the role always approves. */
  when: z
    .strictObject({
      over: amountSchema.optional(),
      international: z.boolean().optional(),
      outOfPolicy: z.boolean().optional(),
    })
    .optional(),
});
export type ApprovalStep = z.infer<typeof stepSchema>;

const REASONS = [
  { code: 'no_alternative', name: { zh: '没有符合标准的选择', en: 'Nothing within policy was available' } },
  { code: 'schedule', name: { zh: '会议时间所限', en: 'The schedule requires it' } },
  { code: 'client', name: { zh: '客户或会务指定', en: 'The client or event chose it' } },
  { code: 'health_safety', name: { zh: '健康或安全原因', en: 'Health or safety' } },
  { code: 'other', name: { zh: '其他', en: 'Other' } },
];

export const approvalTermsSchema = headingSchema.extend({
  id: nameSchema.default('approvals'),
  title: textSchema.prefault({ zh: '审批', en: 'Approvals' }),
  /** In the order in which they decide. */
  chain: z
    .array(stepSchema)
    .min(1)
    .max(10)
    .default([{ role: 'manager' }]),
  /** A domestic trip within policy that costs this or less needs nobody. */
  autoApproveUpTo: amountSchema.nullable().default(null),
  /** A trip that leaves within this many hours may be booked first and approved afterwards. */
  bookFirstWithinHours: hoursSchema.nullable().default(null),
  remindAfterHours: hoursSchema.positive().default(24),
  escalateAfterHours: hoursSchema.positive().default(72),
  /** How far price and dates may move before an approval is asked again. */
  tolerance: marginSchema.extend({ days: z.int().min(0).max(60).default(0) }).prefault({}),
  /** What a traveller may give as the reason for an exception. */
  reasons: z
    .array(z.strictObject({ code: nameSchema, name: textSchema }))
    .min(1)
    .max(50)
    .default(REASONS),
});
