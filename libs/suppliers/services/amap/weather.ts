import { z } from 'zod';
import { addMinutes, instantAt, localDateSchema, type City, type DayForecast } from '#travel';
import { figureSchema } from '../rest.js';
import { answerOf, readRows } from '../rows.js';
import type { Answer, Line } from '../service.js';
import { hazardsIn, skyOf } from '../skies.js';
import { rowsOf, TITLE } from './wire.js';

/** Mainland forecasts split the day at 08:00 and 20:00. */
const DAY = { start: '08:00', minutes: 720 };

const castSchema = z.object({
  date: localDateSchema,
  dayweather: z.string(),
  nightweather: z.string(),
  daytemp: figureSchema,
  nighttemp: figureSchema,
});

function forecastOf(cast: z.infer<typeof castSchema>, zone: string): DayForecast {
  const morning = instantAt(cast.date, DAY.start, zone);
  const evening = addMinutes(morning, DAY.minutes);
  const sky = skyOf(cast.dayweather);
  return {
    date: cast.date,
    sky,
    low: Math.min(cast.daytemp, cast.nighttemp),
    high: Math.max(cast.daytemp, cast.nighttemp),
    rainChance: null,
    hazards: hazardsIn([
      { sky, start: morning, end: evening },
      { sky: skyOf(cast.nightweather), start: evening, end: addMinutes(evening, DAY.minutes) },
    ]),
  };
}

/** By the city's administrative code, since a name such as 朝阳 is several places. */
export async function weather(line: Line, city: City, signal: AbortSignal): Promise<Answer<DayForecast[]>> {
  const address = [...new Set([city.region?.zh ?? '', city.name.zh])].join('');
  const [area] = await rowsOf(line, ['geocode/geo', 'geocodes'], { address }, signal);
  if (!area) return { status: 'empty', notice: null };
  const query = { city: z.object({ adcode: z.string() }).parse(area).adcode, extensions: 'all' };
  const [forecast = { casts: [] }] = await rowsOf(line, ['weather/weatherInfo', 'forecasts'], query, signal);
  const { casts } = z.object({ casts: z.array(z.unknown()) }).parse(forecast);
  return answerOf(
    TITLE,
    readRows(casts, castSchema, (cast) => [forecastOf(cast, city.zone)]),
  );
}
