import { combine, dropsAfter, proposalsFor, reviewChoice, scoreCandidates, type Facts } from '#planner';
import type { Drop, Proposal, ReadyBrief } from '#travel';

const MOST_REPAIRS = 2;

/** The same cities, days, hours and meetings, without the tastes that can call for an exception. */
function bare(brief: ReadyBrief): ReadyBrief {
  return {
    ...brief,
    legs: brief.legs.map((leg) => (leg.booked ? leg : { ...leg, class: null, service: null })),
    lodging: { ...brief.lodging, room: null, minStars: null },
    pins: brief.pins.filter(({ slot }) => slot.kind === 'leg' && brief.legs[slot.index]?.booked),
    declined: [],
  };
}

/** A choice is in every proposal of the plan that asks for it, so that plan cannot say what it cost to choose. */
export function plainestProposal(asked: Facts): Proposal | null {
  return cheapestProposal({ ...asked, brief: bare(asked.brief) });
}

/** The cheapest way to make the trip that passes the review, among those that concede least. */
export function cheapestProposal(facts: Facts): Proposal | null {
  const candidates = scoreCandidates(facts);
  let drops: Drop[] = [];
  for (let repairs = 0; repairs <= MOST_REPAIRS; repairs++) {
    const choice = combine(candidates, drops)?.cheapest;
    if (!choice) break;
    const reviewed = [{ choice, labels: ['cheapest' as const], review: reviewChoice(choice, facts) }];
    const [proposal] = proposalsFor(reviewed, facts, { preferences: () => [] });
    if (proposal) return proposal;
    drops = [...drops, ...dropsAfter(reviewed, facts, drops)];
  }
  return null;
}
