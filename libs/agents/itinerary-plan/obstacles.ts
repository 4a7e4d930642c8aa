import { findRelaxations, foldDrops, relaxationSearches } from '#planner';
import type { ToolUse } from '#runtime';
import {
  dateOf,
  distinctBy,
  type Dimension,
  type Relaxation,
  type SearchResult,
  type TripBrief,
  type Words,
} from '#travel';
import type { Errand } from '../errand.js';
import { factsOf } from './facts.js';
import { REQUIREMENTS } from './results.js';
import { isUnfinished, searchFor } from './searching.js';
import { required, worksheetOf } from './worksheet.js';

const TRY_AGAIN: Words = { zh: '重新规划行程', en: 'Plan the trip again' };
const WITHOUT_REQUEST: Words = { zh: '不按出差申请安排', en: 'Plan without my travel request' };
const UNPIN: Words = { zh: '取消锁定', en: 'Unpin everything' };

function wayOut(dimension: Dimension, { requestId, pins }: TripBrief): Words | null {
  if (dimension === 'authorisation' && requestId) return WITHOUT_REQUEST;
  return pins.length > 0 ? UNPIN : null;
}

function distinct(relaxations: Relaxation[]): Relaxation[] {
  return distinctBy(relaxations, ({ text }) => text.en);
}

function outagesIn(searches: Omit<SearchResult, 'offers'>[]): Relaxation[] {
  const notices = searches.filter(isUnfinished).flatMap(({ notice }) => notice ?? []);
  return distinct(notices.map((text) => ({ constraint: 'supplier', text, reply: TRY_AGAIN, total: null })));
}

/** Why nothing can be proposed, and the smallest changes that would work. */
export async function obstaclesOf(use: ToolUse<Errand>): Promise<Relaxation[]> {
  const sheet = worksheetOf(use.state);
  const { trip } = required(sheet.requirements, REQUIREMENTS);

  const outages = outagesIn(Object.values(sheet.searches));
  if (outages.length > 0) return outages;

  const standing = (sheet.review?.reviewed ?? []).flatMap(({ review }) =>
    review.dimensions.flatMap(({ name, findings }) =>
      findings.map((finding) => ({ ...finding, dimension: name })),
    ),
  );
  // Repair drops every ride that leaves the request or meets a booked trip, and no other day's would do.
  const dropped = foldDrops(sheet.drops).filter(
    ({ dimension, code }) => dimension === 'authorisation' || code?.startsWith('trip_'),
  );
  const failures = [...standing, ...dropped]
    .filter(({ verdict }) => verdict === 'fail')
    .map(({ dimension, text }) => ({
      constraint: dimension,
      text,
      reply: wayOut(dimension, trip.brief),
      total: null,
    }));
  if (failures.length > 0) return distinct(failures);

  const facts = await factsOf(use);
  const wider = await Promise.all(
    relaxationSearches(facts.brief, dateOf(use.context.now)).map((query) => searchFor(query, trip.id, use)),
  );
  const offers = [...facts.offers, ...wider.flatMap(({ result }) => result.offers)];
  const unheard = wider.map(({ result }) => result).filter(({ retryable }) => retryable);
  return [...findRelaxations({ ...facts, offers }, sheet.drops), ...outagesIn(unheard)];
}
