import { Injectable } from '@nestjs/common';
import { Bookings, HELD, type BookingRecord } from '#bookings';
import { itemName } from '#contracts';
import { traced, type CancellationOutcome, type CancellationQuote } from '#suppliers';
import { sentences, type Words } from '#travel';
import type { PurchaseRecord } from '../purchase.entity.js';
import { Purchases } from '../purchases.js';
import { orderItemOf } from '../quoting/quote.js';
import { Referrals } from './referrals.js';
import { Sellers } from './sellers.js';
import { SupplierOrders } from './supplier-orders.js';
import { amount, cancelledText, naming } from './wording.js';

const CANNOT: Words = {
  zh: '无法通过供应商的接口取消。',
  en: 'The supplier has no way for TripDesk to cancel this.',
};
const UNANSWERED: Words = {
  zh: '供应商没有确认取消。',
  en: 'The supplier has not confirmed the cancellation.',
};

const keyOf = ({ id }: BookingRecord): string => `undo:${id}`;

function tooDear({ fee }: CancellationQuote): Words {
  return {
    zh: `取消的手续费为 ${amount(fee).zh}，不在确认过的范围内，须先征得出行人同意。`,
    en: `Cancelling costs ${amount(fee).en}, which was not confirmed, so the traveller must agree first.`,
  };
}

/** Gives back what a purchase bought before it fell through, for no more than the fees that its card showed. */
@Injectable()
export class Undoing {
  constructor(
    private readonly purchases: Purchases,
    private readonly bookings: Bookings,
    private readonly orders: SupplierOrders,
    private readonly sellers: Sellers,
    private readonly referrals: Referrals,
  ) {}

  async step({ id }: PurchaseRecord): Promise<number> {
    const [booking] = await this.outstanding(id);
    if (!booking) {
      await this.purchases.locked(
        id,
        async (purchase) => purchase.status === 'undoing' && this.handOver(purchase),
      );
      return 0;
    }
    const outcome = await traced(booking.id, () => this.cancel(booking));
    if (typeof outcome === 'number') return outcome;
    await this.purchases.locked(id, async () => {
      const current = (await this.outstanding(id)).find((each) => each.id === booking.id);
      if ('kind' in outcome) await this.record(await this.bookings.get(booking.id), outcome);
      else if (current) await this.referrals.cancellation(current, outcome);
    });
    return 0;
  }

  /** Ends the purchase, and leaves whatever still stands to the travel desk. Call it in `locked`. */
  async handOver(purchase: PurchaseRecord): Promise<void> {
    for (const booking of await this.outstanding(purchase.id))
      await this.referrals.cancellation(booking, UNANSWERED);
    const bookings = await this.purchases.bookingsOf(purchase.id);
    const parts: Words[] = [{ zh: '这趟行程没有订成。', en: 'The trip was not booked.' }];
    for (const booking of bookings.filter(({ status }) => status === 'cancelled')) {
      const quote = await this.orders.quoteSent(keyOf(booking));
      if (!quote) continue;
      const [name, fee] = [itemName(booking.item), amount(quote.fee)];
      parts.push({
        zh: `${name.zh} 已退，手续费 ${fee.zh}`,
        en: `${name.en} was cancelled, with a fee of ${fee.en}`,
      });
    }
    const standing = bookings.filter(({ status }) => HELD.includes(status));
    parts.push(
      ...naming(
        { zh: '尚未取消，由差旅服务台处理', en: 'Not cancelled yet, and with the travel desk' },
        standing,
      ),
    );
    await this.purchases.move(purchase, 'undone', sentences(...parts));
  }

  private async outstanding(purchaseId: string): Promise<BookingRecord[]> {
    const outstanding: BookingRecord[] = [];
    for (const booking of await this.purchases.bookingsOf(purchaseId)) {
      if (HELD.includes(booking.status) && !(await this.referrals.cancellationWasReferred(booking)))
        outstanding.push(booking);
    }
    return outstanding;
  }

  /** The cancellation, or the time to wait before trying again, or why a person has to do it. */
  private async cancel(
    booking: BookingRecord,
  ): Promise<Extract<CancellationOutcome, { kind: 'cancelled' }> | number | Words> {
    const item = orderItemOf(booking);
    const ordering = (await this.sellers.of(booking))?.ordering;
    if (!booking.orderId || !ordering || !(await ordering.capabilities(item)).cancel) return CANNOT;
    let quote = await this.orders.quoteSent(keyOf(booking));
    if (!quote) {
      const quoting = await ordering.quoteCancellation(booking.orderId);
      if (quoting.kind === 'unconfirmed') throw new Error(quoting.reason.en);
      if (quoting.kind === 'refused') return quoting.reason;
      quote = quoting.quote;
      if (quote.fee.minor > (booking.terms?.feeNow?.minor ?? 0)) return tooDear(quote);
    }
    const outcome = await this.orders.cancel(booking, keyOf(booking), quote);
    if (outcome.kind === 'unsettled') return outcome.againInMs ?? UNANSWERED;
    if (outcome.kind === 'repriced') return tooDear(outcome.quote);
    return outcome.kind === 'refused' ? outcome.reason : outcome;
  }

  private async record(
    booking: BookingRecord,
    { order, fee, refund }: Extract<CancellationOutcome, { kind: 'cancelled' }>,
  ): Promise<void> {
    if (!HELD.includes(booking.status)) return;
    if (booking.status !== 'confirmed') {
      // Its payment link may have been paid since it was last looked at.
      const paid = order.charged.minor > 0;
      await this.bookings.move(booking, paid ? 'issued' : 'dropped', null, { reference: order.locator });
      if (!paid) return;
    }
    await this.bookings.move(
      booking,
      'cancelled',
      null,
      {},
      { fee, refund, text: cancelledText(fee, refund) },
    );
  }
}
