import { outputOf, Refusal, type Move, type RunState, type ToolUse } from '#runtime';
import {
  epochMinutes,
  isReady,
  queryKey,
  type Drop,
  type Instant,
  type Query,
  type ReadyBrief,
} from '#travel';
import {
  COMBINATION,
  CONSTRAINTS,
  NOTEBOOK,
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
  if (scores) return { ...sheet, ...UNCOMBINED, scores };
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

export function needsRepair({ review }: Worksheet): boolean {
  return review !== undefined && review.drops.length > 0;
}

/** A gate: whoever decides, a step cannot run before the one that it builds on. */
export function required<T>(result: T | undefined, step: { name: string }): T {
  if (result === undefined) throw new Refusal(`Call ${step.name} first.`);
  return result;
}

/** A gate: a model may ask for a step again, or twice at once. */
export function onlyOnce({ state, callId }: ToolUse<unknown>, step: { name: string }): void {
  const first = state.moves.find(({ call, outcome }) => call.tool === step.name && outcome?.ok !== false);
  if (first?.call.id !== callId) throw new Refusal(`${step.name} has been called, and works only once.`);
}

export function readyBrief({ requirements }: Worksheet): ReadyBrief {
  const { trip, question } = required(requirements, REQUIREMENTS);
  if (question || !isReady(trip.brief)) {
    throw new Refusal(`The traveller must answer a question first. Call ${PRESENTATION.name} to ask it.`);
  }
  return trip.brief;
}
