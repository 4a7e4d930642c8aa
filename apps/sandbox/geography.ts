import { hubsOf, landmarksOf, type Place } from '#gazetteer';
import { distanceKm, type City, type Coordinates, type Hub, type Words } from '#travel';

const SIGNED_IN_CHINESE = ['CN', 'HK', 'MO', 'TW'];
const KM_PER_DEGREE = 111.2;
const FEWEST_DISTRICTS = 4;
/** A landmark further out than this is a day trip, not somewhere to stay. */
const TOWN_KM = 45;

export interface Airport {
  code: string;
  hub: Hub;
}

export interface District {
  name: Words;
  at: Coordinates;
}

function hubAt(city: City, { name, at }: { name: Words; at: Coordinates | null }): Hub {
  return { cityId: city.id, name: SIGNED_IN_CHINESE.includes(city.country) ? name.zh : name.en, at };
}

/** Main airport first. */
export function airportsOf(city: City): Airport[] {
  return hubsOf(city).flatMap((place) => (place.code ? { code: place.code, hub: hubAt(city, place) } : []));
}

/** Beijing sends each line's trains from its own station. */
function beijingTerminus({ lat, lon }: Coordinates): string {
  if (lat > 40.5 && lon > 117) return '北京朝阳站';
  return lon > 116.3 && lat > 25 && lat < 40 && !(lon < 117 && lat < 30) ? '北京南站' : '北京西站';
}

/**
 * Where high-speed trains leave for `other`, and where the slow ones do. The gazetteer lists only main stations;
 * any other town gets one that bears its name, and whose position is unknown.
 */
export function stationsOf(city: City, other: City): { highSpeed: Hub; old: Hub } {
  const stations = hubsOf(city).filter(({ kind }) => kind === 'station');
  const named = (name: string): Place | undefined => stations.find((station) => station.name.zh === name);
  const own = { name: { zh: `${city.name.zh}站`, en: `${city.name.en} Station` }, at: null };
  const main =
    (city.id === 'cn-beijing' ? named(beijingTerminus(other.at)) : undefined) ?? stations[0] ?? own;
  return { highSpeed: hubAt(city, main), old: hubAt(city, named(own.name.zh) ?? main) };
}

/** `bearing` is in radians, clockwise from north. */
export function moved({ lat, lon }: Coordinates, km: number, bearing: number): Coordinates {
  const degrees = km / KM_PER_DEGREE;
  return {
    lat: Number((lat + degrees * Math.cos(bearing)).toFixed(5)),
    lon: Number((lon + (degrees * Math.sin(bearing)) / Math.cos((lat * Math.PI) / 180)).toFixed(5)),
  };
}

/** Where hotels gather: the centre, the landmarks, the main station and airport, and either side of a small town. */
export function districtsOf(city: City): District[] {
  const hubs = ['station', 'airport'].flatMap((kind) => hubsOf(city).find((hub) => hub.kind === kind) ?? []);
  const known = [
    { name: { zh: '市中心', en: 'Centre' }, at: city.at },
    ...[...landmarksOf(city), ...hubs].filter(({ at }) => distanceKm(at, city.at) <= TOWN_KM),
  ];
  const sides = [
    { name: { zh: '城东', en: 'East' }, at: moved(city.at, 1.5, Math.PI / 2) },
    { name: { zh: '城西', en: 'West' }, at: moved(city.at, 1.5, -Math.PI / 2) },
    { name: { zh: '城北', en: 'North' }, at: moved(city.at, 1.5, 0) },
  ];
  return [...known, ...sides.slice(0, Math.max(0, FEWEST_DISTRICTS - known.length))];
}
