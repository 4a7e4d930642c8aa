import { hubName } from '#gazetteer';
import {
  addMinutes,
  alightingMinutes,
  boardingMinutes,
  dateOf,
  daysBetween,
  HOTEL_HOURS,
  instantAt,
  type City,
  type Coordinates,
  type Hub,
  type Instant,
  type LocalDate,
  type Stay,
  type TimedMeeting,
  type Words,
} from '#travel';
import { placeOf } from '../review/hours.js';
import { visitsOf, type Ride, type Trip, type Visit } from '../review/trip.js';
import { offerName } from '../review/wording.js';

export interface Place {
  name: Words;
  at: Coordinates | null;
  city: City;
}

/** A step with fixed times: the traveller is at `from` by `start`, and free at `to` from `end`. */
interface Fixed {
  from: Place;
  to: Place;
  start: Instant;
  end: Instant;
}

/** Somewhere to be until it is time to set out again: a hotel, with its usual hours, or the centre of town. */
export interface Rest {
  kind: 'rest';
  from: Place;
  to: Place;
  hotel: { nights: number; checkIn: Instant; checkOut: Instant } | null;
}

export type Step =
  Rest | (Fixed & ({ kind: 'leg'; rides: Ride[] } | { kind: 'meeting'; meeting: TimedMeeting }));

function hubPlace({ name, at }: Hub, city: City): Place {
  return { name: hubName(name), at, city };
}

function centreOf(city: City): Place {
  return { name: { zh: `${city.name.zh}市区`, en: `central ${city.name.en}` }, at: city.at, city };
}

function inTown(city: City): Rest {
  return { kind: 'rest', from: centreOf(city), to: centreOf(city), hotel: null };
}

function inHotel({ offer }: Stay, city: City, checkIn: LocalDate, checkOut: LocalDate): Rest {
  const place = { name: offerName(offer), at: offer.hotel.at, city };
  const hotel = {
    nights: daysBetween(checkIn, checkOut),
    checkIn: instantAt(checkIn, HOTEL_HOURS.checkIn, city.zone),
    checkOut: instantAt(checkOut, HOTEL_HOURS.checkOut, city.zone),
  };
  return { kind: 'rest', from: place, to: place, hotel };
}

function inMeeting(meeting: TimedMeeting): Step {
  const { venue, city, start, end } = meeting;
  const place = venue
    ? { name: { zh: venue.name, en: venue.name }, at: placeOf(meeting), city }
    : centreOf(city);
  return { kind: 'meeting', meeting, from: place, to: place, start, end };
}

/** A meeting comes before the night that starts on its date. */
function* stepsAt({ meetings, stay, city }: Visit): Generator<Step> {
  if (!stay && meetings.length === 0) yield inTown(city);
  let night = stay?.checkIn;
  for (const meeting of [...meetings, null]) {
    if (stay && night) {
      const day = meeting ? dateOf(meeting.start) : stay.checkOut;
      const morning = day < stay.checkOut ? day : stay.checkOut;
      if (night < morning) {
        yield inHotel(stay, city, night, morning);
        night = morning;
      }
    }
    if (meeting) yield inMeeting(meeting);
  }
}

/** What the traveller does, in order, from the centre of the first city. */
export function* stepsOf(trip: Trip): Generator<Step> {
  for (const visit of visitsOf(trip)) {
    const { inbound, index, arrival } = visit;
    const rides = trip.legs[index] ?? [];
    const [first] = rides;
    if (inbound && first && arrival) {
      if (index === 0) yield inTown(inbound.from);
      yield {
        kind: 'leg',
        rides,
        from: hubPlace(first.from, inbound.from),
        to: hubPlace(arrival.to, inbound.to),
        start: addMinutes(first.depart, -boardingMinutes(first.mode, first.international)),
        end: addMinutes(arrival.arrive, alightingMinutes(arrival.mode, arrival.international)),
      };
    }
    yield* stepsAt(visit);
  }
}
