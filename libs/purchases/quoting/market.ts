import type { StoredSearch } from '#agents';
import { connectionSearches, searchesFor, withHints } from '#planner';
import { salesOpenOn, type OrderItem, type Repricing, type Supplier } from '#suppliers';
import {
  dateOf,
  minutesBetween,
  nightsBetween,
  queryKey,
  sentences,
  type Choice,
  type Instant,
  type LocalDate,
  type Offer,
  type ReadyBrief,
  type SearchResult,
  type Slot,
  type Words,
} from '#travel';
import { Obstacle } from './obstacle.js';

/** How long a plan's own searches stand for the market. */
const PLANNED_MINUTES = 24 * 60;

/** One ride or stay of a choice. `item` is null when the supplier no longer lists it. */
export interface Part {
  slot: Slot;
  offerId: string;
  item: OrderItem | null;
}

function unanswered(reason: Words): Obstacle {
  const text = {
    zh: '暂时无法向供应商核对价格，没有下单，请稍后再试。',
    en: 'The price cannot be checked with the supplier just now, so nothing was ordered. Try again shortly.',
  };
  return new Obstacle('patience', sentences(reason, text));
}

/**
 * For a supplier that narrows its searches, and may have none left today. The plan's own search serves for a day.
 * After that, what was chosen stays listed whatever a new one finds. Either way it is repriced before it is bought.
 */
async function sparingly(
  stored: StoredSearch | null,
  ask: () => Promise<SearchResult>,
  chosen: string[],
  now: Instant,
): Promise<SearchResult> {
  if (!stored?.result.offers.length) return ask();
  const known = stored.result.offers.map((offer) => ({
    ...offer,
    source: { ...offer.source, expiresAt: now },
  }));
  if (minutesBetween(stored.searchedAt, now) < PLANNED_MINUTES) return { ...stored.result, offers: known };
  const live = await ask();
  const missing = known.filter(({ id }) => !live.offers.some((offer) => offer.id === id));
  // With no answer, the old fares are still needed for the policy's comparison with the lowest.
  const kept = live.status === 'failed' ? missing : missing.filter(({ id }) => chosen.includes(id));
  return { ...live, offers: [...live.offers, ...kept] };
}

/** What is on sale for one trip at this moment. */
export class Market {
  private readonly repriced = new Map<string, Repricing>();

  private constructor(
    private readonly supplier: Supplier,
    private readonly brief: ReadyBrief,
    public offers: Offer[],
    /** Why a search failed, if one did. An offer that is missing may then still be on sale. */
    private readonly failure: Words | null,
    private readonly now: Instant,
  ) {}

  /** `planned` gives the trip's stored search with a `queryKey`. */
  static async search(
    supplier: Supplier,
    { brief, choice }: { brief: ReadyBrief; choice: Choice },
    planned: (key: string) => Promise<StoredSearch | null>,
    now: Instant,
  ): Promise<Market> {
    const queries = [
      ...searchesFor(brief, dateOf(now)).map(({ query }) => query),
      ...brief.legs.filter((_, index) => (choice.legs[index]?.length ?? 0) > 1).flatMap(connectionSearches),
    ];
    const chosen = [...choice.legs.flat(), ...choice.stays.map(({ offerId }) => offerId)];
    const results = await Promise.all(
      [...new Map(queries.map((query) => [queryKey(query), query]))].map(async ([key, query]) => {
        if (!supplier.takesHints) return supplier.search(query);
        const ask = (): Promise<SearchResult> => supplier.search(withHints(query, brief));
        return sparingly(await planned(key), ask, chosen, now);
      }),
    );
    const failure = results.find(({ retryable }) => retryable)?.notice ?? null;
    const offers = results.flatMap((result) => result.offers);
    return new Market(supplier, brief, offers, failure, now);
  }

  /** Null when it is on sale already. */
  opensOn(offer: Offer | undefined): LocalDate | null {
    return offer?.kind === 'transport' && offer.source.salesOpenOn
      ? salesOpenOn(dateOf(offer.depart), this.now)
      : null;
  }

  /** Leaves out the legs that the brief says are ticketed already. */
  partsOf({ legs, stays }: Choice): Part[] {
    const quantity = this.brief.travellers;
    const rides = legs.flatMap((ids, index) =>
      (this.brief.legs[index]?.booked ? [] : ids).map((offerId): Part => {
        const offer = this.offers.find(({ id }) => id === offerId);
        const item = offer?.kind === 'transport' ? { kind: offer.kind, offer, quantity } : null;
        return { slot: { kind: 'leg', index }, offerId, item };
      }),
    );
    const rooms = stays.map(({ stop, offerId, checkIn, checkOut }): Part => {
      const nights = nightsBetween(checkIn, checkOut);
      const offer = this.offers
        .filter((each) => each.kind === 'room')
        .find(
          (each) =>
            each.id === offerId && nights.every((night) => each.nights.some(({ date }) => date === night)),
        );
      const item = offer ? { kind: offer.kind, offer, checkIn, checkOut, quantity } : null;
      return { slot: { kind: 'stay', index: stop }, offerId, item };
    });
    return [...rides, ...rooms];
  }

  /** Asks once for each part. Null when it is gone; an `Obstacle` when the supplier does not say. */
  async reprice({ slot, offerId, item }: Part): Promise<Extract<Repricing, { kind: 'priced' }> | null> {
    if (!item && this.failure) throw unanswered(this.failure);
    if (!item) return null;
    const key = `${slot.index}:${offerId}`;
    const answer = this.repriced.get(key) ?? (await this.supplier.reprice(item));
    this.repriced.set(key, answer);
    if (answer.kind === 'unconfirmed') throw unanswered(answer.reason);
    if (answer.kind === 'sold_out') return null;
    this.prefer(answer.item.offer);
    return answer;
  }

  /** What the traveller holds is theirs at the price that they paid, whether or not any more are for sale. */
  keep(offer: Offer, now: Instant): void {
    const source = { ...offer.source, expiresAt: now };
    this.prefer(
      offer.kind === 'room' ? { ...offer, source, roomsLeft: null } : { ...offer, source, seatsLeft: null },
    );
  }

  /** One hotel may serve two stops of a trip, so its quotes for other nights stay. */
  private prefer(offer: Offer): void {
    const outdated = (other: Offer): boolean =>
      other.id === offer.id &&
      (other.kind !== 'room' ||
        offer.kind !== 'room' ||
        other.nights.some(({ date }) => offer.nights.some((night) => night.date === date)));
    this.offers = [offer, ...this.offers.filter((other) => !outdated(other))];
  }
}
