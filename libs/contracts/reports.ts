import { z } from 'zod';
import {
  clauseSchema,
  currencySchema,
  instantSchema,
  localDateSchema,
  moneySchema,
  wordsSchema,
  type Words,
} from '#travel';
import { namedPersonSchema } from './requests.js';

export const reportQuerySchema = z.object({
  /** Both days are included, in `zone`. Left out, the twelve calendar months that end today. */
  from: localDateSchema.optional(),
  to: localDateSchema.optional(),
  /** Left out, that of the caller's base city, or else UTC. */
  zone: z.string().max(64).optional(),
  /** Leaves out what came from the sandbox or with the demo company. */
  realOnly: z.enum(['true', 'false']).default('false'),
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;

/** Where a figure comes from. No money moved for a sandbox order or a sample. */
const provenanceSchema = z.enum(['real', 'sandbox', 'sample']);
export type Provenance = z.infer<typeof provenanceSchema>;

export const PROVENANCE_NAMES: Record<Provenance, Words> = {
  real: { zh: '真实', en: 'Real' },
  sandbox: { zh: '沙盒数据', en: 'Sandbox' },
  sample: { zh: '示例', en: 'Sample' },
};

const coverageSchema = z.object({
  from: localDateSchema,
  to: localDateSchema,
  zone: z.string(),
  /** `team` is the caller and everyone below them in the reporting line. */
  scope: z.enum(['company', 'team']),
});
export type ReportCoverage = z.infer<typeof coverageSchema>;

export const reportOutlineSchema = coverageSchema.extend({ today: localDateSchema });
export type ReportOutline = z.infer<typeof reportOutlineSchema>;

const groupSchema = z.object({
  /** A month as `2027-03`, a department, a code or an id. Null for those who have none. */
  key: z.string().nullable(),
  name: wordsSchema,
});
export type ReportGroup = z.infer<typeof groupSchema>;

/** For one currency and provenance. `net` is the sum of the others, of which refunds and shares are negative. */
const spendSumSchema = z.object({
  provenance: provenanceSchema,
  net: moneySchema,
  purchases: moneySchema,
  changes: moneySchema,
  fees: moneySchema,
  refunds: moneySchema,
  shares: moneySchema,
  /** Bookings made elsewhere, with their fees: the only part that is not in the ledger. */
  elsewhere: moneySchema,
});
export type SpendSum = z.infer<typeof spendSumSchema>;

/** `unpriced` counts the bookings whose price is not known, and so is in no sum. */
const spendSchema = z.object({ sums: z.array(spendSumSchema), unpriced: z.int() });
export type Spend = z.infer<typeof spendSchema>;
const spendRowsSchema = z.array(groupSchema.extend(spendSchema.shape));

export const spendReportSchema = coverageSchema.extend({
  total: spendSchema,
  byMonth: spendRowsSchema,
  byDepartment: spendRowsSchema,
  byCostCentre: spendRowsSchema,
  byRoute: spendRowsSchema,
});
export type SpendReport = z.infer<typeof spendReportSchema>;

const complianceSchema = z.object({
  checked: z.int(),
  compliant: z.int(),
  /** Bookings made elsewhere, which are no part of the rate. */
  unchecked: z.int(),
  /** From 0 to 1; null when nothing was checked. */
  rate: z.number().nullable(),
  provenances: z.array(provenanceSchema),
});
export type Compliance = z.infer<typeof complianceSchema>;
const complianceRowsSchema = z.array(groupSchema.extend(complianceSchema.shape));

export const complianceReportSchema = coverageSchema.extend({
  total: complianceSchema,
  byMonth: complianceRowsSchema,
  byDepartment: complianceRowsSchema,
  /** The most broken first, each under its latest title. */
  clauses: z.array(
    z.object({ clause: clauseSchema, bookings: z.int(), provenances: z.array(provenanceSchema) }),
  ),
});
export type ComplianceReport = z.infer<typeof complianceReportSchema>;

/** For one currency and provenance. `dearer` of the `tickets` cost more than the lowest logical fare. */
const savingsSumSchema = z.object({
  provenance: provenanceSchema,
  missed: moneySchema,
  fares: moneySchema,
  tickets: z.int(),
  dearer: z.int(),
});
export type SavingsSum = z.infer<typeof savingsSumSchema>;

/** `uncompared` counts the tickets that were bought elsewhere. */
const savingsSchema = z.object({ sums: z.array(savingsSumSchema), uncompared: z.int() });
export type Savings = z.infer<typeof savingsSchema>;
const savingsRowsSchema = z.array(groupSchema.extend(savingsSchema.shape));

export const savingsReportSchema = coverageSchema.extend({
  total: savingsSchema,
  byMonth: savingsRowsSchema,
  byDepartment: savingsRowsSchema,
  byRoute: savingsRowsSchema,
});
export type SavingsReport = z.infer<typeof savingsReportSchema>;

/** From being asked to deciding, by the clock. Null when nothing was decided. */
const approvalTimesSchema = z.object({
  decisions: z.int(),
  rejected: z.int(),
  medianMinutes: z.int().nullable(),
  /** Nine in ten took no longer. */
  p90Minutes: z.int().nullable(),
  provenances: z.array(provenanceSchema),
});
export type ApprovalTimes = z.infer<typeof approvalTimesSchema>;
const approvalRowsSchema = z.array(groupSchema.extend(approvalTimesSchema.shape));

export const approvalsReportSchema = coverageSchema.extend({
  total: approvalTimesSchema,
  byMonth: approvalRowsSchema,
  byApprover: approvalRowsSchema,
  /** Now, whatever the period. */
  waiting: z.object({ requests: z.int(), since: instantSchema.nullable() }),
});
export type ApprovalsReport = z.infer<typeof approvalsReportSchema>;

const perMillionSchema = z
  .string()
  .trim()
  .regex(/^\d{1,7}(\.\d{1,6})?$/, 'must be a price such as 0.8, with at most six decimals');

/** For a million tokens. */
export const modelPriceSchema = z.object({
  model: z.string().trim().min(1).max(200),
  currency: currencySchema,
  input: perMillionSchema,
  cached: perMillionSchema,
  output: perMillionSchema,
});
export type ModelPrice = z.infer<typeof modelPriceSchema>;

const modelUseSchema = z.object({
  /** The sum of the next three. `input` leaves out what was cached, and `output` includes reasoning. */
  tokens: z.int(),
  input: z.int(),
  cached: z.int(),
  output: z.int(),
  /** One for each currency that has prices. */
  costs: z.array(moneySchema),
  /** Those of models without a price, which are in no cost. */
  unpricedTokens: z.int(),
});
export type ModelUse = z.infer<typeof modelUseSchema>;
const modelRowsSchema = z.array(groupSchema.extend(modelUseSchema.shape));

export const modelsReportSchema = coverageSchema.extend({
  total: modelUseSchema,
  byMonth: modelRowsSchema,
  byModel: modelRowsSchema,
});
export type ModelsReport = z.infer<typeof modelsReportSchema>;

const whereaboutsBasisSchema = z.enum(['ticket', 'hotel', 'between_tickets', 'request']);

export const WHEREABOUTS_NAMES: Record<z.infer<typeof whereaboutsBasisSchema>, Words> = {
  ticket: { zh: '今天在途', en: 'Travelling today' },
  hotel: { zh: '住在酒店', en: 'At a hotel' },
  between_tickets: { zh: '已到达，没有酒店预订', en: 'Arrived, no hotel booked' },
  request: { zh: '差旅单已批准，今天没有预订', en: 'Approved, nothing booked for today' },
};

const whereaboutsSchema = z.object({
  person: namedPersonSchema.extend({ department: z.string().nullable() }),
  basis: whereaboutsBasisSchema,
  /** The city that they are in or bound for; for a request, each of its destinations. */
  place: wordsSchema,
  /** The day's services, or the hotel. */
  detail: wordsSchema.nullable(),
  /** The day of arrival, check-out, the next ticket or the request's end. */
  until: localDateSchema,
  provenance: provenanceSchema,
});
export type Whereabouts = z.infer<typeof whereaboutsSchema>;

export const whereaboutsReportSchema = coverageSchema
  .pick({ zone: true, scope: true })
  .extend({ day: localDateSchema, people: z.array(whereaboutsSchema) });
export type WhereaboutsReport = z.infer<typeof whereaboutsReportSchema>;
