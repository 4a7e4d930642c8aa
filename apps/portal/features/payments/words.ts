import type { Account, Payment, Refund } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  share: { zh: '个人支付', en: 'Personal share' },
  code: { zh: '微信支付二维码', en: 'WeChat Pay QR code' },
  noCodeYet: { zh: '正在向微信支付获取二维码……', en: 'Asking WeChat Pay for the code…' },
  payBy: { zh: '支付截止', en: 'Pay by' },
  payInSandbox: { zh: '模拟支付', en: 'Pay in the sandbox' },
  noMoneyMoves: { zh: '这是沙盒支付，不会扣款。', en: 'This is a sandbox payment: no money moves.' },
  decline: { zh: '不付了，取消预订', en: 'Call the booking off' },

  ledger: { zh: '账本', en: 'Ledger' },
  empty: { zh: '还没有账目', en: 'Nothing is posted yet' },
  emptyHint: {
    zh: '出票、改签、退款和个人支付都会记在这里。',
    en: 'Tickets, changes, refunds and personal shares appear here.',
  },
  balances: { zh: '各成本中心余额', en: 'Balances by cost centre' },
  signs: {
    zh: '正数为借方余额，负数为贷方余额。',
    en: 'A debit balance is positive, and a credit balance negative.',
  },
  noCostCentre: { zh: '无成本中心', en: 'No cost centre' },
  costCentre: { zh: '成本中心', en: 'Cost centre' },
  everyCostCentre: { zh: '全部成本中心', en: 'Every cost centre' },
  more: (count: number) => ({ zh: `还有 ${count} 项`, en: `${count} more` }),
  entries: { zh: '明细', en: 'Entries' },
  sides: (debit: Words, credit: Words) => ({
    zh: `借 ${debit.zh} · 贷 ${credit.zh}`,
    en: `Debit ${debit.en} · Credit ${credit.en}`,
  }),
  reconciling: { zh: '对账', en: 'Reconciliation' },
  reconcilingHint: {
    zh: '每天北京时间 10:00 后自动核对前一天的账目，差异会交给差旅服务台。',
    en: 'Each day is checked after 10:00 Beijing time on the next. Differences go to the travel desk.',
  },
  day: { zh: '对账日期', en: 'Day to reconcile' },
  reconcile: { zh: '立即对账', en: 'Reconcile now' },
  toTheDesk: { zh: '到差旅服务台处理', en: 'Resolve them at the travel desk' },
  agrees: { zh: '没有差异。', en: 'No differences.' },
} satisfies Phrases;

export const statusWords: Record<Payment['status'], Words> = {
  pending: { zh: '待支付', en: 'To pay' },
  paid: { zh: '已支付', en: 'Paid' },
  expired: { zh: '已过期', en: 'Expired' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
};

export const refundWords: Record<Refund['status'], Words> = {
  pending: { zh: '退款中', en: 'Refunding' },
  with_travel_desk: { zh: '差旅服务台处理中', en: 'With the travel desk' },
  refunded: { zh: '已退款', en: 'Refunded' },
};

export const accountWords: Record<Account, Words> = {
  travel_expense: { zh: '差旅费', en: 'Travel expense' },
  company_account: { zh: '公司账户', en: 'Company account' },
  owed_to_employee: { zh: '应付员工', en: 'Owed to employees' },
  owed_by_employee: { zh: '应收员工', en: 'Owed by employees' },
  shares_held: { zh: '暂收个人款', en: 'Shares held' },
  wechat_pay: { zh: '微信支付', en: 'WeChat Pay' },
  sandbox_pay: { zh: '沙盒支付', en: 'Sandbox payments' },
};
