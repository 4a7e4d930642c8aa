import type { City, Words } from '#travel';
import { findCities, findCity } from './cities.js';
import { lazy } from './lazy.js';
import { DIRECTIONS } from './names.js';
import { belongsTo, type Entry, hubEntries, type Place } from './places.js';
import { indexByName, isChinese, keyOf } from './spelling.js';

const TERMINAL = /(?:terminal\d|t\d(?:航站楼)?|\d号?航站楼)$/;
const AIRPORT = /(?:国际)?机场$|(?:international|intl)?airport$/;
const STATION = /(?:火车|高铁|动车)?站$|(?:railway|train|rail)?station$/;
const LONGEST_CITY_PREFIX = 12;

const hubsByName = lazy(() =>
  indexByName(hubEntries(), ({ names, place }) => (place.code ? [...names, place.code] : names)),
);

/** The city's stations, then its airports, the main one of each first. An airport may lie in a neighbouring city. */
export function hubsOf(city: City): Place[] {
  const hubs = hubEntries().filter((entry) => belongsTo(entry, city));
  const isShared = ({ place }: Entry): number =>
    Number(place.kind === 'airport' && place.city.id !== city.id);
  return hubs.sort((a, b) => isShared(a) - isShared(b)).map((entry) => entry.place);
}

interface HubName {
  /** The key of the name without its "station" or "airport". */
  stem: string;
  kind: 'station' | 'airport' | null;
}

function parse(name: string): HubName {
  const key = keyOf(name).replace(TERMINAL, '');
  const kind = AIRPORT.test(key) ? 'airport' : STATION.test(key) ? 'station' : null;
  return { stem: key.replace(kind === 'airport' ? AIRPORT : STATION, ''), kind };
}

/** The stem as it stands, in Chinese (`luoyangeast` is 洛阳东), and without its city (武汉汉口 is 汉口). */
function stemsOf(stem: string): string[] {
  const stems = [stem, ...findCities(stem).map((city) => city.name.zh)];
  for (let cut = 2; cut < Math.min(stem.length, LONGEST_CITY_PREFIX + 1); cut++) {
    const cities = findCities(stem.slice(0, cut)).filter(({ name }) =>
      [name.zh, keyOf(name.en)].includes(stem.slice(0, cut)),
    );
    if (cities.length === 0) continue;
    const rest = stem.slice(cut);
    const direction = DIRECTIONS.find(({ zh, en, pinyin }) => [zh, keyOf(en), pinyin].includes(rest));
    if (direction) stems.push(...cities.map((city) => city.name.zh + direction.zh));
    else if (rest.length > 1) stems.push(rest);
  }
  return stems;
}

function knownHubs({ stem, kind }: HubName): Entry[] {
  const suffixes = { station: ['站', 'station'], airport: ['机场', 'airport'] };
  for (const candidate of stemsOf(stem)) {
    const keys = [candidate, ...suffixes[kind ?? 'station'].map((suffix) => candidate + suffix)];
    const hubs = keys
      .flatMap((key) => hubsByName().get(key) ?? [])
      .filter(({ place }) => kind === null || place.kind === kind);
    if (hubs.length > 0) return hubs;
  }
  // 上海机场 is either of Shanghai's.
  const city = kind === 'airport' ? findCity(stem) : null;
  return city ? hubEntries().filter((hub) => hub.place.kind === 'airport' && belongsTo(hub, city)) : [];
}

/** Whether a supplier's station or airport is the one asked for. Hubs that are not listed compare by name. */
export function sameHub(asked: string, suppliersName: string): boolean {
  const [wanted, offered] = [parse(asked), parse(suppliersName)];
  if (!wanted.stem || !offered.stem) return false;
  if (wanted.kind && offered.kind && wanted.kind !== offered.kind) return false;
  const [wantedHubs, offeredHubs] = [knownHubs(wanted), knownHubs(offered)];
  if (wantedHubs.length > 0 && offeredHubs.length > 0)
    return wantedHubs.some((hub) => offeredHubs.includes(hub));
  return stemsOf(wanted.stem).includes(offered.stem) || stemsOf(offered.stem).includes(wanted.stem);
}

/** A station that is not listed, but is named for its city and a point of the compass. */
function compassStation(stem: string): Words | null {
  const direction = DIRECTIONS.find(({ zh }) => stem.endsWith(zh));
  const city = direction && findCities(stem.slice(0, -1)).find(({ name }) => name.zh === stem.slice(0, -1));
  return city ? { zh: `${stem}站`, en: `${city.name.en} ${direction.en} Station` } : null;
}

/**
 * A supplier's spelling in its own language, and the gazetteer's name in the other. In doubt, the spelling in both.
 * A station must be named in full, since 朝阳站 is not Beijing's; a name of no kind is a station's, as railways write them.
 */
export function hubName(spelling: string): Words {
  const { stem, kind } = parse(spelling);
  const stems = stemsOf(stem);
  const [hub, rival] = [...new Set(knownHubs({ stem, kind }))]
    .map(({ place }) => place)
    .filter((place) =>
      place.kind === 'airport'
        ? kind === 'airport' || keyOf(place.code ?? '') === stem
        : [place.name.zh, place.name.en].some((name) => stems.includes(parse(name).stem)),
    );
  const known = hub && !rival ? hub.name : kind === 'airport' ? null : compassStation(stem);
  if (!known) return { zh: spelling, en: spelling };
  const terminal = /\d/.exec(TERMINAL.exec(keyOf(spelling))?.[0] ?? '')?.[0];
  const named = (name: string): string => (terminal ? `${name} T${terminal}` : name);
  return isChinese(spelling) ? { zh: spelling, en: named(known.en) } : { zh: named(known.zh), en: spelling };
}
