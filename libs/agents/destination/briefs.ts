import type { DestinationBrief } from '#contracts';
import { briefOf, visitsIn, type Briefing, type Visit } from '#destinations';
import { isReady, type Instant, type Proposal } from '#travel';
import type { Desk } from '../desk.js';
import { searchedOffers } from '../itinerary-plan/alternatives.js';
import type { StoredPlan } from '../itinerary-plan/ports.js';

export function briefingOf(
  { destination, policy, traveller }: Desk,
  now: Instant,
  signal: AbortSignal,
): Briefing {
  return { ...destination, policy, grade: traveller.grade, now, signal };
}

export async function visitsOf(
  { tripId, brief }: Pick<StoredPlan, 'tripId' | 'brief'>,
  proposal: Proposal | undefined,
  desk: Desk,
): Promise<Visit[]> {
  if (!isReady(brief)) return [];
  const visits = visitsIn(brief, proposal, proposal ? await searchedOffers(tripId, brief, desk) : []);
  return visits.map((visit) => ({ ...visit, home: visit.home ?? desk.traveller.baseCity?.country ?? null }));
}

/** The whole brief for each stop of a proposal. It is written when asked for, so a plan never waits for it. */
export async function briefsFor(
  plan: StoredPlan,
  proposal: Proposal,
  desk: Desk,
  now: Instant,
  signal: AbortSignal,
): Promise<DestinationBrief[]> {
  const briefing = briefingOf(desk, now, signal);
  return Promise.all((await visitsOf(plan, proposal, desk)).map((visit) => briefOf(visit, briefing)));
}
