import { cite, rideMinutes, type Attribution, type City, type Coordinates, type Words } from '#travel';
import type { Facts } from '../facts.js';
import { en, zh } from './wording.js';

/** The wait for the car, which a map's driving time leaves out. */
const PICK_UP_MINUTES = 5;

export interface Taxi {
  minutes: number;
  /** Null for an estimate from distance. */
  source: Attribution | null;
}

const same = (a: Coordinates, b: Coordinates | null): boolean => a.lat === b?.lat && a.lon === b.lon;

export function taxiBetween(from: Coordinates | null, to: Coordinates | null, { conditions }: Facts): Taxi {
  const drive = conditions?.drives.find((each) => same(each.from, from) && same(each.to, to));
  if (!drive) return { minutes: rideMinutes(from, to), source: null };
  return { minutes: drive.minutes + PICK_UP_MINUTES, source: drive.source };
}

/** `about 40 min by taxi (AMap, Mon 1 Mar 09:00)`. */
export function byTaxi({ minutes, source }: Taxi, { zone }: City): Words {
  const cited = source && cite(source, zone);
  return {
    zh: `打车约${zh.minutes(minutes)}${cited ? `（${cited.zh}）` : ''}`,
    en: `about ${en.minutes(minutes)} by taxi${cited ? ` (${cited.en})` : ''}`,
  };
}

/** The clock that the review cites sources on: where the trip begins. */
export function homeZone({ brief }: Facts): string {
  return (brief.legs[0]?.from ?? brief.openStay?.city)?.zone ?? 'UTC';
}

export function roadsBasis(facts: Facts): Words[] {
  const { drives: [drive] = [], unanswered } = facts.conditions ?? {};
  const source = drive && cite(drive.source, homeZone(facts));
  const timed = source && {
    zh: `往返会场的打车时间来自${source.zh}`,
    en: `Taxi times to and from the venue: ${source.en}`,
  };
  const estimated = {
    zh: `地图服务没有及时答复，${timed ? '部分' : ''}打车时间按距离估算`,
    en: `The map service gave no time, so ${timed ? 'some ' : ''}taxi times are estimated from distance`,
  };
  return [...(timed ? [timed] : []), ...(unanswered?.drives ? [estimated] : [])];
}
