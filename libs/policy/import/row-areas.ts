import { findCities } from '#gazetteer';
import { countryNamed, isKnownArea, isKnownPlace, regionsNamed } from '../places/areas.js';
import { placeKey } from '../places/names.js';
import { whereaboutsOf, type Area } from '../places/whereabouts.js';
import { columnOf, type FilledRow } from './blocks.js';
import type { Mapping } from './mapping.js';
import { isForeign, readPlaces, tidyName, type Legend } from './place-cells.js';

/** In one cell of provinces or countries. */
const MOST_AREAS = 60;

/** The United States without Alaska and Hawaii, whose rates GSA does not set. */
const CONUS =
  /(?<!non[- ]?|outside (?:of )?(?:the )?)\b(?:conus|lower 48|(?:continental|contiguous) (?:united states|u\.?s\.?a?))(?![a-z])/i;

/** `IL` becomes Illinois, so that the policy reads well. */
function regionName(text: string, country: string | undefined): string {
  const region = regionsNamed(text).find((each) => !country || each.country === country);
  return region && /^[a-z.]{2,4}$/i.test(text) ? region.name.en : text;
}

function countryIn(text: string): string | undefined {
  return countryNamed(text) ?? (/^[A-Z]{2}$/.test(text) ? text : undefined);
}

function beyondBorders(text: string): Area {
  return isForeign(text) ? { abroad: true } : {};
}

/** The countries and provinces that a row's places lie in; `{}` is anywhere. */
function surroundings({ cells, heading }: FilledRow, mapping: Mapping, legend: Legend): Area[] {
  const home: Area = mapping.country ? { country: mapping.country } : {};
  const within = (text: string, around: Area, isCountry: boolean): Area[] => {
    const name = tidyName(text);
    if (!name) return [around];
    const whole = isKnownArea(name) || (isCountry && !/[、/;]/.test(name));
    const { names, abroad } = readPlaces(text, legend);
    if (abroad) return [beyondBorders(text)];
    if (names.length === 0) return [around];
    return (whole || names.length > MOST_AREAS ? [name] : names).map((each) => {
      const isRegion = !isCountry && regionsNamed(each).length > 0;
      const country = isRegion ? undefined : isCountry ? countryIn(each) : countryNamed(each);
      return country ? { country } : { ...around, region: regionName(each, around.country) };
    });
  };
  const textOf = (role: 'country' | 'region'): string => cells[columnOf(mapping, role)] ?? '';
  return within(heading, home, false)
    .flatMap((around) => within(textOf('country'), around, true))
    .flatMap((around) => within(textOf('region'), around, false));
}

/** `江苏省南京市` and `Italy - Rome` name a city together with the area around it. */
function cityWithArea(name: string, around: Area): Area | undefined {
  const [city] = findCities(name);
  if (!city || around.region || (around.country ?? city.country) !== city.country) return undefined;
  const key = placeKey(name);
  const [own = []] = whereaboutsOf(city).local;
  if (own.includes(key) || !own.some((each) => key.includes(each))) return undefined;
  const language = /\p{Script=Han}/u.test(name) ? 'zh' : 'en';
  const region = city.country === 'US' ? city.region?.en : undefined;
  return { country: city.country, ...(region && { region }), places: [city.name[language]] };
}

/** `Portland, OR` carries its own state. */
function qualifiedArea(name: string, around: Area): Area | undefined {
  const [town = '', qualifier] = name.split(/,\s*/);
  if (isKnownArea(name)) return undefined;
  if (!qualifier) return cityWithArea(name, around);
  const country = around.country ?? findCities(name)[0]?.country;
  const region = regionsNamed(qualifier).find((each) => !country || each.country === country);
  if (region) return { country: region.country, region: region.name.en, places: [town] };
  const named = country ?? countryNamed(qualifier);
  return { ...around, ...(named && { country: named }), places: [town] };
}

/** Where a row's amounts apply, given the text of its places. Empty when the row names nowhere. */
export function areasOfRow(row: FilledRow, placesText: string, mapping: Mapping, legend: Legend): Area[] {
  const { names, rest, abroad, cityProper } = readPlaces(placesText, legend);
  if (abroad) return [beyondBorders(placesText)];
  const namesOnlyThat = names.every((name) => CONUS.test(name));
  if (namesOnlyThat && CONUS.test(placesText)) return [{ country: 'US', except: ['Alaska', 'Hawaii'] }];
  const enclosed =
    row.heading !== '' || (['country', 'region'] as const).some((role) => row.cells[columnOf(mapping, role)]);
  const hasPlaces = mapping.columns.some(({ role, places }) => role === 'places' || places !== null);
  return surroundings(row, mapping, legend).flatMap((around): Area[] => {
    const areas: Area[] = [];
    const plain = cityProper && around.region ? [around.region] : [];
    for (const name of names) {
      // 香港 stands in tables of Chinese cities, but has a country code of its own.
      const territory =
        !enclosed && around.country !== undefined && isKnownPlace(name) ? countryNamed(name) : undefined;
      const own = territory ? { country: territory } : qualifiedArea(name, around);
      if (own) areas.push(own);
      else plain.push(name);
    }
    // Under a province that the gazetteer lacks, towns are still found by their country.
    const { country, region } = around;
    const scope = country && region && !isKnownPlace(region) ? { country } : around;
    if (plain.length > 0) areas.unshift({ ...scope, places: plain });
    if (rest || (areas.length === 0 && (enclosed || !hasPlaces))) areas.push(around);
    return areas;
  });
}
