import { MOST_LISTED, type Alternatives } from '#contracts';
import { alternatives, connectionSearches, searchesFor } from '#planner';
import {
  isReady,
  offerIdsAt,
  queryKey,
  type Instant,
  type Offer,
  type ReadyBrief,
  type Proposal,
  type Slot,
} from '#travel';
import type { Desk } from '../desk.js';
import { withHeldOffers } from '../itinerary-manage/held.js';
import { circumstancesOf } from './facts.js';
import type { StoredPlan } from './ports.js';
import { authorise } from './travel-request.js';

/** From the trip's latest stored searches. */
export async function searchedOffers(tripId: string, brief: ReadyBrief, desk: Desk): Promise<Offer[]> {
  const queries = [
    ...searchesFor(brief).map(({ query }) => query),
    ...brief.legs.flatMap(connectionSearches),
  ];
  const searches = await Promise.all(
    [...new Set(queries.map(queryKey))].map((key) => desk.offers.latest(tripId, key)),
  );
  return searches.flatMap((search) => search?.result.offers ?? []);
}

/** What else could fill one slot of a proposal, from the trip's stored searches. No supplier is asked. */
export async function alternativesTo(
  { tripId, brief }: StoredPlan,
  proposal: Proposal,
  slot: Slot,
  desk: Desk,
  now: Instant,
): Promise<Alternatives> {
  if (!isReady(brief)) return { items: [], found: 0 };
  const { authorisation } = authorise(brief, await desk.trips.authorisations());
  const traveller = { ...desk.traveller, preferences: await desk.preferences.current() };
  const facts = {
    ...(await circumstancesOf(brief, traveller, authorisation, desk)),
    offers: await withHeldOffers(await searchedOffers(tripId, brief, desk), brief, desk),
    wishScores: {},
    now,
  };
  const choice = {
    legs: brief.legs.map((_, index) => offerIdsAt(proposal, { kind: 'leg', index })),
    stays: proposal.stays,
  };
  const rows = alternatives(facts, choice, slot);
  return { items: rows.filter(({ current }, index) => current || index < MOST_LISTED), found: rows.length };
}
