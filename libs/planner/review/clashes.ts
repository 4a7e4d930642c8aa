import {
  addDays,
  ALIGHTING_MINUTES,
  BOARDING_MINUTES,
  dateOf,
  distanceKm,
  epochMinutes,
  instantAt,
  inZone,
  minutesBetween,
  rideMinutes,
  type City,
  type Commitment,
  type Words,
} from '#travel';
import { en, zh } from './wording.js';

/** Generous, so that only a gap that no timetable could bridge is called impossible. */
const FASTEST = { flightKmh: 850, trainKmh: 300, minutesToHub: 20 };
/** When trains and flights mostly run, on the clock of the city that is left. */
const SERVICE_HOURS = { from: '06:00', until: '23:00' };

export type Span = Pick<Commitment, 'start' | 'end'>;

export interface Clash {
  /** `overnight`: the way from one to the other exists only by travelling through the night. */
  kind: 'overlap' | 'unreachable' | 'overnight';
  text: Words;
}

function leastMinutes(from: City, to: City): number {
  const km = distanceKm(from.at, to.at);
  const by = (mode: 'train' | 'flight', kmh: number): number =>
    2 * FASTEST.minutesToHub + BOARDING_MINUTES[mode] + (km / kmh) * 60 + ALIGHTING_MINUTES[mode];
  const least = Math.min(
    rideMinutes(from.at, to.at),
    by('train', FASTEST.trainKmh),
    by('flight', FASTEST.flightKmh),
  );
  return Math.round(least / 5) * 5;
}

/** Whether one can set out within service hours, that day or the next, and still be in time. */
function fitsByDay(from: Span['end'], to: Span['start'], minutes: number): boolean {
  const { zone } = from.city;
  const today = dateOf(inZone(from.at, zone));
  return [today, addDays(today, 1)].some((day) => {
    const leave = Math.max(epochMinutes(from.at), epochMinutes(instantAt(day, SERVICE_HOURS.from, zone)));
    const lastDeparture = epochMinutes(instantAt(day, SERVICE_HOURS.until, zone)) - BOARDING_MINUTES.flight;
    return leave <= lastDeparture && leave + minutes <= epochMinutes(to.at);
  });
}

/** Why one person cannot well make both trips; null when they can. The text calls `other` "another trip". */
export function clashBetween(trip: Span, other: Span): Clash | null {
  const [first, second] =
    epochMinutes(trip.start.at) <= epochMinutes(other.start.at) ? [trip, other] : [other, trip];
  const gap = minutesBetween(first.end.at, second.start.at);
  if (gap < 0) {
    return {
      kind: 'overlap',
      text: {
        zh: `与另一次出差（${zh.moment(other.start.at)} 至 ${zh.moment(other.end.at)}）时间重叠`,
        en: `Overlaps another trip, from ${en.moment(other.start.at)} to ${en.moment(other.end.at)}`,
      },
    };
  }

  const { end } = first;
  const { start } = second;
  if (end.city.id === start.city.id) return null;
  const least = leastMinutes(end.city, start.city);
  if (gap >= least && fitsByDay(end, start, least)) return null;
  const ours = { zh: '本次出差', en: 'this trip' };
  const theirs = { zh: '另一次出差', en: 'another trip' };
  const [ending, starting] = first === trip ? [ours, theirs] : [theirs, ours];
  const possible = gap >= least;
  return {
    kind: possible ? 'overnight' : 'unreachable',
    text: {
      zh:
        `${ending.zh}${zh.moment(end.at)} 在${end.city.name.zh}结束，${starting.zh}${zh.moment(start.at)} 从${start.city.name.zh}开始；` +
        `两地之间至少要${zh.minutes(least)}，${possible ? '只能连夜赶路' : `中间只有${zh.minutes(gap)}`}`,
      en:
        `After ${ending.en} ends in ${end.city.name.en} on ${en.moment(end.at)}, ${starting.en} starts in ${start.city.name.en} on ${en.moment(start.at)}; ` +
        `getting there takes at least ${en.minutes(least)}, ${possible ? 'which means travelling through the night' : `and there is only ${en.minutes(gap)}`}`,
    },
  };
}
