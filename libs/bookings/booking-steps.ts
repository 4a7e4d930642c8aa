import type { BookingStatus, BookingStep } from '#contracts';
import type { Words } from '#travel';

interface Transition {
  /** Empty for a step that begins a booking. */
  from: BookingStatus[];
  to: BookingStatus;
  text: Words;
}

/** Everything that can happen to a booking. */
export const TRANSITIONS: Record<BookingStep, Transition> = {
  drafted: { from: [], to: 'draft', text: { zh: '已生成草稿。', en: 'Drafted.' } },
  recorded: {
    from: [],
    to: 'confirmed',
    text: { zh: '在别处预订，已登记。', en: 'Booked elsewhere, and recorded.' },
  },
  offered: {
    from: ['draft'],
    to: 'awaiting_confirmation',
    text: { zh: '等待本人确认。', en: 'Put up for confirmation.' },
  },
  declined: {
    from: ['draft', 'awaiting_confirmation'],
    to: 'cancelled',
    text: { zh: '未确认，没有下单。', en: 'Not confirmed, so nothing was ordered.' },
  },
  accepted: {
    from: ['awaiting_confirmation'],
    to: 'ordering',
    text: { zh: '本人已确认，正在下单。', en: 'Confirmed by the traveller, and being ordered.' },
  },
  issued: {
    from: ['ordering'],
    to: 'confirmed',
    text: { zh: '供应商已确认。', en: 'Issued by the supplier.' },
  },
  failed: { from: ['ordering'], to: 'failed', text: { zh: '未能订上。', en: 'Could not be booked.' } },
  cancelled: { from: ['confirmed'], to: 'cancelled', text: { zh: '已取消。', en: 'Cancelled.' } },
};

/** The seat or room is the traveller's, or is about to be. */
export const HELD: BookingStatus[] = ['ordering', 'confirmed'];
