import {
  cite,
  clockOf,
  minutesBetween,
  SKY_NAMES,
  type City,
  type Finding,
  type Instant,
  type Mode,
  type Sky,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { warning } from './findings.js';
import { homeZone } from './roads.js';
import type { Ride, Trip } from './trip.js';
import { en, zh } from './wording.js';

const DISRUPTS: Record<Mode, Sky[]> = {
  flight: ['snow', 'fog', 'dust', 'heavy_rain', 'thunder', 'ice', 'heavy_snow', 'gale'],
  train: ['ice', 'heavy_snow', 'gale'],
};
/** Delays outlast the weather that caused them. */
const AFTERMATH_MINUTES = 60;

export interface Exposure {
  ride: Ride;
  city: City;
  at: Instant;
}

/** Where and when each leg begins and ends. */
export function exposuresOf({ legs }: Trip, { brief }: Facts): Exposure[] {
  return brief.legs.flatMap(({ from, to }, index) => {
    const [first, last] = [legs[index]?.[0], legs[index]?.at(-1)];
    if (!first || !last) return [];
    return [
      { ride: first, city: from, at: first.depart },
      { ride: last, city: to, at: last.arrive },
    ];
  });
}

/** A forecast is no certainty, so it only warns. */
export function* badWeather(trip: Trip, facts: Facts): Generator<Finding> {
  if (!facts.conditions?.forecasts.length) return;
  for (const { ride, city, at } of exposuresOf(trip, facts)) {
    const forecast = facts.conditions.forecasts.find(({ cityId }) => cityId === city.id);
    const hazard = forecast?.days
      .flatMap(({ hazards }) => hazards)
      .find(
        ({ sky, start, end }) =>
          DISRUPTS[ride.mode].includes(sky) &&
          minutesBetween(start, at) >= 0 &&
          minutesBetween(end, at) <= AFTERMATH_MINUTES,
      );
    if (!forecast || !hazard) continue;
    const [{ start, end, sky }, source] = [hazard, cite(forecast.source, city.zone)];
    yield warning('bad_weather', [ride], {
      zh: `${city.name.zh}${zh.moment(start)} 至 ${clockOf(end)} 预报有${SKY_NAMES[sky].zh}，${ride.number} 可能延误（${source.zh}）`,
      en: `${ride.number} may be delayed: ${city.name.en} expects ${SKY_NAMES[sky].en} from ${en.moment(start)} to ${clockOf(end)} (${source.en})`,
    });
  }
}

export function weatherBasis(facts: Facts): Words[] {
  const { forecasts: [forecast] = [], unanswered } = facts.conditions ?? {};
  const source = forecast && cite(forecast.source, homeZone(facts));
  const checked = source && {
    zh: `已有预报的日期核对了天气（${source.zh}）`,
    en: `Weather checked as far as it is forecast (${source.en})`,
  };
  const unchecked = {
    zh: `天气服务没有及时答复，${checked ? '部分' : ''}天气没有核对`,
    en: `The weather service gave no forecast, so ${checked ? 'some of ' : ''}the weather was not checked`,
  };
  return [...(checked ? [checked] : []), ...(unanswered?.weather ? [unchecked] : [])];
}
