import type { City } from '#travel';
import { findCities } from './cities.js';
import { lazy } from './lazy.js';
import { cityEntries } from './places.js';
import { keyOf } from './spelling.js';

const MOST_SUGGESTED = 8;

const keyed = lazy(() =>
  Array.from(cityEntries().values(), ({ place, names }) => ({ city: place.city, keys: names.map(keyOf) })),
);

/** For a name that is still being typed: the cities that it names, then those that it begins, most prominent first. */
export function citiesBeginning(typed: string): City[] {
  const start = keyOf(typed);
  if (!start) return [];
  const begun = keyed().flatMap(({ city, keys }) => (keys.some((key) => key.startsWith(start)) ? city : []));
  return [...new Set([...findCities(typed), ...begun])].slice(0, MOST_SUGGESTED);
}
