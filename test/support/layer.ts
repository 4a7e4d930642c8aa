import { jest } from '@jest/globals';
import { priceOf, SupplierLayer, type Member, type Supplier } from '#suppliers';
import { addMinutes, dateOf, type Offer, type Query, type SearchResult } from '#travel';
import { NOW } from './travel.js';

export const DOWN: SearchResult = {
  ...{ status: 'failed', offers: [], retryable: true },
  notice: { zh: '供应商故障。', en: 'The supplier has a fault.' },
};
const TERMS = { text: { zh: '不可退', en: 'No refund' }, freeUntil: null, feeNow: null };

function answers(offer: Offer, query: Query) {
  if (offer.kind === 'room') return query.kind === 'room' && offer.nights[0].date === query.checkIn;
  return (
    query.kind === 'transport' &&
    offer.from.cityId === query.from.id &&
    dateOf(offer.depart) === query.date &&
    offer.mode === (query.mode ?? offer.mode)
  );
}

/** A layer with a clock that a test moves, and suppliers in memory to put behind it. */
export function testLayer({ deadlineMs }: { deadlineMs?: number } = {}) {
  const kept = new Map<string, string>();
  const cache = {
    get: async (key: string) => kept.get(key) ?? null,
    set: async (key: string, value: string) => void kept.set(key, value),
  };
  const clock = { now: NOW, pass: (minutes: number) => (clock.now = addMinutes(clock.now, minutes)) };
  const worker = () => new SupplierLayer({ cache, now: () => new Date(clock.now), deadlineMs });
  const layer = worker();

  /** It takes orders unless `ordering` is null. */
  function member(name: string, offers: Offer[], more: Partial<Supplier & Member> = {}) {
    const { account = name, unofficial, ...traits } = more;
    const search = jest.fn(async (query: Query, _signal?: AbortSignal): Promise<SearchResult> => {
      const source = {
        supplier: name,
        sandbox: false,
        quotedAt: clock.now,
        expiresAt: addMinutes(clock.now, 30),
      };
      const found = offers
        .filter((offer) => answers(offer, query))
        .map((offer) => ({ ...offer, id: `${name}:${offer.id}`, source: { ...offer.source, ...source } }));
      return { status: found.length > 0 ? 'ok' : 'empty', offers: found, retryable: false, notice: null };
    });
    const reprice = jest.fn<Supplier['reprice']>(async (item) => ({
      ...{ kind: 'priced', item, price: priceOf(item), terms: TERMS },
    }));
    const supplier = {
      ...{ name, sandbox: false, ordering: {}, search, reprice },
      ...{ locate: async () => null, close: async () => {}, ...traits },
    } as Supplier;
    return { account, unofficial, title: { zh: name, en: name }, supplier, search, reprice };
  }

  return { clock, kept, worker, member, combine: (...members: Member[]) => layer.combine(members) };
}
