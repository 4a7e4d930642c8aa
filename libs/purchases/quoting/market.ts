import { connectionSearches, searchesFor } from '#planner';
import type { OrderItem, Repricing, Supplier } from '#suppliers';
import {
  dateOf,
  nightsBetween,
  queryKey,
  type Choice,
  type Instant,
  type Offer,
  type ReadyBrief,
  type Slot,
  type Words,
} from '#travel';
import { Obstacle, sentences } from './obstacle.js';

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

/** What is on sale for one trip at this moment. */
export class Market {
  private readonly repriced = new Map<string, Repricing>();

  private constructor(
    private readonly supplier: Supplier,
    private readonly brief: ReadyBrief,
    public offers: Offer[],
    /** Why a search failed, if one did. An offer that is missing may then still be on sale. */
    private readonly failure: Words | null,
  ) {}

  static async search(supplier: Supplier, brief: ReadyBrief, choice: Choice, now: Instant): Promise<Market> {
    const queries = [
      ...searchesFor(brief, dateOf(now)).map(({ query }) => query),
      ...brief.legs.filter((_, index) => (choice.legs[index]?.length ?? 0) > 1).flatMap(connectionSearches),
    ];
    const distinct = new Map(queries.map((query) => [queryKey(query), query])).values();
    const results = await Promise.all([...distinct].map((query) => supplier.search(query)));
    const failure = results.find(({ status, retryable }) => status === 'failed' && retryable)?.notice ?? null;
    return new Market(
      supplier,
      brief,
      results.flatMap(({ offers }) => offers),
      failure,
    );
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
