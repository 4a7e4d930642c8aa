import { dateOf, TRIP_LIMITS, type TripBrief } from '#travel';
import type { Setting } from '../../setting.js';
import { TOO_MANY, type Gap } from '../questions.js';
import type { Check } from './check.js';
import { goesNowhere, missingCity } from './cities.js';
import { missingDay, outOfOrder, outOfReach, tooLong } from './days.js';
import { strayMeeting } from './meetings.js';

const tooLarge: Check = ({ legs, meetings, travellers }) => {
  if (legs.length > TRIP_LIMITS.legs) return { question: TOO_MANY.legs, blank: null };
  if (meetings.length > TRIP_LIMITS.meetings) return { question: TOO_MANY.meetings, blank: null };
  return travellers > TRIP_LIMITS.travellers ? { question: TOO_MANY.travellers, blank: null } : null;
};

const CHECKS = [
  tooLarge,
  missingCity,
  goesNowhere,
  outOfReach,
  missingDay,
  outOfOrder,
  tooLong,
  strayMeeting,
];

/** The first thing that stands between a brief, with its assumptions made, and a search. */
export function firstGap(brief: TripBrief, { now, baseCity }: Setting): Gap | null {
  for (const check of CHECKS) {
    const gap = check(brief, dateOf(now), baseCity);
    if (gap) return gap;
  }
  return null;
}
