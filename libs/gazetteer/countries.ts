import type { City, Words } from '#travel';
import { areasById } from './areas.js';
import { lazy } from './lazy.js';
import { cityEntries } from './places.js';
import { scan } from './scan.js';

export function countryName(code: string): Words {
  return areasById().get(code)?.name ?? { zh: code, en: code };
}

const zonesByCountry = lazy(() => {
  const zones = new Map<string, Set<string>>();
  for (const { place } of cityEntries().values()) {
    const { country, zone } = place.city;
    zones.set(country, (zones.get(country) ?? new Set<string>()).add(zone));
  }
  return zones;
});

/** The time zones of a country's cities, that of the most prominent first. */
export function zonesOf(country: string): string[] {
  return [...(zonesByCountry().get(country) ?? [])];
}

/** The countries that a text names, each by its most prominent city. `end` is an offset into the text. */
export function countriesIn(text: string): { city: City; end: number }[] {
  return scan(text).flatMap(({ areas, start, end }) => {
    // The word "us" is no country.
    const isWord = /^[a-z]{2}$/.test(text.slice(start, end)) && !/the $/i.test(text.slice(0, start));
    const country = isWord ? undefined : areas.find(({ kind }) => kind === 'country');
    const entry =
      country && [...cityEntries().values()].find(({ place }) => place.city.country === country.id);
    return entry ? { city: entry.place.city, end } : [];
  });
}
