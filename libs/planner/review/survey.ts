import { dateOf, type Choice, type City, type Coordinates, type LocalDate, type Way } from '#travel';
import type { Facts } from '../facts.js';
import { lastMeetingOf } from './hours.js';
import { anchorsOf, furthestFrom } from './route.js';
import { lookUp, visitsOf, type Visit } from './trip.js';
import { exposuresOf } from './weather.js';

/** What to ask outside services, for `Facts.conditions`. */
export interface Survey {
  ways: (Way & { city: City })[];
  days: { city: City; date: LocalDate }[];
}

/** The ways to and from venues. Timing one to the centre, which only stands in for a venue, would prove nothing. */
function waysAt(visit: Visit, facts: Facts): Survey['ways'] {
  const { city, arrival, departure, meetings, stay } = visit;
  const way = (from?: Coordinates | null, to?: Coordinates | null): Survey['ways'] =>
    from && to ? [{ city, from, to }] : [];
  return [
    ...way(arrival?.to.at, meetings[0]?.venue?.at),
    ...way(lastMeetingOf(meetings)?.venue?.at, departure?.from.at),
    ...way(stay?.offer.hotel.at, stay && furthestFrom(stay, anchorsOf(visit, facts))?.spot.at),
  ];
}

export function surveyFor(choices: Choice[], facts: Facts): Survey {
  const trips = choices.map((choice) => lookUp(choice, facts));
  return {
    ways: trips.flatMap(visitsOf).flatMap((visit) => waysAt(visit, facts)),
    days: trips
      .flatMap((trip) => exposuresOf(trip, facts))
      .map(({ city, at }) => ({ city, date: dateOf(at) })),
  };
}
