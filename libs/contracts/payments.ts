import { z } from 'zod';
import { instantSchema, localDateSchema, Money, moneySchema, wordsSchema, type Words } from '#travel';
import { pageQuerySchema } from './http.js';
import { namedPersonSchema } from './requests.js';

const paymentChannelSchema = z.enum(['wechat_pay', 'sandbox_pay']);
export type PaymentChannel = z.infer<typeof paymentChannelSchema>;

export const refundSchema = z.object({
  id: z.string(),
  amount: moneySchema,
  status: z.enum(['pending', 'with_travel_desk', 'refunded']),
  reason: wordsSchema,
});
export type Refund = z.infer<typeof refundSchema>;

/** What a person is asked to pay themselves. */
export const paymentSchema = z.object({
  id: z.string(),
  /** One that has `expired` or was `cancelled` still becomes `paid` if the money arrives, and is then refunded. */
  status: z.enum(['pending', 'paid', 'expired', 'cancelled']),
  channel: paymentChannelSchema,
  amount: moneySchema,
  /** What it is for. */
  title: wordsSchema,
  /** The latest change. */
  text: wordsSchema,
  /** To show as a QR code. Null until the channel gives one, and once it is no longer `pending`. */
  codeUrl: z.string().nullable(),
  expiresAt: instantSchema,
  refunds: z.array(refundSchema),
  /** No money moves. */
  sandbox: z.boolean(),
  /** Rises with every change. */
  revision: z.int(),
});
export type Payment = z.infer<typeof paymentSchema>;

export const paymentEvents = {
  /** The whole payment, replacing the last one with its id. */
  'payment.updated': paymentSchema,
};

/** What a cancellation gives back of a personal share: the same part of it as of the price. */
export function shareRefund(share: Money, price: Money, fee: Money): Money {
  const lost =
    price.minor > 0 ? Math.floor((share.minor * Math.min(fee.minor, price.minor)) / price.minor) : 0;
  return new Money(share.minor - lost, share.currency);
}

const employeeAccountSchema = z.enum(['owed_to_employee', 'owed_by_employee']);
const settledThroughSchema = z.enum(['payroll', 'expenses']);

const accountSchema = z.enum([
  'travel_expense',
  'company_account',
  ...employeeAccountSchema.options,
  'shares_held',
  ...paymentChannelSchema.options,
  ...settledThroughSchema.options,
]);
export type Account = z.infer<typeof accountSchema>;

/** One sum, debited to one account and credited to another. */
export const ledgerEntrySchema = z.object({
  id: z.string(),
  kind: z.enum(['charge', 'change', 'fee', 'refund', 'share', 'share_paid', 'share_refunded', 'settlement']),
  debit: accountSchema,
  credit: accountSchema,
  /** Always above zero. */
  amount: moneySchema,
  costCentre: z.string().nullable(),
  /** Who travelled, or who paid when a person did. */
  person: namedPersonSchema,
  bookingId: z.string().nullable(),
  text: wordsSchema,
  sandbox: z.boolean(),
  at: instantSchema,
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const ledgerQuerySchema = pageQuerySchema.extend({
  costCentre: z.string().max(200).optional(),
  bookingId: z.uuid().optional(),
});
export type LedgerQuery = z.infer<typeof ledgerQuerySchema>;

/** Debits less credits. Currencies are never added together, nor sandbox sums to real ones. */
export const balanceSchema = z.object({
  account: accountSchema,
  costCentre: z.string().nullable(),
  balance: moneySchema,
  sandbox: z.boolean(),
});
export type Balance = z.infer<typeof balanceSchema>;

/** What is open between the company and one person, in one account, cost centre and currency. */
const employeeBalanceSchema = z.object({
  account: employeeAccountSchema,
  /** Who is to be paid. It turns round when a booking is refunded after it was settled. */
  direction: z.enum(['to_employee', 'from_employee']),
  amount: moneySchema.refine(({ minor }) => minor > 0, 'must be above zero'),
  costCentre: z.string().max(200).nullable(),
  sandbox: z.boolean(),
});
export type EmployeeBalance = z.infer<typeof employeeBalanceSchema>;

export const employeeBalancesSchema = z.object({
  person: namedPersonSchema,
  balances: z.array(employeeBalanceSchema),
});
export type EmployeeBalances = z.infer<typeof employeeBalancesSchema>;

export const employeeBalancesQuerySchema = pageQuerySchema.extend({
  personId: z.uuid().optional(),
  costCentre: z.string().max(200).optional(),
});
export type EmployeeBalancesQuery = z.infer<typeof employeeBalancesQuerySchema>;

/** A balance as it is listed, with all or part of its amount. */
export const settlementRequestSchema = employeeBalanceSchema.extend({
  personId: z.uuid().toLowerCase(),
  via: settledThroughSchema,
  /** The payroll run or expense claim. It settles a balance once, whatever its letter case. */
  reference: z.string().trim().min(1).max(100),
});
export type SettlementRequest = z.infer<typeof settlementRequestSchema>;

export const settlementSchema = z.object({
  entry: ledgerEntrySchema,
  /** An earlier request posted it. */
  repeated: z.boolean(),
});
export type Settlement = z.infer<typeof settlementSchema>;

export const SETTLED_THROUGH: Record<SettlementRequest['via'], Words> = {
  payroll: { zh: '工资', en: 'Payroll' },
  expenses: { zh: '报销', en: 'Expense claims' },
};

/** A day in Beijing, as on WeChat Pay's bills. */
export const reconciliationRequestSchema = z.object({ day: localDateSchema });

export const reconciliationSchema = z.object({
  /** Each is a travel-desk task, from this run or an earlier one. */
  differences: z.array(wordsSchema),
  /** The statements that could not be had, and why. */
  unchecked: z.array(wordsSchema),
});
export type Reconciliation = z.infer<typeof reconciliationSchema>;

export const LEDGER_KINDS: Record<LedgerEntry['kind'], Words> = {
  charge: { zh: '预订', en: 'Booking' },
  change: { zh: '改签差价', en: 'Change of price' },
  fee: { zh: '手续费', en: 'Fee' },
  refund: { zh: '退订', en: 'Cancellation' },
  share: { zh: '个人承担', en: 'Personal share' },
  share_paid: { zh: '个人付款', en: 'Share paid' },
  share_refunded: { zh: '退还个人', en: 'Share refunded' },
  settlement: { zh: '结算', en: 'Settlement' },
};
