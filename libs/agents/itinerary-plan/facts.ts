import { conditionsOf } from '#destinations';
import { scoreCandidates, surveyFor, type Candidates, type Facts } from '#planner';
import type { ToolUse } from '#runtime';
import { withSignal } from '#signals';
import type { Authorisation, Choice, Offer, ReadyBrief, Traveller } from '#travel';
import type { Desk } from '../desk.js';
import type { Errand } from '../errand.js';
import { heldFor, withHeldOffers } from '../itinerary-manage/held.js';
import { CONSTRAINTS, REQUIREMENTS } from './results.js';
import { isSameTrip } from './travel-request.js';
import { readyBrief, required, worksheetOf } from './worksheet.js';

/** How long one run's reviews may wait for roads and weather, in all. */
const PATIENCE_MS = 2000;
/** Once that is spent, a round still has time for a quick answer. */
const LEAST_PATIENCE_MS = 200;

async function storedOffers(searchId: string | null, { context, once }: ToolUse<Errand>): Promise<Offer[]> {
  if (searchId === null) return [];
  return once(
    `search:${searchId}`,
    async () => (await context.desk.offers.find(searchId))?.result.offers ?? [],
  );
}

/** Who travels, under what rules, and what else the traveller is bound to at this moment. */
export async function circumstancesOf(
  brief: ReadyBrief,
  traveller: Traveller,
  authorisation: Authorisation | null,
  desk: Desk,
): Promise<Omit<Facts, 'offers' | 'wishScores' | 'now'>> {
  const companionIds = brief.companions.map(({ id }) => id);
  const [commitments, requests, companions] = await Promise.all([
    desk.trips.commitments(),
    desk.trips.authorisations(),
    companionIds.length > 0 ? desk.colleagues.find(companionIds) : [],
  ]);
  const own = requests.filter((request) => isSameTrip(request, brief)).map(({ requestId }) => requestId);
  own.push(...(await heldFor(brief, desk)));
  return {
    brief,
    travellers: [traveller, ...companions],
    policy: desk.policy,
    authorisation,
    commitments: commitments.filter(({ id }) => id !== authorisation?.requestId && !own.includes(id)),
  };
}

export async function factsOf(use: ToolUse<Errand>): Promise<Facts> {
  const { desk, clock } = use.context;
  const sheet = worksheetOf(use.state);
  const brief = readyBrief(sheet);
  const { authorisation } = required(sheet.requirements, REQUIREMENTS);
  const { grade, preferences } = required(sheet.constraints, CONSTRAINTS);
  const [circumstances, offers] = await Promise.all([
    circumstancesOf(brief, { ...desk.traveller, grade, preferences }, authorisation, desk),
    Promise.all(Object.values(sheet.searches).map(({ searchId }) => storedOffers(searchId, use))),
  ]);
  return {
    ...circumstances,
    offers: await withHeldOffers(offers.flat(), brief, desk),
    wishScores: sheet.wishes?.scores ?? {},
    now: clock(),
  };
}

export async function withConditions(
  facts: Facts,
  choices: Choice[],
  { context, once, signal }: ToolUse<Errand>,
): Promise<Facts> {
  const { guide } = context.desk.destination;
  if (!guide.can('drives') && !guide.can('weather')) return facts;
  const patience = await once('patience', () => Promise.resolve({ leftMs: PATIENCE_MS }));
  const started = performance.now();
  const late = AbortSignal.timeout(Math.max(patience.leftMs, LEAST_PATIENCE_MS));
  const conditions = await withSignal([signal, late], (until) =>
    conditionsOf(surveyFor(choices, facts), guide, facts.now, until),
  );
  patience.leftMs -= Math.ceil(performance.now() - started);
  return { ...facts, conditions };
}

export function candidatesOf(use: ToolUse<Errand>): Promise<Candidates> {
  const { requirements, searches, wishes } = worksheetOf(use.state);
  const key = JSON.stringify([
    requirements?.trip.revision,
    wishes,
    Object.values(searches).map(({ searchId }) => searchId),
  ]);
  return use.once(`candidates:${key}`, async () => scoreCandidates(await factsOf(use)));
}
