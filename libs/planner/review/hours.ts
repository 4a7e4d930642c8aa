import {
  addDays,
  alightingMinutes,
  boardingMinutes,
  clockOf,
  dateOf,
  epochMinutes,
  rideMinutes,
  type Coordinates,
  type Instant,
  type LocalDate,
  type TimedMeeting,
} from '#travel';
import type { Ride } from './trip.js';

const SMALL_HOURS_END = '06:00';

/** The evening that a moment belongs to: in the small hours, yesterday's. */
export function eveningOf(instant: Instant): LocalDate {
  return addDays(dateOf(instant), clockOf(instant) < SMALL_HOURS_END ? -1 : 0);
}

/** The centre of town stands in for a venue that was not named or not located. */
export function placeOf({ venue, city }: TimedMeeting): Coordinates {
  return venue?.at ?? city.at;
}

/** The one that ends last. */
export function lastMeetingOf(meetings: TimedMeeting[]): TimedMeeting | undefined {
  return meetings.toSorted((a, b) => epochMinutes(a.end) - epochMinutes(b.end)).at(-1);
}

/** From the ride's arrival to the door of `place`. */
export function minutesAfter(ride: Ride, place: Coordinates): number {
  return alightingMinutes(ride.mode, ride.international) + rideMinutes(ride.to.at, place);
}

/** From the door of `place` to the ride's departure. */
export function minutesBefore(ride: Ride, place: Coordinates): number {
  return rideMinutes(place, ride.from.at) + boardingMinutes(ride.mode, ride.international);
}
