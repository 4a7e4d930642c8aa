import { areasOf, findCities } from '#gazetteer';
import type { City } from '#travel';
import { countryNamed, regionsNamed } from './areas.js';
import { placeKey, rankOf } from './names.js';

/** Cities that rank as provinces: their districts belong to the city. */
const MUNICIPALITIES = new Set(['北京', '上海', '天津', '重庆']);

/** A place and what it lies in, as place keys. */
export interface Whereabouts {
  /** The town, then its prefecture. */
  local: string[][];
  region: string[];
  country: string | null;
}

/** Where a rate or rule applies: the places that it lists, inside its region and country. */
export interface Area {
  places?: string[] | undefined;
  region?: string | undefined;
  country?: string | undefined;
  /** Provinces, states or cities that it leaves out. */
  except?: string[] | undefined;
  /** Only outside the home country. */
  abroad?: boolean | undefined;
}

/** How far out an area names a place. Nearer wins. */
export const REACH = { town: 0, region: 10, country: 20, abroad: 30, anywhere: 40 } as const;
const JUST_BEHIND = 0.5;

export function whereaboutsOf(city: City): Whereabouts {
  const [town = [], ...around] = areasOf(city).map((names) => names.map(placeKey));
  const inCountry = around.slice(0, -1);
  const region = inCountry.pop() ?? [];
  return { local: [town, ...inCountry], region, country: city.country };
}

type Reach = (place: Whereabouts) => number;

/** Infinity for a place outside the area. */
export function reachOf(
  { places, except = [], region, country, abroad }: Area,
  home: string | null = null,
): Reach {
  const inRegion = region === undefined ? undefined : regionReach(region);
  const listed = places?.map((name) => placeReach(name, { region, country }));
  const leftOut = except.map(regionReach);
  return (place) => {
    if (leftOut.some((reach) => reach(place) < Infinity)) return Infinity;
    if (country !== undefined && country !== place.country) return Infinity;
    if (abroad && place.country === home) return Infinity;
    const widest = abroad ? REACH.abroad : REACH.anywhere;
    const around = inRegion?.(place) ?? (country === undefined ? widest : REACH.country);
    if (!listed || around === Infinity) return around;
    return listed.reduce((nearest, reach) => Math.min(nearest, reach(place)), Infinity);
  };
}

/** Tables list cities such as 青岛 beside the provinces, so a region that is no province may be a city. */
function regionReach(name: string): Reach {
  const key = placeKey(name);
  const mayBeCity = regionsNamed(name).length === 0;
  return (place) => {
    if (place.region.includes(key)) return REACH.region;
    const level = mayBeCity ? localLevel(place, key) : -1;
    return level < 0 ? Infinity : level + JUST_BEHIND;
  };
}

function placeReach(name: string, around: Area): Reach {
  const key = placeKey(name);
  const rank = rankOf(name);
  const country = countryNamed(name);
  // New York alone is the city, and 吉林 alone the province.
  const mayBeRegion = (place: Whereabouts): boolean =>
    rank === 'region' ||
    MUNICIPALITIES.has(key) ||
    (!rank && (place.country === 'CN' || findCities(name).length === 0));
  return (place) => {
    const level = rank === 'region' ? -1 : localLevel(place, key);
    if (level >= 0) return level;
    // A place named like the area around it stands for all of it, unless the area has a rate of its own.
    if (place.region.includes(key) && mayBeRegion(place))
      return REACH.region + (around.region ? JUST_BEHIND : 0);
    return country === place.country ? REACH.country + (around.country ? JUST_BEHIND : 0) : Infinity;
  };
}

function localLevel({ local }: Whereabouts, key: string): number {
  return local.findIndex((keys) => keys.includes(key));
}
