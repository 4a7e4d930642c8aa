import type { City } from '#travel';
import { areaChain, findAreas } from './areas.js';
import { lazy } from './lazy.js';
import { cityEntries, type Entry, hasRival, hubEntries, inTownByName, liesIn } from './places.js';
import { indexByName, keyOf } from './spelling.js';

/** Longer than any name with its state and country. */
const MAX_NAME_LENGTH = 100;

const citiesByName = lazy(() => indexByName(cityEntries().values(), (entry) => entry.names));

function named(key: string): Entry[] {
  return citiesByName().get(key) ?? citiesByName().get(key.replace(/^cityof|(?:city|shi|市区?)$/, '')) ?? [];
}

/** A name with the areas around it, before or after: 中国江苏省泰州市, `Portland, OR, USA`. */
function qualified(words: string[], areasLeft = 3): Entry[] {
  const plain = named(keyOf(words.join(' ')));
  if (plain.length > 0 || areasLeft === 0) return plain;
  for (let cut = 1; cut < words.length; cut++) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    for (const [area, rest] of [
      [head, tail],
      [tail, head],
    ] as const) {
      const areas = findAreas(area.join(' '));
      const found =
        areas.length > 0 ? qualified(rest, areasLeft - 1).filter((city) => liesIn(city, areas)) : [];
      if (found.length > 0) return found;
    }
  }
  return [];
}

function servedBy(code: string): Entry[] {
  const airport = hubEntries().find(({ place }) => place.code === code);
  const city = airport && cityEntries().get(airport.place.city.id);
  return city ? [city] : [];
}

function readings(name: string): Entry[] {
  const text = name.normalize('NFKC').trim();
  if (text.length > MAX_NAME_LENGTH) return [];
  const found = qualified(text.match(/\p{Script=Han}|[\p{Script=Latin}\p{M}\d]+/gu) ?? []);
  return found.length === 0 && /^[a-z]{3}$/i.test(text) ? servedBy(text.toUpperCase()) : found;
}

/** Every city that bears this name, alias or airport code, most prominent first. */
export function findCities(name: string): City[] {
  return readings(name).map((entry) => entry.place.city);
}

export function findCity(name: string): City | null {
  return findCities(name)[0] ?? null;
}

/** True where a person should be asked which one they mean (Portland), false where one reading leads (London). */
export function isAmbiguous(name: string): boolean {
  const cities = readings(name);
  return cities.length > 0 && hasRival([...cities, ...(inTownByName().get(keyOf(name)) ?? [])]);
}

export function cityById(id: string): City | null {
  return cityEntries().get(id)?.place.city ?? null;
}

/** The names of the city, then of each area around it, narrowest first; the country comes last. */
export function areasOf(city: City): string[][] {
  const entry = cityEntries().get(city.id);
  if (entry) return [entry, ...entry.areas].map(({ names }) => [...names]);
  const country = areaChain(city.country);
  const own = [city.name, city.region].flatMap((name) => (name ? [[name.zh, name.en]] : []));
  return [...own, ...country.map(({ names }) => [...names])];
}
