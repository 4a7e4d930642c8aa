import { belowFloor } from '#policy';
import {
  DIMENSIONS,
  minutesBetween,
  plural,
  type Choice,
  type Dimension,
  type Drop,
  type Finding,
  type Label,
  type Offer,
  type Review,
} from '#travel';
import type { Facts } from '../facts.js';
import { alternativesTo, type Alternative } from './alternatives.js';
import { failuresFirst } from './findings.js';
import { CHECKS } from './review.js';
import { isPinned, lookUp, offersToBuy, type Trip } from './trip.js';

export interface Reviewed {
  choice: Choice;
  labels: Label[];
  review: Review;
}

/** `cheapest` and `fastest` keep their candidates and show the warning. */
const LABELS_THAT_HEED_WARNINGS: Label[] = ['best', 'preferred'];
const MOST_EXTRA_MINUTES = 180;
const MOST_LINES = 6;

function minutesAboard(offer: Offer | undefined): number {
  return offer?.kind === 'transport' ? minutesBetween(offer.depart, offer.arrive) : 0;
}

function dropOf(offerId: string, offer: Offer | undefined, dimension: Dimension, finding: Finding): Drop {
  const name = offer?.kind === 'room' ? offer.hotel.name : (offer?.number ?? offerId);
  return { offerId, name, dimension, code: finding.code, verdict: finding.verdict, text: finding.text };
}

/** A drop for a warning does not stand in for one for a failure. */
function covers(drop: Drop | undefined, { verdict }: Pick<Drop, 'verdict'>): boolean {
  return drop !== undefined && (drop.verdict === 'fail' || verdict === 'warning');
}

/** One round of repair. */
class Repair {
  readonly drops = new Map<string, Drop>();
  private readonly earlier: Map<string, Drop>;

  constructor(
    private readonly facts: Facts,
    earlier: Drop[],
  ) {
    this.earlier = new Map(
      earlier
        .toSorted(failuresFirst)
        .toReversed()
        .map((drop) => [drop.offerId, drop]),
    );
  }

  mend(finding: Finding, dimension: Dimension, trip: Trip): void {
    const held = trip.legs.flat().flatMap(({ id, booked }) => (booked ? id : []));
    // Of two rides that do not fit together, one is enough to drop: the later, unless it must stay.
    const culprit = finding.offerIds.findLast((id) => !isPinned(id, this.facts) && !held.includes(id));
    if (culprit === undefined || covers(this.earlier.get(culprit), finding)) return;
    // Another proposal drew this finding too, and its kind is gone already.
    if (this.drops.get(culprit)?.code === finding.code && this.isDropped(culprit, finding)) return;

    const offer = offersToBuy(trip).find(({ id }) => id === culprit);
    const kin: Drop[] = [];
    const others: Alternative[] = [];
    for (const alternative of alternativesTo(culprit, trip, this.facts)) {
      if (this.isDropped(alternative.offer.id, finding)) continue;
      const same = this.faultsOf(alternative, dimension).find(
        ({ code, breach }) => code === finding.code && breach?.clause.id === finding.breach?.clause.id,
      );
      if (!same) others.push(alternative);
      else if (same.offerIds.length === 1)
        kin.push(dropOf(alternative.offer.id, alternative.offer, dimension, same));
    }
    if (finding.verdict === 'warning' && !others.some((alternative) => this.couldReplace(offer, alternative)))
      return;

    for (const drop of [dropOf(culprit, offer, dimension, finding), ...kin]) {
      if (!isPinned(drop.offerId, this.facts) && !this.isDropped(drop.offerId, drop))
        this.drops.set(drop.offerId, drop);
    }
  }

  private isDropped(offerId: string, fault: Pick<Drop, 'verdict'>): boolean {
    return covers(this.drops.get(offerId) ?? this.earlier.get(offerId), fault);
  }

  private faultsOf({ offer, trip }: Alternative, dimension: Dimension): Finding[] {
    const check = CHECKS[dimension];
    return (
      check.about?.(offer.id, trip, this.facts) ??
      check.findings(trip, this.facts).filter(({ offerIds }) => offerIds.includes(offer.id))
    );
  }

  /** A warning is only worth avoiding for something that works and that a sensible colleague would take. */
  private couldReplace(culprit: Offer | undefined, alternative: Alternative): boolean {
    return (
      minutesAboard(alternative.offer) <= minutesAboard(culprit) + MOST_EXTRA_MINUTES &&
      !belowFloor(this.facts.policy, alternative.offer) &&
      DIMENSIONS.every((dimension) =>
        this.faultsOf(alternative, dimension).every(({ verdict }) => verdict !== 'fail'),
      )
    );
  }
}

/**
 * The new drops that these reviews call for; none means that repair is over. There are only two rounds, so
 * with a candidate go all those that would draw the same finding in its place.
 */
export function dropsAfter(reviewed: Reviewed[], facts: Facts, earlier: Drop[]): Drop[] {
  const repair = new Repair(facts, earlier);
  const faults = reviewed.flatMap(({ choice, labels, review }) => {
    const trip = lookUp(choice, facts);
    const heedsWarnings = labels.some((label) => LABELS_THAT_HEED_WARNINGS.includes(label));
    return review.dimensions.flatMap(({ name, findings }) =>
      findings
        .filter(({ verdict }) => verdict === 'fail' || heedsWarnings)
        .map((finding) => ({ finding, name, trip })),
    );
  });
  for (const { finding, name, trip } of faults.sort((a, b) => failuresFirst(a.finding, b.finding))) {
    repair.mend(finding, name, trip);
  }
  return [...repair.drops.values()];
}

/** The lines that a plan shows: for each kind of fault, the candidate that was picked and a count of the rest. */
export function foldDrops(drops: Drop[]): Drop[] {
  const kinds = new Map<string, { first: Drop; names: Set<string> }>();
  for (const drop of drops) {
    const key = `${drop.dimension} ${drop.code ?? drop.offerId}`;
    const kind = kinds.get(key) ?? { first: drop, names: new Set() };
    kinds.set(key, kind);
    kind.names.add(drop.name);
  }
  const lines = [...kinds.values()].map(({ first, names }): Drop => {
    const more = names.size - 1;
    if (more === 0) return first;
    const { zh, en } = first.text;
    return {
      ...first,
      text: { zh: `${zh}；另有${more}个选项因同样原因排除`, en: `${en}; likewise ${plural(more, 'other')}` },
    };
  });
  return lines.sort(failuresFirst).slice(0, MOST_LINES);
}
