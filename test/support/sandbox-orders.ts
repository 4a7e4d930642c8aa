import { findCity } from '#gazetteer';
import { priceOf, type OrderItem, type Supplier } from '#suppliers';
import { Money } from '#travel';
import type { Book } from '../../apps/sandbox/book/book.js';
import { openMemoryBook } from '../../apps/sandbox/book/memory-book.js';
import { SandboxControls } from '../../apps/sandbox/controls.js';
import { openSandbox } from '../../apps/sandbox/index.js';

export const yuan = (amount: number) => Money.of(amount, 'CNY');

export const TRAVELLER = {
  name: '示例旅客',
  document: { kind: 'national_id', number: 'SAMPLE-00001234' },
} as const;

export function requestFor(item: OrderItem, key: string) {
  return { key, item, price: priceOf(item), travellers: Array(item.quantity).fill(TRAVELLER) };
}

/** One seat on each train or flight of a day, in its lowest class, where at least `least` are left. */
export async function rides(
  supplier: Supplier,
  { mode = 'train', date = '2027-03-19', to = '上海', least = 4 } = {},
) {
  const { offers } = await supplier.search({
    kind: 'transport',
    from: findCity('北京'),
    to: findCity(to),
    date,
    mode,
  });
  return offers
    .filter((offer) => ['second', 'economy'].includes(offer.class) && offer.seatsLeft >= least)
    .map((offer) => ({ kind: 'transport', offer, quantity: 1 }));
}

/** One room of each kind in Shanghai, where at least `least` are left. */
export async function rooms(
  supplier: Supplier,
  { checkIn = '2027-03-16', checkOut = '2027-03-18', least = 4 } = {},
) {
  const { offers } = await supplier.search({ kind: 'room', city: findCity('上海'), checkIn, checkOut });
  return offers
    .filter((offer) => offer.roomsLeft >= least)
    .map((offer) => ({ kind: 'room', offer, checkIn, checkOut, quantity: 1 }));
}

/** A sandbox with its controls. Set `time.now` to move its clock. */
export async function steeredSandbox(book: Book = openMemoryBook()) {
  const time = { now: '2027-03-01T09:00:00+08:00' };
  const supplier = await openSandbox(() => time.now, book);
  return {
    supplier,
    ordering: supplier.ordering!,
    controls: new SandboxControls(book, () => time.now),
    time,
  };
}
