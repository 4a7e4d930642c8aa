import { priceOf } from '#suppliers';
import type { ChangeOutcome, ChangeQuote, ChangeQuoting, Order, OrderItem } from '#suppliers';
import { addMinutes, type Instant } from '#travel';
import type { Pages, Reader } from '../book/book.js';
import type { Entry } from '../book/records.js';
import { tariffOf, termsOf } from '../fees/index.js';
import { refused, type Changes } from '../fees/tariff.js';
import { capabilitiesIn, entryOf, NO_SUCH_ORDER, QUOTE_MINUTES } from './entries.js';
import { issued } from './issuing.js';
import { hold, onSale, release, type Wanted } from './market.js';

function isHeld(held: OrderItem, { offerId, checkIn, checkOut }: Wanted): boolean {
  if (held.offer.id !== offerId) return false;
  return held.kind === 'transport' || (held.checkIn === checkIn && held.checkOut === checkOut);
}

function withOneMore({ changes, order: { item } }: Entry, now: Instant): Changes {
  return [...changes, { at: now, wasToDepart: item.kind === 'transport' ? item.offer.depart : null }];
}

export async function quoteChange(
  pages: Reader,
  { orderId, item: wanted }: { orderId: string; item: Wanted },
  now: Instant,
): Promise<ChangeQuoting> {
  if (!(await capabilitiesIn(pages)).change) {
    return refused('该供应商不支持在线更改。', 'This supplier takes no changes online.');
  }
  const entry = await entryOf(pages, orderId, now);
  if (!entry) return NO_SUCH_ORDER;
  const { order } = entry;
  if (order.status !== 'ticketed')
    return refused('只有已出票的订单才能更改。', 'Only an issued order can be changed.');
  if (isHeld(order.item, wanted))
    return refused('订单已是这个安排，无需更改。', 'The order already holds exactly this.');

  const item = await onSale(pages, wanted, now, order.item);
  if (!item) return { kind: 'sold_out' };
  const charge = tariffOf(order.item, entry.changes, now).change(item);
  if (charge.kind === 'refused') return charge;
  const [{ fee, reason }, price] = [charge, priceOf(item)];
  return {
    kind: 'quoted',
    quote: {
      id: null,
      orderId,
      item,
      price,
      fee,
      due: price.minus(order.price).plus(fee),
      reason,
      terms: termsOf(item, withOneMore(entry, now), now),
      expiresAt: addMinutes(now, QUOTE_MINUTES),
    },
  };
}

export async function changeOrder(
  pages: Pages,
  agreed: Pick<ChangeQuote, 'orderId' | 'price' | 'due'> & { item: Wanted },
  now: Instant,
): Promise<ChangeOutcome> {
  const quoting = await quoteChange(pages, agreed, now);
  if (quoting.kind !== 'quoted') return quoting;
  const { item, price, fee, due, terms } = quoting.quote;
  if (!price.equals(agreed.price) || !due.equals(agreed.due)) return { ...quoting, kind: 'repriced' };

  const entry = await entryOf(pages, agreed.orderId, now);
  if (!entry) return NO_SUCH_ORDER;
  const { id, charged, refunded } = entry.order;
  const order: Order = {
    ...entry.order,
    ...issued(id, item, entry.travellers),
    ...(due.minor < 0 ? { refunded: refunded.minus(due) } : { charged: charged.plus(due) }),
    item,
    price,
    terms,
  };
  await pages.put('order', id, { ...entry, order, changes: withOneMore(entry, now), alteredAt: now });
  await release(pages, entry.order);
  await hold(pages, order);
  return { kind: 'changed', order, fee, due };
}
