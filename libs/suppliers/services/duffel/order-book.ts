import type { Duffel } from '@duffel/api';
import { z } from 'zod';
import { Money, type Instant } from '#travel';
import type { Order } from '../../ordering/orders.js';
import { Unreadable } from '../failures.js';
import { faultOf, pastRateLimit } from './faults.js';
import { flightOf, seatPrice, termsOf } from './flights.js';
import { idSchema, moneyOf, wireOrderSchema, type WireOrder } from './wire.js';

const PAGE = { limit: 200, most: 100 };

const pageSchema = z.object({
  data: z.array(z.unknown()),
  meta: z.object({ after: z.string().nullish() }).nullish(),
});
const oursSchema = z.object({ metadata: z.object({ tripdesk_key: z.string() }) });

export function orderOf(wire: WireOrder): Order {
  const { id, slices, passengers, metadata, cancellation, created_at: placedAt } = wire;
  const total = moneyOf(wire.total_amount, wire.total_currency);
  const offer = flightOf(slices, {
    ...{ fromCity: metadata.from_city, toCity: metadata.to_city, price: seatPrice(total, passengers.length) },
    source: { sandbox: !wire.live_mode, quotedAt: placedAt, expiresAt: placedAt },
  });
  if (!offer) throw new Unreadable();
  const refund =
    wire.cancelled_at && cancellation?.refund_currency === total.currency && cancellation.refund_amount;
  return {
    ...{ id, key: metadata.tripdesk_key, placedAt, locator: wire.booking_reference, paymentLink: null },
    status: wire.cancelled_at ? 'cancelled' : 'ticketed',
    item: { kind: 'transport', offer, quantity: passengers.length },
    price: total,
    charged: total,
    refunded: refund ? moneyOf(refund, total.currency) : new Money(0, total.currency),
    seats: slices[0]?.segments[0]?.passengers.flatMap(({ seat }) => seat?.designator ?? []) ?? [],
    terms: termsOf(wire.conditions, total, offer.depart),
  };
}

/** Null when Duffel has no such order. */
export async function orderById(duffel: Duffel, orderId: string): Promise<WireOrder | null> {
  if (!idSchema.safeParse(orderId).success) return null;
  try {
    const order = wireOrderSchema.parse((await pastRateLimit(() => duffel.orders.get(orderId))).data);
    if (order.id !== orderId) throw new Unreadable();
    return order;
  } catch (error) {
    const fault = faultOf(error);
    if (fault?.status === 404 && fault.code) return null;
    throw error;
  }
}

/** The account's orders that TripDesk placed, still unread. Duffel cannot filter by our key, so all are paged. */
async function* ownOrders(duffel: Duffel): AsyncGenerator<{ key: string; row: unknown }> {
  let after: string | null | undefined;
  for (let page = 0; page < PAGE.most; page++) {
    const asked = { limit: PAGE.limit, ...(after && { after }) };
    const { data, meta } = pageSchema.parse(await pastRateLimit(() => duffel.orders.list(asked)));
    for (const row of data) {
      const key = oursSchema.safeParse(row).data?.metadata.tripdesk_key;
      if (key !== undefined) yield { key, row };
    }
    after = meta?.after;
    if (!after) return;
  }
  throw new Unreadable();
}

export async function orderByKey(duffel: Duffel, wanted: string): Promise<WireOrder | null> {
  for await (const { key, row } of ownOrders(duffel)) if (key === wanted) return wireOrderSchema.parse(row);
  return null;
}

/** An order states no time of its last change, so the time at which it was last read from the airline stands in. */
export async function ordersSince(duffel: Duffel, since?: Instant): Promise<Order[]> {
  const orders: Order[] = [];
  for await (const { row } of ownOrders(duffel)) {
    const wire = wireOrderSchema.parse(row);
    const times = [wire.created_at, wire.cancelled_at, wire.synced_at];
    if (!since || times.some((time) => time && Date.parse(time) >= Date.parse(since)))
      orders.push(orderOf(wire));
  }
  return orders;
}
