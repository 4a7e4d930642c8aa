import type { ReadyBrief, ReadyLeg, ReadyMeeting } from './brief.js';
import type { City, Spot } from './places.js';
import { epochMinutes, instantAt, type Instant, type LocalDate } from './time.js';

/** The usual hours; suppliers do not quote them. */
export const HOTEL_HOURS = { checkIn: '14:00', checkOut: '12:00' };

export interface TimedMeeting {
  city: City;
  venue: Spot | null;
  start: Instant;
  end: Instant;
}

/** The time after a leg, until the next one. After the last leg it is home, or an open stay. */
export interface Stop {
  index: number;
  city: City;
  inbound: ReadyLeg | null;
  onward: ReadyLeg | null;
  /** Earliest first. */
  meetings: TimedMeeting[];
  /** The dates asked for; the real nights follow the real arrival and departure. Null when no room is wanted. */
  lodging: { checkIn: LocalDate; checkOut: LocalDate } | null;
}

function timed({ city, venue, date, start, end }: ReadyMeeting): TimedMeeting {
  return { city, venue, start: instantAt(date, start, city.zone), end: instantAt(date, end, city.zone) };
}

/** A last leg away from home asks for no night, but needs one if it is taken the evening before. */
function nightBefore({ eveningBefore, to, date }: ReadyLeg, [first]: ReadyLeg[]): Stop['lodging'] {
  return eveningBefore && to.id !== first?.from.id ? { checkIn: date, checkOut: date } : null;
}

/** One stop after each leg, or one alone for a hotel without tickets. */
export function stopsOf(brief: ReadyBrief): Stop[] {
  const { legs, openStay } = brief;
  const openNights = openStay && { checkIn: openStay.checkIn, checkOut: openStay.checkOut };
  const stops = legs.map((inbound, index): Stop => {
    const onward = legs[index + 1] ?? null;
    const nights = onward
      ? { checkIn: inbound.date, checkOut: onward.date }
      : (openNights ?? nightBefore(inbound, legs));
    return {
      index,
      city: inbound.to,
      inbound,
      onward,
      meetings: [],
      lodging: brief.lodging.wanted ? nights : null,
    };
  });
  if (legs.length === 0 && openStay) {
    stops.push({
      index: 0,
      city: openStay.city,
      inbound: null,
      onward: null,
      meetings: [],
      lodging: openNights,
    });
  }
  for (const meeting of brief.meetings) stopOf(meeting, stops)?.meetings.push(timed(meeting));
  for (const { meetings } of stops) meetings.sort((a, b) => epochMinutes(a.start) - epochMinutes(b.start));
  return stops;
}

/** A meeting outside every stop's dates goes to the nearest match, where it cannot be reached and says so. */
function stopOf({ city, date }: ReadyMeeting, stops: Stop[]): Stop | undefined {
  const here = (stop: Stop): boolean => stop.city.id === city.id || stop.onward?.from.id === city.id;
  const during = (stop: Stop): boolean =>
    (stop.inbound?.date ?? date) <= date && date <= (stop.onward?.date ?? date);
  return (
    stops.find((stop) => here(stop) && during(stop)) ?? stops.find(here) ?? stops.find(during) ?? stops[0]
  );
}
