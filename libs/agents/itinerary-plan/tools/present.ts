import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { comparePlans, noticesFor, preferencesBehind, proposalsFor, foldDrops } from '#planner';
import { Refusal, type ToolUse } from '#runtime';
import { distinctBy, queryKey, type Plan, type Words } from '#travel';
import { announce, tool, type Errand } from '../../errand.js';
import { faultNotice } from '../../model-words.js';
import { endingsOf } from '../endings.js';
import { candidatesOf, factsOf } from '../facts.js';
import { obstaclesOf } from '../obstacles.js';
import { COMBINATION, PRESENTATION, REPAIR, REQUIREMENTS, REVIEW } from '../results.js';
import {
  needsRepair,
  onlyOnce,
  readyBrief,
  required,
  supplierNotices,
  worksheetOf,
  type Worksheet,
} from '../worksheet.js';

const WISHES_UNWEIGHED: Words = {
  zh: '用自己的话提的要求需要语言模型来权衡，这次没有计入排序。',
  en: 'Wishes in your own words need a language model to weigh them, so they played no part in this ranking.',
};
const WILL_PROMPT: Words = {
  zh: '开售当天会提醒你重新规划。酒店可以现在单独订。',
  en: 'You will be prompted to plan again on the day that sales open. A hotel can be booked by itself now.',
};
const NOTHING = { proposals: [], relaxations: [], leftOut: [], dropped: [] };

function distinct(notices: Words[]): Words[] {
  return distinctBy(notices, ({ en }) => en);
}

/** Sets a prompt for each leg whose trains are not listed until their sales open, and says so. */
function promptsFor(sheet: Worksheet, { write, context: { desk } }: ToolUse<Errand>): Words[] {
  const { trip } = required(sheet.requirements, REQUIREMENTS);
  return readyBrief(sheet).legs.flatMap((leg) => {
    const query = sheet.notebook?.searches.find(
      (each) =>
        each.kind === 'transport' &&
        each.date === leg.date &&
        each.from.id === leg.from.id &&
        each.to.id === leg.to.id,
    );
    const opensOn = query && sheet.searches[queryKey(query)]?.unlistedUntil;
    if (!opensOn) return [];
    write(() => desk.booking.promptToPlan(trip.id, leg, opensOn));
    return WILL_PROMPT;
  });
}

async function planOf(sheet: Worksheet, use: ToolUse<Errand>): Promise<Plan> {
  const { language, desk } = use.context;
  const { trip, question, notices } = required(sheet.requirements, REQUIREMENTS);
  const about = { brief: trip.brief, sandbox: desk.supplier.sandbox };
  if (question) {
    const choices = question.choices.map((choice) => choice[language]);
    return {
      status: 'needs_input',
      question: question.text[language],
      choices,
      ...NOTHING,
      notices,
      ...about,
    };
  }

  const { picks } = required(sheet.combination, COMBINATION);
  const reviewed = picks ? required(sheet.review, REVIEW).reviewed : [];
  if (needsRepair(sheet)) throw new Refusal(`The review found faults. Call ${REPAIR.name} first.`);
  const [facts, candidates] = await Promise.all([factsOf(use), candidatesOf(use)]);
  const proposals = proposalsFor(reviewed, facts, {
    preferences: (choice) => preferencesBehind(candidates, choice),
  });
  const { modelFault } = use.state;
  const [before, after] = [(await desk.plans.latest(trip.id))?.proposals[0], proposals[0]];
  return {
    status: proposals.length > 0 ? 'planned' : 'infeasible',
    proposals: proposals.map((proposal) => {
      const judged = reviewed.find(({ labels }) => labels[0] === proposal.labels[0])?.reason;
      return judged ? { ...proposal, reason: { ...proposal.reason, [language]: judged } } : proposal;
    }),
    relaxations: proposals.length > 0 ? [] : await obstaclesOf(use),
    leftOut: candidates.leftOut,
    dropped: foldDrops(sheet.drops),
    ...(before && after && { changes: comparePlans(before, after) }),
    notices: distinct([
      ...notices,
      ...supplierNotices(sheet),
      ...(proposals.length > 0 ? [] : promptsFor(sheet, use)),
      ...candidates.unranked,
      ...noticesFor(proposals, facts),
      ...(modelFault ? [faultNotice(modelFault)] : []),
      ...(trip.brief.wishes.length > 0 && !sheet.wishes ? [WISHES_UNWEIGHED] : []),
    ]),
    ...about,
  };
}

export const present = tool({
  ...PRESENTATION,
  description: 'Shows the traveller the reviewed plan, or the question that they must answer. Then stop.',
  input: z.object({}),
  async run(_, use) {
    onlyOnce(use, PRESENTATION);
    if (use.context.offScript)
      throw new Refusal('The traveller has seen the plan. Answer their question in words.');
    if (!endingsOf(use.state, use.context).some((ending) => ending === PRESENTATION))
      throw new Refusal('The message asks for no plan. Stop.');
    const sheet = worksheetOf(use.state);
    const { trip } = required(sheet.requirements, REQUIREMENTS);
    const plan = { ...(await planOf(sheet, use)), tripId: trip.id, revision: trip.revision };
    const id = plan.status === 'needs_input' ? null : randomUUID();
    if (id) use.write(() => use.context.desk.trips.savePlan({ ...plan, id }));
    announce(use, { type: 'plan.presented', data: { ...plan, id } });
    return { status: plan.status };
  },
});
