import type { Words } from '#travel';
import type { CancellationTerms, OrderItem } from '../../ordering/items.js';
import type { OrderTraveller } from '../../ordering/orders.js';

export type Ride = Extract<OrderItem, { kind: 'transport' }>;
export type Stay = Extract<OrderItem, { kind: 'room' }>;

/** With a mobile number as Tuniu writes it. The first of a party is the order's contact. */
export type Guest = OrderTraveller & { phone: string };
export type Party = [Guest, ...Guest[]];

export interface Placed {
  orderId: string;
  url: string;
}

/** An item as Tuniu sells it at this moment. */
export type Quote =
  | { kind: 'sold_out' }
  | { kind: 'not_on_sale'; reason: Words }
  | {
      kind: 'priced';
      item: OrderItem;
      terms: CancellationTerms;
      /** Makes the calls that come before an order, and gives the one that places it. Or why only a person can. */
      prepare: ((party: Party) => Promise<() => Promise<Placed>>) | Words;
    };

/** Tuniu states terms in Chinese prose, and never a fee. `theirs` is quoted as it stands. */
export function termsOf(theirs: string, { zh, en }: Words): CancellationTerms {
  const text = {
    zh: `${theirs && `途牛的说明：${theirs}。`}${zh}请尽快付款，期限和金额以途牛付款页为准。`,
    en: `${theirs && `Tuniu says: ${theirs}. `}${en} Pay promptly: Tuniu's page has the deadline and the final amount.`,
  };
  return { text, freeUntil: null, feeNow: null };
}
