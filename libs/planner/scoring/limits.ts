import { daysBetween, groupBy, TRIP_LIMITS, type Offer, type ReadyLeg, type Words } from '#travel';
import type { Facts } from '../facts.js';

const PLANNER_LIMITS = { offers: 100_000, hubsPerCity: 60, connections: 4_000_000 } as const;

function mostHubs(offers: Offer[]): number {
  const byCity = new Map<string, Set<string>>();
  for (const { cityId, at } of offers.flatMap((offer) =>
    offer.kind === 'transport' ? [offer.from, offer.to] : [],
  )) {
    byCity.set(cityId, (byCity.get(cityId) ?? new Set<string>()).add(`${at?.lat},${at?.lon}`));
  }
  return [...byCity.values()].reduce((most, { size }) => Math.max(most, size), 0);
}

/** The pairs of rides that meet in some third city on the way. */
function pairsFor({ from, to }: ReadyLeg, offers: Offer[]): number {
  const rides = offers.filter((offer) => offer.kind === 'transport');
  const onward = groupBy(
    rides.filter((ride) => ride.to.cityId === to.id),
    (ride) => ride.from.cityId,
  );
  return rides
    .filter((ride) => ride.from.cityId === from.id)
    .reduce((pairs, ride) => pairs + (onward.get(ride.to.cityId)?.length ?? 0), 0);
}

/** Why the trip is too large to plan; null when it is not. */
export function refusalOf({ brief: { legs, openStay }, offers }: Facts): Words | null {
  const dates = [
    ...legs.map(({ date }) => date),
    ...(openStay ? [openStay.checkIn, openStay.checkOut] : []),
  ].sort();
  if (legs.length > TRIP_LIMITS.legs) {
    return {
      zh: `一次最多规划 ${TRIP_LIMITS.legs} 段交通，请把行程分开安排`,
      en: `A trip can have at most ${TRIP_LIMITS.legs} legs; plan it in parts`,
    };
  }
  if (daysBetween(dates[0] ?? '', dates.at(-1) ?? '') > TRIP_LIMITS.days) {
    return {
      zh: `一次最多规划 ${TRIP_LIMITS.days} 天，请把行程分开安排`,
      en: `A trip can last at most ${TRIP_LIMITS.days} days; plan it in parts`,
    };
  }
  if (offers.length > PLANNER_LIMITS.offers) {
    return {
      zh: `供应商返回了 ${offers.length} 项报价，超过 ${PLANNER_LIMITS.offers} 项的上限；请指定交通方式或把行程分开安排`,
      en: `The suppliers returned ${offers.length} offers, and the limit is ${PLANNER_LIMITS.offers}; name a mode or plan the trip in parts`,
    };
  }
  if (mostHubs(offers) > PLANNER_LIMITS.hubsPerCity) {
    return {
      zh: `供应商在一个城市列出了超过 ${PLANNER_LIMITS.hubsPerCity} 个车站和机场，请管理员检查其数据`,
      en: `The suppliers list more than ${PLANNER_LIMITS.hubsPerCity} stations and airports in one city; ask an admin to check their data`,
    };
  }
  if (legs.some((leg) => pairsFor(leg, offers) > PLANNER_LIMITS.connections)) {
    return {
      zh: `可能的换乘组合超过 ${PLANNER_LIMITS.connections} 种，请把中转城市作为一站写进行程`,
      en: `There are more than ${PLANNER_LIMITS.connections} ways to change; name the city to change in as a stop`,
    };
  }
  return null;
}
