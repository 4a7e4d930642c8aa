import {
  distanceKm,
  distinctBy,
  rideMinutes,
  type City,
  type Finding,
  type Hub,
  type Mode,
  type ReadyLeg,
  type Spot,
  type Stay,
  type TimedMeeting,
  type TransportOffer,
} from '#travel';
import type { Facts } from '../facts.js';
import { failure, warning, type Check } from './findings.js';
import { byTaxi, taxiBetween } from './roads.js';
import { citiesAt, cityOfStay, pairs, visitsOf, type Trip, type Visit } from './trip.js';
import { en, zh } from './wording.js';

// All distances are straight lines.
const FAR_HOTEL_KM = 8;
/** Without a meeting to be near, a hotel may be anywhere in town. */
const OUT_OF_TOWN_KM = 25;
/** By a map's time, a hotel across a river may be far though it looks near. */
const FAR_HOTEL_MINUTES = 45;
const OUTLYING_KM: Record<Mode, number> = { train: 30, flight: 60 };
/** A way is roundabout when it is this many times the shortest one, and this much longer. */
const DETOUR = { ratio: { connection: 1.5, trip: 1.25 }, km: 200 };
/** Further than this between two legs is more than a taxi ride. */
const GROUND_GAP_KM = 100;

export interface Distance {
  spot: Spot;
  km: number;
}

/** The furthest of the spots that were located; undefined when none was, or the hotel was not. */
export function furthestFrom({ offer: { hotel } }: Stay, spots: (Spot | null)[]): Distance | undefined {
  return spots
    .flatMap((spot) => (spot?.at && hotel.at ? { spot, km: distanceKm(hotel.at, spot.at) } : []))
    .sort((a, b) => b.km - a.km)[0];
}

/** What a hotel here should be near. The place asked for counts only in the city that it is in. */
export function anchorsOf({ city, meetings }: Visit, { brief }: Facts): (Spot | null)[] {
  const { near } = brief.lodging;
  const nearIsHere = near?.at && distanceKm(near.at, city.at) <= GROUND_GAP_KM;
  return nearIsHere ? [near] : meetings.map(({ venue }) => venue);
}

function* hotelFindings(visit: Visit, trip: Trip, facts: Facts): Generator<Finding> {
  const { stay } = visit;
  if (!stay) return;
  const { offer } = stay;
  const { hotel } = offer;
  const city = cityOfStay(stay, trip, facts);
  if (!city) {
    yield failure('hotel_in_wrong_city', [offer], {
      zh: `${zh.hotel(hotel)}不在${visit.city.name.zh}`,
      en: `${en.hotel(hotel)} is not in ${visit.city.name.en}`,
    });
    return;
  }
  if (!hotel.at) {
    yield warning('hotel_unlocated', [offer], {
      zh: `${zh.hotel(hotel)}没有位置信息，无法核对距离`,
      en: `${en.hotel(hotel)} has no known location, so its distance was not checked`,
    });
    return;
  }
  const anchor = furthestFrom(stay, anchorsOf(visit, facts));
  const km = anchor?.km ?? distanceKm(hotel.at, city.at);
  const taxi = taxiBetween(hotel.at, anchor?.spot.at ?? city.at, facts);
  const far = km > (facts.brief.lodging.withinKm ?? (anchor ? FAR_HOTEL_KM : OUT_OF_TOWN_KM));
  if (!far && !(taxi.source && taxi.minutes > FAR_HOTEL_MINUTES)) return;
  const ride = byTaxi(taxi, city);
  yield warning(far ? 'hotel_far' : 'hotel_slow', [offer], {
    zh: `${zh.hotel(hotel)}距${anchor?.spot.name ?? `${city.name.zh}市中心`}${zh.km(km)}，${ride.zh}`,
    en: `${en.hotel(hotel)} is ${en.km(km)} from ${anchor?.spot.name ?? `central ${city.name.en}`}, ${ride.en}`,
  });
}

function* unlocated({ brief }: Facts): Generator<Finding> {
  const spots = [...brief.meetings.map(({ venue }) => venue), brief.lodging.near];
  for (const name of new Set(spots.flatMap((spot) => (spot && !spot.at ? spot.name : [])))) {
    yield warning('venue_unlocated', [], {
      zh: `未能定位“${name}”：没有核对距离，路上的时间是粗略估计`,
      en: `“${name}” could not be located: distances to it were not checked, and rides are rough guesses`,
    });
  }
  const cities = brief.meetings.flatMap(({ venue, city }) => (venue ? [] : city));
  for (const { name } of distinctBy(cities, ({ id }) => id)) {
    yield warning('venue_not_given', [], {
      zh: `${name.zh}的会议没有说地点，无法核对酒店和车站离会场多远`,
      en: `The meeting in ${name.en} has no venue, so the distances to it were not checked`,
    });
  }
}

/** A hub far from the centre is sensible when a meeting is out there too. */
function* outlying(ride: TransportOffer, hub: Hub, city: City, meetings: TimedMeeting[]): Generator<Finding> {
  const { at } = hub;
  if (!at) return;
  const places = [city.at, ...meetings.flatMap(({ venue }) => venue?.at ?? [])];
  if (places.some((place) => distanceKm(at, place) <= OUTLYING_KM[ride.mode])) return;
  const km = distanceKm(at, city.at);
  const minutes = rideMinutes(at, city.at);
  yield warning('outlying_hub', [ride], {
    zh: `${zh.hub(hub)}距${city.name.zh}市中心${zh.km(km)}，打车约${zh.minutes(minutes)}`,
    en: `${en.hub(hub)} is ${en.km(km)} from central ${city.name.en}, about ${en.minutes(minutes)} by taxi`,
  });
}

const isRoundabout = (way: keyof typeof DETOUR.ratio, km: number, shortest: number): boolean =>
  km > shortest * DETOUR.ratio[way] && km > shortest + DETOUR.km;

function* legFindings(leg: ReadyLeg, index: number, trip: Trip): Generator<Finding> {
  const rides = trip.legs[index] ?? [];
  const [first] = rides;
  const last = rides.at(-1);
  if (!first || !last || leg.booked) return;
  const meetingsAt = (stop: number): TimedMeeting[] => trip.stops[stop]?.meetings ?? [];
  if (!leg.fromHub) yield* outlying(first, first.from, leg.from, meetingsAt(index - 1));
  if (!leg.toHub) yield* outlying(last, last.to, leg.to, meetingsAt(index));

  const changes = pairs(rides);
  for (const [one, next] of changes.filter(([{ to }, { from }]) => to.cityId !== from.cityId)) {
    yield failure('broken_connection', [one, next], {
      zh: `${one.number} 到${zh.hub(one.to)}，${next.number} 却从另一个城市的${zh.hub(next.from)}出发`,
      en: `${one.number} goes to ${en.hub(one.to)}, but ${next.number} leaves from ${en.hub(next.from)} in another city`,
    });
  }
  const via = changes.map(([{ to }]) => to);
  const km = lengthKm([leg.from.at, ...via.flatMap(({ at }) => at ?? []), leg.to.at]);
  const direct = distanceKm(leg.from.at, leg.to.at);
  if (isRoundabout('connection', km, direct)) {
    const names = via.map(({ name }) => name);
    yield warning('backtracking', rides, {
      zh: `经${zh.list(names)}中转要走${zh.km(km)}，而两地相距${zh.km(direct)}`,
      en: `Changing at ${en.list(names)} makes ${en.km(km)} of a ${en.km(direct)} journey`,
    });
  }
}

function lengthKm(way: City['at'][]): number {
  return pairs(way).reduce((km, [from, to]) => km + distanceKm(from, to), 0);
}

/** Looks for one city that would be better visited at another point of the trip. */
function* cityOrder({ brief: { legs } }: Facts): Generator<Finding> {
  const way = [...legs.slice(0, 1).map(({ from }) => from), ...legs.map(({ to }) => to)];
  const length = (cities: City[]): number => lengthKm(cities.map(({ at }) => at));
  const inner = [...way.keys()].slice(1, -1);
  const [shortest] = inner
    .flatMap((from) =>
      inner.map((to) => way.toSpliced(from, 1).toSpliced(to, 0, ...way.slice(from, from + 1))),
    )
    .filter((cities) => pairs(cities).every(([one, next]) => one.id !== next.id))
    .sort((a, b) => length(a) - length(b));
  if (!shortest || !isRoundabout('trip', length(way), length(shortest))) return;
  const saved = length(way) - length(shortest);
  yield warning('city_order', [], {
    zh: `行程有折返；如果日程允许，按${shortest.map(({ name }) => name.zh).join(' → ')}走可少${zh.km(saved)}`,
    en: `The trip doubles back; if the diary allows, ${shortest.map(({ name }) => name.en).join(' → ')} is ${en.km(saved)} shorter`,
  });
}

function* groundGap(visit: Visit, facts: Facts): Generator<Finding> {
  const { city } = visit;
  const other = citiesAt(visit, facts).find(({ at }) => distanceKm(city.at, at) > GROUND_GAP_KM);
  if (!other) return;
  const km = distanceKm(city.at, other.at);
  yield warning('ground_gap', [], {
    zh: `${city.name.zh}到${other.name.zh}（${zh.km(km)}）没有安排车票或机票，时间按乘汽车估算`,
    en: `No ticket covers the ${en.km(km)} from ${city.name.en} to ${other.name.en}; it is timed as a drive`,
  });
}

export const route: Check = {
  findings: (trip, facts) => [
    ...visitsOf(trip).flatMap((visit) => [...hotelFindings(visit, trip, facts), ...groundGap(visit, facts)]),
    ...facts.brief.legs.flatMap((leg, index) => [...legFindings(leg, index, trip)]),
    ...unlocated(facts),
    ...cityOrder(facts),
  ],

  passed(trip, facts) {
    const [furthest] = visitsOf(trip)
      .flatMap((visit) => {
        const distance = visit.stay && furthestFrom(visit.stay, anchorsOf(visit, facts));
        return distance ? { ...distance, visit } : [];
      })
      .sort((a, b) => b.km - a.km);
    if (!furthest)
      return { zh: '没有绕路，也没有偏远的站点或酒店', en: 'No detours, and nothing far out of town' };
    const { spot, km, visit } = furthest;
    const taxi = taxiBetween(visit.stay?.offer.hotel.at ?? null, spot.at, facts);
    const ride = taxi.source && byTaxi(taxi, visit.city);
    return {
      zh: `酒店距${spot.name}${zh.km(km)}${ride ? `，${ride.zh}` : ''}，没有绕路`,
      en: `The hotel is ${en.km(km)} from ${spot.name}${ride ? `, ${ride.en}` : ''}, and there are no detours`,
    };
  },
};
