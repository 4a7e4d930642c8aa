import type { RequestTerms } from '#contracts';
import { citiesOf, type RequestRecord } from '#trips';

function holds(request: RequestTerms, terms: RequestTerms): boolean {
  const cities = citiesOf(request).map(({ id }) => id);
  return (
    citiesOf(terms).every(({ id }) => cities.includes(id)) &&
    request.startDate <= terms.startDate &&
    terms.endDate <= request.endDate
  );
}

export function resembles(request: RequestTerms, terms: RequestTerms): boolean {
  return (
    terms.destinations.some(({ id }) => request.destinations.some((city) => city.id === id)) &&
    request.startDate <= terms.endDate &&
    terms.startDate <= request.endDate
  );
}

/**
 * The requests that a trip could be under, likeliest first: its own, the one that it follows, one that holds
 * its cities and days, and one for the same place at about the same time.
 */
export function requestsFor(
  live: RequestRecord[],
  { tripId, requestId, terms }: { tripId: string; requestId: string | null; terms: RequestTerms },
): RequestRecord[] {
  const similar = live.filter((request) => resembles(request, terms));
  return [
    ...new Set([
      ...live.filter((request) => request.tripId === tripId),
      ...live.filter(({ id }) => id === requestId),
      ...similar.filter((request) => holds(request, terms)),
      ...similar,
    ]),
  ];
}

/** A plan's terms as a change to the request, whose cities and days stay if they hold the plan's. */
export function underRequest(request: RequestTerms, planned: RequestTerms): RequestTerms {
  const { origin, destinations, startDate, endDate } = holds(request, planned) ? request : planned;
  const { purpose, costCentre } = request;
  return { ...planned, origin, destinations, startDate, endDate, purpose, costCentre };
}
