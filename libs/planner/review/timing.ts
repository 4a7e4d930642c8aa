import {
  addDays,
  addMinutes,
  alightingMinutes,
  boardingMinutes,
  clockOf,
  connectionMinutes,
  instantAt,
  minutesBetween,
  rideMinutes,
  type Finding,
  type ReadyLeg,
  type TimedMeeting,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, unlessPinned, warning, type Check } from './findings.js';
import { lastMeetingOf, minutesAfter, minutesBefore, placeOf } from './hours.js';
import { collisions } from './other-trips.js';
import { byTaxi, roadsBasis, taxiBetween } from './roads.js';
import { pairs, visitsOf, type Ride, type Trip, type Visit } from './trip.js';
import { badWeather, weatherBasis } from './weather.js';
import { en, zh } from './wording.js';

/** Less to spare than this before a meeting, and one late train makes the traveller late. */
const THIN_MARGIN_MINUTES = 15;
/** Beyond this, the exact figure tells the traveller nothing. */
const AMPLE_MARGIN_MINUTES = 360;

function spareBefore(meeting: TimedMeeting, arrival: Ride, facts: Facts): number {
  const { minutes } = taxiBetween(arrival.to.at, placeOf(meeting), facts);
  return (
    minutesBetween(arrival.arrive, meeting.start) -
    alightingMinutes(arrival.mode, arrival.international) -
    minutes
  );
}

function* departures({ legs }: Trip, { brief, now }: Facts): Generator<Finding> {
  for (const offer of legs.flat()) {
    if (minutesBetween(offer.depart, offer.arrive) <= 0) {
      yield failure('impossible_times', [offer], {
        zh: `${offer.number} 的到达时间（${zh.moment(offer.arrive)}）不晚于出发时间（${zh.moment(offer.depart)}）`,
        en: `${offer.number} arrives (${en.moment(offer.arrive)}) no later than it leaves (${en.moment(offer.depart)})`,
      });
    }
  }
  const first = legs[0]?.[0];
  const origin = brief.legs[0]?.from;
  if (!first || !origin || first.booked) return;
  const needed = minutesBefore(first, origin.at);
  if (minutesBetween(now, first.depart) < needed) {
    yield failure('too_late_to_board', [first], {
      zh: `${first.number} 于${zh.moment(first.depart)} 出发，要提前${zh.minutes(needed)}动身，已经来不及`,
      en: `It is too late to catch ${first.number} on ${en.moment(first.depart)}: getting there and boarding take ${en.minutes(needed)}`,
    });
  }
}

function* change(arrival: Ride, departure: Ride): Generator<Finding> {
  const needed = connectionMinutes(arrival, departure, arrival.international && departure.international);
  const short = needed - minutesBetween(arrival.arrive, departure.depart);
  if (short <= 0) return;
  yield failure('misses_connection', [arrival, departure], {
    zh: `${arrival.number} ${clockOf(arrival.arrive)} 到${zh.hub(arrival.to)}，${departure.number} ${clockOf(departure.depart)} 从${zh.hub(departure.from)}出发；换乘要${zh.minutes(needed)}，还差${zh.minutes(short)}`,
    en: `${arrival.number} reaches ${en.hub(arrival.to)} at ${clockOf(arrival.arrive)} and ${departure.number} leaves ${en.hub(departure.from)} at ${clockOf(departure.depart)}; the change takes ${en.minutes(needed)}, ${en.minutes(short)} more than there is`,
  });
}

/** A map's time is that of today's traffic, so it only warns, and lifts no failure. */
function* reachingMeeting(arrival: Ride, meeting: TimedMeeting, facts: Facts): Generator<Finding> {
  const estimated = minutesBetween(arrival.arrive, meeting.start) - minutesAfter(arrival, placeOf(meeting));
  const spare = estimated < 0 ? estimated : spareBefore(meeting, arrival, facts);
  if (spare >= THIN_MARGIN_MINUTES) return;
  const taxi = taxiBetween(arrival.to.at, placeOf(meeting), facts);
  const timed = estimated >= 0 && taxi.source && byTaxi(taxi, meeting.city);
  const there = addMinutes(meeting.start, -spare);
  const start = clockOf(meeting.start);
  const gets = {
    zh: `乘 ${arrival.number} 预计${zh.moment(there)} 到${zh.venue(meeting.venue)}${timed ? `，${timed.zh}` : ''}`,
    en: `${arrival.number} gets you to ${en.venue(meeting.venue)} at about ${clockOf(there)}${timed ? `, after ${timed.en}` : ''}`,
  };
  const late = timed ? warning.bind(null, 'late_by_road') : failure.bind(null, 'misses_meeting');
  yield spare < 0
    ? late([arrival], {
        zh: `${gets.zh}，比 ${start} 的会议晚${zh.minutes(-spare)}`,
        en: `${gets.en}, ${en.minutes(-spare)} late for the meeting on ${en.moment(meeting.start)}`,
      })
    : warning('tight_for_meeting', [arrival], {
        zh: `${gets.zh}，距 ${start} 的会议${spare ? `只有${zh.minutes(spare)}` : '没有'}余量`,
        en: `${gets.en}, with ${spare ? `only ${en.minutes(spare)}` : 'nothing'} to spare before the ${start} meeting`,
      });
}

function* leavingMeeting(meeting: TimedMeeting, departure: Ride, facts: Facts): Generator<Finding> {
  const needed = minutesBefore(departure, placeOf(meeting));
  const short = needed - minutesBetween(meeting.end, departure.depart);
  if (short <= 0) {
    yield* leavingByRoad(meeting, departure, facts);
    return;
  }
  yield failure('misses_departure', [departure], {
    zh: `会议${zh.moment(meeting.end)} 结束，到${zh.hub(departure.from)}并办完手续要${zh.minutes(needed)}，赶不上 ${clockOf(departure.depart)} 的 ${departure.number}（差${zh.minutes(short)}）`,
    en: `The meeting ends on ${en.moment(meeting.end)}, and reaching ${en.hub(departure.from)} and boarding take ${en.minutes(needed)}: ${en.minutes(short)} too late for ${departure.number} at ${clockOf(departure.depart)}`,
  });
}

function* leavingByRoad(meeting: TimedMeeting, departure: Ride, facts: Facts): Generator<Finding> {
  const taxi = taxiBetween(placeOf(meeting), departure.from.at, facts);
  const needed = taxi.minutes + boardingMinutes(departure.mode, departure.international);
  const short = needed - minutesBetween(meeting.end, departure.depart);
  if (!taxi.source || short <= 0) return;
  const ride = byTaxi(taxi, meeting.city);
  yield warning('late_by_road', [departure], {
    zh: `会议 ${clockOf(meeting.end)} 结束，到${zh.hub(departure.from)}${ride.zh}，赶 ${clockOf(departure.depart)} 的 ${departure.number} 还差${zh.minutes(short)}`,
    en: `The meeting ends at ${clockOf(meeting.end)}, and ${en.hub(departure.from)} is ${ride.en}: ${en.minutes(short)} too late to board ${departure.number} at ${clockOf(departure.depart)}`,
  });
}

/** No ticket mends the traveller's own diary, so this only warns. */
function* betweenMeetings(one: TimedMeeting, next: TimedMeeting): Generator<Finding> {
  const samePlace = one.city.id === next.city.id && one.venue?.name === next.venue?.name;
  const needed = samePlace ? 0 : rideMinutes(placeOf(one), placeOf(next));
  const short = needed - minutesBetween(one.end, next.start);
  if (short <= 0) return;
  yield warning('meetings_too_close', [], {
    zh: `前一场会议 ${clockOf(one.end)} 结束，${zh.moment(next.start)} 在${zh.venue(next.venue)}的会议预计迟到${zh.minutes(short)}`,
    en: `One meeting ends at ${clockOf(one.end)}, so you would be ${en.minutes(short)} late for the next, at ${en.venue(next.venue)} on ${en.moment(next.start)}`,
  });
}

function* atStop({ arrival, meetings, departure }: Visit, facts: Facts): Generator<Finding> {
  const [first] = meetings;
  const last = lastMeetingOf(meetings);
  if (arrival && first) yield* reachingMeeting(arrival, first, facts);
  for (const [one, next] of pairs(meetings)) yield* betweenMeetings(one, next);
  if (departure && last) yield* leavingMeeting(last, departure, facts);
  if (arrival && departure && !first) yield* change(arrival, departure);
}

function* windows(leg: ReadyLeg, rides: Ride[], facts: Facts): Generator<Finding> {
  const [first] = rides;
  const last = rides.at(-1);
  if (!first || !last || leg.booked) return;
  const leaves = clockOf(first.depart);
  // The hours asked for are those of the leg's own day, and say nothing of the evening before.
  const onTheDay = !leg.eveningBefore || first.depart.startsWith(leg.date);
  if (onTheDay && leg.departAfter && leaves < leg.departAfter) {
    yield unlessPinned(facts)('leaves_too_early', [first], {
      zh: `${first.number} ${leaves} 出发，早于要求的 ${leg.departAfter}`,
      en: `${first.number} leaves at ${leaves}; you asked to leave from ${leg.departAfter}`,
    });
  }
  if (onTheDay && leg.departBefore && leaves > leg.departBefore) {
    yield unlessPinned(facts)('leaves_too_late', [first], {
      zh: `${first.number} ${leaves} 出发，晚于要求的 ${leg.departBefore}`,
      en: `${first.number} leaves at ${leaves}; you asked to leave by ${leg.departBefore}`,
    });
  }
  const deadline = leg.arriveBy && instantAt(addDays(leg.date, leg.arriveDay), leg.arriveBy, leg.to.zone);
  if (deadline && minutesBetween(last.arrive, deadline) < 0) {
    yield unlessPinned(facts)('arrives_too_late', [last], {
      zh: `${last.number} ${zh.moment(last.arrive)} 到达，晚于要求的${zh.moment(deadline)}`,
      en: `${last.number} arrives on ${en.moment(last.arrive)}; you asked to be there by ${en.moment(deadline)}`,
    });
  }
}

export const timing: Check = {
  findings: (trip, facts) => [
    ...departures(trip, facts),
    ...trip.legs.flatMap(pairs).flatMap(([one, next]) => [...change(one, next)]),
    ...visitsOf(trip).flatMap((visit) => [...atStop(visit, facts)]),
    ...facts.brief.legs.flatMap((leg, index) => [...windows(leg, trip.legs[index] ?? [], facts)]),
    ...collisions(trip, facts),
    ...badWeather(trip, facts),
  ],

  basis: (facts) => [...roadsBasis(facts), ...weatherBasis(facts)],

  passed(trip, facts) {
    const spares = visitsOf(trip).flatMap(({ arrival, meetings: [first] }) =>
      arrival && first ? spareBefore(first, arrival, facts) : [],
    );
    if (spares.length === 0) {
      return { zh: '时间衔接得上，与其他出差不冲突', en: 'The times fit, and no other trip is in the way' };
    }
    const spare = Math.min(...spares);
    if (spare > AMPLE_MARGIN_MINUTES) {
      return {
        zh: '会前时间充裕，与其他出差不冲突',
        en: 'In town well before the meeting, and no other trip is in the way',
      };
    }
    return {
      zh: `会前至少有${zh.minutes(spare)}余量，与其他出差不冲突`,
      en: `At least ${en.minutes(spare)} to spare before the meeting, and no other trip is in the way`,
    };
  },
};
