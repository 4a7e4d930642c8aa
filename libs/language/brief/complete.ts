import { isReady, TRIP_LIMITS, type ReadyBrief, type TripBrief } from '#travel';
import type { Setting } from '../setting.js';
import { withoutAssumptions } from './assumed.js';
import { assume } from './assumptions.js';
import { firstGap } from './gaps/index.js';
import type { Gap, Question } from './questions.js';

export type Completion = { brief: ReadyBrief; question: null } | { brief: TripBrief; question: Question };

export function examine(stated: TripBrief, setting: Setting): { brief: TripBrief; gap: Gap | null } {
  const brief = withoutAssumptions(stated);
  assume(brief, setting);
  const gap = firstGap(brief, setting);
  return { brief: brief.legs.length > TRIP_LIMITS.legs ? stated : brief, gap };
}

/** Assumes what can be assumed, and asks one question about the first thing that cannot. */
export function completeBrief(stated: TripBrief, setting: Setting): Completion {
  const { brief, gap } = examine(stated, setting);
  if (gap) return { brief, question: gap.question };
  if (!isReady(brief)) throw new Error('A brief with no gap must be ready');
  return { brief, question: null };
}
