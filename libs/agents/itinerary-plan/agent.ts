import type { NewEvent } from '#contracts';
import { call, type Agent, type Decision, type RunState } from '#runtime';
import { queryKey } from '#travel';
import type { Errand } from '../errand.js';
import { notebookOf } from './notebook.js';
import { combine } from './tools/combine.js';
import { present } from './tools/present.js';
import { readConstraints } from './tools/read-constraints.js';
import { readRequirements } from './tools/read-requirements.js';
import { repair } from './tools/repair.js';
import { review } from './tools/review.js';
import { scoreCandidates } from './tools/score-candidates.js';
import { search } from './tools/search.js';
import { writeNotebook } from './tools/write-notebook.js';
import { needsRepair, searchesToMake, worksheetOf } from './worksheet.js';

function nineSteps(state: RunState, { startedAt }: Errand): Decision {
  const sheet = worksheetOf(state);
  if (sheet.presented) return [];
  if (!sheet.requirements) return [call(readRequirements, {})];
  if (sheet.requirements.question) return [call(present, {})];
  if (!sheet.constraints) return [call(readConstraints, {})];
  if (!sheet.notebook) return [call(writeNotebook, {})];
  const queries = searchesToMake(sheet, startedAt);
  if (queries.length > 0) return queries.map((query) => call(search, { key: queryKey(query) }));
  if (!sheet.scores) return [call(scoreCandidates, {})];
  if (!sheet.combination) return [call(combine, {})];
  if (sheet.combination.picks && !sheet.review) return [call(review, {})];
  return [call(needsRepair(sheet) ? repair : present, {})];
}

export const itineraryPlanAgent: Agent<Errand> = {
  name: 'itinerary-plan',
  tools: [
    readRequirements,
    readConstraints,
    writeNotebook,
    search,
    scoreCandidates,
    combine,
    review,
    repair,
    present,
  ],
  playbook: nineSteps,
  progress: (state): NewEvent => ({ type: 'notebook.updated', data: { steps: notebookOf(state) } }),
};
