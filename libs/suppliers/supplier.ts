import type { City, Query, SearchResult, Spot } from '#travel';
import type { OrderItem } from './ordering/items.js';
import type { Ordering } from './ordering/ordering.js';
import type { Repricing } from './ordering/outcomes.js';

/** A source of offers. A failure is a result, not a throw. */
export interface OfferSource {
  readonly name: string;
  readonly sandbox: boolean;
  /** Null for a supplier that only searches. */
  readonly ordering: Ordering | null;
  /** It narrows by a query's `hints`. Others are asked without them. */
  readonly takesHints?: boolean;
  /** It rests each failing account by itself, so its failures are no reason to stop asking it for others. */
  readonly hasBreakers?: boolean;
  /** False when it has nothing of this kind, such as a train from a seller of flights. It is then not asked. */
  covers?(query: Query): boolean;
  search(query: Query, signal?: AbortSignal): Promise<SearchResult>;
  /** One item's price and terms as they are now, never from a cache. */
  reprice(item: OrderItem, signal?: AbortSignal): Promise<Repricing>;
  /** True when `reprice` takes many seconds, and spends scarce calls even if nobody waits for it. */
  isSlowToPrice?(item: OrderItem): boolean;
  /** Finds a venue or landmark in a city; null when it does not know the name. */
  locate?(city: City, name: string): Promise<Spot | null>;
}

/** What a trip is planned from: the inventory, the sandbox, or the connected sources as one. */
export interface Supplier extends OfferSource {
  locate(city: City, name: string): Promise<Spot | null>;
  close(): Promise<void>;
}
