import { findAreas, findCities, type Area } from '#gazetteer';

/** `Falkland Islands (Islas Malvinas)` and `Gambia, The` are found by their plain names. */
function areasNamed(name: string): Area[] {
  const exact = findAreas(name);
  return exact.length > 0 ? exact : findAreas(name.replace(/\([^()]*\)|, the$|^the /gi, ''));
}

/** The ISO code of the country or territory with this name. */
export function countryNamed(name: string): string | undefined {
  return areasNamed(name).find(({ kind }) => kind === 'country')?.country;
}

/** The provinces and states with this name or code. */
export function regionsNamed(name: string): Area[] {
  return areasNamed(name).filter(({ kind }) => kind === 'region');
}

export function isKnownArea(name: string): boolean {
  return areasNamed(name).some(({ kind }) => kind !== 'prefecture');
}

export function isKnownPlace(name: string): boolean {
  return areasNamed(name).length > 0 || findCities(name).length > 0;
}

/** The countries that have a province, state, prefecture or city of this name. */
export function countriesWith(name: string): string[] {
  const inside = areasNamed(name).filter(({ kind }) => kind !== 'country');
  return [...new Set([...inside, ...findCities(name)].map(({ country }) => country))];
}
