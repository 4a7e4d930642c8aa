import { Injectable } from '@nestjs/common';
import { Bookings, type BookingRecord } from '#bookings';
import { itemName, type DeskResolution, type NamedPerson } from '#contracts';
import { Problem } from '#platform';
import { formatDate, instantAt, sentences, type Words } from '#travel';
import { TravelDesk } from '#travel-desk';
import { shareAt } from './shares.js';
import { amount, cancelledText } from './wording.js';

const CHECK_IN = '14:00';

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
const NOT_BOUGHT: Words = {
  zh: '差旅服务台未能订上这一项。行程的其余预订不受影响，可以再订一次，或取消其余各项。',
  en: 'The travel desk did not buy this. The rest of the trip stands: book it again, or cancel the rest.',
};
const NOT_CANCELLED: Words = {
  zh: '差旅服务台未能取消，预订仍然有效。',
  en: 'The travel desk did not cancel it, so it stands.',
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

function noted(text: Words, note: string | null | undefined): Words {
  return note ? sentences(text, { zh: `备注：${note}`, en: `Note: ${note}` }) : text;
}

/** Hands bookings to the travel desk, and takes its answers. Call it in a transaction. */
@Injectable()
export class Referrals {
  constructor(
    private readonly desk: TravelDesk,
    private readonly bookings: Bookings,
  ) {
    for (const kind of ['book', 'verify']) {
      desk.handle(kind, {
        needs: ['reference', 'price'],
        closed: ({ subject }, ...rest) => this.bought(subject, ...rest),
      });
    }
    desk.handle('cancel', {
      needs: ['fee'],
      closed: ({ subject }, ...rest) => this.cancelled(subject, ...rest),
    });
    for (const kind of ['stray', 'unapproved']) desk.handle(kind, { needs: ['note'] });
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
    const { id, item, startDate, conversationId, travellers, price, offer, supplier } = booking;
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
      neededAt: item.kind === 'leg' ? item.depart : instantAt(item.checkIn, CHECK_IN, item.city.zone),
      sandbox: offer?.source.sandbox ?? false,
    });
  }

  private async bought(
    id: string,
    { outcome, reference, price, note }: DeskResolution,
    by: NamedPerson,
  ): Promise<void> {
    const booking = await this.bookings.get(id);
    if (outcome === 'not_done' || !reference || !price) {
      await this.bookings.move(booking, 'failed', by, {}, { text: noted(NOT_BOUGHT, note) });
      return;
    }
    const [paid, agreed] = [amount(price), amount(booking.price)];
    const differs = price.minor !== booking.price?.minor;
    const text = {
      zh: `差旅服务台已订好，实付 ${paid.zh}${differs ? `（确认时为 ${agreed.zh}）` : ''}。`,
      en: `The travel desk has booked it, for ${paid.en}${differs ? ` (you confirmed ${agreed.en})` : ''}.`,
    };
    const changes = { reference, price, personalShare: shareAt(price, booking) };
    await this.bookings.move(booking, 'issued', by, changes, { text: noted(text, note) });
  }

  private async cancelled(
    id: string,
    { outcome, fee, note }: DeskResolution,
    by: NamedPerson,
  ): Promise<void> {
    const booking = await this.bookings.get(id);
    if (outcome === 'not_done' || !fee) {
      if (booking.status === 'confirmed')
        await this.bookings.move(booking, 'kept', by, {}, { text: noted(NOT_CANCELLED, note) });
      return;
    }
    const refund = booking.price?.minus(fee);
    if (refund && refund.minor < 0) {
      throw new Problem(400, 'invalid_input', {
        zh: 'fee: 不能高于票价',
        en: 'fee: must not be more than the price',
      });
    }
    if (booking.status !== 'confirmed') {
      // Its order was in doubt. Only a fee shows that there was one to pay for.
      await this.bookings.move(booking, fee.minor > 0 ? 'issued' : 'dropped', by);
      if (fee.minor === 0) return;
    }
    await this.bookings.move(
      booking,
      'cancelled',
      by,
      {},
      { fee, refund, text: noted(cancelledText(fee, refund ?? null), note) },
    );
  }
}
