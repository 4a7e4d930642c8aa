import { LABELS, type Choice, type Label, type Proposal, type Words } from '#travel';
import type { Facts } from '../facts.js';
import { totalOf } from '../review/cost.js';
import type { Reviewed } from '../review/index.js';
import { lookUp } from '../review/trip.js';
import { estimatesFor } from './estimates.js';
import { plannedLeg, plannedStay } from './items.js';
import { reasonFor } from './reason.js';
import { timelineOf } from './timeline.js';

export interface ProposalExtras {
  /** The preferences that moved this choice's ranking. */
  preferences: (choice: Choice) => Words[];
}

/** One entry for each different choice, with all the labels that landed on it. */
export function groupPicks(picks: Partial<Record<Label, Choice>>): Pick<Reviewed, 'choice' | 'labels'>[] {
  const groups = new Map<string, Pick<Reviewed, 'choice' | 'labels'>>();
  for (const label of LABELS) {
    const choice = picks[label];
    if (!choice) continue;
    const key = JSON.stringify([
      choice.legs,
      choice.stays.map((stay) => [stay.stop, stay.offerId, stay.checkIn, stay.checkOut]),
    ]);
    groups.set(key, { choice, labels: [...(groups.get(key)?.labels ?? []), label] });
  }
  return [...groups.values()];
}

const rank = ({ labels }: Reviewed): number => Math.min(...labels.map((label) => LABELS.indexOf(label)));

/** `best` first. A choice that failed its review is never among them. */
export function proposalsFor(reviewed: Reviewed[], facts: Facts, extras: ProposalExtras): Proposal[] {
  const drafts = reviewed
    .filter(({ review }) => review.verdict !== 'fail')
    .sort((a, b) => rank(a) - rank(b))
    .map(({ choice, labels, review }) => {
      const trip = lookUp(choice, facts);
      const total = totalOf(trip, facts);
      if (!total) throw new Error('A choice that lacks an exchange rate cannot have passed review');
      return { choice, trip, labels, review, total, ...timelineOf(trip) };
    });

  return drafts.map((draft): Proposal => {
    const { choice, trip, labels, review, total, entries, taxis, doorToDoorMinutes } = draft;
    return {
      labels,
      reason: reasonFor(draft, drafts),
      legs: trip.legs.flat().map((ride) => plannedLeg(ride, trip, facts)),
      stays: trip.stays.map((stay) => plannedStay(stay, trip, facts)),
      total,
      estimates: estimatesFor(trip, taxis, facts),
      doorToDoorMinutes,
      timeline: entries,
      preferences: extras.preferences(choice),
      review,
    };
  });
}
