import type { DestinationBrief, ListedPlace, MapPin } from '#contracts';
import { sightsOf } from '#gazetteer';
import { mealAllowance } from '#policy';
import { distanceKm, exchange, type Coordinates, type NearbyPlace, type Words } from '#travel';
import { sectionOf, type Briefing, type Visit } from './visit.js';

const WITHIN_KM = { meals: 1.5, sights: 10 };
const MOST_LISTED = 6;

const GAZETTEER: Words = {
  zh: 'TripDesk 内置地点表（位置为近似值）',
  en: 'The built-in list of places (positions are approximate)',
};
const NO_PRICES: Words = { zh: '内置地点表没有票价。', en: 'The built-in list has no ticket prices.' };
const LISTED_COST: Words = {
  zh: '价格是来源给出的人均花费，不是售票报价，请以景区为准。',
  en: 'A price is the cost a person that the source lists, not a quote for a ticket. Check at the gate.',
};

/** A section, with all the places that were found, listed or not. */
interface Outing<Section> {
  section: NonNullable<Section>;
  found: Coordinates[];
}

/** The hotel, or else a venue, or else the centre of town. */
export function baseOf({ pins, city }: Visit): MapPin {
  const name = { zh: `${city.name.zh}市中心`, en: `central ${city.name.en}` };
  const pinned = pins.find(({ kind }) => kind === 'hotel') ?? pins.find(({ kind }) => kind === 'venue');
  return pinned ?? { kind: 'centre', name, at: city.at, sandbox: false };
}

function listed(place: Omit<NearbyPlace, 'name'>, name: Words, visit: Visit): ListedPlace {
  const km = Math.round(distanceKm(baseOf(visit).at, place.at) * 10) / 10;
  return { ...place, name, km, total: place.price?.times(visit.travellers) ?? null };
}

function bestOf(places: NearbyPlace[], visit: Visit): ListedPlace[] {
  return places
    .map((place) => listed(place, { zh: place.name, en: place.name }, visit))
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0) || a.km - b.km)
    .slice(0, MOST_LISTED);
}

export async function mealsOf(
  visit: Visit,
  { guide, policy, grade, signal }: Briefing,
): Promise<Outing<DestinationBrief['meals']>> {
  const { city, from } = visit;
  const { at, name: near } = baseOf(visit);
  const allowance = mealAllowance(policy, grade, city, from);
  const found = await guide.nearby(city, { kind: 'meals', at, withinKm: WITHIN_KM.meals }, signal);
  const section = sectionOf(found, {
    zh: `${city.name.zh}的餐馆信息来源`,
    en: `restaurants in ${city.name.en}`,
  });
  const all = found.value ?? [];
  // A price that is unknown, or cannot be compared, is not known to be within the allowance.
  const within = all.filter(({ price }) => {
    const cost = allowance && price && exchange(price, allowance.currency, policy.exchangeRates);
    return !allowance || (cost && cost.minor <= allowance.minor);
  });
  const others = all.length - within.length;
  const leftOut = {
    zh: `另有 ${others} 家人均超过每日补助或没有价格，未列出。`,
    en: `Left out as over the daily allowance or without a price: ${others}.`,
  };
  const notices = [...section.notices, ...(others > 0 ? [leftOut] : [])];
  return {
    section: { ...section, notices, near, allowance, places: bestOf(within, visit) },
    found: all.map((place) => place.at),
  };
}

export async function sightsIn(
  visit: Visit,
  { guide, signal }: Briefing,
): Promise<Outing<DestinationBrief['sights']>> {
  const { city } = visit;
  const { at, name: near } = baseOf(visit);
  const found = await guide.nearby(city, { kind: 'sights', at, withinKm: WITHIN_KM.sights }, signal);
  const section = sectionOf(found, {
    zh: `${city.name.zh}的景点和票价来源`,
    en: `sights and their prices in ${city.name.en}`,
  });
  if (found.value) {
    const places = bestOf(found.value, visit);
    const notices = [...section.notices, ...(places.some(({ price }) => price) ? [LISTED_COST] : [])];
    return { section: { ...section, notices, near, places }, found: found.value.map((place) => place.at) };
  }
  // The built-in list never stands in for a service that failed.
  const places = (found.status === 'not_connected' ? sightsOf(city) : [])
    .map((sight) => listed({ at: sight.at, category: null, rating: null, price: null }, sight.name, visit))
    .sort((a, b) => a.km - b.km)
    .slice(0, MOST_LISTED);
  const builtIn = {
    status: 'partial' as const,
    source: { name: GAZETTEER, at: null },
    notices: [...section.notices, NO_PRICES],
  };
  return { section: { ...section, ...(places.length > 0 && builtIn), near, places }, found: [] };
}
