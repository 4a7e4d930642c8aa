import { call, lastOutput, type Agent, type RunState } from '#runtime';
import { checkDimensions } from './check-dimensions.js';
import type { Dossier, Verdicts } from './dossier.js';
import { judge } from './judge.js';

export const reviewAgent: Agent<Dossier> = {
  name: 'review',
  tools: [checkDimensions, judge],
  playbook(state, { shown }) {
    const checked = lastOutput(state, checkDimensions);
    if (!checked) return [call(checkDimensions, {})];
    // The model sees only the round that will be shown, so repairs cost no call.
    const last =
      checked.drops.length === 0 && checked.reviewed.some(({ review }) => review.verdict !== 'fail');
    return shown && last && state.modelReady && !lastOutput(state, judge) ? [call(judge, {})] : [];
  },
};

export function verdictsOf(state: RunState): Verdicts {
  const verdicts = lastOutput(state, judge) ?? lastOutput(state, checkDimensions);
  if (!verdicts) throw new Error('The review ended without verdicts.');
  return verdicts;
}
