import { journeysOf, type BookingRecord } from '#bookings';
import { isPartOf, outlineOf, type MyTrip, type Outline, type PresentedPlan } from '#contracts';
import { isReady, Money, type City } from '#travel';
import type { RequestRecord } from '#trips';

/** What exists of one trip. */
export interface Gathered {
  id: string;
  outline: Outline;
  request: RequestRecord | null;
  plan: PresentedPlan | null;
  /** In the order of travel. */
  bookings: BookingRecord[];
}

export function isAlive({ status }: BookingRecord): boolean {
  return status !== 'cancelled' && status !== 'failed';
}

function joinedUp(parts: Outline[]): Outline | null {
  const [first] = parts;
  if (!first) return null;
  const visited = parts
    .flatMap(({ destinations }) => destinations)
    .filter((city, index, all) => city.id !== all[index - 1]?.id);
  const endsAtHome = visited.length > 1 && visited.at(-1)?.id === first.origin.id;
  return {
    origin: first.origin,
    destinations: endsAtHome ? visited.slice(0, -1) : visited,
    startDate: first.startDate,
    endDate: parts.reduce((last, { endDate }) => (endDate > last ? endDate : last), first.endDate),
  };
}

function outlineOfPlan({ brief }: PresentedPlan): Outline | null {
  if (!isReady(brief)) return null;
  const part = (origin: City, to: City, startDate: string, endDate: string): Outline => ({
    origin,
    destinations: [to],
    startDate,
    endDate,
  });
  const { legs, openStay: stay } = brief;
  return joinedUp([
    ...legs.map(({ from, to, date }) => part(from, to, date, date)),
    ...(stay ? [part(stay.city, stay.city, stay.checkIn, stay.checkOut)] : []),
  ]);
}

/** The same place at about the same time. */
function resembles(a: Outline, b: Outline): boolean {
  const overlaps = a.startDate <= b.endDate && b.startDate <= a.endDate;
  return overlaps && a.destinations.some((city) => b.destinations.some(({ id }) => id === city.id));
}

/** One person's records as trips. `plans` are newest first, and of those for one trip the newest stands. */
export function gather(
  requests: RequestRecord[],
  plans: PresentedPlan[],
  bookings: BookingRecord[],
): Gathered[] {
  const trips = new Map<string, Gathered>(
    requests.map((request) => [
      request.id,
      { id: request.id, outline: request, request, plan: null, bookings: [] },
    ]),
  );
  const standing = requests.filter(({ status }) => status !== 'withdrawn');
  for (const journey of journeysOf(bookings, standing)) {
    const trip = trips.get(journey.id);
    const alive = journey.bookings.filter(isAlive);
    const outline = joinedUp(
      (alive.length > 0 ? alive : journey.bookings).map(({ item }) => outlineOf(item)),
    );
    if (trip) trip.bookings = journey.bookings;
    else if (outline) trips.set(journey.id, { ...journey, outline, request: null, plan: null });
  }
  for (const plan of plans) {
    const outline = outlineOfPlan(plan);
    if (!outline) continue;
    const all = [...trips.values()];
    const open = all.filter(({ request }) => request?.status !== 'withdrawn');
    const own = ({ id, request }: Gathered): boolean => id === plan.tripId || request?.tripId === plan.tripId;
    const trip =
      open.find(own) ??
      open.find(
        (each) =>
          resembles(each.outline, outline) || each.bookings.some(({ item }) => isPartOf(item, outline)),
      ) ??
      all.find(own);
    if (!trip) trips.set(plan.tripId, { id: plan.tripId, outline, request: null, plan, bookings: [] });
    else if (!trip.plan)
      Object.assign(trip, { plan, outline: trip.request ?? widened(outline, trip.outline) });
  }
  return [...trips.values()];
}

function widened(planned: Outline, booked: Outline): Outline {
  const startDate = booked.startDate < planned.startDate ? booked.startDate : planned.startDate;
  return {
    ...planned,
    startDate,
    endDate: booked.endDate > planned.endDate ? booked.endDate : planned.endDate,
  };
}

function totalOf(bookings: BookingRecord[]): Money | null {
  const prices = bookings.flatMap(({ price }) => price ?? []);
  const currency = prices[0]?.currency;
  const known = prices.length === bookings.length && prices.every((price) => price.currency === currency);
  return currency && known ? Money.sum(prices, currency) : null;
}

export function summaryOf({ id, outline, request, plan, bookings }: Gathered): MyTrip {
  const { origin, destinations, startDate, endDate } = outline;
  const confirmed = bookings.filter(({ status }) => status === 'confirmed');
  const unbooked = bookings.length > 0 && !plan && !bookings.some(isAlive) ? 'withdrawn' : 'planned';
  const planned = request || confirmed.length > 0 ? null : plan;
  return {
    id,
    stage: request?.status ?? (confirmed.length > 0 ? 'booked' : unbooked),
    requestId: request?.id ?? null,
    origin,
    destinations,
    startDate,
    endDate,
    purpose: request?.purpose ?? null,
    cost: request?.cost ?? totalOf(confirmed) ?? planned?.proposals[0]?.total ?? null,
    confirmed: confirmed.length,
    sandbox: [request?.selection, planned, ...bookings.map(({ offer }) => offer?.source)].some(
      (part) => part?.sandbox,
    ),
    sample: bookings.some(({ sample }) => sample),
  };
}
