import {
  clockOf,
  dateOf,
  distanceKm,
  stopsOf,
  type ClockTime,
  type Query,
  type ReadyBrief,
  type ReadyLeg,
  type RoomHints,
  type RoomQuery,
  type Stop,
  type TransportHints,
  type TransportQuery,
} from '#travel';
import { departureDates, EVENING_FROM } from './searches.js';

const FIRST_DEPARTURE_HOUR = 6;

function arrivalDeadline({ date, arriveBy, arriveDay }: ReadyLeg, { meetings }: Stop): ClockTime | undefined {
  const starts = meetings.filter(({ start }) => dateOf(start) === date).map(({ start }) => clockOf(start));
  return [...starts, ...(arriveBy && arriveDay === 0 ? [arriveBy] : [])].sort()[0];
}

function earliestDeparture({ date, departAfter }: ReadyLeg, before?: Stop): ClockTime | undefined {
  const ends = (before?.meetings ?? [])
    .filter(({ end }) => dateOf(end) === date)
    .map(({ end }) => clockOf(end));
  return [...ends, ...(departAfter ? [departAfter] : [])].sort().at(-1);
}

/** Whether the evening before is the likelier of a leg's two days, by a rough time door to door. */
function leavesEveningBefore(stop: Stop): boolean {
  const { inbound } = stop;
  const deadline = inbound?.eveningBefore && arrivalDeadline(inbound, stop);
  if (!deadline) return false;
  const km = distanceKm(inbound.from.at, inbound.to.at);
  const [byRail, byAir] = [1.5 + km / 200, 3 + km / 600];
  const hours = inbound.mode === 'train' ? byRail : Math.min(byRail, byAir);
  return FIRST_DEPARTURE_HOUR + hours > Number(deadline.slice(0, 2)) + Number(deadline.slice(3)) / 60;
}

function rideHints({ from, to, date }: TransportQuery, stops: Stop[]): TransportHints {
  const stop = stops.find(
    ({ inbound }) =>
      inbound?.from.id === from.id && inbound.to.id === to.id && departureDates(inbound).includes(date),
  );
  const leg = stop?.inbound;
  if (!leg) return {};
  const eve = date !== leg.date;
  const spare = eve !== leavesEveningBefore(stop) || undefined;
  if (eve) return { departAfter: EVENING_FROM, spare };
  const departAfter = earliestDeparture(leg, stops[stop.index - 1]);
  return {
    departAfter,
    departBefore: leg.departBefore ?? undefined,
    arriveBy: arrivalDeadline(leg, stop),
    spare,
  };
}

function roomHints(
  { city, checkIn, checkOut }: RoomQuery,
  stops: Stop[],
  { lodging }: ReadyBrief,
): RoomHints {
  const stop = stops.find((each) => each.city.id === city.id && each.lodging?.checkOut === checkOut);
  const venue = stop?.meetings.find((meeting) => meeting.venue && meeting.city.id === city.id)?.venue;
  const withEve = stop?.lodging && checkIn < stop.lodging.checkIn;
  return {
    near: lodging.near ?? venue ?? undefined,
    maxNightly: lodging.maxNightly ?? undefined,
    spare: (stop && withEve !== leavesEveningBefore(stop)) || undefined,
  };
}

/**
 * The query with what the brief says of it. Its hours leave out only rides that could not be taken. One search for
 * each leg and each stay is needed, and any other for it is `spare`.
 */
export function withHints(query: Query, brief: ReadyBrief): Query {
  const [stops, { travellers }] = [stopsOf(brief), brief];
  return query.kind === 'room'
    ? { ...query, hints: { ...roomHints(query, stops, brief), travellers } }
    : { ...query, hints: { ...rideHints(query, stops), travellers } };
}
