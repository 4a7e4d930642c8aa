import type { Survey } from '#planner';
import { distinctBy, type Conditions, type Instant } from '#travel';
import type { Guide } from './guide.js';
import { lastForecastDay } from './weather.js';

/** What the services can tell a review before `until`. Ways that end at one place share a call. */
export async function conditionsOf(
  { ways, days }: Survey,
  guide: Guide,
  now: Instant,
  until: AbortSignal,
): Promise<Conditions> {
  const timing = distinctBy(ways, ({ to }) => JSON.stringify(to)).map(async ({ city, to }) => {
    const arriving = ways.filter((way) => way.to.lat === to.lat && way.to.lon === to.lon);
    const origins = distinctBy(
      arriving.map(({ from }) => from),
      (from) => JSON.stringify(from),
    );
    const { status, value, source } = await guide.drives(city, origins, to, until);
    const drives = (source ? value : []).flatMap(({ origin, minutes }) => {
      const from = origins[origin];
      return from && source ? { from, to, minutes, source } : [];
    });
    return { drives, missed: status !== 'not_connected' && drives.length < origins.length };
  });
  const soon = days.filter(({ city, date }) => date <= lastForecastDay(city, now));
  const forecasting = distinctBy(soon, ({ city }) => city.id).map(async ({ city }) => {
    const { status, value, source } = await guide.weather(city, until);
    const forecasts = source ? [{ cityId: city.id, days: value, source }] : [];
    return { forecasts, missed: status !== 'not_connected' && !source };
  });
  const [roads, skies] = await Promise.all([Promise.all(timing), Promise.all(forecasting)]);
  return {
    drives: roads.flatMap(({ drives }) => drives),
    forecasts: skies.flatMap(({ forecasts }) => forecasts),
    unanswered: { drives: roads.some(({ missed }) => missed), weather: skies.some(({ missed }) => missed) },
  };
}
