import type { Duffel } from '@duffel/api';
import { z } from 'zod';
import { addMinutes, dateOf, Money, type Words } from '#travel';
import type { OrderItem } from '../../ordering/items.js';
import type { CancellationQuote, ChangeQuote, Order } from '../../ordering/orders.js';
import type {
  CancellationOutcome,
  CancellationQuoting,
  ChangeOutcome,
  ChangeQuoting,
  Refused,
  Unconfirmed,
} from '../../ordering/outcomes.js';
import { Unreadable } from '../failures.js';
import { readRows } from '../rows.js';
import type { Line } from '../service.js';
import { afterSending, pastRateLimit, unconfirmed } from './faults.js';
import { airportsOf, cabinOf, flightOf, isSameFlight, seatPrice, termsOf } from './flights.js';
import { orderById, orderOf } from './order-book.js';
import {
  moneyOf,
  wireCancellationSchema,
  wireChangeOfferSchema,
  wireChangeSchema,
  type WireOrder,
} from './wire.js';

/** For a quote that states no expiry. */
const QUOTE_MINUTES = 10;
/** A voucher or an airline's credit is no money to the ledger. */
const AS_MONEY = ['balance', 'original_form_of_payment', 'arc_bsp_cash', 'card'];

const NO_ORDER: Refused = {
  kind: 'refused',
  reason: {
    zh: 'Duffel 没有这笔订单，或它已取消。',
    en: 'Duffel has no such order, or it is cancelled already.',
  },
};
const BY_HAND = {
  kind: 'refused',
  byHand: true,
  reason: {
    zh: 'Duffel 无法为这张票给出以现金结算的报价，须人工向航空公司办理。',
    en: 'Duffel cannot quote this in money for this ticket, so a person has to take it up with the airline.',
  },
} as const;
const NOT_SHOWN: Unconfirmed = {
  kind: 'unconfirmed',
  reason: { zh: 'Duffel 的订单尚未显示这项退改。', en: 'The order at Duffel does not show it yet.' },
};

const changeOffersSchema = z.object({ order_change_offers: z.array(z.unknown()) });

function quotedBy(what: Words, money: Money): Words {
  return {
    zh: `航空公司经 Duffel 报出的${what.zh}为 ${money.format('zh')}。`,
    en: `Through Duffel, the airline quotes a ${what.en} of ${money.format('en')}.`,
  };
}

async function standing(duffel: Duffel, orderId: string, action: string): Promise<WireOrder | Refused> {
  const order = await orderById(duffel, orderId);
  if (!order || order.cancelled_at) return NO_ORDER;
  return order.available_actions.includes(action) ? order : BY_HAND;
}

/** Creating a cancellation only quotes it. */
export async function quoteCancellation(
  duffel: Duffel,
  line: Line,
  orderId: string,
): Promise<CancellationQuoting> {
  const order = await standing(duffel, orderId, 'cancel');
  if ('kind' in order) return order;
  const { data } = await pastRateLimit(() => duffel.orderCancellations.create({ order_id: orderId }));
  const quoted = wireCancellationSchema.parse(data);
  if (quoted.order_id !== orderId) throw new Unreadable();
  const { price } = orderOf(order);
  if (quoted.refund_amount === null || quoted.refund_currency !== price.currency) return BY_HAND;
  const refund = moneyOf(quoted.refund_amount, price.currency);
  if (refund.minor > 0 && !AS_MONEY.includes(quoted.refund_to ?? '')) return BY_HAND;
  const quote = {
    ...{ id: quoted.id, orderId, refund, reason: quotedBy({ zh: '退款', en: 'refund' }, refund) },
    fee: new Money(Math.max(0, price.minor - refund.minor), price.currency),
    expiresAt: quoted.expires_at ?? addMinutes(line.now(), QUOTE_MINUTES),
  };
  return { kind: 'quoted', quote };
}

/** Creating a change only quotes it. Duffel offers what the ticket's own airline does, so other flights are `sold_out`. */
export async function quoteChange(
  duffel: Duffel,
  line: Line,
  orderId: string,
  item: OrderItem,
): Promise<ChangeQuoting> {
  const wire = await standing(duffel, orderId, 'change');
  if ('kind' in wire) return wire;
  const { item: held, price: paid } = orderOf(wire);
  if (item.kind !== 'transport' || held.kind !== 'transport') return { kind: 'sold_out' };
  const airports = airportsOf(item.offer) ?? airportsOf(held.offer);
  if (!airports) throw new Unreadable();
  const cabin = cabinOf(item.offer);
  const slices = {
    add: [{ ...airports, departure_date: dateOf(item.offer.depart), cabin_class: cabin }],
    remove: wire.slices.map(({ id }) => ({ slice_id: id })),
  };
  const request = await pastRateLimit(() => duffel.orderChangeRequests.create({ order_id: orderId, slices }));
  const setting = { ...held.offer, fromCity: held.offer.from.cityId, toCity: held.offer.to.cityId, cabin };
  const { values, unread } = readRows(
    changeOffersSchema.parse(request.data).order_change_offers,
    wireChangeOfferSchema,
    (offer) => {
      const [flight, due] = [
        flightOf(offer.slices.add, setting),
        Money.parse(offer.change_total_amount, offer.change_total_currency),
      ];
      if (!flight || !due) return null;
      return isSameFlight(flight, item.offer) ? [{ offer, flight, due }] : [];
    },
  );
  const [chosen] = values.sort((a, b) => a.due.minor - b.due.minor);
  if (!chosen) return unread > 0 ? BY_HAND : { kind: 'sold_out' };

  const { data } = await pastRateLimit(() =>
    duffel.orderChanges.create({ selected_order_change_offer: chosen.offer.id }),
  );
  const change = wireChangeSchema.parse(data);
  if (change.order_id !== orderId) throw new Unreadable();
  const due = moneyOf(change.change_total_amount, change.change_total_currency);
  const fee = moneyOf(change.penalty_total_amount ?? '0', change.penalty_total_currency ?? due.currency);
  if (due.currency !== paid.currency || fee.currency !== paid.currency) return BY_HAND;
  if (due.minor < 0 && !AS_MONEY.includes(change.refund_to ?? '')) return BY_HAND;
  const price = paid.plus(due).minus(fee);
  const source = { ...chosen.flight.source, quotedAt: line.now(), expiresAt: change.expires_at };
  const offer = { ...chosen.flight, source, price: seatPrice(price, held.quantity) };
  const quote = {
    ...{ id: change.id, orderId, item: { ...held, offer }, price, fee, due, expiresAt: change.expires_at },
    reason: quotedBy({ zh: '改签费', en: 'change fee' }, fee),
    terms: termsOf(chosen.offer.conditions, price, offer.depart),
  };
  return { kind: 'quoted', quote };
}

/** Sends a confirmation, and gives the order as it then is. */
async function confirmed(
  duffel: Duffel,
  line: Line,
  { id, orderId }: CancellationQuote | ChangeQuote,
  confirm: (quoteId: string) => Promise<unknown>,
): Promise<Order | Refused | Unconfirmed> {
  if (!id) return NO_ORDER;
  try {
    await pastRateLimit(() => confirm(id));
  } catch (error) {
    return afterSending(line, error);
  }
  try {
    const order = await orderById(duffel, orderId);
    return order ? orderOf(order) : NOT_SHOWN;
  } catch (error) {
    return unconfirmed(line, error);
  }
}

export async function cancel(
  duffel: Duffel,
  line: Line,
  quote: CancellationQuote,
): Promise<CancellationOutcome> {
  const order = await confirmed(duffel, line, quote, (id) => duffel.orderCancellations.confirm(id));
  if ('kind' in order) return order;
  return order.status === 'cancelled'
    ? { kind: 'cancelled', order, fee: quote.fee, refund: quote.refund }
    : NOT_SHOWN;
}

export async function change(duffel: Duffel, line: Line, quote: ChangeQuote): Promise<ChangeOutcome> {
  const { due, fee, item } = quote;
  const paying = due.minor > 0 ? { payment: { type: 'balance' as const, ...due.toJSON() } } : {};
  const order = await confirmed(duffel, line, quote, (id) => duffel.orderChanges.confirm(id, paying));
  if ('kind' in order) return order;
  return order.item.offer.id === item.offer.id ? { kind: 'changed', order, fee, due } : NOT_SHOWN;
}
