import { randomUUID } from 'node:crypto';
import { itemName, type BookedItem, type BookingStep } from '#contracts';
import type { NewNotification } from '#notifications';
import { clockOf, dateOf, formatDate, inBoth, type Language, type Words } from '#travel';
import { TRANSITIONS } from './booking-steps.js';
import type { BookingMove } from './bookings.js';

interface Occasion {
  kind: string;
  title: Words;
  /** It calls for the buyer, who may be an arranger, to act in their conversation. */
  forBuyer?: true;
}

const WITH_DESK: Occasion = {
  kind: 'with_desk',
  title: { zh: '已转交差旅服务台：', en: 'With the travel desk: ' },
};

const OCCASIONS: Partial<Record<BookingStep, Occasion>> = {
  reserved: { kind: 'payment_due', title: { zh: '待支付：', en: 'Payment due: ' }, forBuyer: true },
  issued: { kind: 'confirmed', title: { zh: '预订成功：', en: 'Booked: ' } },
  failed: { kind: 'failed', title: { zh: '未能订上：', en: 'Not booked: ' }, forBuyer: true },
  dropped: { kind: 'dropped', title: { zh: '不再预订：', en: 'Called off: ' }, forBuyer: true },
  referred: WITH_DESK,
  change_referred: WITH_DESK,
  cancellation_referred: WITH_DESK,
  changed: { kind: 'changed', title: { zh: '预订已变更：', en: 'Changed: ' } },
  kept: { kind: 'kept', title: { zh: '预订保持不变：', en: 'Stands as it was: ' } },
  cancelled: { kind: 'cancelled', title: { zh: '预订已取消：', en: 'Cancelled: ' } },
};

function when(item: BookedItem, language: Language): string {
  if (item.kind === 'stay')
    return `${formatDate(item.checkIn, language)} – ${formatDate(item.checkOut, language)}`;
  return `${formatDate(item.date, language)}${item.depart ? ` ${clockOf(item.depart)}` : ''}`;
}

function factsOf({ step, booking, fee, refund }: BookingMove, language: Language): string[] {
  const { item, reference, seats, paymentLink, offer } = booking;
  const payBy = step === 'reserved' && paymentLink?.payBy;
  const facts: (Words | false | null | undefined | '')[] = [
    step !== 'cancelled' && seats.length > 0 && inBoth(() => seats.join(', ')),
    reference && { zh: `单号 ${reference}`, en: `Reference ${reference}` },
    payBy && {
      zh: `请在 ${formatDate(dateOf(payBy), 'zh')} ${clockOf(payBy)} 前支付`,
      en: `Pay by ${formatDate(dateOf(payBy), 'en')} ${clockOf(payBy)}`,
    },
    fee && { zh: `手续费 ${fee.format('zh')}`, en: `Fee ${fee.format('en')}` },
    refund && { zh: `供应商退款 ${refund.format('zh')}`, en: `Supplier’s refund ${refund.format('en')}` },
    offer?.source.sandbox && { zh: '沙盒数据，并非真实预订', en: 'Sandbox: not a real booking' },
  ];
  return [when(item, language), ...facts.flatMap((fact) => (fact ? fact[language] : []))];
}

/** Who hears of a step, and what. Null for one that is no news. */
export function noticeOf(move: BookingMove): { personId: string; notice: NewNotification } | null {
  const { step, booking, text = TRANSITIONS[step].text } = move;
  const occasion = OCCASIONS[step];
  if (!occasion) return null;
  const { id, ownerId, buyerId, conversationId, item } = booking;
  const toBuyer = occasion.forBuyer && buyerId && conversationId;
  const notice = {
    kind: `booking.${occasion.kind}`,
    // A step is heard of once, and the same one can happen again.
    key: `booking.${step}:${randomUUID()}`,
    title: inBoth((language) => occasion.title[language] + itemName(item)[language]),
    body: inBoth((language) => `${text[language]}\n${factsOf(move, language).join(' · ')}`),
    path: toBuyer ? `/conversations/${conversationId}` : `/trips/${id}`,
  };
  return { personId: toBuyer ? buyerId : ownerId, notice };
}
