import { findMentions } from '#gazetteer';
import { distanceKm } from '#travel';
import { countryNamed, regionsNamed } from './areas.js';
import { placeKey } from './names.js';
import { whereaboutsOf, type Whereabouts } from './whereabouts.js';

const CITY_PROPER_KM = 40;
const LONGEST_NAME = 200;
/** 新疆维吾尔自治区 */
const LONGEST_PROVINCE = 8;

export interface NamedPlace extends Whereabouts {
  /** Without the area around it. */
  name: string;
}

/** `Sedona, AZ` and 河北省正定县 name a town and the area around it. */
function split(text: string): [town: string, around: string] {
  const [town = '', around] = text.split(/[,，]/).map((part) => part.trim());
  if (around !== undefined) return [town, around];
  const province = Array.from({ length: LONGEST_PROVINCE }, (_, cut) =>
    town.slice(0, LONGEST_PROVINCE - cut),
  ).find((start) => /^\p{Script=Han}{2,}$/u.test(start) && regionsNamed(start).length > 0);
  return province && town.length - province.length > 1
    ? [town.slice(province.length), province]
    : [town, town];
}

/** As much as can be told of a place that is not one of the gazetteer's cities: a district, an area or a small town. */
export function whereaboutsNamed(text: string, home: string | null): NamedPlace {
  const [name, around] = split(text.slice(0, LONGEST_NAME));
  const town = [placeKey(name)];
  const [region] = regionsNamed(around);
  const country = countryNamed(around);
  // Georgia is the state to an American table, and the country to any other.
  if (region && (!country || region.country === home))
    return { name, local: [town], region: region.names.map(placeKey), country: region.country };
  if (country) return { name, local: [town], region: [], country };

  const inTown = findMentions(name).find(
    ({ start, end, ambiguous }) => start === 0 && end === name.length && !ambiguous,
  )?.places[0];
  if (inTown && inTown.kind !== 'city') {
    const city = whereaboutsOf(inTown.city);
    // 万州 is a district of 重庆 the province, far from 重庆 the city.
    const outlying = distanceKm(inTown.at, inTown.city.at) > CITY_PROPER_KM;
    const local = city.local.filter((keys) => !outlying || !keys.some((key) => city.region.includes(key)));
    return { ...city, name, local: [town, ...local] };
  }
  return { name, local: [town], region: [], country: null };
}
