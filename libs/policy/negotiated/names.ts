import { cityById, findCity } from '#gazetteer';
import type { City, Words } from '#travel';
import { folded } from '../wording.js';

const FILLER = /\b(?:the|hotels?|by|and)\b|(?:连锁)?大?酒店|店(?=[^\p{L}]*$)/giu;

/** A policy names a city in words, or by its id where words would mean another. */
export function cityOf(name: string): City | null {
  return cityById(name) ?? findCity(name);
}

export function cityWords(name: string): Words {
  return cityOf(name)?.name ?? { zh: name, en: name };
}

/** How a policy writes the city, in the script of `like`. */
export function spelling(city: City, like: string): string {
  const name = city.name[/\p{Script=Han}/u.test(like) ? 'zh' : 'en'];
  return findCity(name)?.id === city.id ? name : city.id;
}

/** Equal for 上海锦江大酒店 and 锦江酒店（上海）, but not for two branches of one chain. */
export function hotelKey(name: string, city: Words): string {
  const bare = folded(name.normalize('NFKC').replace(FILLER, ''));
  const places = [city.zh, city.en].map(folded);
  return places.reduce((rest, place) => rest.replace(place, ''), bare) || folded(name);
}

/** A route is agreed in both directions. */
export function routeKey(carrier: string, fromId: string, toId: string): string {
  return [carrier, ...[fromId, toId].sort()].join(' ');
}

/** Works something out once for each list. A published policy's lists never change. */
export function oncePerList<List extends object, T>(work: (list: List) => T): (list: List) => T {
  const known = new WeakMap<List, T>();
  return (list) => known.get(list) ?? (known.set(list, work(list)).get(list) as T);
}
