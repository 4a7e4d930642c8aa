import { isDeepStrictEqual } from 'node:util';
import type { NewPlace, SavedPlace } from '#contracts';
import { cityById, findCity, findMentions, isAmbiguous, locate } from '#gazetteer';
import { Problem } from '#platform';
import type { Supplier } from '#suppliers';
import { distanceKm, type City, type Coordinates } from '#travel';
import { readCoordinates } from './coordinates.js';

/** From the centre. Further out, it is a slip of the hand or another city's place. */
const FURTHEST_KM = 200;

type Position = Pick<SavedPlace, 'at' | 'precision' | 'matched'>;
export type Locator = Pick<Supplier, 'locate'>;

function cityNamed(name: string): City {
  const city = cityById(name) ?? findCity(name);
  if (!city) {
    throw Problem.badInput({
      zh: `不认识城市“${name}”，请填最近的地级市。`,
      en: `“${name}” is not a listed city. Give the nearest large one.`,
    });
  }
  if (!isAmbiguous(name)) return city;
  throw Problem.badInput({
    zh: `不止一个地方叫“${name}”，请加上省份或国家。`,
    en: `More than one place is called “${name}”. Add its province, state or country.`,
  });
}

function cityIn(address: string): City {
  const sure = findMentions(address).filter(({ ambiguous, needsCue }) => !ambiguous && !needsCue);
  const cities = new Set(sure.map(({ places }) => places[0]?.city));
  const [city] = cities;
  if (city && cities.size === 1) return city;
  throw Problem.badInput({
    zh: '从地址看不出是哪个城市，请填写城市。',
    en: 'The address does not tell which city it is in. Give the city.',
  });
}

function pinned(city: City, readings: Coordinates[]): Position {
  const at = readings.find((reading) => distanceKm(reading, city.at) <= FURTHEST_KM);
  if (at) return { at, precision: 'coordinates', matched: null };
  throw Problem.badInput({
    zh: `这个坐标不在${city.name.zh}的 ${FURTHEST_KM} 公里范围内，请核对坐标和城市。`,
    en: `These coordinates are not within ${FURTHEST_KM} km of ${city.name.en}. Check them and the city.`,
  });
}

function inGazetteer(city: City, address: string): Position {
  const spot = locate(city, address);
  if (!spot) return { at: null, precision: 'unlocated', matched: null };
  const place = findMentions(`${city.name.zh}; ${spot.name}`)
    .flatMap(({ places }) => places)
    .findLast(({ at }) => isDeepStrictEqual(at, spot.at));
  const broad = !place || place.kind === 'district' || place.kind === 'city';
  const matched = place?.name ?? { zh: spot.name, en: spot.name };
  return { at: spot.at, precision: broad ? 'district' : 'landmark', matched };
}

/** The supplier is asked only when the gazetteer has no landmark: it may match a name that is merely alike. */
async function looked(city: City, address: string, supplier: Locator): Promise<Position> {
  const listed = inGazetteer(city, address);
  if (listed.precision === 'landmark') return listed;
  const at = (await supplier.locate(city, address))?.at;
  return at && !isDeepStrictEqual(at, listed.at) ? { at, precision: 'supplier', matched: null } : listed;
}

/** An address that cannot be located is no error, but a city that cannot be told is. */
export async function locatePlace(place: NewPlace, supplier: Locator): Promise<Omit<SavedPlace, 'id'>> {
  const { name, address } = place;
  if (findCity(name)?.name.zh === name || findCity(name)?.name.en.toLowerCase() === name.toLowerCase()) {
    throw Problem.badInput({
      zh: `“${name}”是城市名，请换一个名称，如“${name}工厂”。`,
      en: `“${name}” is a city. Choose another name, such as “${name} plant”.`,
    });
  }
  const city = place.city ? cityNamed(place.city) : cityIn(address);
  const readings = readCoordinates(address);
  return {
    name,
    city,
    address,
    ...(readings ? pinned(city, readings) : await looked(city, address, supplier)),
  };
}
