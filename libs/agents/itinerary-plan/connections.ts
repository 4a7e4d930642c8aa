import { connectionSearches, type Candidates } from '#planner';
import { queryKey, type Query, type ReadyBrief } from '#travel';
import { isUnfinished } from './searching.js';
import { isListed, type Worksheet } from './worksheet.js';

/** The searches by way of a junction, not yet made, for each leg that nothing usable serves direct. */
export function connectionsToSearch(brief: ReadyBrief, candidates: Candidates, sheet: Worksheet): Query[] {
  // With a search missing, "nothing runs direct" would be a guess.
  if (candidates.refusal || Object.values(sheet.searches).some(isUnfinished)) return [];
  const unserved = brief.legs.filter(
    (leg, index) =>
      !leg.booked &&
      !leg.service &&
      isListed(sheet, { kind: 'leg', index }) &&
      !candidates.legs[index]?.candidates.some(
        ({ offers, excluded, reservations }) =>
          offers.length === 1 &&
          (excluded ?? 'not_pinned') === 'not_pinned' &&
          !reservations.includes('below_floor'),
      ),
  );
  const queries = new Map(unserved.flatMap(connectionSearches).map((query) => [queryKey(query), query]));
  return [...queries].flatMap(([key, query]) => (sheet.searches[key] ? [] : query));
}
