import { SETTLED_THROUGH, type Account, type EmployeeBalance, type Payment, type Refund } from '#contracts';
import type { Money, Words } from '#travel';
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
  byPerson: { zh: '员工往来', en: 'Balances by person' },
  allSettled: { zh: '与员工之间没有未结款项。', en: 'Nothing is owed to or by any employee.' },
  morePeople: { zh: '更多员工', en: 'More people' },
  settle: { zh: '结算', en: 'Settle' },
  settleWith: (name: string, sum: Money) => ({
    zh: `结算 ${sum.format('zh')}：${name}`,
    en: `Settle ${sum.format('en')} with ${name}`,
  }),
  settling: (name: string) => ({ zh: `与${name}结算`, en: `Settle with ${name}` }),
  through: { zh: '结算方式', en: 'Paid through' },
  amount: { zh: '金额', en: 'Amount' },
  upTo: (sum: Money) => ({
    zh: `请填写大于 0、不超过 ${sum.format('zh')} 的金额`,
    en: `Give an amount above zero, up to ${sum.format('en')}`,
  }),
  reference: { zh: '工资批次或报销单号', en: 'Payroll run or claim number' },
  referenceNeeded: { zh: '请填写批次或单号', en: 'Give the run or the number' },
  onlyRecords: {
    zh: '这里只记账，不会付款；记账后不能更改。',
    en: 'This records the payment and moves no money. It cannot be changed afterwards.',
  },
  record: { zh: '记为已结算', en: 'Record as settled' },
  recordedAlready: {
    zh: '这个单号已经记过账，没有重复记账。',
    en: 'This reference was recorded already, and is not posted again.',
  },
  back: { zh: '返回', en: 'Back' },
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

export const directionWords: Record<EmployeeBalance['direction'], Words> = {
  to_employee: { zh: '公司应付', en: 'The company owes' },
  from_employee: { zh: '员工应还', en: 'The employee owes' },
};

export const accountWords: Record<Account, Words> = {
  travel_expense: { zh: '差旅费', en: 'Travel expense' },
  company_account: { zh: '公司账户', en: 'Company account' },
  owed_to_employee: { zh: '应付员工', en: 'Owed to employees' },
  owed_by_employee: { zh: '应收员工', en: 'Owed by employees' },
  shares_held: { zh: '暂收个人款', en: 'Shares held' },
  wechat_pay: { zh: '微信支付', en: 'WeChat Pay' },
  sandbox_pay: { zh: '沙盒支付', en: 'Sandbox payments' },
  ...SETTLED_THROUGH,
};
