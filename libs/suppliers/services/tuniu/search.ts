import { distanceKm, distinctBy, type Query, type SearchResult } from '#travel';
import { answered, failed, oneNotice, together } from '../../answers.js';
import { stayRefusal } from '../../stay-limit.js';
import { failureOf } from '../failures.js';
import { isMainland } from '../mainland.js';
import { answerOf, searchResultOf } from '../rows.js';
import { searchFlights } from './flights.js';
import { searchHotels } from './hotels.js';
import type { Listing } from './pages.js';
import { searchTrains } from './trains.js';
import { TITLE, type Wire } from './wire.js';

/** Nearer than this, flights are not worth a call unless they are asked for. */
const SHORTEST_FLIGHT_KM = 200;

export function covers(query: Query): boolean {
  return isMainland(query) && !query.hints?.spare;
}

/** Two calls for a leg and one for a stay, so that a return trip fits in a minute's five. */
function listingsFor(wire: Wire, query: Query): Promise<Listing>[] {
  if (query.kind === 'room') return [searchHotels(wire, query)];
  const mode = query.mode ?? (distanceKm(query.from.at, query.to.at) < SHORTEST_FLIGHT_KM ? 'train' : null);
  if (!mode) return [searchTrains(wire, query, 1), searchFlights(wire, query, 1)];
  return [(mode === 'train' ? searchTrains : searchFlights)(wire, query, 2)];
}

function resultOf({ narrowed, more, ...rows }: Listing): SearchResult {
  const result = searchResultOf(answerOf(TITLE, rows));
  if (result.status === 'failed') return result;
  return {
    ...result,
    ...(more && { status: 'partial' }),
    notice: oneNotice([result.notice, narrowed, more]),
  };
}

export async function search(wire: Wire, query: Query): Promise<SearchResult> {
  if (!covers(query)) return answered([], null);
  const refusal = query.kind === 'room' && stayRefusal(query);
  if (refusal) return failed(refusal, false);
  const results = await Promise.all(
    listingsFor(wire, query).map((listing) =>
      listing.then(resultOf, (error: unknown) => searchResultOf(failureOf(TITLE, wire.line, error))),
    ),
  );
  // A row can turn up on two pages when prices move between them.
  const offers = distinctBy(
    results.flatMap(({ offers }) => offers),
    ({ id }) => id,
  );
  return together(results, offers);
}
