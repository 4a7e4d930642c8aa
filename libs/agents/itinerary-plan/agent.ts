import type { NewEvent } from '#contracts';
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
import { endingsOf } from './endings.js';
import { answer } from './model/answer.js';
import { calculate } from './model/calculate.js';
import { listOffers } from './model/list-offers.js';
import { mind } from './model/mind.js';
import { reviseNotebook } from './model/revise-notebook.js';
import { scoreWishes } from './model/score-wishes.js';
import { notebookOf } from './notebook.js';
import { followsUp } from './reading/follows-up.js';
import { combine } from './tools/combine.js';
import { explain } from './tools/explain.js';
import { list } from './tools/list.js';
import { present } from './tools/present.js';
import { readConstraints } from './tools/read-constraints.js';
import { readRequirements } from './tools/read-requirements.js';
import { repair } from './tools/repair.js';
import { review } from './tools/review.js';
import { scoreCandidates } from './tools/score-candidates.js';
import { search } from './tools/search.js';
import { settlePins } from './tools/settle-pins.js';
import { writeNotebook } from './tools/write-notebook.js';
import { needsRepair, pinsToSettle, searchesToMake, worksheetOf } from './worksheet.js';

/** The next of the eight steps that come before the plan is presented; none once they are done. */
function groundwork(state: RunState, errand: Errand): Wanted[] {
  const sheet = worksheetOf(state);
  if (!sheet.requirements) return [call(readRequirements, {})];
  if (sheet.requirements.question ?? sheet.requirements.reply) return [];
  if (!sheet.constraints) return [call(readConstraints, {})];
  if (!sheet.notebook) return [call(writeNotebook, {})];
  const queries = searchesToMake(sheet, errand.startedAt);
  if (queries.length > 0) return queries.map((query) => call(search, { key: queryKey(query) }));
  if (!sheet.scores) return [call(scoreCandidates, {})];
  if (sheet.requirements.lookUp) return [];
  if (pinsToSettle(sheet, errand)) return [call(settlePins, {})];
  const wished = sheet.requirements.trip.brief.wishes.length > 0;
  if (wished && state.modelReady && !sheet.wishes) return [call(scoreWishes, {})];
  if (!sheet.combination) return [call(combine, {})];
  if (sheet.combination.picks && !sheet.review) return [call(review, {})];
  return needsRepair(sheet) ? [call(repair, {})] : [];
}

function playbook(state: RunState, errand: Errand): Decision {
  const ending = endingsOf(state, errand).find((each) => !lastOutput<unknown>(state, each));
  if (!ending) return [];
  const next = groundwork(state, errand);
  if (next.length > 0) return next;
  const end = [{ tool: ending.name, input: {} }];
  return errand.offScript ? askModel(end) : end;
}

const agent: Agent<Errand> = {
  name: 'itinerary-plan',
  tools: [
    ...[readRequirements, readConstraints, writeNotebook, search, scoreCandidates, scoreWishes],
    ...[settlePins, combine, review, repair, present, list, explain],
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
  actions: ['plan_again', 'edit_brief', 'set_pins'],
  followsUp,
};
