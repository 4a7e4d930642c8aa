import type { Authorisation, Commitment } from '#travel';
import type { Desk, StoredSearch, Trip } from './desk.js';

export type DeskContents = Pick<Desk, 'traveller' | 'policy' | 'supplier'> & {
  authorisations?: Authorisation[];
  commitments?: Commitment[];
};

/** One conversation with no database behind it. */
export function memoryDesk({ authorisations = [], commitments = [], ...desk }: DeskContents): Desk {
  let current: Trip | null = null;
  const searches: StoredSearch[] = [];
  const cached = new Map<string, { value: string; until: number }>();
  return {
    ...desk,
    trips: {
      current: () => Promise.resolve(current),
      saveBrief(trip) {
        current = trip;
        return Promise.resolve();
      },
      savePlan: () => Promise.resolve(),
      authorisations: () => Promise.resolve(authorisations),
      commitments: () => Promise.resolve(commitments),
    },
    offers: {
      save(search) {
        searches.push(search);
        return Promise.resolve();
      },
      find: (searchId) => Promise.resolve(searches.find(({ id }) => id === searchId) ?? null),
      latest: (tripId, key) =>
        Promise.resolve(searches.findLast((each) => each.tripId === tripId && each.key === key) ?? null),
    },
    cache: {
      get(key) {
        const entry = cached.get(key);
        return Promise.resolve(entry && entry.until > Date.now() ? entry.value : null);
      },
      set(key, value, ttlMs) {
        cached.set(key, { value, until: Date.now() + ttlMs });
        return Promise.resolve();
      },
    },
  };
}
