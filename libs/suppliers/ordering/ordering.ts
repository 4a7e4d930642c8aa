import type { Instant, Money } from '#travel';
import type { OrderItem } from './items.js';
import type { CancellationQuote, Capabilities, ChangeQuote, OrderTraveller } from './orders.js';
import type {
  CancellationOutcome,
  CancellationQuoting,
  ChangeOutcome,
  ChangeQuoting,
  LookUpOutcome,
  OrderListing,
  OrderOutcome,
} from './outcomes.js';

export interface OrderRequest {
  /** Up to 200 characters. One key stands for one request: another price or item needs another key. */
  key: string;
  item: OrderItem;
  /** Exactly what was confirmed, for the whole item. At any other price nothing is bought. */
  price: Money;
  /** One for each seat; at least one for rooms. */
  travellers: OrderTraveller[];
}

/**
 * Buying from a supplier. Never call it inside a transaction. Only `capabilities` can reject.
 *
 * After `unconfirmed` from `order`, `cancel` or `change`: with `stableKey`, send the same request again. Without
 * it, never do; look the order up, and leave the rest to a person, since `none` does not rule out a request
 * that is still on its way.
 */
export interface Ordering {
  /** By item, because one supplier may cancel flights but not rooms. Rejects when the supplier cannot say. */
  capabilities(item: OrderItem): Promise<Capabilities>;
  /** For a supplier whose answers do not say what an order holds: the same calls, for an order of this item. */
  about?(item: OrderItem): Ordering;
  /** A repeated key gives the first answer again; `lookUp` gives the order as it is now. */
  order(request: OrderRequest, signal?: AbortSignal): Promise<OrderOutcome>;
  /** `unconfirmed` from a supplier that cannot look it up. */
  lookUp(by: { key: string } | { orderId: string }, signal?: AbortSignal): Promise<LookUpOutcome>;
  quoteCancellation(orderId: string, signal?: AbortSignal): Promise<CancellationQuoting>;
  /** Cancels at exactly the quoted fee and refund. */
  cancel(
    request: { key: string; quote: CancellationQuote },
    signal?: AbortSignal,
  ): Promise<CancellationOutcome>;
  /** `item` is another train or flight between the same cities, or the same room for other nights. */
  quoteChange(orderId: string, item: OrderItem, signal?: AbortSignal): Promise<ChangeQuoting>;
  /** Changes at exactly the quoted price and fee. */
  change(request: { key: string; quote: ChangeQuote }, signal?: AbortSignal): Promise<ChangeOutcome>;
  /** Every order placed or altered at or after `since`, or all of them, as they are now. */
  listOrders(since?: Instant, signal?: AbortSignal): Promise<OrderListing>;
}
