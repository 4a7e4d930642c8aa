import type { NewNotification } from '#notifications';
import { inBoth, type Words } from '#travel';
import type { PaymentRecord, RefundRecord } from './payment.entity.js';

const SANDBOX: Words = { zh: '\n沙盒支付，不涉及真实资金。', en: '\nSandbox: no money moves.' };

/** The payment's card is in its conversation. */
function about(payment: PaymentRecord, news: Words): Pick<NewNotification, 'body' | 'path'> {
  const { title, channel, conversationId } = payment;
  return {
    body: inBoth((each) => `${title[each]}\n${news[each]}${channel === 'sandbox_pay' ? SANDBOX[each] : ''}`),
    path: `/conversations/${conversationId}`,
  };
}

export function paymentDue(payment: PaymentRecord, minutes: number): NewNotification {
  const { id, amount } = payment;
  return {
    kind: 'payment.due',
    key: `payment.due:${id}`,
    title: { zh: `待支付：${amount.format('zh')}`, en: `Payment due: ${amount.format('en')}` },
    action: { zh: '去支付', en: 'Pay now' },
    ...about(payment, {
      zh: `请在 ${minutes} 分钟内支付，付款后立即下单。`,
      en: `Pay within ${minutes} minutes, and it is ordered at once.`,
    }),
  };
}

export function refunded(payment: PaymentRecord, { id, amount, reason }: RefundRecord): NewNotification {
  return {
    kind: 'payment.refunded',
    key: `payment.refunded:${id}`,
    title: { zh: `已退款：${amount.format('zh')}`, en: `Refunded: ${amount.format('en')}` },
    ...about(payment, reason),
  };
}
