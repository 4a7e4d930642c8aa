import type { LookUpOutcome, Order, Unconfirmed } from '#suppliers';
import type { Instant } from '#travel';
import type { Reader } from '../book/book.js';
import { hoursBetween } from '../fees/tariff.js';
import { capabilitiesIn, entriesAfter, entryOf } from './entries.js';

const NO_LOOK_UP: Unconfirmed = {
  kind: 'unconfirmed',
  reason: { zh: '该供应商不支持查询订单。', en: 'This supplier has no way to look for an order.' },
};

/** An order's own number always finds it; a key does only with the `lookUp` capability. */
export async function lookUpOrder(
  pages: Reader,
  by: { key?: string; orderId?: string },
  now: Instant,
): Promise<LookUpOutcome> {
  if (by.orderId === undefined && !(await capabilitiesIn(pages)).lookUp) return NO_LOOK_UP;
  const orderId = by.orderId ?? (await pages.get('key', by.key ?? ''));
  const entry = orderId && (await entryOf(pages, orderId, now));
  return entry ? { kind: 'found', order: entry.order } : { kind: 'none' };
}

export async function listOrders(
  pages: Reader,
  { since, after = '' }: { since?: Instant; after?: string },
  now: Instant,
): Promise<{ kind: 'page'; orders: Order[]; next: string | null } | Unconfirmed> {
  if (!(await capabilitiesIn(pages)).lookUp) return NO_LOOK_UP;
  const { entries, next } = await entriesAfter(pages, after, now);
  const recent = entries.filter(({ alteredAt }) => !since || hoursBetween(since, alteredAt) >= 0);
  return { kind: 'page', orders: recent.map(({ order }) => order), next };
}
