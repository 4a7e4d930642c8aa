import { randomBytes } from 'node:crypto';
import { cityById } from '#gazetteer';
import { priceOf } from '#suppliers';
import type {
  Order,
  OrderItem,
  OrderOutcome,
  OrderRequest,
  OrderTraveller,
  Refused,
  Repricing,
} from '#suppliers';
import { addMinutes, type Instant } from '#travel';
import type { Pages, Reader } from '../book/book.js';
import type { Entry } from '../book/records.js';
import { termsOf } from '../fees/index.js';
import { refused } from '../fees/tariff.js';
import { capabilitiesIn, entryOf } from './entries.js';
import { issued } from './issuing.js';
import { hold, onSale, type Wanted } from './market.js';

const MINUTES_TO_PAY = 30;

export async function reprice(
  pages: Reader,
  wanted: Wanted,
  now: Instant,
): Promise<Exclude<Repricing, { kind: 'unconfirmed' }>> {
  const item = await onSale(pages, wanted, now);
  return item
    ? { kind: 'priced', item, price: priceOf(item), terms: termsOf(item, [], now) }
    : { kind: 'sold_out' };
}

function refusalOf(item: OrderItem, travellers: OrderTraveller[]): Refused | null {
  if (item.kind === 'room') return null;
  if (travellers.length !== item.quantity) {
    return refused(
      `${item.quantity} 张票对应了 ${travellers.length} 位出行人。`,
      `The number of travellers (${travellers.length}) is not the number of seats (${item.quantity}).`,
    );
  }
  if (travellers.some(({ document }) => !document)) {
    return refused('每位出行人都须提供证件。', 'Every traveller needs an identity document.');
  }
  const abroad = cityById(item.offer.from.cityId)?.country !== cityById(item.offer.to.cityId)?.country;
  return abroad && travellers.some(({ document }) => document?.kind !== 'passport')
    ? refused('跨境行程须使用护照。', 'Travel across a border needs a passport.')
    : null;
}

async function enter(pages: Pages, entry: Entry): Promise<void> {
  await pages.put('order', entry.order.id, entry);
  await hold(pages, entry.order);
}

function paid({ order, ...entry }: Entry, now: Instant): Entry {
  const ticket = issued(order.id, order.item, entry.travellers);
  return {
    ...entry,
    order: { ...order, ...ticket, status: 'ticketed', charged: order.price },
    alteredAt: now,
  };
}

export async function placeOrder(
  pages: Pages,
  request: Omit<OrderRequest, 'item'> & { item: Wanted },
  now: Instant,
): Promise<OrderOutcome> {
  const live = await reprice(pages, request.item, now);
  if (live.kind === 'sold_out') return live;
  const { item, price, terms } = live;
  const refusal = refusalOf(item, request.travellers);
  if (refusal) return refusal;
  if (!price.equals(request.price)) return { ...live, kind: 'repriced' };

  const { stableKey, lookUp, payment } = await capabilitiesIn(pages);
  const id = `SB${randomBytes(6).toString('hex').toUpperCase()}`;
  const order: Order = {
    id,
    key: stableKey || lookUp ? request.key : null,
    status: 'awaiting_payment',
    item,
    price,
    charged: price.times(0),
    refunded: price.times(0),
    locator: null,
    seats: [],
    // The top-level domain `invalid` is reserved, so the link can never lead to anyone's page.
    paymentLink:
      payment === 'link'
        ? { url: `https://sandbox.invalid/pay/${id}`, payBy: addMinutes(now, MINUTES_TO_PAY) }
        : null,
    terms,
    placedAt: now,
  };
  const travellers = request.travellers.map(({ name, seat, loyalty, document }) => ({
    name,
    seat,
    loyalty,
    documentEnd: document?.number.slice(-4) ?? null,
  }));
  const unpaid: Entry = { order, sentKey: request.key, travellers, changes: [], alteredAt: now };
  const entry = payment === 'link' ? unpaid : paid(unpaid, now);
  await enter(pages, entry);
  if (order.key !== null) await pages.put('key', order.key, id);
  return { kind: payment === 'link' ? 'awaiting_payment' : 'ticketed', order: entry.order };
}

/** What paying at an order's link does. False when the order no longer waits for it. */
export async function payByLink(pages: Pages, orderId: string, now: Instant): Promise<boolean> {
  const entry = await entryOf(pages, orderId, now);
  if (entry?.order.status !== 'awaiting_payment') return false;
  await enter(pages, paid(entry, now));
  return true;
}
