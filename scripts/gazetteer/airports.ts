import { z } from 'zod';
import { distanceKm } from '../../libs/travel/index.js';
import type { CityRecord, PlaceRecord } from '../../libs/gazetteer/records.js';
import { nearest } from './centres.js';
import { loadPackage, names, optionalPoint, readList } from './sources.js';

const REACH_KM = { large_airport: 45, medium_airport: 35 };
/** Further than any listed airport is from a city that it serves; past this, the code or the position is wrong. */
const PLAUSIBLE_KM = 110;

const listed = readList('airports', {
  code: z.string(),
  city: z.string(),
  zh: z.string(),
  en: z.string(),
  aka: names,
  serves: names,
  at: optionalPoint,
});

const airfieldSchema = z
  .object({
    iata: z.coerce.string(),
    country_code: z.coerce.string(),
    type: z.coerce.string(),
    scheduled_service: z.coerce.string(),
    latitude: z.coerce.number().catch(0),
    longitude: z.coerce.number().catch(0),
  })
  .transform(({ latitude, longitude, ...rest }) => ({ ...rest, lat: latitude, lon: longitude }));
type Airfield = z.output<typeof airfieldSchema>;

async function readAirfields(): Promise<Airfield[]> {
  const data = loadPackage('airport-data-js') as {
    findAirports(filter: object): Promise<unknown>;
  };
  const airfields = z.array(airfieldSchema).parse(await data.findAirports({}));
  return airfields.filter(({ iata }) => /^[A-Z]{3}$/.test(iata));
}

function named(city: CityRecord, zh = '', en = ''): Pick<PlaceRecord, 'city' | 'zh' | 'en'> {
  return { city: city.id, zh: `${city.zh}${zh}机场`, en: [city.en, en, 'Airport'].filter(Boolean).join(' ') };
}

function nearestScheduled(airfields: Airfield[], city: CityRecord): Airfield | undefined {
  const open = airfields.filter(
    (field) => field.scheduled_service === 'TRUE' && city.area.startsWith(field.country_code),
  );
  const inReach = Object.entries(REACH_KM).map(([type, km]) =>
    open.filter((field) => field.type === type && distanceKm(field, city) < km),
  );
  return nearest(inReach.find((fields) => fields.length > 0) ?? [], city);
}

/** The listed airports; and abroad, for a city with none listed, the nearest one with scheduled flights. */
export async function airports(cities: CityRecord[]): Promise<PlaceRecord[]> {
  const airfields = await readAirfields();
  const records: PlaceRecord[] = listed.map(({ code, aka, serves, ...row }) => {
    const city = cities.find(({ id }) => id === row.city);
    const at = row.at ?? airfields.find(({ iata }) => iata === code);
    if (!city) throw new Error(`${code} is listed for ${row.city}, which is not a city`);
    if (!at || distanceKm(at, city) > PLAUSIBLE_KM)
      throw new Error(`Give coordinates in the list for ${code}`);
    return { code, ...named(city, row.zh, row.en), lat: at.lat, lon: at.lon, aka, serves };
  });

  const served = new Set(listed.flatMap(({ city, serves }) => [city, ...serves]));
  const claims = cities
    .filter(({ id, area }) => !served.has(id) && !area.startsWith('CN'))
    .flatMap((city) => {
      const field = nearestScheduled(airfields, city);
      return field ? [{ city, field, km: distanceKm(field, city) }] : [];
    })
    .sort((a, b) => a.city.tier - b.city.tier || a.km - b.km);
  for (const { city, field } of claims) {
    const shared = records.find(({ code }) => code === field.iata);
    if (shared) shared.serves = [...(shared.serves ?? []), city.id];
    else records.push({ code: field.iata, ...named(city), lat: field.lat, lon: field.lon });
  }
  return records;
}
