import { z } from 'zod';
import { distanceKm, Money, type City, type Coordinates, type NearbyPlace } from '#travel';
import type { NearbyQuery } from '../destination.js';
import { figureSchema } from '../rest.js';
import { answerOf, readRows } from '../rows.js';
import type { Answer, Line } from '../service.js';
import { cleanText } from '../web-text.js';
import { locationOf, locationSchema, rowsOf, TITLE } from './wire.js';

/** An address that it does not know is matched to the area around it, at one of these levels. */
const TOO_BROAD = /^(?:国家|省|市|区县|未知)$/;
/** From the centre. Further out, it is another city's namesake. */
const FURTHEST_KM = 120;
/** Its categories for dining, and for scenic spots and museums. */
const TYPES = { meals: '050000', sights: '110000|140100' };
const PAGE = '25';
const LONGEST_NAME = 60;

const geocodeSchema = z.object({ location: locationSchema, level: z.string() });
const resultSchema = z.object({ origin_id: figureSchema, duration: figureSchema });
/** A field with no value comes as `[]` or an empty string. */
const poiSchema = z.object({
  name: z.string().min(1),
  location: locationSchema,
  type: z.string().catch(''),
  biz_ext: z
    .object({ rating: figureSchema.catch(0), cost: figureSchema.catch(0) })
    .catch({ rating: 0, cost: 0 }),
});

export async function geocode(
  line: Line,
  city: Pick<City, 'name' | 'at'>,
  address: string,
  signal: AbortSignal,
): Promise<Answer<Coordinates>> {
  const rows = await rowsOf(line, ['geocode/geo', 'geocodes'], { address, city: city.name.zh }, signal);
  const found = answerOf(
    TITLE,
    readRows(rows, geocodeSchema, ({ location, level }) =>
      TOO_BROAD.test(level) || distanceKm(location, city.at) > FURTHEST_KM ? [] : [location],
    ),
  );
  if (found.status === 'failed') return found;
  const [value] = found.status === 'empty' ? [] : found.value;
  return value ? { status: 'ok', value } : { status: 'empty', notice: null };
}

export async function drives(
  line: Line,
  origins: Coordinates[],
  to: Coordinates,
  signal: AbortSignal,
): Promise<Answer<{ origin: number; minutes: number }[]>> {
  const query = { origins: origins.map(locationOf).join('|'), destination: locationOf(to), type: '1' };
  const rows = await rowsOf(line, ['distance', 'results'], query, signal);
  return answerOf(
    TITLE,
    // Origins count from 1. Where it found no road, the duration is not a time.
    readRows(rows, resultSchema, ({ origin_id: id, duration }) =>
      origins[id - 1] && duration > 0 ? [{ origin: id - 1, minutes: Math.ceil(duration / 60) }] : null,
    ),
  );
}

export async function nearby(
  line: Line,
  { kind, at, withinKm }: NearbyQuery,
  signal: AbortSignal,
): Promise<Answer<NearbyPlace[]>> {
  const query = {
    ...{ location: locationOf(at), radius: String(Math.round(withinKm * 1000)), types: TYPES[kind] },
    ...{ sortrule: 'weight', offset: PAGE, extensions: 'all' },
  };
  const rows = await rowsOf(line, ['place/around', 'pois'], query, signal);
  return answerOf(
    TITLE,
    readRows(rows, poiSchema, ({ name, location, type, biz_ext: { rating, cost } }) => [
      {
        name: cleanText(name, LONGEST_NAME),
        at: location,
        category: cleanText(type.split('|')[0]?.split(';').at(-1) ?? '', LONGEST_NAME) || null,
        rating: rating > 0 && rating <= 5 ? rating : null,
        // A cost of 0 is not known to mean free.
        price: cost > 0 ? Money.parse(String(cost), 'CNY') : null,
      },
    ]),
  );
}
