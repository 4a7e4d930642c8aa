import type { ConfirmationItem, ConfirmationStatus } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';
import type { Standing } from './orders.js';

export const words = {
  book: { zh: '预订此方案', en: 'Book this option' },
  bookApproved: { zh: '预订已批准的方案', en: 'Book the approved plan' },
  bookPrompt: (place: number) => ({ zh: `预订第 ${place} 个方案`, en: `Book option ${place}` }),
  onSale: { zh: '火车票开售了', en: 'Your train is on sale' },
  bookTrain: { zh: '预订这张火车票', en: 'Book the train' },
  planAgain: { zh: '重新规划行程', en: 'Plan the trip again' },
  goOn: { zh: '继续预订', en: 'Continue booking' },
  freshCard: { zh: '按最新价格重新核对', en: 'Check today’s price' },
  travellers: { zh: '出行人', en: 'Travellers' },
  enterDocument: (name: string) => ({ zh: `填写${name}的证件`, en: `Enter a document for ${name}` }),
  openRequest: { zh: '查看差旅申请', en: 'Open the travel request' },
  total: { zh: '合计', en: 'Total' },
  paidBack: { zh: '退回', en: 'Paid back' },
  company: { zh: '公司支付', en: 'The company pays' },
  traveller: { zh: '个人支付', en: 'You pay' },
  companyBack: { zh: '退回公司', en: 'Back to the company' },
  travellerBack: { zh: '退回个人', en: 'Back to you' },
  personalShare: { zh: '个人承担', en: 'Your share' },
  fee: { zh: '手续费', en: 'Fee' },
  feeUnknown: {
    zh: '手续费尚不清楚，未计入合计。',
    en: 'The fee is not known yet, and is not in the total.',
  },
  refund: { zh: '退款', en: 'Refund' },
  insteadOf: { zh: '原为', en: 'In place of' },
  terms: { zh: '退改规则：', en: 'Terms: ' },
  noTerms: { zh: '供应商未说明', en: 'Not stated by the supplier' },
  feeNow: { zh: '订后立即取消的手续费', en: 'Fee to cancel right after booking' },
  validUntil: { zh: '有效期至', en: 'Valid until' },
  sandboxOnly: {
    zh: '沙盒订单：不会真实出票或扣款。',
    en: 'A sandbox order: no real ticket, room or charge.',
  },
  confirm: { zh: '确认', en: 'Confirm' },
  decline: { zh: '放弃', en: 'Decline' },
  noAnswer: {
    zh: '没有收到答复，你的选择可能已经生效。可以放心再点一次，不会重复执行。',
    en: 'No answer came, so your choice may have gone through. It is safe to press again: nothing is done twice.',
  },
  replanned: {
    zh: '方案已经变了，请从最新的方案预订。',
    en: 'The plan has changed since. Book from the latest one.',
  },
  details: { zh: '卡片内容', en: 'What was on the card' },
  order: { zh: '订单', en: 'Order' },
  reference: { zh: '订单号', en: 'Reference' },
  payOnSite: { zh: '去供应商页面付款', en: 'Pay on the supplier’s page' },
  payBy: { zh: '付款截至', en: 'Pay by' },
  openTrip: { zh: '查看行程', en: 'Open the trip' },
  change: { zh: '改签', en: 'Change' },
  changeStay: { zh: '改期', en: 'Change' },
  cancel: { zh: '退订', en: 'Cancel' },
  cancelAll: { zh: '全部退订', en: 'Cancel everything' },
  cancelAllPrompt: { zh: '退订这次行程的全部预订', en: 'Cancel everything booked for this trip' },
  quoteFirst: {
    zh: '会先给出手续费和差价，你确认后才变更。',
    en: 'You will see the fee and the difference in price first. Nothing changes until you confirm.',
  },
  getQuote: { zh: '查看报价', en: 'Get a quote' },
  back: { zh: '返回', en: 'Back' },
  day: { zh: '出发日期', en: 'Day of travel' },
  departAfter: { zh: '不早于（选填）', en: 'Not before (optional)' },
  checkIn: { zh: '入住', en: 'Check-in' },
  checkOut: { zh: '退房', en: 'Check-out' },
  checkOutTooSoon: { zh: '退房日期要晚于入住日期。', en: 'Check-out must be after check-in.' },
  from: (time: string) => ({ zh: `${time} 以后`, en: `from ${time}` }),
  calendar: { zh: '加入日历', en: 'Add to calendar' },
  print: { zh: '打印行程单', en: 'Print the itinerary' },
  itinerary: { zh: '行程单', en: 'Itinerary' },
  printNote: {
    zh: '时间均为当地时间。本行程单不是车票，也不是报销凭证。',
    en: 'All times are local. This is not a ticket or a receipt.',
  },
} satisfies Phrases;

export const statusWords: Record<ConfirmationStatus, Words> = {
  pending: { zh: '待确认', en: 'Waiting for you' },
  confirmed: { zh: '你已确认', en: 'You confirmed' },
  declined: { zh: '已放弃', en: 'Declined' },
  expired: { zh: '已过期', en: 'Expired' },
  void: { zh: '已失效', en: 'No longer valid' },
};

export const actionWords: Record<ConfirmationItem['action'], Words> = {
  book: { zh: '新订', en: 'New' },
  change: { zh: '变更', en: 'To be changed' },
  cancel: { zh: '退订', en: 'To be cancelled' },
};

export const viaWords: Record<Exclude<ConfirmationItem['via'], 'supplier'>, Words> = {
  payment_link: { zh: '在供应商页面付款', en: 'Paid on the supplier’s page' },
  travel_desk: { zh: '由差旅服务台办理', en: 'By the travel desk' },
};

export const standingWords: Record<Standing, Words> = {
  paying: { zh: '等待付款', en: 'Waiting for payment' },
  ordering: { zh: '正在下单', en: 'Ordering' },
  replacing: { zh: '有一项订不到', en: 'One item could not be had' },
  undoing: { zh: '正在撤销预订', en: 'Undoing the booking' },
  undone: { zh: '没有订成', en: 'Not booked' },
  desk: { zh: '差旅服务台正在处理', en: 'The travel desk is seeing to it' },
  booked: { zh: '已订好', en: 'Booked' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
  mixed: { zh: '你的订单', en: 'Your order' },
};
