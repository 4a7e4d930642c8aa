import type { BookedLeg, DisruptionKind } from '#contracts';
import type { FlightStatus } from '#suppliers';
import { minutesBetween, type Instant } from '#travel';
import { hasLeft } from './rhythm.js';

/** Estimates often run a few minutes ahead of the timetable. */
const EARLY_MINUTES = 15;

export function leavesBefore(expected: Instant | null, { depart }: FlightStatus): boolean {
  return expected !== null && minutesBetween(depart, expected) >= EARLY_MINUTES;
}

/** Null when the flight runs as ticketed. */
export function kindOf(status: FlightStatus, leg: BookedLeg): DisruptionKind | null {
  const { state, arrive } = status;
  if (state === 'cancelled' || state === 'diverted') return state;
  if (!hasLeft(status) && leavesBefore(leg.depart, status)) return 'brought_forward';
  return leg.arrive !== null && minutesBetween(leg.arrive, arrive) > 0 ? 'delayed' : null;
}
