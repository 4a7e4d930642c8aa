import { SKIES, type DayForecast, type Instant, type Sky } from '#travel';

/** The first that fits is taken. */
const SIGNS: [Sky, RegExp][] = [
  ['gale', /[大烈狂飓台]风|风暴|龙卷|gale|hurricane|typhoon/i],
  ['heavy_snow', /[大暴]雪|blizzard|heavy (?:snow|sleet)|blowing snow/i],
  ['ice', /冻雨|freezing (?:rain|drizzle)|ice pellets/i],
  ['thunder', /雷|thunder/i],
  ['heavy_rain', /[大暴]雨|强阵雨|极端降雨|heavy rain|torrential/i],
  ['dust', /沙尘暴|(?:sand|dust) ?storm/i],
  ['haze', /轻雾|霾|浮尘|扬沙|mist|haze|smok/i],
  ['fog', /雾|fog/i],
  ['snow', /雪|snow|sleet/i],
  ['rain', /雨|rain|drizzle|shower/i],
  ['cloudy', /云|阴|cloud|overcast/i],
  ['clear', /晴|sunny|clear/i],
];

/** From a forecast's own words, in Chinese or English. */
export function skyOf(description: string): Sky | null {
  return SIGNS.find(([, sign]) => sign.test(description))?.[0] ?? null;
}

export function worstSky(skies: (Sky | null)[]): Sky | null {
  return SKIES.findLast((sky) => skies.includes(sky)) ?? null;
}

/** The spells of snow or worse, with neighbours of one kind joined. */
export function hazardsIn(
  spells: { sky: Sky | null; start: Instant; end: Instant }[],
): DayForecast['hazards'] {
  const hazards: DayForecast['hazards'] = [];
  for (const { sky, start, end } of spells) {
    if (!sky || SKIES.indexOf(sky) < SKIES.indexOf('snow')) continue;
    const last = hazards.at(-1);
    if (last?.sky === sky && last.end === start) last.end = end;
    else hazards.push({ sky, start, end });
  }
  return hazards;
}
