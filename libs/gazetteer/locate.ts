import type { City, Spot } from '#travel';
import { hubsOf } from './hubs.js';
import { lazy } from './lazy.js';
import { findMentions } from './mentions.js';
import { belongsTo, type Entry, inTownByName, inTownEntries, type Place } from './places.js';
import { isChinese, keyOf } from './spelling.js';

const CENTRE = /^(?:the)?(?:市中心|市区|downtown|citycenter|towncenter|center|central)$/;
const AIRPORT = /^(?:机场|airport)$/;

const entryOf = lazy(() => new Map(inTownEntries().map((entry) => [entry.place, entry])));

/** The name as given, and with the city's own name taken off or put in front: 南站 in Beijing is 北京南站. */
function keysOf(city: City, name: string): string[] {
  const key = keyOf(name.replace(/^\s*the\s/i, ''));
  const town = keyOf(isChinese(name) ? city.name.zh : city.name.en);
  return [key, key.replace(town, '').replace(/^[市的](?!中心|区)/, ''), town + key];
}

/**
 * A district, landmark or hub of this city, named alone or inside an address (陆家嘴的客户办公室).
 * The spot is named in the language of `name`.
 */
export function locate(city: City, name: string): Spot | null {
  const isHere = (entry: Entry | undefined): boolean => entry !== undefined && belongsTo(entry, city);
  const language = isChinese(name) ? 'zh' : 'en';
  const spotOf = (place: Place): Spot => ({ name: place.name[language], at: place.at });

  const keys = keysOf(city, name);
  const exact = keys.flatMap((key) => inTownByName().get(key) ?? []).find(isHere);
  if (exact) return spotOf(exact.place);
  if (keys.some((key) => CENTRE.test(key))) return { name: name.trim(), at: city.at };

  const airport =
    keys.some((key) => AIRPORT.test(key)) && hubsOf(city).find(({ kind }) => kind === 'airport');
  if (airport) return spotOf(airport);

  // With the city named first, a name that many cities share (会展中心) is read as its own.
  const mentioned = findMentions(`${city.name.zh}; ${name}`).flatMap(
    ({ places }) => places.find((place) => isHere(entryOf().get(place))) ?? [],
  );
  // An address runs from wide to narrow in Chinese, and from narrow to wide in English.
  if (language === 'zh') mentioned.reverse();
  const narrowest = mentioned.find((place) => place.kind !== 'district') ?? mentioned[0];
  return narrowest ? spotOf(narrowest) : null;
}

/** The city's business districts, venues, universities and sights, best known first. */
export function landmarksOf(city: City): Place[] {
  return inTownEntries()
    .filter((entry) => entry.place.kind === 'landmark' && belongsTo(entry, city))
    .map((entry) => entry.place);
}

/** Those of its landmarks that people go to see. */
export function sightsOf(city: City): Place[] {
  return landmarksOf(city).filter((place) => entryOf().get(place)?.sight);
}
