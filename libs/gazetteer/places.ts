import type { City, Coordinates, Words } from '#travel';
import { type Area, areaChain } from './areas.js';
import airports from './data/airports.json' with { type: 'json' };
import cities from './data/cities.json' with { type: 'json' };
import districts from './data/districts.json' with { type: 'json' };
import landmarks from './data/landmarks.json' with { type: 'json' };
import stations from './data/stations.json' with { type: 'json' };
import { lazy } from './lazy.js';
import { airportNames, cityNames, districtNames, landmarkNames, stationNames } from './names.js';
import type { CityRecord, PlaceRecord } from './records.js';
import { indexByName } from './spelling.js';

export interface Place {
  kind: 'city' | 'station' | 'airport' | 'district' | 'landmark';
  name: Words;
  city: City;
  at: Coordinates;
  /** An airport's IATA code. */
  code: string | null;
}

/** A place, with what it takes to find it. */
export interface Entry {
  place: Place;
  names: string[];
  /** As a city's tier: lower is more prominent. */
  tier: number;
  /** The areas around it, narrowest first. */
  areas: Area[];
  /** Ids of the cities that count it as theirs. */
  cityIds: string[];
  sight?: boolean;
}

/** A place in town weighs as much as an ordinary city, so 朝阳 is a question. */
const IN_TOWN_TIER = 3;

function cityEntry(record: CityRecord): Entry {
  const { id, zh, en, lat, lon, zone, tier } = record;
  const areas = areaChain(record.area);
  const region = areas.find((area) => area.kind === 'region')?.name ?? null;
  const city = { id, name: { zh, en }, country: record.area.slice(0, 2), region, zone, at: { lat, lon } };
  const place: Place = { kind: 'city', name: city.name, city, at: city.at, code: null };
  return { place, names: cityNames(record), tier, areas, cityIds: record.seat ? [id, record.seat] : [id] };
}

/** By id, most prominent first. */
export const cityEntries = lazy(() => new Map(cities.map((record) => [record.id, cityEntry(record)])));

function entriesOf(
  kind: Place['kind'],
  records: PlaceRecord[],
  namesOf: (record: PlaceRecord, city: City) => string[],
): Entry[] {
  return records.map((record) => {
    const home = cityEntries().get(record.city);
    if (!home) throw new Error(`${record.en} is in ${record.city}, which is not a city of the gazetteer`);
    const { zh, en, lat, lon, code = null, serves = [], sight } = record;
    const { city } = home.place;
    return {
      place: { kind, name: { zh, en }, city, at: { lat, lon }, code },
      names: namesOf(record, city),
      tier: Math.max(IN_TOWN_TIER, home.tier),
      areas: home.areas,
      cityIds: [city.id, ...serves],
      sight,
    };
  });
}

/** Stations, then airports, each city's main one first. */
export const hubEntries = lazy(() => [
  ...entriesOf('station', stations, stationNames),
  ...entriesOf('airport', airports, airportNames),
]);

/** Everything smaller than a city. */
export const inTownEntries = lazy(() => [
  ...entriesOf('district', districts, districtNames),
  ...entriesOf('landmark', landmarks, landmarkNames),
  ...hubEntries(),
]);

export const inTownByName = lazy(() => indexByName(inTownEntries(), (entry) => entry.names));

export function belongsTo(entry: Entry, city: City): boolean {
  const ids = cityEntries().get(city.id)?.cityIds ?? [];
  return ids.some((id) => entry.cityIds.includes(id));
}

export function liesIn(entry: Entry, areas: Area[]): boolean {
  return areas.some((area) => entry.areas.includes(area));
}

/** Whether the first reading has a rival, as prominent, in another city. An airport named after a city is none. */
export function hasRival([first, ...others]: Entry[]): boolean {
  return others.some(
    ({ tier, place }) => tier === first?.tier && place.city !== first.place.city && place.kind !== 'airport',
  );
}
