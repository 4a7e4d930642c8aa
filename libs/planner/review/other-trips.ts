import { addMinutes, epochMinutes, HOTEL_HOURS, instantAt, minutesBetween, type Finding } from '#travel';
import type { Facts } from '../facts.js';
import { clashBetween, type Span } from './clashes.js';
import { failure, warning } from './findings.js';
import { minutesAfter, minutesBefore } from './hours.js';
import { visitsOf, type Trip } from './trip.js';

/** From leaving the centre of the first city until the last thing planned. */
function spanOf(trip: Trip, { brief }: Facts): Span | null {
  const visit = visitsOf(trip).at(-1);
  const first = trip.legs[0]?.[0];
  if (!visit) return null;
  const { city, arrival, meetings, lodging } = visit;
  const origin = brief.legs[0]?.from ?? city;
  const start = first
    ? addMinutes(first.depart, -minutesBefore(first, origin.at))
    : !visit.inbound && lodging && instantAt(lodging.checkIn, HOTEL_HOURS.checkIn, city.zone);
  const end = [
    ...(arrival ? [addMinutes(arrival.arrive, minutesAfter(arrival, city.at))] : []),
    ...(lodging && lodging.checkIn < lodging.checkOut
      ? [instantAt(lodging.checkOut, HOTEL_HOURS.checkOut, city.zone)]
      : []),
    ...meetings.map((meeting) => meeting.end),
  ].sort((a, b) => epochMinutes(b) - epochMinutes(a))[0];
  return start && end ? { start: { city: origin, at: start }, end: { city, at: end } } : null;
}

export function* collisions(trip: Trip, facts: Facts): Generator<Finding> {
  const span = facts.commitments.length > 0 ? spanOf(trip, facts) : null;
  if (!span) return;
  // A hotel alone, or a ticket already held, may well belong to the trip that it overlaps.
  const mayBelong = trip.legs.length === 0 || facts.brief.legs.some(({ booked }) => booked);
  for (const other of facts.commitments) {
    const clash = clashBetween(span, other);
    if (!clash) continue;
    const otherStartsFirst = minutesBetween(other.start.at, span.start.at) >= 0;
    const otherEndsFirst = minutesBetween(other.end.at, span.end.at) > 0;
    const nearest = otherStartsFirst ? trip.legs[0]?.[0] : trip.legs.at(-1)?.at(-1);
    // When one trip lies within the other, no earlier or later service helps.
    const atFault = nearest && otherStartsFirst === otherEndsFirst ? [nearest] : [];
    const report = other.booked && !mayBelong && clash.kind !== 'overnight' ? failure : warning;
    yield report(`trip_${clash.kind}`, atFault, clash.text);
  }
}
