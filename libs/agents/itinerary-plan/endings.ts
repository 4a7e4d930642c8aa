import type { RunState } from '#runtime';
import type { Errand } from '../errand.js';
import { ANSWER, EXPLANATION, LISTING, PRESENTATION } from './results.js';
import { worksheetOf } from './worksheet.js';

type Ending = typeof ANSWER | typeof EXPLANATION | typeof LISTING | typeof PRESENTATION;

/** The tools that answer this message, in order. */
export function endingsOf(state: RunState, { offScript }: Errand): [Ending, ...Ending[]] {
  const asked = worksheetOf(state).requirements;
  const explainable = asked && !asked.question && (asked.whyNot.length > 0 || asked.compareModes);
  if (asked?.reply) return [EXPLANATION];
  if (offScript) return [explainable && !state.modelAnswer ? EXPLANATION : ANSWER];
  if (explainable) return asked.edited ? [PRESENTATION, EXPLANATION] : [EXPLANATION];
  return [asked?.lookUp ? LISTING : PRESENTATION];
}
