import { outlineOf, type BookedLeg, type Booking } from '#contracts';
import type { BookedItem as Pointed, BookingRequest } from '#language';
import { dateOf, inZone, instantAt, minutesBetween, type Instant } from '#travel';

/** A request about something that is booked. */
export type Alteration =
  | Extract<BookingRequest, { action: 'change' | 'stay_longer' }>
  | {
      action: 'cancel' | 'missed';
      item: Pointed;
    };

/** One booking, or for a cancellation several of one trip. */
export type Target = [Booking, ...Booking[]];

/** A missed ride is one that leaves about now. */
const MISSED_WITHIN_MINUTES = 24 * 60;

const departureOf = ({ depart, date, from }: BookedLeg): Instant =>
  depart ?? instantAt(date, '12:00', from.zone);

function fits(
  { item }: Booking,
  trip: Booking[],
  { kind, direction, service, city, from, to }: Pointed,
): boolean {
  const { origin, destinations, startDate, endDate } = outlineOf(item);
  if (city && ![origin, ...destinations].some(({ id }) => id === city.id)) return false;
  if (from && (item.kind === 'leg' ? startDate : endDate) < from) return false;
  if (to && to < startDate) return false;
  if (item.kind === 'stay') return (kind === null || kind === 'hotel') && !direction && !service;
  const legs = trip.flatMap((booking) => (booking.item.kind === 'leg' ? booking.item : []));
  const leavesHome = item.from.id === legs[0]?.from.id;
  // A ticket home may be all that is booked, after a stay.
  const homeward = legs.length > 1 ? item.to.id === legs[0]?.from.id : trip[0]?.item !== item;
  return (
    (kind === null || kind === 'ticket' || kind === item.mode) &&
    (!service || service === item.number) &&
    (!direction || (direction === 'return' ? homeward : leavesHome && !homeward))
  );
}

/** 去上海的票 is the one that goes there, though the other touches the city too. */
function pointedAt(trip: Booking[], pointed: Pointed): Booking[] {
  const found = trip.filter((booking) => fits(booking, trip, pointed));
  const going = found.filter(({ item }) => item.kind === 'leg' && item.to.id === pointed.city?.id);
  return going.length > 0 ? going : found;
}

function isOver({ item }: Booking, now: Instant): boolean {
  if (item.kind === 'stay') return item.checkOut < dateOf(inZone(now, item.city.zone));
  return minutesBetween(departureOf(item), now) > MISSED_WITHIN_MINUTES;
}

/** The ride that ends the traveller's stop, or else the room. Before the trip, that is the last stop. */
function endOfStop(trip: Booking[], now: Instant): Booking | undefined {
  const exits = trip.filter(
    ({ item }, at) => item.kind === 'leg' && at > 0 && minutesBetween(now, departureOf(item)) > 0,
  );
  const room = trip.findLast(({ item }) => item.kind === 'stay');
  return (hasBegun(trip, now) ? exits[0] : exits.at(-1)) ?? (room && !isOver(room, now) ? room : undefined);
}

function hasBegun([first]: Booking[], now: Instant): boolean {
  return first !== undefined && outlineOf(first.item).startDate <= dateOf(now);
}

function missedRides(rides: Booking[], now: Instant): Booking[] {
  const away = ({ item }: Booking): number =>
    item.kind === 'leg' ? Math.abs(minutesBetween(now, departureOf(item))) : Infinity;
  const [nearest] = rides.toSorted((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= MISSED_WITHIN_MINUTES ? [nearest] : rides;
}

/** All that a request could mean. `all` is true when its words ask for every item that fits. */
export function targetsOf(request: Alteration, trips: Booking[][], now: Instant, all = false): Target[] {
  const alone = (bookings: Booking[]): Target[] => bookings.map((booking) => [booking]);
  if (request.action === 'stay_longer') {
    const visits = ({ item }: Booking): boolean =>
      outlineOf(item).destinations.some(({ id }) => id === (request.city?.id ?? id));
    const open = trips.filter((trip) => trip.some(visits) && endOfStop(trip, now));
    const current = open.filter((trip) => hasBegun(trip, now));
    return alone((current.length > 0 ? current : open).flatMap((trip) => endOfStop(trip, now) ?? []));
  }
  const { action, item } = request;
  const vague = !item.kind && !item.direction && !item.service;
  if (action === 'cancel' && (vague || all)) {
    return trips.flatMap((trip): Target[] => {
      const meant = trip.some((booking) => fits(booking, trip, item)) ? trip : [];
      const kind = { ...item, city: null, from: null, to: null };
      const [first, ...rest] = meant.filter((booking) => fits(booking, trip, kind) && !isOver(booking, now));
      return first ? [[first, ...rest]] : [];
    });
  }
  const found = trips.flatMap((trip) => pointedAt(trip, item)).filter((booking) => !isOver(booking, now));
  const rides = found.filter((booking) => booking.item.kind === 'leg');
  if (action === 'missed') return alone(missedRides(rides, now));
  return alone(vague && rides.length > 0 ? rides : found);
}

/** Those of the targets that an answer to "which one?" points at. */
export function narrowed(targets: Target[], trips: Booking[][], pointed: Pointed): Target[] {
  const tripOf = (booking: Booking): Booking[] => trips.find((trip) => trip.includes(booking)) ?? [booking];
  const direct = targets.filter((target) =>
    target.some((booking) => fits(booking, tripOf(booking), pointed)),
  );
  return direct.length > 0
    ? direct
    : targets.filter(([first]) => tripOf(first).some((booking) => fits(booking, tripOf(first), pointed)));
}
