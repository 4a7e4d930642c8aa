import { hubsOf, sameHub } from '#gazetteer';
import { instantAt, type City, type Hub, type Instant, type Query, type TravelClass } from '#travel';

/** All mainland timetables are in Beijing time. */
export const BEIJING = 'Asia/Shanghai';

/** 特等座, 优选一等座 and the de luxe sleepers have no class here, so they are not offered. */
export const SEAT_CLASSES: ReadonlyMap<string, TravelClass> = new Map([
  ['商务座', 'business'],
  ['一等座', 'first'],
  ['二等座', 'second'],
  ['软卧', 'soft_sleeper'],
  ['一等卧', 'soft_sleeper'],
  ['动卧', 'soft_sleeper'],
  ['硬卧', 'hard_sleeper'],
  ['二等卧', 'hard_sleeper'],
  ['软座', 'soft_seat'],
  ['硬座', 'hard_seat'],
  ['无座', 'standing'],
]);

export function isMainland(query: Query): boolean {
  const cities = query.kind === 'room' ? [query.city] : [query.from, query.to];
  return cities.every(({ country }) => country === 'CN');
}

/** From `2027-03-08 08:00`; null for anything else. */
export function beijingTime(text: string): Instant | null {
  const [, date, time] = /^(\d{4}-\d\d-\d\d) ((?:[01]\d|2[0-3]):[0-5]\d)(?::\d\d)?$/.exec(text) ?? [];
  try {
    return date && time ? instantAt(date, time, BEIJING) : null;
  } catch {
    return null;
  }
}

/** Keeps the railway's spelling, by which a train is asked for again. */
export function stationIn(city: City, name: string): Hub {
  const known = hubsOf(city).find((hub) => hub.kind === 'station' && sameHub(hub.name.zh, name));
  return { name, at: known?.at ?? null, cityId: city.id };
}

/** From a short name: 大兴 is also a district, and 虹桥 a station. */
export function airportIn(city: City, shortName: string): Hub {
  const name = shortName.endsWith('机场') ? shortName : `${shortName}机场`;
  const [known, rival] = hubsOf(city).filter((hub) => hub.kind === 'airport' && sameHub(hub.name.zh, name));
  return known && !rival
    ? { name: known.name.zh, at: known.at, cityId: city.id }
    : { name, at: null, cityId: city.id };
}
