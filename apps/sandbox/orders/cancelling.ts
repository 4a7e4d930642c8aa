import type { CancellationOutcome, CancellationQuote, Order, Refused } from '#suppliers';
import { addMinutes, type Instant } from '#travel';
import type { Pages, Reader } from '../book/book.js';
import { tariffOf } from '../fees/index.js';
import { refused, type Charge } from '../fees/tariff.js';
import { capabilitiesIn, entryOf, NO_SUCH_ORDER, QUOTE_MINUTES } from './entries.js';
import { release } from './market.js';

export async function quoteCancellation(
  pages: Reader,
  orderId: string,
  now: Instant,
): Promise<{ kind: 'quoted'; quote: CancellationQuote } | Refused> {
  if (!(await capabilitiesIn(pages)).cancel) {
    return refused('该供应商不支持在线取消。', 'This supplier takes no cancellations online.');
  }
  const entry = await entryOf(pages, orderId, now);
  if (!entry) return NO_SUCH_ORDER;
  const { status, item, price } = entry.order;
  if (status === 'cancelled') return refused('订单已经取消。', 'The order is already cancelled.');
  if (status === 'expired')
    return refused('订单未按时支付，已失效。', 'The order was not paid in time, and has lapsed.');

  const nothing = price.times(0);
  const unpaid: Charge = {
    kind: 'charge',
    fee: nothing,
    reason: { zh: '订单尚未支付，取消不收费。', en: 'The order is unpaid, so cancelling is free.' },
  };
  const charge = status === 'ticketed' ? tariffOf(item, entry.changes, now).cancellation() : unpaid;
  if (charge.kind === 'refused') return charge;
  const { fee, reason } = charge;
  const refund = status === 'ticketed' ? price.minus(fee) : nothing;
  return {
    kind: 'quoted',
    quote: { id: null, orderId, fee, refund, reason, expiresAt: addMinutes(now, QUOTE_MINUTES) },
  };
}

export async function cancelOrder(
  pages: Pages,
  agreed: Pick<CancellationQuote, 'orderId' | 'fee' | 'refund'>,
  now: Instant,
): Promise<CancellationOutcome> {
  const quoting = await quoteCancellation(pages, agreed.orderId, now);
  if (quoting.kind === 'refused') return quoting;
  const { fee, refund } = quoting.quote;
  if (!fee.equals(agreed.fee) || !refund.equals(agreed.refund)) return { ...quoting, kind: 'repriced' };

  const entry = await entryOf(pages, agreed.orderId, now);
  if (!entry) return NO_SUCH_ORDER;
  const order: Order = { ...entry.order, status: 'cancelled', refunded: entry.order.refunded.plus(refund) };
  await pages.put('order', order.id, { ...entry, order, alteredAt: now });
  await release(pages, order);
  return { kind: 'cancelled', order, fee, refund };
}
