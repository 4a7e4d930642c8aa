import {
  addDays,
  stopsOf,
  type LocalDate,
  type Query,
  type ReadyBrief,
  type ReadyLeg,
  type RoomQuery,
  type Slot,
  type Stop,
  type TransportQuery,
} from '#travel';

/** The evening before a leg's day begins at this hour. */
export const EVENING_FROM = '16:00';

export function departureDates({ date, eveningBefore }: ReadyLeg): LocalDate[] {
  return eveningBefore ? [date, addDays(date, -1)] : [date];
}

/** An open stay may be asked to begin some days after the traveller gets there. */
export function startsOnArrival({ inbound, lodging }: Stop): boolean {
  return Boolean(inbound && lodging && lodging.checkIn <= inbound.date);
}

function transportQueries(leg: ReadyLeg): TransportQuery[] {
  const { from, to, mode } = leg;
  return departureDates(leg).map((date) => ({ kind: 'transport', from, to, date, mode }));
}

/**
 * The nights asked for and, apart, those with the night before, which an arrival in the small hours
 * needs. One search for the longer span would lose every hotel that is full on just that night.
 */
function roomQueries(stop: Stop, today?: LocalDate): RoomQuery[] {
  const { city, inbound, lodging } = stop;
  if (!lodging) return [];
  const { checkIn, checkOut } = lodging;
  const checkIns = checkIn < checkOut ? [checkIn] : [];
  if (inbound && startsOnArrival(stop) && (inbound.eveningBefore || inbound.date < checkOut)) {
    const eve = addDays(inbound.date, -1);
    if (eve !== checkIn && (!today || eve >= today)) checkIns.push(eve);
  }
  return checkIns.map((first) => ({ kind: 'room', city, checkIn: first, checkOut }));
}

/** What to ask the suppliers. With `today`, no room is asked for a night that is over. */
export function searchesFor(brief: ReadyBrief, today?: LocalDate): { slot: Slot; query: Query }[] {
  return stopsOf(brief).flatMap((stop) => [
    ...(stop.inbound ? transportQueries(stop.inbound) : []).map((query) => ({
      slot: { kind: 'leg' as const, index: stop.index },
      query,
    })),
    ...roomQueries(stop, today).map((query) => ({
      slot: { kind: 'stay' as const, index: stop.index },
      query,
    })),
  ]);
}
