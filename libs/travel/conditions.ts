import { z } from 'zod';
import type { Coordinates } from './places.js';
import { clockOf, dateOf, formatDate, instantSchema, inZone, localDateSchema } from './time.js';
import { inBoth, wordsSchema, type Words } from './words.js';

/** Who gave a fact. `at` is when they were asked; null for what ships with TripDesk or is the company's own. */
export const attributionSchema = z.object({ name: wordsSchema, at: instantSchema.nullable() });
export type Attribution = z.infer<typeof attributionSchema>;

/** `AMap, Mon 1 Mar 09:00`, on the clock of `zone`. */
export function cite({ name, at }: Attribution, zone: string): Words {
  if (!at) return name;
  const local = inZone(at, zone);
  const comma = { zh: '，', en: ', ' };
  return inBoth((language) =>
    [name[language], `${formatDate(dateOf(local), language)} ${clockOf(local)}`].join(comma[language]),
  );
}

/** Mildest first. */
export const SKY_NAMES = {
  clear: { zh: '晴', en: 'clear' },
  cloudy: { zh: '多云或阴', en: 'cloudy' },
  haze: { zh: '轻雾或霾', en: 'mist or haze' },
  rain: { zh: '雨', en: 'rain' },
  snow: { zh: '雪', en: 'snow' },
  fog: { zh: '雾', en: 'fog' },
  dust: { zh: '沙尘暴', en: 'a dust storm' },
  heavy_rain: { zh: '大雨', en: 'heavy rain' },
  thunder: { zh: '雷雨', en: 'thunderstorms' },
  ice: { zh: '冻雨或冰粒', en: 'freezing rain' },
  heavy_snow: { zh: '大雪', en: 'heavy snow' },
  gale: { zh: '大风', en: 'gales' },
} satisfies Record<string, Words>;
export type Sky = keyof typeof SKY_NAMES;
export const SKIES = Object.keys(SKY_NAMES) as Sky[];
const skySchema = z.enum(SKIES);

export const dayForecastSchema = z.object({
  date: localDateSchema,
  /** The worst of the daytime; null when the source's words are not known. */
  sky: skySchema.nullable(),
  /** In °C. */
  low: z.number(),
  high: z.number(),
  /** The day's highest, in percent. */
  rainChance: z.number().nullable(),
  /** Spells of snow or worse, earliest first. */
  hazards: z.array(z.object({ sky: skySchema, start: instantSchema, end: instantSchema })),
});
export type DayForecast = z.infer<typeof dayForecastSchema>;

export interface Way {
  from: Coordinates;
  to: Coordinates;
}

/** What outside services said of a trip's roads and weather. */
export interface Conditions {
  /** Kerb to kerb, as the roads were when the source was asked. */
  drives: (Way & { minutes: number; source: Attribution })[];
  forecasts: { cityId: string; days: DayForecast[]; source: Attribution }[];
  /** A connected service was asked, and failed or was too slow. */
  unanswered: { drives: boolean; weather: boolean };
}
