import { scoreCandidates, type Candidates, type Facts } from '#planner';
import type { ToolUse } from '#runtime';
import type { Offer } from '#travel';
import type { Errand } from '../errand.js';
import { CONSTRAINTS, REQUIREMENTS } from './results.js';
import { isSameTrip } from './travel-request.js';
import { readyBrief, required, worksheetOf } from './worksheet.js';

async function storedOffers(searchId: string | null, { context, once }: ToolUse<Errand>): Promise<Offer[]> {
  if (searchId === null) return [];
  return once(
    `search:${searchId}`,
    async () => (await context.desk.offers.find(searchId))?.result.offers ?? [],
  );
}

/** The stored offers, with the traveller's other trips and the time as they are at this moment. */
export async function factsOf(use: ToolUse<Errand>): Promise<Facts> {
  const { desk, clock } = use.context;
  const sheet = worksheetOf(use.state);
  const brief = readyBrief(sheet);
  const { authorisation } = required(sheet.requirements, REQUIREMENTS);
  const { grade, preferences } = required(sheet.constraints, CONSTRAINTS);
  const [commitments, requests, offers] = await Promise.all([
    desk.trips.commitments(),
    desk.trips.authorisations(),
    Promise.all(Object.values(sheet.searches).map(({ searchId }) => storedOffers(searchId, use))),
  ]);
  const own = requests.filter((request) => isSameTrip(request, brief)).map(({ requestId }) => requestId);
  return {
    brief,
    travellers: [{ ...desk.traveller, grade, preferences }],
    policy: desk.policy,
    authorisation,
    commitments: commitments.filter(({ id }) => id !== authorisation?.requestId && !own.includes(id)),
    offers: offers.flat(),
    wishScores: sheet.wishes?.scores ?? {},
    now: clock(),
  };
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
