import type { Choice } from '#travel';
import { hubMinutes, nightsOf, type Chain, type Figures, type LegOption, type StayOption } from './chain.js';

/** One option for each leg and each stop of a chain. */
export interface Route {
  legs: LegOption[];
  stays: StayOption[];
}

export function stopsAlong({
  legs,
  stays,
}: Route): { inbound: LegOption; stay: StayOption; onward: LegOption }[] {
  return stays.flatMap((stay, index) => {
    const [inbound, onward] = [legs[index], legs[index + 1]];
    return inbound && onward ? [{ inbound, stay, onward }] : [];
  });
}

export function figuresOf(route: Route, { rideCost }: Chain): Figures {
  const sum = (figure: keyof Figures): number =>
    [...route.legs, ...route.stays].reduce((total, option) => total + option[figure], 0);
  const rides = stopsAlong(route).reduce(
    (total, { inbound, stay, onward }) => total + hubMinutes(stay, inbound.arrival, onward.departure),
    0,
  );
  return {
    price: sum('price'),
    minutes: sum('minutes') + rides,
    cost: sum('cost') + rides * rideCost,
    preference: sum('preference'),
  };
}

export function choiceOf(route: Route): Choice {
  return {
    legs: route.legs.map(({ offerIds }) => offerIds).filter((offerIds) => offerIds.length > 0),
    stays: stopsAlong(route).flatMap(({ inbound, stay, onward }, stop) => {
      const nights = nightsOf(inbound.arrival, onward.departure);
      return nights ? stay.offerIds.map((offerId) => ({ stop, offerId, ...nights })) : [];
    }),
  };
}
