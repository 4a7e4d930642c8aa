import { belowFloor } from '#policy';
import {
  connectionMinutes,
  epochMinutes,
  groupBy,
  minutesBetween,
  type Breach,
  type TransportOffer,
} from '#travel';
import { standingOf, type Setting } from './candidate.js';
import { shortage } from './causes.js';
import type { LegPlace, Rides } from './passage.js';

/** From arrival to departure. A longer wait is a stop of its own, with a hotel. */
const LONGEST_WAIT_MINUTES = { domestic: 6 * 60, international: 12 * 60 };
/** Of onward rides that are alike, only this many of the soonest are tried, and the cheapest. */
const SOONEST = 2;

function connects(ride: TransportOffer, next: TransportOffer, { international }: LegPlace): boolean {
  return (
    ride.to.cityId === next.from.cityId &&
    minutesBetween(ride.arrive, next.depart) >= connectionMinutes(ride, next, international)
  );
}

/** The pinned connection, if all its rides are on offer and still connect. */
export function pinnedConnection(
  pin: string[] | undefined,
  starts: TransportOffer[],
  rides: TransportOffer[],
  place: LegPlace,
): Rides[] {
  const first = starts.find(({ id }) => id === pin?.[0]);
  if (!first || !pin || pin.length < 2) return [];
  const way: Rides = [first];
  let latest = first;
  for (const id of pin.slice(1)) {
    const next = rides.find((ride) => ride.id === id);
    if (!next || !connects(latest, next, place)) return [];
    way.push((latest = next));
  }
  return latest.to.cityId === place.leg.to.id ? [way] : [];
}

/** Ways with one change. Their number grows with the first rides, not with all pairs of rides. */
export function connectionsOf(
  starts: TransportOffer[],
  rides: TransportOffer[],
  place: LegPlace,
  breachesOf: (ride: TransportOffer) => Breach[],
  { brief, policy }: Setting,
): Rides[] {
  const { leg, international } = place;
  const longestWait = LONGEST_WAIT_MINUTES[international ? 'international' : 'domestic'];
  const open = (ride: TransportOffer): boolean =>
    !shortage(ride.seatsLeft, brief.travellers) &&
    !brief.declined.includes(ride.id) &&
    !breachesOf(ride).some(({ effect }) => effect === 'block');
  const kindOf = (ride: TransportOffer): string => {
    const { concessions, warnings } = standingOf(
      breachesOf(ride),
      belowFloor(policy, ride) ? ['below_floor'] : [],
    );
    return [ride.mode, ride.class, ride.to.name, ride.price.currency, concessions, warnings].join(' ');
  };
  const onward = rides
    .filter((ride) => ride.to.cityId === leg.to.id && ride.from.cityId !== leg.from.id && open(ride))
    .map((ride) => ({
      ride,
      departs: epochMinutes(ride.depart),
      arrives: epochMinutes(ride.arrive),
      kind: kindOf(ride),
    }))
    .sort((a, b) => a.arrives - b.arrives || a.ride.price.minor - b.ride.price.minor);
  const onwardByCity = groupBy(onward, ({ ride }) => ride.from.cityId);

  return starts.flatMap((first) => {
    const rivals = onwardByCity.get(first.to.cityId);
    if (!rivals || !open(first)) return [];
    const arrives = epochMinutes(first.arrive);
    const inReach = rivals.filter(
      ({ ride, departs }) =>
        departs > arrives &&
        departs <= arrives + longestWait &&
        departs >= arrives + connectionMinutes(first, ride, international),
    );
    return [...groupBy(inReach, ({ kind }) => kind).values()].flatMap((alike) => {
      const cheapest = alike.toSorted((a, b) => a.ride.price.minor - b.ride.price.minor).slice(0, 1);
      return Array.from(new Set([...alike.slice(0, SOONEST), ...cheapest]), ({ ride }): Rides => [
        first,
        ride,
      ]);
    });
  });
}
