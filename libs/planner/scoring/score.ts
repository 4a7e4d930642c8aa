import {
  distinctBy,
  exchange,
  type Choice,
  type LeftOut,
  type LocalDate,
  type Slot,
  type Words,
} from '#travel';
import type { Chain, LegOption } from '../engine/chain.js';
import type { Facts } from '../facts.js';
import { keyOf, settingOf, type Candidate } from './candidate.js';
import { scoreLeg, type LegCandidate, type ScoredLeg } from './legs.js';
import { refusalOf } from './limits.js';
import { placeOfLeg } from './passage.js';
import { unrankedOf } from './preferences.js';
import { latestQuotes } from './quotes.js';
import type { StayCandidate } from './rooms.js';
import { scoreStop, type ScoredStop } from './stays.js';
import { countSlot, leftOutOf, type SlotCount } from './tally.js';

/** A trip's offers, filtered and scored. It is derived from the facts, and never stored. */
export interface Candidates {
  /** All that the engine sees. */
  chain: Chain;
  legs: ScoredLeg[];
  stops: ScoredStop[];
  /** In travel order. A stop that can need no room has none. */
  counts: SlotCount[];
  leftOut: LeftOut[];
  /** Preferences that play no part in the ranking. */
  unranked: Words[];
  /** Why nothing was scored at all; null when it was. */
  refusal: Words | null;
}

/** Stands where a chain has no real leg: before a hotel alone, and after the last stop. */
function bookend(checkIn: LocalDate | null, checkOut: LocalDate): LegOption {
  return {
    key: '',
    offerIds: [],
    price: 0,
    minutes: 0,
    cost: 0,
    preference: 0,
    concessions: 0,
    warnings: 0,
    pinned: false,
    departure: { hub: 0, by: Number.MAX_SAFE_INTEGER, date: checkOut, smallHours: false },
    arrival: { hub: 0, at: 0, firstNight: checkIn },
  };
}

function refused(refusal: Words): Candidates {
  const chain = { legs: [], stops: [], budget: null, rideCost: 0 };
  return { chain, legs: [], stops: [], counts: [], leftOut: [], unranked: [], refusal };
}

export function scoreCandidates(facts: Facts): Candidates {
  const { brief, policy } = facts;
  const refusal = refusalOf(facts);
  if (refusal) return refused(refusal);
  const budget = brief.budget && exchange(brief.budget, policy.currency, policy.exchangeRates);
  if (brief.budget && !budget) {
    return refused({
      zh: `公司没有 ${brief.budget.currency} 的汇率，请用 ${policy.currency} 给出预算`,
      en: `The company has no exchange rate for ${brief.budget.currency}; give the budget in ${policy.currency}`,
    });
  }

  const setting = settingOf(facts);
  const { rides, rooms } = latestQuotes(facts.offers);
  const legs = setting.stops.flatMap((stop) =>
    stop.inbound ? scoreLeg(placeOfLeg(stop.inbound, stop, setting.stops), rides, setting) : [],
  );
  const end = bookend(
    brief.openStay?.checkIn ?? null,
    brief.openStay?.checkOut ?? setting.stops.at(-1)?.lodging?.checkOut ?? '',
  );
  const optionsOf = (leg: ScoredLeg | undefined): LegOption[] =>
    leg?.candidates.map(({ option }) => option) ?? [end];
  const stops = setting.stops.map((stop) => {
    const [inbound, onward] = [legs[stop.index], legs[stop.index + 1]];
    const ends = {
      arrivals: optionsOf(inbound).map(({ arrival }) => arrival),
      departures: optionsOf(onward).map(({ departure }) => departure),
      arrivalHubs: inbound?.arrivalHubs ?? null,
      departureHubs: onward?.departureHubs ?? null,
    };
    return scoreStop(stop, ends, rooms, setting);
  });

  const counts = stops.flatMap((stop, index) => [
    ...(legs[index] ? [countSlot({ kind: 'leg', index }, legs[index])] : []),
    ...(Object.keys(stop.options.stays).length > 1 ? [countSlot({ kind: 'stay', index }, stop)] : []),
  ]);
  const usable = legs.map(({ candidates }) =>
    candidates.flatMap(({ excluded, option }) => (excluded ? [] : option)),
  );
  return {
    chain: {
      legs: [...(legs.length > 0 ? usable : [[end]]), [end]],
      stops: stops.map(({ options }) => options),
      budget: budget?.minor ?? null,
      rideCost: setting.scales.rideCost,
    },
    legs,
    stops,
    counts,
    leftOut: leftOutOf(counts),
    unranked: unrankedOf(facts),
    refusal: null,
  };
}

/** What a candidate would cost on its own: for ordering one slot when the rest of the trip is open. */
export function costAlone(candidate: LegCandidate | StayCandidate, { chain }: Candidates): number {
  const { cost, minutes } = candidate.option;
  return 'nights' in candidate ? cost : cost + chain.rideCost * (candidate.doorToDoorMinutes - minutes);
}

export function candidatesAt(
  { legs, stops }: Candidates,
  { kind, index }: Slot,
): (LegCandidate | StayCandidate)[] {
  return (kind === 'leg' ? legs : stops)[index]?.candidates ?? [];
}

/** The candidates that a choice is made of. */
export function chosenAmong({ legs, stops }: Candidates, choice: Choice): Candidate[] {
  return [
    ...choice.legs.flatMap(
      (ids, index) => legs[index]?.candidates.find(({ option }) => option.key === keyOf(ids)) ?? [],
    ),
    ...choice.stays.flatMap(
      ({ stop, offerId, checkIn, checkOut }) =>
        stops[stop]?.candidates.find(
          ({ option, nights }) =>
            option.key === offerId && nights.checkIn === checkIn && nights.checkOut === checkOut,
        ) ?? [],
    ),
  ];
}

/** The preferences that moved a choice's ranking, each once. */
export function preferencesBehind(candidates: Candidates, choice: Choice): Words[] {
  const moved = chosenAmong(candidates, choice).flatMap((candidate) => candidate.moved);
  return distinctBy(moved, ({ en }) => en);
}
