import type { DeskField, DeskPayer } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const fieldWords: Record<DeskField, Words> = {
  reference: { zh: '票号或确认号', en: 'Ticket or confirmation number' },
  price: { zh: '实际价格', en: 'Actual price' },
  fee: { zh: '手续费', en: 'Fee' },
  note: { zh: '备注', en: 'Note' },
};

export const payerWords: Record<DeskPayer, Words> = {
  company: { zh: '公司', en: 'The company' },
  employee: { zh: '下单的员工', en: 'The employee who booked' },
};

export const words = {
  title: { zh: '差旅服务台', en: 'Travel desk' },
  open: { zh: '待处理', en: 'Open' },
  closed: { zh: '已关闭', en: 'Closed' },
  noOpen: { zh: '没有待处理的任务', en: 'Nothing is waiting' },
  noClosed: { zh: '还没有已关闭的任务', en: 'No task has been closed yet' },
  emptyHint: {
    zh: '供应商办不了或无法确认的订单，以及对账差异，会出现在这里。',
    en: 'Orders that no supplier could handle or confirm come here, as do differences in the accounts.',
  },
  overdue: { zh: '已超时', en: 'Overdue' },
  due: { zh: '截止', en: 'Due' },
  owner: { zh: '负责人', en: 'Owner' },
  nobody: { zh: '暂无', en: 'Nobody yet' },
  travellers: { zh: '出行人', en: 'Travellers' },
  amount: { zh: '涉及金额', en: 'Sum at stake' },
  take: { zh: '由我接手', en: 'Take it' },
  close: { zh: '关闭任务', en: 'Close the task' },
  back: { zh: '返回', en: 'Back' },
  outcome: { zh: '结果', en: 'Outcome' },
  done: { zh: '已办妥', en: 'Done' },
  not_done: { zh: '未办成', en: 'Not done' },
  settledItself: { zh: '已自行解决', en: 'Settled by itself' },
  closedBy: { zh: '处理人', en: 'Closed by' },
  closedAt: { zh: '关闭时间', en: 'Closed at' },
  needed: { zh: '请填写此项', en: 'This is needed' },
  notAnAmount: { zh: '请填写金额，如 662 或 1,280.50', en: 'Give an amount, such as 662 or 1,280.50' },
  forEveryone: { zh: '所有出行人、所有晚数的合计。', en: 'For all travellers and nights.' },
  paidBy: { zh: '差价和手续费由谁支付', en: 'Difference and fee paid by' },
  paidByHint: {
    zh: '员工垫付的记为应付员工；退回的款项归原付款方。',
    en: 'What the employee paid is owed to them. Money that comes back goes to whoever paid for the order.',
  },
  final: { zh: '关闭后不能更改。', en: 'A closed task cannot be changed.' },
} satisfies Phrases;
