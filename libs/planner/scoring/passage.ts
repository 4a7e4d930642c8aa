import {
  addDays,
  alightingMinutes,
  boardingMinutes,
  clockOf,
  connectionMinutes,
  dateOf,
  epochMinutes,
  instantAt,
  minutesBetween,
  rideMinutes,
  type Instant,
  type LocalDate,
  type ReadyLeg,
  type Stop,
  type TimedMeeting,
  type TransportOffer,
} from '#travel';
import { startsOnArrival } from '../searches.js';
import type { Journey } from './comfort.js';
import { lastMeetingOf, placeOf } from './places.js';

export type Rides = [TransportOffer, ...TransportOffer[]];

/** Until then it is still last night. */
const SMALL_HOURS_END = '05:00';
const DAY_MINUTES = 24 * 60;

/** A leg with what comes before and after it. */
export interface LegPlace {
  leg: ReadyLeg;
  /** Null at the start of the trip. */
  before: Stop | null;
  after: Stop;
  lastMeeting: TimedMeeting | undefined;
  deadline: Instant | null;
  international: boolean;
  /** It ends where the trip began. */
  homeward: boolean;
}

export function placeOfLeg(leg: ReadyLeg, after: Stop, stops: Stop[]): LegPlace {
  const before = stops[after.index - 1] ?? null;
  return {
    leg,
    before,
    after,
    lastMeeting: before ? lastMeetingOf(before) : undefined,
    deadline: leg.arriveBy && instantAt(addDays(leg.date, leg.arriveDay), leg.arriveBy, leg.to.zone),
    international: leg.from.country !== leg.to.country,
    homeward: leg.to.id === stops[0]?.inbound?.from.id,
  };
}

/** The times of one way to make a leg. Minutes are since the epoch unless said otherwise. */
export interface Passage {
  rides: Rides;
  first: TransportOffer;
  last: TransportOffer;
  /** At the kerb. */
  departsBy: number;
  arrivesAt: number;
  /** The ride from the last meeting, or else the centre, to the first hub. */
  accessMinutes: number;
  /** The ride from the last hub to the first meeting, or else the centre. */
  egressMinutes: number;
  /** To spare after the last meeting and before the next; Infinity when there is none. */
  spareAfter: number;
  spareBefore: number;
}

export function passageOf(rides: Rides, { leg, after, lastMeeting, international }: LegPlace): Passage {
  const [first] = rides;
  const last = rides.at(-1) ?? first;
  const [nextMeeting] = after.meetings;
  const departsBy = epochMinutes(first.depart) - boardingMinutes(first.mode, international);
  const arrivesAt = epochMinutes(last.arrive) + alightingMinutes(last.mode, international);
  const accessMinutes = rideMinutes(lastMeeting ? placeOf(lastMeeting) : leg.from.at, first.from.at);
  const egressMinutes = rideMinutes(last.to.at, nextMeeting ? placeOf(nextMeeting) : leg.to.at);
  return {
    rides,
    first,
    last,
    departsBy,
    arrivesAt,
    accessMinutes,
    egressMinutes,
    spareAfter: lastMeeting ? departsBy - accessMinutes - epochMinutes(lastMeeting.end) : Infinity,
    spareBefore: nextMeeting ? epochMinutes(nextMeeting.start) - arrivesAt - egressMinutes : Infinity,
  };
}

export function inSmallHours(instant: Instant): boolean {
  return clockOf(instant) < SMALL_HOURS_END;
}

function eveningOf(instant: Instant): LocalDate {
  return inSmallHours(instant) ? addDays(dateOf(instant), -1) : dateOf(instant);
}

export function firstNightOf({ first, last }: Passage, { leg, after }: LegPlace): LocalDate | null {
  const { lodging, onward } = after;
  const dayTrip = (onward?.date ?? lodging?.checkOut) === leg.date && dateOf(first.depart) === leg.date;
  if (!lodging || dayTrip) return null;
  const night = eveningOf(last.arrive);
  return startsOnArrival(after) || night > lodging.checkIn ? night : lodging.checkIn;
}

function minuteOfDay(instant: Instant): number {
  return Number(instant.slice(11, 13)) * 60 + Number(instant.slice(14, 16));
}

/** There and back in a day, with no meeting to say which hours are needed. */
function isUnscheduledDay(stop: Stop | null): boolean {
  const { inbound, onward, meetings } = stop ?? {};
  if (!inbound || !onward || meetings?.length) return false;
  return inbound.date === onward.date && inbound.from.id === onward.to.id;
}

function spareAtChanges(rides: Rides, international: boolean): number | null {
  const spares = rides.slice(1).flatMap((next, index) => {
    const ride = rides[index];
    return ride
      ? minutesBetween(ride.arrive, next.depart) - connectionMinutes(ride, next, international)
      : [];
  });
  return spares.length > 0 ? Math.min(...spares) : null;
}

export function journeyOf(passage: Passage, place: LegPlace, bedWanted: boolean): Journey {
  const { rides, first, last, departsBy, arrivesAt, accessMinutes, egressMinutes } = passage;
  const { leg, before, after, lastMeeting, deadline } = place;
  const [nextMeeting] = after.meetings;
  const evening = eveningOf(last.arrive);
  const meetsThatDay = nextMeeting !== undefined && dateOf(nextMeeting.start) <= evening;
  const metThatDay = lastMeeting !== undefined && dateOf(lastMeeting.end) >= dateOf(first.depart);
  const dueThatDay = deadline !== null && dateOf(deadline) <= evening;
  const spareForDeadline = dueThatDay ? epochMinutes(deadline) - arrivesAt - egressMinutes : null;
  const [departs, arrives] = [epochMinutes(first.depart), epochMinutes(last.arrive)];
  return {
    rides,
    minutes: arrives - departs,
    departs: minuteOfDay(first.depart),
    leavesDoor: minuteOfDay(first.depart) - (departs - departsBy) - accessMinutes,
    reachesDoor:
      minuteOfDay(last.arrive) +
      (inSmallHours(last.arrive) ? DAY_MINUTES : 0) +
      (arrivesAt - arrives) +
      egressMinutes,
    afterMeeting: metThatDay ? passage.spareAfter : null,
    beforeMeeting: meetsThatDay ? passage.spareBefore : null,
    beforeDeadline: spareForDeadline,
    atChange: spareAtChanges(rides, place.international),
    opensDay: isUnscheduledDay(after),
    closesDay: isUnscheduledDay(before),
    dayAhead: !meetsThatDay && (nextMeeting !== undefined || evening < leg.date),
    dayAfter: lastMeeting !== undefined && !metThatDay && place.homeward,
    unhoused:
      bedWanted && !after.lodging && !place.homeward && dateOf(first.depart) < leg.date && evening < leg.date,
  };
}
