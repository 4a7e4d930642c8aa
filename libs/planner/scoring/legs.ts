import { belowFloor, rideChecker } from '#policy';
import {
  clockOf,
  dateOf,
  exchange,
  groupBy,
  minutesBetween,
  type Breach,
  type ReadyLeg,
  type TransportOffer,
} from '#travel';
import { compareText, type LegOption } from '../engine/chain.js';
import { departureDates, EVENING_FROM } from '../searches.js';
import {
  isBlocked,
  keyOf,
  pinOf,
  standingOf,
  type Candidate,
  type SetAside,
  type Setting,
} from './candidate.js';
import type { Cause } from './causes.js';
import { discomfortOf, journeyDrawbacks, wastesTheDay } from './comfort.js';
import { connectionsOf, pinnedConnection } from './connections.js';
import { clashes, unwanted, unworkable } from './leg-filter.js';
import { firstNightOf, inSmallHours, journeyOf, passageOf, type LegPlace, type Rides } from './passage.js';
import { Hubs } from './places.js';
import { likingOf, NEUTRAL } from './preferences.js';

export interface LegCandidate extends Candidate<TransportOffer, LegOption> {
  /** Between town centres or meetings, whatever the hotel. */
  doorToDoorMinutes: number;
}

export interface ScoredLeg {
  /** By key. */
  candidates: LegCandidate[];
  setAside: SetAside[];
  departureHubs: Hubs;
  arrivalHubs: Hubs;
}

/** Ties each ride to the policy once, against the others between the same cities that day. */
function policyOf(
  rides: TransportOffer[],
  { policy, grades, now }: Setting,
): (ride: TransportOffer) => Breach[] {
  const routeOf = ({ from, to, depart }: TransportOffer): string =>
    `${from.cityId} ${to.cityId} ${dateOf(depart)}`;
  const routes = groupBy(rides, routeOf);
  const checkers = new Map<string, ((ride: TransportOffer) => Breach[])[]>();
  const known = new Map<TransportOffer, Breach[]>();
  return (ride) => {
    const route = routeOf(ride);
    const alternatives = routes.get(route) ?? [];
    const checks =
      checkers.get(route) ?? grades.map((grade) => rideChecker(policy, grade, { now, alternatives }));
    const breaches = known.get(ride) ?? checks.flatMap((check) => check(ride));
    checkers.set(route, checks);
    known.set(ride, breaches);
    return breaches;
  };
}

/** The party's fare in the policy's currency; null when the company has no rate. */
function fareOf({ price }: TransportOffer, { brief, policy }: Setting): number | null {
  return exchange(price.times(brief.travellers), policy.currency, policy.exchangeRates)?.minor ?? null;
}

function unusable(ride: TransportOffer, leg: ReadyLeg, setting: Setting): Cause | null {
  if (!(minutesBetween(ride.depart, ride.arrive) > 0)) return 'unreadable';
  return !leg.booked && fareOf(ride, setting) === null ? 'no_exchange_rate' : null;
}

/** A held ticket costs the plan nothing, so of an unstated class the dearest would win. The cheapest seat is the likeliest. */
function likeliestSeats(rides: TransportOffer[], { policy }: Setting): TransportOffer[] {
  return [...groupBy(rides, ({ number, depart }) => `${number} ${depart}`).values()].flatMap((classes) => {
    const seats = classes.filter((ride) => ride.class !== 'standing' && !belowFloor(policy, ride));
    return (seats.length > 0 ? seats : classes).toSorted((a, b) => a.price.minor - b.price.minor).slice(0, 1);
  });
}

function scorer(
  place: LegPlace,
  breachesOf: (ride: TransportOffer) => Breach[],
  setting: Setting,
): (ways: Rides[]) => Omit<ScoredLeg, 'setAside'> {
  const { leg, before, after } = place;
  const pin = pinOf(setting, { kind: 'leg', index: after.index });

  const score = (rides: Rides, departureHubs: Hubs, arrivalHubs: Hubs): LegCandidate => {
    const passage = passageOf(rides, place);
    const { first, last } = passage;
    const offerIds = rides.map(({ id }) => id);
    const key = keyOf(offerIds);
    const pinned = pin !== undefined && keyOf(pin) === key;
    const toBuy = leg.booked ? [] : rides;
    const breaches = toBuy.flatMap(breachesOf);
    const journey = journeyOf(passage, place, setting.brief.lodging.wanted);
    const doubts: Cause[] = [];
    if (wastesTheDay(journey)) doubts.push('short_day');
    if (toBuy.some((ride) => belowFloor(setting.policy, ride))) doubts.push('below_floor');
    if (clashes(passage, setting)) doubts.push('other_trip');
    const { reservations, ...standing } = standingOf(breaches, doubts);
    const { score: liking, moved } = likingOf(rides, setting.tastes, setting.wishScores);
    const drawbacks = journeyDrawbacks(journey);

    // Every other ride to or from a hub depends on the hotel, and belongs to the stop.
    const taxiMinutes = before ? 0 : passage.accessMinutes;
    const figures = {
      price: toBuy.reduce((sum, ride) => sum + (fareOf(ride, setting) ?? 0), 0),
      minutes: taxiMinutes + passage.arrivesAt - passage.departsBy,
      preference: liking - NEUTRAL,
    };
    const option: LegOption = {
      key,
      offerIds,
      ...figures,
      cost: setting.scales.costOf({ ...figures, taxiMinutes, discomfort: discomfortOf(drawbacks) }),
      ...standing,
      pinned,
      departure: {
        hub: departureHubs.numberOf(first.from),
        by: passage.departsBy,
        date: dateOf(first.depart),
        smallHours: inSmallHours(first.depart),
      },
      arrival: {
        hub: arrivalHubs.numberOf(last.to),
        at: passage.arrivesAt,
        firstNight: firstNightOf(passage, place),
      },
    };
    const excluded =
      (pinned ? null : unwanted(passage, place, setting)) ??
      unworkable(passage, place, setting) ??
      (isBlocked(breaches) ? 'blocked' : null) ??
      (pin && !pinned ? 'not_pinned' : null);
    const doorToDoorMinutes =
      passage.accessMinutes + passage.arrivesAt - passage.departsBy + passage.egressMinutes;
    return { offers: rides, option, excluded, reservations, breaches, moved, drawbacks, doorToDoorMinutes };
  };

  return (ways) => {
    const departureHubs = new Hubs(ways.map(([first]) => first.from));
    const arrivalHubs = new Hubs(ways.map((rides) => (rides.at(-1) ?? rides[0]).to));
    const candidates = ways.map((rides) => score(rides, departureHubs, arrivalHubs));
    candidates.sort((a, b) => compareText(a.option.key, b.option.key));
    return { candidates, departureHubs, arrivalHubs };
  };
}

/** Direct rides; and connections, when one is pinned or no direct ride can be used without reservation. */
export function scoreLeg(place: LegPlace, rides: TransportOffer[], setting: Setting): ScoredLeg {
  const { leg, after } = place;
  const dates = departureDates(leg);
  const startsLeg = ({ from, depart }: TransportOffer): boolean =>
    from.cityId === leg.from.id &&
    dates.includes(dateOf(depart)) &&
    (dateOf(depart) === leg.date || clockOf(depart) >= EVENING_FROM);
  const isDirect = ({ from, to }: TransportOffer): boolean =>
    from.cityId === leg.from.id && to.cityId === leg.to.id;

  const setAside: SetAside[] = [];
  const usable = rides.filter((offer) => {
    if (offer.from.cityId !== leg.from.id && offer.to.cityId !== leg.to.id) return false;
    const cause = unusable(offer, leg, setting);
    const undated = Number.isNaN(Date.parse(offer.depart));
    if (cause && isDirect(offer) && (undated || startsLeg(offer))) setAside.push({ offer, cause });
    return cause === null;
  });
  const breachesOf = policyOf(usable, setting);
  const score = scorer(place, breachesOf, setting);
  const starts = usable.filter(startsLeg);
  const through = starts.filter(isDirect);
  const direct = (leg.booked && !leg.class ? likeliestSeats(through, setting) : through).map(
    (ride): Rides => [ride],
  );
  const scored = score(direct);

  const pinned = pinnedConnection(pinOf(setting, { kind: 'leg', index: after.index }), starts, usable, place);
  const served = scored.candidates.some(
    ({ excluded, reservations }) =>
      (excluded ?? 'not_pinned') === 'not_pinned' && !reservations.includes('below_floor'),
  );
  const found = served || leg.booked ? [] : connectionsOf(starts, usable, place, breachesOf, setting);
  const connections = new Map([...found, ...pinned].map((way) => [keyOf(way.map(({ id }) => id)), way]));
  return { ...(connections.size > 0 ? score([...direct, ...connections.values()]) : scored), setAside };
}
