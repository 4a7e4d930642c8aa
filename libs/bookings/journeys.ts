import { isPartOf, outlineOf, type BookedItem, type Outline } from '#contracts';
import { daysBetween, epochMinutes, instantAt, type Commitment } from '#travel';

/** Two bookings further apart than this are two trips, even with no ticket home between them. */
const LONGEST_GAP_DAYS = 14;

export type Span = Pick<Commitment, 'start' | 'end'>;

interface Linked {
  id: string;
  tripId: string | null;
  requestId: string | null;
  item: BookedItem;
}

/** The bookings of one trip, in the order of travel. */
export interface Journey<Each> {
  /** The request's id, or else the planned trip's, or else the first booking's. */
  id: string;
  bookings: Each[];
}

/** A leg with no times takes its whole day. */
function spanOfItem(item: BookedItem): Span {
  if (item.kind === 'stay') {
    const { city, checkIn, checkOut } = item;
    // A room binds its guest for the night only, not from check-in until check-out time.
    return {
      start: { city, at: instantAt(checkIn, '23:59', city.zone) },
      end: { city, at: instantAt(checkOut, '06:00', city.zone) },
    };
  }
  const { from, to, date, depart, arrive } = item;
  return {
    start: { city: from, at: depart ?? instantAt(date, '00:00', from.zone) },
    end: { city: to, at: arrive ?? instantAt(date, '23:59', to.zone) },
  };
}

export function widest(a: Span, b: Span): Span {
  return {
    start: epochMinutes(b.start.at) < epochMinutes(a.start.at) ? b.start : a.start,
    end: epochMinutes(b.end.at) >= epochMinutes(a.end.at) ? b.end : a.end,
  };
}

export function spanOfJourney({ bookings }: Journey<Linked>): Span {
  return bookings.map(({ item }) => spanOfItem(item)).reduce(widest);
}

export function comesHome({ bookings }: Journey<Linked>): boolean {
  const legs = bookings.flatMap(({ item }) => (item.kind === 'leg' ? item : []));
  return legs.length > 1 && legs[0]?.from.id === legs.at(-1)?.to.id;
}

function continues(journey: Journey<Linked>, item: BookedItem): boolean {
  const { end } = spanOfJourney(journey);
  const { origin, startDate } = outlineOf(item);
  const gap = daysBetween(end.at.slice(0, 10), startDate);
  return !comesHome(journey) && end.city.id === origin.id && gap <= LONGEST_GAP_DAYS;
}

/**
 * Gathers one person's bookings into trips. One that names neither a request nor a trip joins the request
 * that covers it, or else the booking that leads to where it starts.
 */
export function journeysOf<Each extends Linked>(
  bookings: Each[],
  requests: (Outline & { id: string; tripId: string | null })[],
): Journey<Each>[] {
  const startOf = ({ item }: Each): number => epochMinutes(spanOfItem(item).start.at);
  const journeys = new Map<string, Journey<Each>>();
  let loose: Journey<Each> | null = null;
  for (const booking of bookings.toSorted((a, b) => startOf(a) - startOf(b))) {
    const { tripId, requestId, item } = booking;
    const request = requests.find((each) => (tripId ? each.tripId === tripId : isPartOf(item, each)));
    const linkedTo = requestId ?? request?.id ?? tripId;
    const id: string = linkedTo ?? (loose && continues(loose, item) ? loose.id : booking.id);
    const journey: Journey<Each> = journeys.get(id) ?? { id, bookings: [] };
    journey.bookings.push(booking);
    journeys.set(id, journey);
    if (linkedTo === null) loose = journey;
  }
  return [...journeys.values()];
}
