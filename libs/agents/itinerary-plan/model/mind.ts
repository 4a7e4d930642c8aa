import type { NewEvent } from '#contracts';
import type { Mind } from '#runtime';
import type { Errand } from '../../errand.js';
import { CLAIMS } from '../../model-words.js';
import { readPrompt, readSkill } from '../../prompts.js';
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
} from '../results.js';
import { worksheetOf } from '../worksheet.js';
import { situationOf } from './situation.js';

const STEPS = [
  ...[REQUIREMENTS, CONSTRAINTS, NOTEBOOK, SEARCH, SCORES, PINS, WISHES],
  ...[COMBINATION, REVIEW, REPAIR, PRESENTATION],
];

export const mind: Mind<Errand> = {
  prompt: readPrompt('itinerary-plan'),
  skills: ['plan-trip', 'compare-options'].map(readSkill),
  dependent: STEPS.map(({ name }) => name),
  claims: CLAIMS,
  task: ({ said }) => said,
  situation: situationOf,
  step: (state, { offScript }) =>
    offScript && worksheetOf(state).combination
      ? { skill: 'compare-options', phase: 'judgement' }
      : { skill: 'plan-trip', phase: 'routine' },
  drafting: (text): NewEvent => ({ type: 'agent.drafting', data: { text } }),
};
