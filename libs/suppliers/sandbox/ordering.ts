import { z } from 'zod';
import { wordsSchema, type Words } from '#travel';
import type { OrderItem } from '../ordering/items.js';
import type { Ordering } from '../ordering/ordering.js';
import { capabilitiesSchema, orderSchema, type Order } from '../ordering/orders.js';
import {
  cancellationOutcomeSchema,
  cancellationQuotingSchema,
  changeOutcomeSchema,
  changeQuotingSchema,
  lookUpOutcomeSchema,
  orderOutcomeSchema,
  repricingSchema,
  type Unconfirmed,
} from '../ordering/outcomes.js';
import type { Supplier } from '../supplier.js';

/** Calls one of the sandbox's tools. Rejects when no answer comes. */
export type CallTool = (name: string, input: object, signal?: AbortSignal) => Promise<unknown>;

const NO_ANSWER: Words = { zh: '沙盒没有响应。', en: 'The sandbox did not answer.' };
const GARBLED: Words = { zh: '无法读取沙盒返回的结果。', en: "The sandbox's answer could not be read." };

const answerSchema = z.object({ isError: z.literal(false).optional(), structuredContent: z.unknown() });
const pageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('page'), orders: z.array(orderSchema), next: z.string().nullable() }),
  z.object({ kind: z.literal('unconfirmed'), reason: wordsSchema }),
]);

/** The sandbox finds an offer by its id, and trusts nothing else about it. */
function named(item: OrderItem): object {
  const nights = item.kind === 'room' && { checkIn: item.checkIn, checkOut: item.checkOut };
  return { offerId: item.offer.id, quantity: item.quantity, ...nights };
}

/** Whatever the server claims, nothing from it may pass for a real offer. */
function isSame(answered: OrderItem, asked: OrderItem): boolean {
  return answered.offer.source.sandbox && JSON.stringify(named(answered)) === JSON.stringify(named(asked));
}

export function sandboxOrdering(call: CallTool): Pick<Supplier, 'reprice'> & { ordering: Ordering } {
  /** An answer that fails its schema, or is about something other than was asked, settles nothing. */
  async function ask<T>(
    tool: string,
    input: object,
    schema: z.ZodType<T>,
    signal: AbortSignal | undefined,
    fits: (outcome: T) => boolean = () => true,
  ): Promise<T | Unconfirmed> {
    const answer = await call(tool, JSON.parse(JSON.stringify(input)) as object, signal).catch(() => null);
    if (answer === null) return { kind: 'unconfirmed', reason: NO_ANSWER };
    const outcome = schema.safeParse(answerSchema.safeParse(answer).data?.structuredContent);
    return outcome.success && fits(outcome.data) ? outcome.data : { kind: 'unconfirmed', reason: GARBLED };
  }

  return {
    reprice: (item, signal) =>
      ask('reprice', { item: named(item) }, repricingSchema, signal, (outcome) =>
        outcome.kind === 'priced' ? isSame(outcome.item, item) : true,
      ),
    ordering: {
      capabilities: async () =>
        capabilitiesSchema.parse(answerSchema.parse(await call('capabilities', {})).structuredContent),
      order: ({ item, ...request }, signal) =>
        ask('place_order', { ...request, item: named(item) }, orderOutcomeSchema, signal, (outcome) => {
          if (!('order' in outcome)) return true;
          const { status, price, locator, paymentLink } = outcome.order;
          return (
            status === outcome.kind &&
            (status === 'ticketed' ? locator : paymentLink) !== null &&
            isSame(outcome.order.item, item) &&
            price.minor === request.price.minor &&
            price.currency === request.price.currency
          );
        }),
      lookUp: (by, signal) =>
        ask('look_up_order', by, lookUpOutcomeSchema, signal, (outcome) => {
          if (outcome.kind !== 'found') return true;
          return 'key' in by ? outcome.order.key === by.key : outcome.order.id === by.orderId;
        }),
      quoteCancellation: (orderId, signal) =>
        ask('quote_cancellation', { orderId }, cancellationQuotingSchema, signal),
      cancel: ({ key, quote: { orderId, fee, refund } }, signal) =>
        ask('cancel_order', { key, orderId, fee, refund }, cancellationOutcomeSchema, signal, (outcome) =>
          outcome.kind === 'cancelled' ? outcome.order.id === orderId : true,
        ),
      quoteChange: (orderId, item, signal) =>
        ask('quote_change', { orderId, item: named(item) }, changeQuotingSchema, signal),
      change: ({ key, quote: { orderId, item, price, due } }, signal) =>
        ask(
          'change_order',
          { key, orderId, item: named(item), price, due },
          changeOutcomeSchema,
          signal,
          (outcome) =>
            outcome.kind !== 'changed' || (outcome.order.id === orderId && isSame(outcome.order.item, item)),
        ),
      async listOrders(since, signal) {
        const orders: Order[] = [];
        for (let after = ''; ;) {
          const page = await ask(
            'list_orders',
            { since, after },
            pageSchema,
            signal,
            (answer) => answer.kind !== 'page' || answer.next === null || answer.next > after,
          );
          if (page.kind === 'unconfirmed') return page;
          orders.push(...page.orders);
          if (page.next === null) return { kind: 'listed', orders };
          after = page.next;
        }
      },
    },
  };
}
