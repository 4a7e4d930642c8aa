import { findRelaxations, relaxationSearches } from '#planner';
import type { ToolUse } from '#runtime';
import { dateOf, type Relaxation, type Words } from '#travel';
import type { Errand } from '../errand.js';
import { factsOf } from './facts.js';
import { REQUIREMENTS } from './results.js';
import { searchFor } from './searching.js';
import { required, worksheetOf } from './worksheet.js';

const TRY_AGAIN: Words = { zh: '重新规划行程', en: 'Plan the trip again' };
const WITHOUT_REQUEST: Words = { zh: '不按出差申请安排', en: 'Plan without my travel request' };

function distinct(relaxations: Relaxation[]): Relaxation[] {
  return [...new Map(relaxations.map((each) => [each.text.en, each])).values()];
}

/** Why nothing can be proposed, and the smallest changes that would work. */
export async function obstaclesOf(use: ToolUse<Errand>): Promise<Relaxation[]> {
  const sheet = worksheetOf(use.state);
  const { trip } = required(sheet.requirements, REQUIREMENTS);

  // With a search missing, "nothing runs" would be a guess.
  const outages = Object.values(sheet.searches).flatMap(({ status, notice }) =>
    status === 'failed' && notice
      ? [{ constraint: 'supplier', text: notice, reply: TRY_AGAIN, total: null }]
      : [],
  );
  if (outages.length > 0) return distinct(outages);

  const failures = (sheet.review?.reviewed ?? []).flatMap(({ review }) =>
    review.dimensions.flatMap(({ name, findings }) =>
      findings
        .filter(({ verdict }) => verdict === 'fail')
        .map(({ text }) => {
          const reply = name === 'authorisation' && trip.brief.requestId ? WITHOUT_REQUEST : null;
          return { constraint: name, text, reply, total: null };
        }),
    ),
  );
  if (failures.length > 0) return distinct(failures);

  const facts = await factsOf(use);
  const wider = await Promise.all(
    relaxationSearches(facts.brief, dateOf(use.context.now)).map((query) => searchFor(query, trip.id, use)),
  );
  const offers = [...facts.offers, ...wider.flatMap(({ result }) => result.offers)];
  return findRelaxations({ ...facts, offers }, sheet.drops);
}
