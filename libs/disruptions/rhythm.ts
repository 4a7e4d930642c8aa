import type { FlightStatus } from '#suppliers';
import { addMinutes, minutesBetween, type Instant } from '#travel';

export const WATCHED_MINUTES = 48 * 60;
/** From so long before departure, look so often. */
const RHYTHM = [
  { before: WATCHED_MINUTES, every: 360 },
  { before: 24 * 60, every: 120 },
  { before: 6 * 60, every: 30 },
  { before: 2 * 60, every: 10 },
];
/** In the air, when a flight can still be diverted: at its expected arrival, but within these. */
const AIRBORNE = { least: 30, most: 120 };
/** After the expected departure, or arrival. */
const GIVE_UP_MINUTES = 180;
/** A source may take this long to record a take-off. */
const OVERDUE_MINUTES = 45;

export function hasLeft({ state }: FlightStatus): boolean {
  return state === 'departed' || state === 'arrived' || state === 'diverted';
}

/** Null when there is nothing more to learn. */
export function minutesToNextLook(now: Instant, depart: Instant, status: FlightStatus | null): number | null {
  if (status?.state === 'departed') {
    const toGo = minutesBetween(now, status.arrive);
    return toGo < -GIVE_UP_MINUTES ? null : Math.min(AIRBORNE.most, Math.max(AIRBORNE.least, toGo));
  }
  const left = minutesBetween(now, status?.depart ?? depart);
  if (status && (hasLeft(status) || (status.state === 'cancelled' && left < 0))) return null;
  if (left < -GIVE_UP_MINUTES) return null;
  const every = RHYTHM.findLast(({ before }) => left <= before)?.every ?? Infinity;
  const faster = RHYTHM.find(({ before }) => left > before);
  return Math.min(every, faster ? left - faster.before : Infinity);
}

/**
 * A flight that is well past its time and has not left cannot leave before now, whatever word the source has for
 * it. So a cancellation in words that nobody recognises still shows, as a delay that keeps growing.
 */
export function asOf(now: Instant, status: FlightStatus): FlightStatus {
  const overdue = minutesBetween(status.depart, now);
  if (hasLeft(status) || status.state === 'cancelled' || overdue < OVERDUE_MINUTES) return status;
  return {
    ...status,
    depart: addMinutes(status.depart, overdue),
    arrive: addMinutes(status.arrive, overdue),
  };
}
