import { z } from 'zod';
import { addMinutes, instantAt, localDateSchema, type City, type DayForecast } from '#travel';
import { answering, figureSchema, getJson, proven } from './rest.js';
import { answerOf, readRows } from './rows.js';
import type { Service } from './service.js';
import { hazardsIn, skyOf, worstSky } from './skies.js';

const TITLE = { zh: 'wttr.in', en: 'wttr.in' };
const BEIJING = { at: { lat: 39.91, lon: 116.4 }, zone: 'Asia/Shanghai' };
const ROW_MINUTES = 180;
const DAYTIME = { from: 6, to: 21 };

const daySchema = z.object({
  date: localDateSchema,
  maxtempC: figureSchema,
  mintempC: figureSchema,
  hourly: z.array(
    z.object({
      /** `0`, `300` … `2100`, on the place's own clock. */
      time: figureSchema.pipe(z.number().min(0).max(2300)),
      chanceofrain: figureSchema.optional().catch(undefined),
      weatherDesc: z.array(z.object({ value: z.string() })),
    }),
  ),
});

function forecastOf(
  { date, maxtempC, mintempC, hourly }: z.infer<typeof daySchema>,
  zone: string,
): DayForecast {
  const spells = hourly.map(({ time, weatherDesc }) => {
    const hour = Math.floor(time / 100);
    const start = instantAt(date, `${String(hour).padStart(2, '0')}:00`, zone);
    return { hour, sky: skyOf(weatherDesc[0]?.value ?? ''), start, end: addMinutes(start, ROW_MINUTES) };
  });
  const daytime = spells.filter(({ hour }) => hour >= DAYTIME.from && hour < DAYTIME.to);
  const chances = hourly.flatMap(({ chanceofrain }) => chanceofrain ?? []);
  return {
    date,
    sky: worstSky(daytime.map(({ sky }) => sky)),
    low: mintempC,
    high: maxtempC,
    rainChance: chances.length > 0 ? Math.max(...chances) : null,
    hazards: hazardsIn(spells),
  };
}

export const wttr: Service = {
  name: 'wttr',
  title: TITLE,
  about: {
    zh: '全球三天天气预报，无需密钥。免费的公共服务，不保证可用；只发送城市的坐标。',
    en: 'Three days of weather, worldwide, with no key. A free public service with no promise of uptime. It is sent only a city’s coordinates.',
  },
  address: 'https://wttr.in',
  key: 'none',
  options: z.object({}),
  quota: null,
  open(line) {
    // By coordinates, since it would take a name for whichever place it knows best.
    const weather = answering(
      TITLE,
      line,
      async ({ at, zone }: Pick<City, 'at' | 'zone'>, signal: AbortSignal) => {
        const body = await getJson(line, { path: `/${at.lat},${at.lon}`, query: { format: 'j1' }, signal });
        const { weather: days } = z.object({ weather: z.array(z.unknown()) }).parse(body);
        return answerOf(
          TITLE,
          readRows(days, daySchema, (day) => [forecastOf(day, zone)]),
        );
      },
    );
    return {
      weather,
      test: async (signal) =>
        proven(TITLE, await weather(BEIJING, signal), ({ length }) => ({
          zh: `查到北京 ${length} 天的天气预报。`,
          en: `Found ${length} days of weather for Beijing.`,
        })),
    };
  },
};
