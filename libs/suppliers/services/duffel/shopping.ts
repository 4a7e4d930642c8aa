import type { Duffel } from '@duffel/api';
import { z } from 'zod';
import {
  dateOf,
  inZone,
  joined,
  Money,
  type LocalDate,
  type Query,
  type SearchResult,
  type TransportOffer,
  type Words,
} from '#travel';
import { answered, failed } from '../../answers.js';
import type { OrderItem } from '../../ordering/items.js';
import type { Repricing } from '../../ordering/outcomes.js';
import { Unreadable } from '../failures.js';
import { answerOf, readRows, searchResultOf } from '../rows.js';
import type { Line } from '../service.js';
import { DUFFEL, failure, isGone, pastRateLimit } from './faults.js';
import {
  airportsOf,
  cabinOf,
  codesOf,
  flightOf,
  isDirect,
  isSameFlight,
  seatPrice,
  termsOf,
} from './flights.js';
import { sdkOn } from './sdk.js';
import { wireOfferSchema, type Cabin, type WireOffer } from './wire.js';

/** How long Duffel waits for airlines: well within the line's deadline for a search. */
const AIRLINES_MS = 15_000;

const DIRECT_ONLY: Words = {
  zh: 'Duffel 的结果只含直达航班，不含需要转机的。',
  en: 'Duffel’s offers are direct flights only; those with a change of plane are left out.',
};

const answerSchema = z.object({ offers: z.array(z.unknown()) });

interface Wanted {
  origin: string;
  destination: string;
  date: LocalDate;
  seats: number;
  cabin?: Cabin;
}

async function offersFor(duffel: Duffel, { date, seats, cabin, ...ends }: Wanted): Promise<unknown[]> {
  const { data } = await duffel.offerRequests.create({
    slices: [{ ...ends, departure_date: date, departure_time: null, arrival_time: null }],
    passengers: Array.from({ length: seats }, () => ({ type: 'adult' as const })),
    cabin_class: cabin,
    max_connections: 0,
    return_offers: true,
    supplier_timeout: AIRLINES_MS,
  });
  return answerSchema.parse(data).offers;
}

interface Fare {
  wire: WireOffer;
  total: Money;
  offer: TransportOffer;
}

/** Null when the row makes no sense, and empty when it changes planes. */
function faresIn(wire: WireOffer, line: Line, fromCity: string, toCity: string): Fare[] | null {
  if (!isDirect(wire.slices)) return [];
  const total = Money.parse(wire.total_amount, wire.total_currency);
  const zone = wire.slices[0]?.segments[0]?.origin.time_zone;
  if (!total || total.minor <= 0 || !zone) return null;
  const source = {
    sandbox: !wire.live_mode,
    quotedAt: inZone(line.now(), zone),
    expiresAt: inZone(wire.expires_at, zone),
  };
  const price = seatPrice(total, wire.passengers.length);
  const offer = flightOf(wire.slices, { fromCity, toCity, source, price });
  return offer && [{ wire, total, offer }];
}

/** One for each flight and cabin. Fares in two currencies do not compare, so the first one's currency is kept. */
function lowest(fares: Fare[]): Fare[] {
  const byId = new Map<string, Fare>();
  for (const fare of fares) {
    const kept = byId.get(fare.offer.id)?.total;
    if (!kept || (kept.currency === fare.total.currency && kept.exceeds(fare.total)))
      byId.set(fare.offer.id, fare);
  }
  return [...byId.values()];
}

/** Flights with an end outside the mainland. */
export function covers(query: Query): boolean {
  if (query.kind !== 'transport' || query.mode === 'train') return false;
  const ends = [query.from, query.to];
  return ends.some(({ country }) => country !== 'CN') && ends.every((city) => codesOf(city).length > 0);
}

export async function search(line: Line, query: Query, signal?: AbortSignal): Promise<SearchResult> {
  if (query.kind !== 'transport' || !covers(query)) return answered([], null);
  const { from, to, date } = query;
  const asked = await Promise.allSettled(
    codesOf(from).flatMap((origin) =>
      codesOf(to).map(async (destination) =>
        offersFor(await sdkOn(line, 'search', signal), { origin, destination, date, seats: 1 }),
      ),
    ),
  );
  const [fault] = asked.flatMap((each) => (each.status === 'rejected' ? failure(line, each.reason) : []));
  const rows = readRows(
    asked.flatMap((each) => (each.status === 'fulfilled' ? each.value : [])),
    wireOfferSchema,
    (wire) =>
      faresIn(wire, line, from.id, to.id)?.filter(({ offer }) => dateOf(offer.depart) === date) ?? null,
  );
  const result = searchResultOf(
    answerOf(DUFFEL, { ...rows, values: lowest(rows.values).map(({ offer }) => offer) }),
  );
  if (fault && result.offers.length === 0) return failed(fault.notice, fault.retryable);
  if (result.status === 'failed') return result;
  const missing = fault && { zh: '部分机场的航班缺失。', en: 'Some airports’ flights are missing.' };
  const notices = [missing, fault?.notice, result.notice, DIRECT_ONLY].flatMap((notice) => notice ?? []);
  return {
    ...result,
    ...(fault && { status: 'partial', retryable: fault.retryable }),
    notice: joined(notices),
  };
}

export interface LiveFare {
  wire: WireOffer;
  priced: Extract<Repricing, { kind: 'priced' }>;
}

/**
 * The flight's lowest fare for the whole party, as the airline has it now; null when there is none. An offer of
 * Duffel's is bound to its passengers and lasts minutes, so a new one is asked for each time.
 */
export async function liveFare(duffel: Duffel, line: Line, item: OrderItem): Promise<LiveFare | null> {
  const airports = item.kind === 'transport' && airportsOf(item.offer);
  if (!airports) return null;
  const { offer: held, quantity: seats } = item;
  const wanted = { ...airports, date: dateOf(held.depart), seats, cabin: cabinOf(held) };
  const matching = (rows: unknown[]): Fare | undefined => {
    const { values, unread } = readRows(rows, wireOfferSchema, (wire) =>
      wire.passengers.length === seats ? faresIn(wire, line, held.from.cityId, held.to.cityId) : null,
    );
    const [fare] = lowest(values.filter(({ offer }) => offer.id === held.id && isSameFlight(offer, held)));
    if (unread > 0 && values.length === 0) throw new Unreadable();
    return fare;
  };
  const listed = matching(await pastRateLimit(() => offersFor(duffel, wanted)));
  if (!listed) return null;
  const fresh = await pastRateLimit(() => duffel.offers.get(listed.wire.id)).catch((error: unknown) => {
    if (isGone(error)) return null;
    throw error;
  });
  const fare = fresh && matching([fresh.data]);
  if (!fare) return null;
  const { wire, total, offer } = fare;
  const terms = termsOf(wire.conditions, total, offer.depart);
  return { wire, priced: { kind: 'priced', item: { ...item, offer }, price: total, terms } };
}
