import type { Capabilities } from '#suppliers';
import type { Instant } from '#travel';
import type { Pages, Reader } from '../book/book.js';
import type { Entry, Operation } from '../book/records.js';
import { hoursBetween, refused } from '../fees/tariff.js';

const ABLE: Capabilities = { stableKey: true, lookUp: true, cancel: true, change: true, payment: 'account' };
const PAGE_ORDERS = 200;
/** How long a quoted fee is worth showing. It is reckoned again when it is accepted. */
export const QUOTE_MINUTES = 15;

const KEY_REUSED = refused(
  '这个请求编号已用于另一个请求。',
  'This key was already used for a different request.',
);
export const NO_SUCH_ORDER = refused('没有这个订单。', 'There is no such order.');

export async function capabilitiesIn(pages: Reader): Promise<Capabilities> {
  return (await pages.get('capabilities', 'all')) ?? ABLE;
}

/** Nothing runs at a payment's deadline: an order is expired whenever it is read after it. */
function asOf(entry: Entry, now: Instant): Entry {
  const { status, paymentLink } = entry.order;
  return status === 'awaiting_payment' && paymentLink && hoursBetween(now, paymentLink.payBy) < 0
    ? { ...entry, order: { ...entry.order, status: 'expired' }, alteredAt: paymentLink.payBy }
    : entry;
}

export async function entryOf(pages: Reader, orderId: string, now: Instant): Promise<Entry | undefined> {
  const entry = await pages.get('order', orderId);
  return entry && asOf(entry, now);
}

/** `next` is the `after` of the following page; null on the last. */
export async function entriesAfter(
  pages: Reader,
  after: string,
  now: Instant,
): Promise<{ entries: Entry[]; next: string | null }> {
  const entries = (await pages.after('order', after, PAGE_ORDERS)).map((entry) => asOf(entry, now));
  return { entries, next: entries[PAGE_ORDERS - 1]?.order.id ?? null };
}

/**
 * Acts once for a key, and gives that answer ever after. A refusal is kept too: otherwise a first send that
 * arrives late could buy what its repeat was told is sold out.
 */
export async function oncePerKey(
  pages: Pages,
  operation: Operation,
  { key, ...terms }: { key: string },
  act: () => Promise<object>,
): Promise<unknown> {
  if (!(await capabilitiesIn(pages)).stableKey) return act();
  const [id, request] = [`${operation}:${key}`, JSON.stringify(terms)];
  const earlier = await pages.get('answer', id);
  if (earlier) return earlier.request === request ? earlier.outcome : KEY_REUSED;
  const outcome = await act();
  await pages.put('answer', id, { request, outcome });
  return outcome;
}
