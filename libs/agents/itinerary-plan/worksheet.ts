import { outputOf, Refusal, type Move, type RunState, type ToolUse } from '#runtime';
import {
  distinctBy,
  epochMinutes,
  isReady,
  queryKey,
  type Drop,
  type Instant,
  type Query,
  type ReadyBrief,
  type Slot,
  type Words,
} from '#travel';
import type { Errand } from '../errand.js';
import {
  COMBINATION,
  CONSTRAINTS,
  NOTEBOOK,
  PINS,
  PRESENTATION,
  REPAIR,
  REQUIREMENTS,
  REVIEW,
  SCORES,
  SEARCH,
  WISHES,
  type Result,
} from './results.js';

export const MAX_REPAIRS = 2;

/** The results that still hold for the brief's latest revision. A new result clears all that was built on the old one. */
export interface Worksheet {
  requirements?: Result<typeof REQUIREMENTS>;
  constraints?: Result<typeof CONSTRAINTS>;
  notebook?: Result<typeof NOTEBOOK>;
  /** By `queryKey`. */
  searches: Record<string, Result<typeof SEARCH>>;
  scores?: Result<typeof SCORES>;
  pinsSettled?: true;
  wishes?: Result<typeof WISHES>;
  combination?: Result<typeof COMBINATION>;
  review?: Result<typeof REVIEW>;
  drops: Drop[];
  repairs: number;
}

const UNCOMBINED = { combination: undefined, review: undefined };
const UNSCORED = { ...UNCOMBINED, scores: undefined, wishes: undefined };

function withMove(sheet: Worksheet, move: Move): Worksheet {
  const requirements = outputOf(move, REQUIREMENTS);
  if (requirements)
    return { requirements, constraints: sheet.constraints, searches: {}, drops: [], repairs: 0 };
  const constraints = outputOf(move, CONSTRAINTS);
  if (constraints) return { ...sheet, ...UNSCORED, constraints };
  const notebook = outputOf(move, NOTEBOOK);
  if (notebook) return { ...sheet, notebook };
  const search = outputOf(move, SEARCH);
  if (search) return { ...sheet, ...UNSCORED, searches: { ...sheet.searches, [search.key]: search } };
  const scores = outputOf(move, SCORES);
  if (scores) {
    const searches = [...(sheet.notebook?.searches ?? []), ...scores.connections];
    return { ...sheet, ...UNCOMBINED, scores, notebook: { searches } };
  }
  const settled = outputOf(move, PINS);
  if (settled && sheet.requirements) {
    const { trip, notices, edited } = sheet.requirements;
    const revised = {
      trip: settled.trip,
      notices: [...notices, ...settled.notices],
      edited: edited || settled.trip.revision !== trip.revision,
    };
    return {
      ...sheet,
      ...UNCOMBINED,
      requirements: { ...sheet.requirements, ...revised },
      pinsSettled: true,
    };
  }
  const wishes = outputOf(move, WISHES);
  if (wishes) return { ...sheet, ...UNCOMBINED, wishes };
  const combination = outputOf(move, COMBINATION);
  if (combination) return { ...sheet, combination, review: undefined };
  const review = outputOf(move, REVIEW);
  if (review) return { ...sheet, review };
  if (outputOf(move, REPAIR)) {
    const drops = [...sheet.drops, ...(sheet.review?.drops ?? [])];
    return { ...sheet, ...UNCOMBINED, drops, repairs: sheet.repairs + 1 };
  }
  return sheet;
}

export function worksheetOf(state: RunState): Worksheet {
  return state.moves.reduce(withMove, { searches: {}, drops: [], repairs: 0 });
}

/** The notebook's searches that have no answer, or whose offers lapsed while a crashed run waited to resume. */
export function searchesToMake({ notebook, searches }: Worksheet, startedAt: Instant): Query[] {
  return (notebook?.searches ?? []).filter((query) => {
    const search = searches[queryKey(query)];
    if (!search?.expiresAt) return !search;
    const start = epochMinutes(startedAt);
    return epochMinutes(search.searchedAt) < start && epochMinutes(search.expiresAt) <= start;
  });
}

/** A question to the model changes nothing, not even a pin. */
export function pinsToSettle({ requirements, pinsSettled }: Worksheet, { offScript }: Errand): boolean {
  if (!requirements || requirements.lookUp || pinsSettled || offScript) return false;
  return requirements.swaps.length + requirements.trip.brief.pins.length > 0;
}

/** A look-up of rides needs only their leg. A room's nights depend on the legs, so it needs them all. */
export function isListed({ requirements }: Worksheet, { kind, index }: Slot): boolean {
  const lookUp = requirements?.lookUp;
  return lookUp?.kind !== 'leg' || (kind === 'leg' && index === lookUp.index);
}

export function supplierNotices({ searches }: Worksheet): Words[] {
  return distinctBy(
    Object.values(searches).flatMap(({ notice }) => notice ?? []),
    ({ en }) => en,
  );
}

export function needsRepair({ review }: Worksheet): boolean {
  return review !== undefined && review.drops.length > 0;
}

/** A gate: whoever decides, a step cannot run before the one that it builds on. */
export function required<T>(result: T | undefined, step: { name: string }): T {
  if (result === undefined) throw new Refusal(`Call ${step.name} first.`);
  return result;
}

export function requireSearches(sheet: Worksheet, { startedAt }: Errand): void {
  required(sheet.notebook, NOTEBOOK);
  const missing = searchesToMake(sheet, startedAt).map(queryKey);
  if (missing.length > 0) throw new Refusal(`Search first: ${missing.join(', ')}.`);
}

/** Scoring may have called for more searches. */
export function requireScores(sheet: Worksheet, errand: Errand): void {
  required(sheet.scores, SCORES);
  requireSearches(sheet, errand);
}

/** A gate: a model may ask for a step again, or twice at once. */
export function onlyOnce({ state, callId }: ToolUse<unknown>, step: { name: string }): void {
  const first = state.moves.find(({ call, outcome }) => call.tool === step.name && outcome?.ok !== false);
  if (first?.call.id !== callId) throw new Refusal(`${step.name} has been called, and works only once.`);
}

export function readyBrief({ requirements }: Worksheet): ReadyBrief {
  const { trip, question, reply } = required(requirements, REQUIREMENTS);
  if (reply) throw new Refusal('There is nothing to plan. Stop.');
  if (question || !isReady(trip.brief)) {
    throw new Refusal(`The traveller must answer a question first. Call ${PRESENTATION.name} to ask it.`);
  }
  return trip.brief;
}
