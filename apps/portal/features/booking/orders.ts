import { outlineOf, type BookedItem, type ConversationEvent, type EventData } from '#contracts';

export type BookingNews = EventData<'booking.updated'>;
type PurchaseNews = EventData<'purchase.updated'>;
export type OrderNews = BookingNews | PurchaseNews;

export type Standing =
  'paying' | 'ordering' | 'replacing' | 'undoing' | 'undone' | 'desk' | 'booked' | 'cancelled' | 'mixed';

/** One purchase, as far as a conversation has heard of it. */
export interface Order {
  standing: Standing;
  /** The last word on the whole purchase, unless its items have changed since it ended. */
  outcome: PurchaseNews['text'] | null;
  /** The last news of each booking, in the order of travel. */
  rows: BookingNews[];
}

const UNDER_WAY: Partial<Record<PurchaseNews['status'], Standing>> = {
  awaiting_payment: 'paying',
  ordering: 'ordering',
  replacing: 'replacing',
  awaiting_confirmation: 'replacing',
  undoing: 'undoing',
};

function orderId(news: OrderNews): string {
  return 'booking' in news ? (news.booking.purchaseId ?? news.booking.id) : news.id;
}

function newsOf(id: string, events: ConversationEvent[]): OrderNews[] {
  return events
    .flatMap(({ type, data }) => (type === 'booking.updated' || type === 'purchase.updated' ? [data] : []))
    .filter((news) => orderId(news) === id);
}

/** A day's journey comes before its night. */
export function inTravelOrder<T>(rows: T[], itemOf: (row: T) => BookedItem): T[] {
  const place = (item: BookedItem): string =>
    outlineOf(item).startDate + (item.kind === 'leg' ? `0${item.depart ?? ''}` : '1');
  return rows.toSorted((a, b) => place(itemOf(a)).localeCompare(place(itemOf(b))));
}

function standingOf(purchase: PurchaseNews | undefined, rows: BookingNews[]): Standing {
  const statuses = new Set(rows.map(({ booking }) => booking.status));
  const underWay = purchase && UNDER_WAY[purchase.status];
  if (underWay && underWay !== 'ordering') return underWay;
  if (statuses.has('awaiting_payment')) return 'paying';
  if (statuses.has('with_travel_desk') || rows.some(({ step }) => step.endsWith('_referred'))) return 'desk';
  if (underWay || statuses.has('ordering')) return 'ordering';
  if (!statuses.has('confirmed')) return purchase?.status === 'undone' ? 'undone' : 'cancelled';
  return statuses.size === 1 ? 'booked' : 'mixed';
}

/**
 * An order has one card, in the last turn that has news of it. The card stands at that turn's first news, so that
 * it keeps its place and the keyboard's focus as more arrives. For any other news, the answer is null.
 */
export function orderAt(news: OrderNews, turns: { events: ConversationEvent[] }[]): Order | null {
  const byTurn = turns.map(({ events }) => newsOf(orderId(news), events));
  if (byTurn.findLast((each) => each.length > 0)?.[0] !== news) return null;
  const all = byTurn.flat();
  const purchase = all.findLast((each): each is PurchaseNews => 'status' in each);
  const latest = new Map(
    all.flatMap((each) => ('booking' in each ? [[each.booking.id, each] as const] : [])),
  );
  const rows = inTravelOrder([...latest.values()], ({ booking }) => booking.item);
  const holds = purchase && (purchase === all.at(-1) || purchase.status === 'undoing');
  return { standing: standingOf(purchase, rows), outcome: holds ? purchase.text : null, rows };
}
