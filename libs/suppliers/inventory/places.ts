import { hubsOf, locate, sameHub } from '#gazetteer';
import { groupBy, type City, type Coordinates, type Hub, type Spot } from '#travel';
import { folded } from '../folded.js';
import { oneOf } from './cells.js';
import type { SheetFormat } from './sheet.js';

const LEAST_LIKENESS = 0.4;
/** Below this the gazetteer is asked first: 朝阳 is a district before it is 朝阳公园. */
const CLOSE_LIKENESS = 0.6;

type Kind = 'station' | 'airport' | 'landmark' | 'restaurant';

interface Place {
  cityId: string;
  name: string;
  kind: Kind;
  at: Coordinates | null;
}

/** A place with its name as `shortName` gives it. */
type Indexed = Place & { key: string };

const readKind = oneOf<Kind>([
  ['station', '车站', '火车站', '高铁站'],
  ['airport', '机场'],
  ['landmark', 'office', 'venue', '地标', '景点', '商圈', '办公室', '会场'],
  ['restaurant', '餐厅', '餐馆'],
]);

export const PLACES: SheetFormat<'city' | 'name' | 'kind' | 'lat' | 'lon', Place> = {
  required: ['city', 'name', 'kind', 'lat', 'lon'],
  optional: [],
  read: (row) => ({
    cityId: row.city('city').id,
    name: row.name('name'),
    kind: row.required('kind', readKind, {
      zh: '车站、机场、地标或餐厅',
      en: 'station, airport, landmark or restaurant',
    }),
    at: row.coordinates('lat', 'lon'),
  }),
  // No offer is lost with a place: its hub is located some other way, or stays unlocated.
  concerns: () => false,
};

/** Folded, and without the city in front: 上海陆家嘴 and 陆家嘴 are one place. */
function shortName(city: City, name: string): string {
  const key = folded(name);
  const prefix = [`${city.name.zh}市`, city.name.zh, folded(city.name.en)].find((each) =>
    key.startsWith(each),
  );
  return key.slice(prefix?.length ?? 0);
}

/**
 * How well a landmark stands for what was asked, from 0 (not at all) to 1. One name must begin with the other:
 * 陆家嘴软件园 is at 陆家嘴, and 西湖 is 西湖风景区, but 科技馆 is not 航天科技馆.
 */
function likeness(asked: string, landmark: string): number {
  const [shorter, longer] = asked.length < landmark.length ? [asked, landmark] : [landmark, asked];
  const telling = shorter.length >= (/\p{Script=Han}/u.test(shorter) ? 2 : 5);
  const share = shorter.length / longer.length;
  return telling && longer.startsWith(shorter) && share >= LEAST_LIKENESS ? share : 0;
}

/** The inventory's located places, by city. */
export class Places {
  private readonly listed: Map<string, Place[]>;
  private readonly indexed = new Map<string, Indexed[]>();
  private readonly hubs = new Map<string, Hub>();

  constructor(places: readonly Place[]) {
    this.listed = groupBy(
      places.filter(({ at }) => at),
      ({ cityId }) => cityId,
    );
  }

  /** Keeps the timetable's spelling. */
  hub(city: City, name: string): Hub {
    const key = `${city.id}:${name}`;
    const hub = this.hubs.get(key) ?? { cityId: city.id, name, at: this.hubCoordinates(city, name) };
    this.hubs.set(key, hub);
    return hub;
  }

  locate(city: City, name: string): Spot | null {
    const exact = this.named(city, name);
    if (exact) return { name: exact.name, at: exact.at };
    const asked = shortName(city, name);
    let best: { at: Coordinates | null; likeness: number } = { at: null, likeness: 0 };
    for (const { kind, key, at } of this.in(city)) {
      const candidate = { at, likeness: kind === 'landmark' ? likeness(asked, key) : 0 };
      if (candidate.likeness > best.likeness) best = candidate;
    }
    // A near match lends its position, not its name: the meeting is still where the traveller said.
    const near = best.at && { name, at: best.at };
    return best.likeness >= CLOSE_LIKENESS ? near : (locate(city, name) ?? near);
  }

  private hubCoordinates(city: City, name: string): Coordinates | null {
    const isHub = ({ kind }: Place): boolean => kind === 'station' || kind === 'airport';
    const listed =
      this.named(city, name) ?? this.in(city).find((place) => isHub(place) && sameHub(place.name, name));
    return listed?.at ?? hubsOf(city).find((hub) => sameHub(hub.name.zh, name))?.at ?? null;
  }

  private named(city: City, name: string): Place | undefined {
    const key = shortName(city, name);
    const alike = key ? this.in(city).filter((place) => place.key === key) : [];
    return (
      alike.find((place) => folded(place.name) === folded(name)) ??
      alike.find(({ kind }) => kind !== 'restaurant')
    );
  }

  private in(city: City): Indexed[] {
    const places =
      this.indexed.get(city.id) ??
      (this.listed.get(city.id) ?? []).map((place) => ({ ...place, key: shortName(city, place.name) }));
    this.indexed.set(city.id, places);
    return places;
  }
}
