import { Injectable } from '@nestjs/common';
import { Bookings, isSandbox, type BookingRecord } from '#bookings';
import { itemName, type NamedPerson } from '#contracts';
import { formatDate, HOTEL_HOURS, instantAt, sentences, type Words } from '#travel';
import { TravelDesk } from '#travel-desk';

const TASKS = {
  book: {
    verb: { zh: '代订', en: 'Book' },
    todo: {
      zh: 'TripDesk 无法自行下单。请代为购买，再填写票号和实付价格。',
      en: 'TripDesk cannot order this itself. Buy it, then enter the ticket number and the price paid.',
    },
  },
  verify: {
    verb: { zh: '核实', en: 'Verify' },
    todo: {
      zh: '订单已发出，但不知道是否成交。请先向供应商核实，确定没有订单后才可以另行购买。',
      en: 'The order was sent, and nobody knows whether it went through. Ask the supplier first, and buy it only if there is no order.',
    },
  },
  cancel: {
    verb: { zh: '取消', en: 'Cancel' },
    todo: {
      zh: '请向供应商取消，再填写手续费。',
      en: 'Cancel it with the supplier, then enter the fee.',
    },
  },
  unapproved: {
    verb: { zh: '先订后批未获批准', en: 'Booked first, and not approved' },
    todo: {
      zh: '差旅单被驳回或撤回，预订仍然有效。请与出行人商定取消还是保留，并写明结果。',
      en: 'The request was rejected or withdrawn, and the booking stands. Agree with the traveller whether it is cancelled or kept, and note which.',
    },
  },
  stray: {
    verb: { zh: '多出的订单', en: 'Stray order' },
    todo: {
      zh: '这项预订已按未购买处理，或已另行购买，之后供应商却出了票。请取消该订单或通知出行人使用。',
      en: 'The supplier issued this after it was closed as not bought, or bought by hand. Cancel the order, or tell the traveller to use it.',
    },
  },
};
type Kind = keyof typeof TASKS;

const BY_HAND: Words = {
  zh: '已交给差旅服务台代订，尚未出票。',
  en: 'The travel desk will buy it. It is not issued yet.',
};
const UNKNOWN: Words = {
  zh: '订单已发出，但没有收到供应商的确认，可能已经订上，也可能没有。为避免重复购买，不会再次下单；差旅服务台正在核实，请不要自行购买。',
  en: 'The order was sent but the supplier has not confirmed it, so it may or may not be booked. It will not be sent again. The travel desk is finding out; please do not buy it yourself.',
};
const PAYMENT_UNKNOWN: Words = {
  zh: '供应商没有告知这笔订单是否已付款出票，差旅服务台正在核实。已付款的请不要再次购买。',
  en: 'The supplier has not said whether this order was paid and issued, so the travel desk is finding out. If you paid, do not buy it again.',
};

/** In place of the usual instruction, so that `done` always means that the employee paid. */
const VERIFY_LINK: Words = {
  zh: '员工收到了供应商的付款链接，但不知道是否已付款出票。请向供应商核实：已出票则填写票号和价格，款项记为应付员工；否则标为未完成，不要代为购买。',
  en: 'The employee was given the supplier’s payment link, and nobody knows whether it was paid. Ask the supplier. If it is issued, enter the ticket number and the price, which is then owed to the employee. If not, close this as not done, and do not buy it.',
};
const CALLED_OFF: Words = {
  zh: '这项预订已被要求取消：购买之前，请先处理它的取消任务。',
  en: 'A cancellation has been asked for: see to that task before buying anything.',
};

/** Hands bookings to the travel desk. Call it in a transaction. */
@Injectable()
export class Referrals {
  constructor(
    private readonly desk: TravelDesk,
    private readonly bookings: Bookings,
  ) {
    bookings.onMove(async ({ step, booking }) => {
      if (step === 'issued' || step === 'reserved') await desk.withdraw(['book', 'verify'], booking.id);
      if (['failed', 'dropped', 'cancelled'].includes(step))
        await desk.withdraw(['book', 'verify', 'cancel', 'unapproved'], booking.id);
    });
  }

  /** For what was never sent to a supplier. */
  async purchase(booking: BookingRecord, ...why: Words[]): Promise<void> {
    await this.bookings.move(booking, 'referred', null, {}, { text: BY_HAND });
    await this.open('book', booking, ...why);
  }

  /** For an order whose outcome is not known. */
  async verification(booking: BookingRecord, ...why: Words[]): Promise<void> {
    const text = booking.paymentLink ? PAYMENT_UNKNOWN : UNKNOWN;
    await this.bookings.move(booking, 'referred', null, {}, { text: sentences(...why, text) });
    await this.open('verify', booking, ...why);
  }

  /** The booking is not marked cancelled until the desk says that it is. */
  async cancellation(booking: BookingRecord, why: Words, by: NamedPerson | null = null): Promise<void> {
    if (booking.status === 'awaiting_payment') await this.verification(booking);
    if (booking.status === 'confirmed') {
      const text = sentences(why, {
        zh: '尚未取消，已转交差旅服务台。',
        en: 'It is not cancelled yet: the travel desk will see to it.',
      });
      await this.bookings.move(booking, 'cancellation_referred', by, {}, { text });
    }
    await this.desk.warn(['book', 'verify'], booking.id, CALLED_OFF);
    await this.open('cancel', booking, why);
  }

  cancellationWasReferred({ id }: BookingRecord): Promise<boolean> {
    return this.desk.has('cancel', id);
  }

  unapproved(booking: BookingRecord): Promise<void> {
    return this.open('unapproved', booking);
  }

  stray(booking: BookingRecord, orderId: string): Promise<void> {
    return this.open('stray', booking, { zh: `订单号 ${orderId}`, en: `Order ${orderId}` });
  }

  private async open(kind: Kind, booking: BookingRecord, ...why: Words[]): Promise<void> {
    const { id, item, startDate, conversationId, travellers, price, supplier } = booking;
    const [{ verb, todo }, name] = [TASKS[kind], itemName(item)];
    const number = booking.orderId ?? booking.reference;
    const order = number ? { zh: `，订单号 ${number}`, en: `, order ${number}` } : { zh: '', en: '' };
    const from = {
      zh: `供应商：${supplier ?? '未知'}${order.zh}`,
      en: `Supplier: ${supplier ?? 'unknown'}${order.en}`,
    };
    await this.desk.open({
      ...{ kind, subject: id, bookingId: id, conversationId, travellers, amount: price },
      title: {
        zh: `${verb.zh}：${name.zh}，${formatDate(startDate, 'zh')}`,
        en: `${verb.en}: ${name.en}, ${formatDate(startDate, 'en')}`,
      },
      detail: sentences(...why, kind === 'verify' && booking.paymentLink ? VERIFY_LINK : todo, from),
      item,
      neededAt:
        item.kind === 'leg' ? item.depart : instantAt(item.checkIn, HOTEL_HOURS.checkIn, item.city.zone),
      sandbox: isSandbox(booking),
    });
  }
}
