import type { Hotel, TransportOffer, TravelClass, Words } from '#travel';
import { CAUSES } from './causes.js';

/** What a sensible colleague would mind. Each text completes "it …" or 「它……」. */
export const DRAWBACKS = {
  early: { zh: '要很早出门', en: 'means an early start' },
  late: { zh: '到得很晚', en: 'gets in late' },
  overnight: { zh: '要在路上过夜', en: 'travels through the night' },
  unrested: { zh: '要赶一夜路后当天开会', en: 'leads from a night on board straight to a meeting' },
  hard_ride: { zh: '坐得不舒服', en: 'is an uncomfortable ride' },
  change: { zh: '需要换乘', en: 'needs a change' },
  tight: { zh: '时间余量太小', en: 'leaves little time to spare' },
  idle: { zh: '要空等较久', en: 'leaves you waiting around' },
  short_day: CAUSES.short_day,
  no_bed: { zh: '要自己另找一晚住处', en: 'leaves you to find a bed for the night' },
  basic: { zh: '档次远低于差旅标准', en: 'is far more basic than the policy allows' },
  far: { zh: '离要去的地方较远', en: 'is far from where you need to be' },
} satisfies Record<string, Words>;

/** In points. */
export type Drawbacks = Partial<Record<keyof typeof DRAWBACKS, number>>;

const HOUR = 60;
const DAY = 24 * HOUR;
const MOST_FOR_ONE_HOUR_OF_DAY = 1200;
const PER_HOUR_SEATED: Partial<Record<TravelClass, number>> = { standing: 200, hard_seat: 80, soft_seat: 20 };
const HOSTEL =
  /青年旅|青旅|旅舍|民宿|客栈|招待所|公寓|电竞|胶囊|太空舱|hostel|capsule|guest ?house|homestay|apartment/i;

const over = (value: number, limit: number): number => Math.max(0, value - limit);
const under = (value: number, limit: number): number => Math.max(0, limit - value);

export function discomfortOf(drawbacks: Drawbacks): number {
  return Object.values(drawbacks).reduce((sum, points) => sum + points, 0);
}

/** How a leg falls in the traveller's day. All in minutes. */
export interface Journey {
  rides: TransportOffer[];
  /** On board, changes included. */
  minutes: number;
  /** After midnight on the day of departure, as is `leavesDoor`. */
  departs: number;
  leavesDoor: number;
  /** After midnight on the day of arrival; past 24:00 for an arrival in the small hours. */
  reachesDoor: number;
  /** To spare after a meeting that day; null when there is none. */
  afterMeeting: number | null;
  /** To spare before a meeting that day; null when there is none. */
  beforeMeeting: number | null;
  /** To spare, once in town, before the hour that the traveller named for that day; null when there is none. */
  beforeDeadline: number | null;
  /** The least to spare at a change; null when there is none. */
  atChange: number | null;
  /** Starts or ends a day whose business has no stated hours. */
  opensDay: boolean;
  closesDay: boolean;
  /** Arrives on a day before the business. */
  dayAhead: boolean;
  /** Leaves on a day after the business. */
  dayAfter: boolean;
  unhoused: boolean;
}

/** Without this, the cheapest day trip could turn round at the station. */
export function wastesTheDay({ opensDay, closesDay, reachesDoor, leavesDoor }: Journey): boolean {
  return (opensDay && reachesDoor > 13 * HOUR) || (closesDay && leavesDoor < 14 * HOUR);
}

function overnightPoints({ rides, departs, minutes }: Journey): number {
  const deepNight = departs <= 3 * HOUR ? 3 * HOUR : DAY + 3 * HOUR;
  if (departs + minutes < deepNight) return 0;
  return rides.some((ride) => ride.class.endsWith('sleeper')) ? 1200 : 1600;
}

function idlePoints({
  afterMeeting,
  beforeMeeting,
  dayAhead,
  dayAfter,
  reachesDoor,
  leavesDoor,
}: Journey): number {
  return (
    0.8 * over(beforeMeeting ?? 0, 90) +
    0.8 * over(afterMeeting ?? 0, 60) +
    (dayAhead ? 0.2 * under(reachesDoor, 15 * HOUR) : 0) +
    (dayAfter ? 0.15 * over(leavesDoor, 11 * HOUR) : 0)
  );
}

export function journeyDrawbacks(journey: Journey): Drawbacks {
  const { rides, minutes, leavesDoor, reachesDoor, afterMeeting, beforeMeeting, atChange } = journey;
  const perHour = Math.max(...rides.map((ride) => PER_HOUR_SEATED[ride.class] ?? 0));
  const overnight = overnightPoints(journey);
  const early = 2 * under(leavesDoor, 7.5 * HOUR) + 4 * under(leavesDoor, 6 * HOUR);
  const late = 1.5 * over(reachesDoor, 20.5 * HOUR) + 4 * over(reachesDoor, 22.5 * HOUR);
  return {
    early: Math.min(early, MOST_FOR_ONE_HOUR_OF_DAY),
    late: Math.min(late, MOST_FOR_ONE_HOUR_OF_DAY),
    overnight,
    unrested: overnight > 0 && beforeMeeting !== null ? 1200 : 0,
    hard_ride: perHour * (0.5 + minutes / HOUR),
    change: 120 * (rides.length - 1),
    tight:
      12 * under(beforeMeeting ?? Infinity, 40) +
      12 * under(journey.beforeDeadline ?? Infinity, 0) +
      8 * under(afterMeeting ?? Infinity, 20) +
      12 * under(atChange ?? Infinity, 20),
    idle: idlePoints(journey),
    short_day:
      (journey.opensDay ? 2 * over(reachesDoor, 10.5 * HOUR) : 0) +
      (journey.closesDay ? 2 * under(leavesDoor, 16.5 * HOUR) : 0),
    no_bed: journey.unhoused ? 700 : 0,
  };
}

/** Prices are for one room and night, in points. */
export interface Lodging {
  hotel: Hotel;
  nights: number;
  nightly: number;
  /** What the traveller may spend; null when nothing says. */
  allowance: number | null;
  /** In a straight line to where the traveller needs to be; null when the hotel was not located. */
  km: number | null;
  /** How much that distance matters: 1 for a meeting. */
  nearness: number;
}

/** Where stars are unknown, price stands in for standard: a decent room costs this share of the allowance. */
const DECENT_SHARE = 0.7;
const DECENT_WITHOUT_ALLOWANCE = 280;
const UNLOCATED_KM = 8;

export function stayDrawbacks({ hotel, nights, nightly, allowance, km, nearness }: Lodging): Drawbacks {
  const decent = allowance === null ? DECENT_WITHOUT_ALLOWANCE : DECENT_SHARE * allowance;
  const modest =
    hotel.stars === null ? 4 * under(nightly, decent) : 0.45 * decent * under(hotel.stars, 4) ** 2;
  const distance = km ?? UNLOCATED_KM;
  return {
    basic: nights * (modest + (HOSTEL.test(`${hotel.name} ${hotel.nameEn ?? ''}`) ? 150 : 0)),
    far: nights * nearness * (20 * over(distance, 1) + 60 * over(distance, 5)),
  };
}
