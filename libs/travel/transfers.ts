import type { Mode, TransportOffer } from './offers.js';
import { distanceKm, type Coordinates } from './places.js';

/** Roads are this much longer than the straight line. */
const DETOUR = 1.3;
const PICK_UP_MINUTES = 5;
const TOWN = { km: 12, kmh: 28 };
const EXPRESSWAY_KMH = 60;
/** Allowed when either end could not be located: a ride across a large city, never zero. */
export const UNLOCATED_RIDE_MINUTES = 50;

/** From the kerb to departure: security, check-in and the walk. */
export const BOARDING_MINUTES: Record<Mode, number> = { train: 25, flight: 75 };
const INTERNATIONAL_BOARDING_MINUTES = 150;
/** From arrival to the kerb. */
export const ALIGHTING_MINUTES: Record<Mode, number> = { train: 10, flight: 25 };
const INTERNATIONAL_ALIGHTING_MINUTES = 60;
/** From arrival to departure without leaving the station or airport. */
const CHANGING_MINUTES: Record<Mode, number> = { train: 20, flight: 75 };
const INTERNATIONAL_CHANGING_MINUTES = 120;

/** `international`: the leg's two cities are in different countries. */
export function boardingMinutes(mode: Mode, international: boolean): number {
  return international && mode === 'flight' ? INTERNATIONAL_BOARDING_MINUTES : BOARDING_MINUTES[mode];
}

export function alightingMinutes(mode: Mode, international: boolean): number {
  return international && mode === 'flight' ? INTERNATIONAL_ALIGHTING_MINUTES : ALIGHTING_MINUTES[mode];
}

export function roadKm(from: Coordinates, to: Coordinates): number {
  return distanceKm(from, to) * DETOUR;
}

/** An estimate of a taxi ride, from distance alone. */
export function rideMinutes(from: Coordinates | null, to: Coordinates | null): number {
  if (!from || !to) return UNLOCATED_RIDE_MINUTES;
  const km = roadKm(from, to);
  const hours = Math.min(km, TOWN.km) / TOWN.kmh + Math.max(0, km - TOWN.km) / EXPRESSWAY_KMH;
  return Math.ceil(PICK_UP_MINUTES + hours * 60);
}

/** The least time from one ride's arrival to the next one's departure, with any change of station. */
export function connectionMinutes(
  first: TransportOffer,
  next: TransportOffer,
  international: boolean,
): number {
  if (first.mode === next.mode && first.to.name === next.from.name) {
    return international && next.mode === 'flight'
      ? INTERNATIONAL_CHANGING_MINUTES
      : CHANGING_MINUTES[next.mode];
  }
  return (
    alightingMinutes(first.mode, international) +
    rideMinutes(first.to.at, next.from.at) +
    boardingMinutes(next.mode, international)
  );
}
