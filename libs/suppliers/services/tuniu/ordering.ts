import { z } from 'zod';
import { addMinutes, type Words } from '#travel';
import { priceOf, type OrderItem } from '../../ordering/items.js';
import type { Ordering } from '../../ordering/ordering.js';
import type { Order } from '../../ordering/orders.js';
import type { Refused, Unconfirmed } from '../../ordering/outcomes.js';
import { failureOf, quoted, Refusal } from '../failures.js';
import { beijingTime } from '../mainland.js';
import type { Line } from '../service.js';
import { afterSending, NOTHING, place, unsent } from './placing.js';
import { TRAIN_TERMS } from './trains.js';
import { countSchema, idSchema, TITLE, Wire, yuanSchema } from './wire.js';

/** An unpaid train then costs at most seven of the day's calls. */
const FOLLOW_EVERY_MINUTES = 5;
const QUOTE_MINUTES = 15;
const UNPAID_STATUSES = [1, 2];

const UNPAID: Words = { zh: '订单尚未付款，取消不收费。', en: 'It is not paid yet, so cancelling is free.' };
const CANNOT_LOOK: Unconfirmed = {
  kind: 'unconfirmed',
  reason: {
    zh: '途牛只能按订单号查询火车票订单。',
    en: 'Tuniu can look up only a train order, and only by its number.',
  },
};
const BY_HAND = {
  kind: 'refused',
  byHand: true,
  reason: {
    zh: '途牛的接口只能取消未付款的火车票订单，其余退改须人工办理。',
    en: 'Through Tuniu, TripDesk can cancel only a train order that is not paid. A person has to do the rest.',
  },
} satisfies Refused & { byHand: true };

const detailSchema = z.object({
  data: z.object({
    orderId: idSchema,
    statusName: z.string(),
    payStatus: countSchema,
    totalPrice: yuanSchema.nullable().catch(null),
    payAmount: yuanSchema.nullable().catch(null),
    addTime: z.string().transform(beijingTime).catch(null),
  }),
});

export function isTrain(item: OrderItem | undefined): item is OrderItem {
  return item?.kind === 'transport' && item.offer.mode === 'train';
}

/** Null for a state, such as a failed purchase or a refund, in which money has moved in ways that a person must read. */
function statusOf(statusName: string, unpaid: boolean): Order['status'] | null {
  if (['购票成功', '已取纸质票'].includes(statusName)) return unpaid ? null : 'ticketed';
  if (['待付款', '处理中', '待出票', '取消中'].includes(statusName)) return 'awaiting_payment';
  return statusName === '已取消' && unpaid ? 'cancelled' : null;
}

/** The order is there, in a state that `statusOf` leaves to a person. */
class Tangled extends Refusal {}

async function trainOrder(wire: Wire, id: string, item: OrderItem): Promise<Order> {
  const { data } = await wire.call('train', 'queryTrainOrderDetail', { orderId: id }, detailSchema);
  const unpaid = UNPAID_STATUSES.includes(data.payStatus ?? 0);
  if (data.orderId !== id) throw new Refusal(`${data.orderId} ${data.statusName}`);
  const status = statusOf(data.statusName, unpaid);
  if (!status) throw new Tangled(data.statusName);
  const price = priceOf(item);
  // Nothing says which of the two holds the service fee.
  const [paid = price] = [data.payAmount ?? [], data.totalPrice ?? []]
    .flat()
    .sort((a, b) => b.minor - a.minor);
  return {
    ...{ id, key: null, status, item, price, terms: TRAIN_TERMS, refunded: NOTHING },
    charged: unpaid ? NOTHING : paid,
    ...{ locator: status === 'ticketed' ? id : null, seats: [], paymentLink: null },
    placedAt: data.addTime ?? wire.line.now(),
  };
}

/** Tuniu's answers never say what an order holds, so everything but `order` needs `about`. */
export function tuniuOrdering(line: Line, item?: OrderItem): Ordering {
  const wireFor = (signal?: AbortSignal): Wire => new Wire(line, 'booking', signal);
  const unconfirmed = (error: unknown): Unconfirmed => ({
    kind: 'unconfirmed',
    reason: failureOf(TITLE, line, error).notice,
  });
  return {
    about: (ordered) => tuniuOrdering(line, ordered),
    // A flight has a cancel call too. But nothing says whether a flight was paid, nor what that call then does.
    capabilities: (asked) =>
      Promise.resolve({
        ...{ stableKey: false, lookUp: false, cancel: isTrain(asked), change: false, payment: 'link' },
        ...{ followEveryMinutes: FOLLOW_EVERY_MINUTES, needs: ['phone'] },
      }),
    order: (request, signal) => place(wireFor(signal), request),
    async lookUp(by, signal) {
      if (!isTrain(item) || !('orderId' in by)) return CANNOT_LOOK;
      return trainOrder(wireFor(signal), by.orderId, item).then(
        (order) => ({ kind: 'found', order }),
        (error: unknown) => {
          if (!(error instanceof Tangled)) return unconfirmed(error);
          const state = quoted(error.message, line);
          const reason = {
            zh: `途牛显示订单状态为「${state}」。`,
            en: `Tuniu lists the order as “${state}”.`,
          };
          return { kind: 'unconfirmed', byHand: true, reason };
        },
      );
    },
    async quoteCancellation(orderId, signal) {
      if (!isTrain(item)) return BY_HAND;
      try {
        const { charged } = await trainOrder(wireFor(signal), orderId, item);
        if (charged.minor > 0) return BY_HAND;
      } catch (error) {
        return error instanceof Refusal && !error.retryable ? BY_HAND : unconfirmed(error);
      }
      const expiresAt = addMinutes(line.now(), QUOTE_MINUTES);
      const quote = { id: null, orderId, fee: NOTHING, refund: NOTHING, reason: UNPAID, expiresAt };
      return { kind: 'quoted', quote };
    },
    async cancel({ quote: { orderId } }, signal) {
      if (!isTrain(item)) return BY_HAND;
      const wire = wireFor(signal);
      let sent = false;
      try {
        // It may have been paid since the quote.
        const order = await trainOrder(wire, orderId, item);
        if (order.charged.minor > 0) return BY_HAND;
        sent = true;
        if (order.status !== 'cancelled')
          await wire.call('train', 'cancelOrder', { orderId }, z.object({ successCode: z.literal(true) }));
        return { kind: 'cancelled', order: { ...order, status: 'cancelled' }, fee: NOTHING, refund: NOTHING };
      } catch (error) {
        return sent ? afterSending(wire, error) : unsent(wire, error);
      }
    },
    quoteChange: () => Promise.resolve(BY_HAND),
    change: () => Promise.resolve(BY_HAND),
    listOrders: () => Promise.resolve({ kind: 'unlisted' }),
  };
}
