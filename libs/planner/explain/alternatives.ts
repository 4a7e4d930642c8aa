import { Money, type Alternative, type Choice, type Slot } from '#travel';
import {
  crossingMinutes,
  hubMinutes,
  nightsKey,
  nightsOf,
  type Chain,
  type Figures,
  type LegOption,
  type StayOption,
} from '../engine/chain.js';
import { figuresOf, type Route } from '../engine/route.js';
import type { Facts } from '../facts.js';
import { keyOf } from '../scoring/candidate.js';
import { CAUSES, WISHES, type Cause } from '../scoring/causes.js';
import type { LegCandidate } from '../scoring/legs.js';
import { NEUTRAL } from '../scoring/preferences.js';
import { candidatesAt, costAlone, scoreCandidates, type Candidates } from '../scoring/score.js';
import type { StayCandidate } from '../scoring/rooms.js';

/** The room already chosen when it has the nights that these legs need, or else the best that has. */
function stayBetween(
  chain: Chain,
  index: number,
  legs: LegOption[],
  roomId: string | undefined,
): StayOption | undefined {
  const [stop, arrival, departure] = [chain.stops[index], legs[index]?.arrival, legs[index + 1]?.departure];
  if (!stop || !arrival || !departure) return undefined;
  if (arrival.at + crossingMinutes(stop, arrival, departure) > departure.by) return undefined;
  const stays = stop.stays[nightsKey(nightsOf(arrival, departure))] ?? [];
  const costOf = (stay: StayOption): number =>
    stay.cost + chain.rideCost * hubMinutes(stay, arrival, departure);
  return (
    stays.find(({ key }) => key === roomId) ??
    stays.toSorted(
      (a, b) => a.concessions - b.concessions || a.warnings - b.warnings || costOf(a) - costOf(b),
    )[0]
  );
}

/** The trip's figures with one candidate put in its slot; null when no trip results. */
function figuresWith(
  candidates: Candidates,
  choice: Choice,
  slot: Slot,
): (candidate: LegCandidate | StayCandidate | undefined) => Figures | null {
  const { chain } = candidates;
  const chosen = chain.legs.map((options, index) => {
    const key = keyOf(choice.legs[index] ?? []);
    return (
      candidates.legs[index]?.candidates.find(({ option }) => option.key === key)?.option ??
      options.find((each) => each.key === key)
    );
  });
  return (candidate) => {
    const [leg, room] =
      candidate && 'nights' in candidate ? [undefined, candidate.option] : [candidate?.option];
    const legs = chosen.flatMap((option, index) => (index === slot.index ? (leg ?? option) : option) ?? []);
    if (legs.length < chosen.length) return null;
    const stays = chain.stops.flatMap((_stop, index) => {
      const roomId = choice.stays.find(({ stop }) => stop === index)?.offerId;
      return (index === slot.index ? room : undefined) ?? stayBetween(chain, index, legs, roomId) ?? [];
    });
    const route: Route = { legs, stays };
    return stays.length === chain.stops.length ? figuresOf(route, chain) : null;
  };
}

/** A stay is listed over the plan's nights or, without a plan, the nights asked for. */
function rivalsAt(
  candidates: Candidates,
  choice: Choice | null,
  slot: Slot,
): (LegCandidate | StayCandidate)[] {
  const nights = choice
    ? choice.stays.find(({ stop }) => stop === slot.index)
    : candidates.stops[slot.index]?.candidates[0]?.nights;
  return candidatesAt(candidates, slot).filter(
    (candidate) =>
      !(candidate.excluded && candidate.excluded in WISHES) &&
      (!('nights' in candidate) || nightsKey(candidate.nights) === nightsKey(nights ?? null)),
  );
}

function leftOf({ offers }: LegCandidate | StayCandidate): number | null {
  const known = offers.flatMap((offer) => (offer.kind === 'room' ? offer.roomsLeft : offer.seatsLeft) ?? []);
  return known.length > 0 ? Math.min(...known) : null;
}

/**
 * What could fill one slot of a plan: those that fit first, each group in the order of `best`. Without
 * a choice it is a plain look-up. Offers that the brief rules out are not listed; sold-out ones are.
 */
export function alternatives(facts: Facts, choice: Choice | null, slot: Slot): Alternative[] {
  const candidates = scoreCandidates(facts);
  const money = (minor: number): Money => new Money(minor, facts.policy.currency);
  const tripWith = choice && figuresWith(candidates, choice, slot);
  const planned = tripWith?.(undefined) ?? null;
  const currentKey =
    slot.kind === 'leg'
      ? keyOf(choice?.legs[slot.index] ?? [])
      : choice?.stays.find(({ stop }) => stop === slot.index)?.offerId;

  const rows = rivalsAt(candidates, choice, slot).map((candidate) => {
    const { offers, option, excluded, reservations, breaches } = candidate;
    const trip = tripWith?.(candidate) ?? null;
    const overBudget = (trip ?? option).price > (candidates.chain.budget ?? Infinity);
    const obstacle: Cause | null =
      (excluded === 'not_pinned' ? null : excluded) ??
      (choice && !trip ? 'no_fit' : overBudget ? 'over_budget' : null);
    const cause = obstacle ?? reservations[0];
    const row: Alternative = {
      offers,
      current: option.key === currentKey,
      price: money(option.price),
      left: leftOf(candidate),
      breaches,
      preference: option.preference + NEUTRAL,
      doorToDoorMinutes: 'nights' in candidate ? null : candidate.doorToDoorMinutes,
      km: 'nights' in candidate ? candidate.km : null,
      priceDifference: trip && planned && money(trip.price - planned.price),
      minutesDifference: trip && planned && trip.minutes - planned.minutes,
      fits: obstacle === null,
      caveat: cause ? { cause, text: CAUSES[cause] } : null,
    };
    return { row, option, cost: trip?.cost ?? costAlone(candidate, candidates) };
  });
  return rows
    .sort(
      (a, b) =>
        Number(b.row.fits) - Number(a.row.fits) ||
        a.option.concessions - b.option.concessions ||
        a.option.warnings - b.option.warnings ||
        a.cost - b.cost,
    )
    .map(({ row }) => row);
}
