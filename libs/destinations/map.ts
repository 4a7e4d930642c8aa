import type { DestinationBrief, DestinationMap, ListedPlace, MapPin } from '#contracts';
import { landmarksOf } from '#gazetteer';
import type { Coordinates, Words } from '#travel';
import { baseOf } from './outings.js';
import type { Visit } from './visit.js';

const FOUND: Words = { zh: '周边餐馆和景点的密度', en: 'Density of nearby meals and sights' };
const BUILT_IN: Words = {
  zh: '商圈和地标的密度（内置地点表）',
  en: 'Density of business districts and landmarks (built-in list)',
};

function pinsOf(kind: MapPin['kind'], places: ListedPlace[] = []): MapPin[] {
  return places.map(({ name, at }) => ({ kind, name, at, sandbox: false }));
}

/** `nearby` is every meal and sight that a service found. */
export function mapOf(
  visit: Visit,
  { meals, sights }: Pick<DestinationBrief, 'meals' | 'sights'>,
  nearby: Coordinates[],
): DestinationMap {
  const { city, pins, unplaced } = visit;
  const base = baseOf(visit);
  const notice = {
    zh: `没有位置，未在图上标出：${unplaced.join('、')}。`,
    en: `Not on the map, for want of a position: ${unplaced.join(', ')}.`,
  };
  return {
    pins: [...new Set([base, ...pins]), ...pinsOf('sight', sights?.places), ...pinsOf('meal', meals?.places)],
    heat:
      nearby.length > 0
        ? { of: FOUND, points: nearby }
        : { of: BUILT_IN, points: landmarksOf(city).map(({ at }) => at) },
    notices: unplaced.length > 0 ? [notice] : [],
  };
}
