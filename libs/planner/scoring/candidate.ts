import { resolveGrade, type Grade } from '#policy';
import { stopsOf, type Breach, type Offer, type Slot, type Stop, type Words } from '#travel';
import type { Option } from '../engine/chain.js';
import type { Facts } from '../facts.js';
import type { Cause } from './causes.js';
import type { Drawbacks } from './comfort.js';
import { tastesOf, type Taste } from './preferences.js';
import { scalesOf, type Scales } from './scales.js';

/** A ride, a connection, or a room over certain nights, with the reasons behind its figures. */
export interface Candidate<Kind extends Offer = Offer, Scored extends Option = Option> {
  offers: [Kind, ...Kind[]];
  option: Scored;
  /** Why it is never combined; null when it may be. */
  excluded: Cause | null;
  /** Why it is only a last resort. */
  reservations: Cause[];
  /** For every grade in the party. */
  breaches: Breach[];
  /** The preferences that moved its score. */
  moved: Words[];
  drawbacks: Drawbacks;
}

/** An offer that could not even be scored. */
export interface SetAside {
  offer: Offer;
  cause: Cause;
}

/** What all of one trip's candidates are scored against. */
export interface Setting extends Facts {
  stops: Stop[];
  grades: Grade[];
  scales: Scales;
  tastes: Taste[];
}

export function settingOf(facts: Facts): Setting {
  const { brief, policy, travellers } = facts;
  return {
    ...facts,
    stops: stopsOf(brief),
    grades: [...new Set(travellers.map(({ grade }) => resolveGrade(policy, grade)))],
    scales: scalesOf(
      brief.weights ?? policy.weights,
      policy.currency,
      policy.exchangeRates,
      brief.travellers,
    ),
    tastes: tastesOf(facts),
  };
}

/** The latest pin on a slot wins. */
export function pinOf({ brief }: Facts, { kind, index }: Slot): string[] | undefined {
  return brief.pins.findLast(({ slot }) => slot.kind === kind && slot.index === index)?.offerIds;
}

export function keyOf(offerIds: readonly string[]): string {
  return offerIds.join('\n');
}

export function isBlocked(breaches: Breach[]): boolean {
  return breaches.some(({ effect }) => effect === 'block');
}

/** Keeps a whole trip's count within what the engine packs into one integer. */
const MOST_WARNINGS = 20;

/** Clauses are counted, so that one which every offer breaks, such as booking late, excuses no other. */
export function standingOf(
  breaches: Breach[],
  doubts: Cause[],
): Pick<Option, 'concessions' | 'warnings'> & Pick<Candidate, 'reservations'> {
  const clauses = (mild: boolean): number =>
    new Set(breaches.filter(({ effect }) => (effect === 'warn') === mild).map(({ clause }) => clause.id))
      .size;
  const serious = clauses(false);
  return {
    concessions: serious + doubts.length,
    warnings: Math.min(clauses(true), MOST_WARNINGS),
    reservations: serious > 0 ? ['needs_approval', ...doubts] : doubts,
  };
}
