import type { NewEvent } from '#contracts';
import { reviseBrief } from '#language';
import {
  askModel,
  call,
  lastOutput,
  loadSkillTool,
  type Agent,
  type Decision,
  type RunState,
  type Wanted,
} from '#runtime';
import { queryKey } from '#travel';
import type { Errand, Specialist } from '../errand.js';
import { answer } from './model/answer.js';
import { calculate } from './model/calculate.js';
import { listOffers } from './model/list-offers.js';
import { mind } from './model/mind.js';
import { reviseNotebook } from './model/revise-notebook.js';
import { scoreWishes } from './model/score-wishes.js';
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

/** The next of the eight steps that come before the plan is presented; none once they are done. */
function groundwork(state: RunState, { startedAt }: Errand): Wanted[] {
  const sheet = worksheetOf(state);
  if (!sheet.requirements) return [call(readRequirements, {})];
  if (sheet.requirements.question) return [];
  if (!sheet.constraints) return [call(readConstraints, {})];
  if (!sheet.notebook) return [call(writeNotebook, {})];
  const queries = searchesToMake(sheet, startedAt);
  if (queries.length > 0) return queries.map((query) => call(search, { key: queryKey(query) }));
  if (!sheet.scores) return [call(scoreCandidates, {})];
  const wished = sheet.requirements.trip.brief.wishes.length > 0;
  if (wished && state.modelReady && !sheet.wishes) return [call(scoreWishes, {})];
  if (!sheet.combination) return [call(combine, {})];
  if (sheet.combination.picks && !sheet.review) return [call(review, {})];
  return needsRepair(sheet) ? [call(repair, {})] : [];
}

function playbook(state: RunState, errand: Errand): Decision {
  if (lastOutput(state, errand.offScript ? answer : present)) return [];
  const next = groundwork(state, errand);
  if (next.length > 0) return next;
  return errand.offScript ? askModel([call(answer, {})]) : [call(present, {})];
}

const agent: Agent<Errand> = {
  name: 'itinerary-plan',
  tools: [
    ...[readRequirements, readConstraints, writeNotebook, search, scoreCandidates, scoreWishes],
    ...[combine, review, repair, present],
    ...[listOffers, calculate, reviseNotebook, loadSkillTool<Errand>(mind.skills), answer],
  ],
  playbook,
  mind,
  progress: (state, errand): NewEvent => ({
    type: 'notebook.updated',
    data: { steps: notebookOf(state, errand) },
  }),
};

export const itineraryPlan: Specialist = {
  agent,
  intents: ['plan'],
  actions: ['plan_again'],
  async followsUp({ text, now, desk }, { intent, confident }) {
    const trip = intent === 'plan' || !confident || intent === 'other' ? await desk.trips.current() : null;
    if (!trip) return 'no';
    const { changed, brief } = reviseBrief(trip.brief, text, { now, baseCity: desk.traveller.baseCity });
    if (!changed) return 'no';
    return brief.unread.length === 0 ? 'yes' : 'maybe';
  },
};
