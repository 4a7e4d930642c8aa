import { z } from 'zod';
import { joined, plural, type Words } from '#travel';
import { moneyOf, priced } from './amounts.js';
import { marginSchema } from './margin.js';
import { amountSchema, headingSchema, hoursSchema, nameSchema, textSchema, type Terms } from './terms.js';
import { refusal } from './wording.js';

const approverRoleSchema = z.enum(['manager', 'cost_centre_owner', 'finance']);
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
    .refine(
      ({ over, international, outOfPolicy }) =>
        over !== undefined || international === true || outOfPolicy === true,
      refusal({ zh: '须指定金额、出境或超标条件', en: 'needs over, international or outOfPolicy' }),
    )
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

const ROLE_NAMES: Record<ApproverRole, Words> = {
  manager: { zh: '直属经理', en: 'the line manager' },
  cost_centre_owner: { zh: '成本中心负责人', en: 'the cost-centre owner' },
  finance: { zh: '财务', en: 'finance' },
};

function describeStep({ role, when }: ApprovalStep, terms: Terms): Words {
  const name = ROLE_NAMES[role];
  if (!when) return { zh: `出差须经${name.zh}批准。`, en: `A trip is approved by ${name.en}.` };
  const over = when.over !== undefined && priced(moneyOf(when.over, terms.currency));
  const causes = [
    over && { zh: `费用超过 ${over.zh} `, en: `costs more than ${over.en}` },
    when.international && { zh: '出境', en: 'is international' },
    when.outOfPolicy && { zh: '超标', en: 'is out of policy' },
  ].filter((cause) => typeof cause === 'object');
  const { zh, en } = joined(causes, { zh: '或', en: ' or ' });
  return { zh: `${zh}时须经${name.zh}批准。`, en: `A trip that ${en} needs ${name.en}.` };
}

export function describeApprovals(approvals: z.infer<typeof approvalTermsSchema>, terms: Terms): Words {
  const { chain, autoApproveUpTo, bookFirstWithinHours: hours, text } = approvals;
  const small = autoApproveUpTo !== null && priced(moneyOf(autoApproveUpTo, terms.currency));
  const parts = [
    ...chain.map((step) => describeStep(step, terms)),
    small && {
      zh: `不超过 ${small.zh} 且符合标准的国内出差自动批准。`,
      en: `A domestic trip within policy that costs up to ${small.en} is approved automatically.`,
    },
    hours !== null && {
      zh: `${hours} 小时内出发的紧急出差可先预订、后审批。`,
      en: `An urgent trip that leaves within ${plural(hours, 'hour')} may be booked first and approved afterwards.`,
    },
    text,
  ];
  return joined(parts.filter((part) => typeof part === 'object'));
}
