import type { BookingStatus, BookingStep } from '#contracts';
import type { Words } from '#travel';

interface Transition {
  /** Empty for a step that begins a booking. */
  from: BookingStatus[];
  to: BookingStatus;
  text: Words;
}

const UNSETTLED: BookingStatus[] = ['awaiting_payment', 'ordering', 'with_travel_desk'];

/** Everything that can happen to a booking. */
export const TRANSITIONS: Record<BookingStep, Transition> = {
  recorded: {
    from: [],
    to: 'confirmed',
    text: { zh: '在别处预订，已登记。', en: 'Booked elsewhere, and recorded.' },
  },
  accepted: {
    from: [],
    to: 'ordering',
    text: { zh: '已确认，正在下单。', en: 'Confirmed, and being ordered.' },
  },
  share_asked: {
    from: ['ordering'],
    to: 'awaiting_payment',
    text: { zh: '个人承担的部分支付后即下单。', en: 'It will be ordered once the personal share is paid.' },
  },
  share_paid: {
    from: ['awaiting_payment'],
    to: 'ordering',
    text: {
      zh: '个人承担的部分已支付，正在下单。',
      en: 'The personal share is paid, and it is being ordered.',
    },
  },
  reserved: {
    from: ['ordering', 'with_travel_desk'],
    to: 'awaiting_payment',
    text: {
      zh: '供应商已保留，请在其支付页面付款。',
      en: 'The supplier is holding it. Pay on the supplier’s page.',
    },
  },
  referred: {
    from: ['ordering', 'awaiting_payment'],
    to: 'with_travel_desk',
    text: { zh: '已转交差旅服务台。', en: 'Handed to the travel desk.' },
  },
  issued: { from: UNSETTLED, to: 'confirmed', text: { zh: '供应商已确认。', en: 'Issued by the supplier.' } },
  failed: { from: UNSETTLED, to: 'failed', text: { zh: '未能订上。', en: 'Could not be booked.' } },
  dropped: {
    from: UNSETTLED,
    to: 'cancelled',
    text: { zh: '不再预订，没有产生费用。', en: 'Called off before it was bought, at no cost.' },
  },
  changed: { from: ['confirmed'], to: 'confirmed', text: { zh: '已变更。', en: 'Changed.' } },
  change_referred: {
    from: ['confirmed'],
    to: 'confirmed',
    text: {
      zh: '变更已转交差旅服务台，目前原预订仍有效。',
      en: 'The travel desk will change it. Until then it stands.',
    },
  },
  cancellation_referred: {
    from: ['confirmed'],
    to: 'confirmed',
    text: { zh: '尚未取消，已转交差旅服务台。', en: 'Not cancelled yet: the travel desk will see to it.' },
  },
  kept: {
    from: ['confirmed'],
    to: 'confirmed',
    text: { zh: '原预订保持不变。', en: 'It stands as it was.' },
  },
  cancelled: { from: ['confirmed'], to: 'cancelled', text: { zh: '已取消。', en: 'Cancelled.' } },
};

/** The seat or room is the traveller's, or is about to be. */
export const HELD: BookingStatus[] = [...UNSETTLED, 'confirmed'];
