import { z } from 'zod';
import type { NewEvent, Wish } from '#contracts';
import { optionIn, readManageRequest, type Pointer } from '#language';
import { call, lastOutput, Refusal, type Agent } from '#runtime';
import { announce, replied, tool, type Errand, type Specialist } from '../errand.js';
import type { StoredPlan } from '../itinerary-plan/ports.js';
import { ask, draft } from './drafting.js';
import { lookUp, pointedAt } from './looking.js';
import type { Itineraries } from './ports.js';
import { followUpOf, openIn, settingOf, submitsPlan, type FollowUp, type Open } from './reading.js';
import { discard, settle } from './settling.js';
import { wishOf } from './wish.js';
import { SAYINGS } from './wording.js';

async function requestIds(which: Pointer, itineraries: Itineraries): Promise<string[]> {
  return pointedAt(await itineraries.upcoming(), which).flatMap(({ requestId }) => requestId ?? []);
}

/** Words that point at no trip mean the conversation's own, if that has a request. */
async function meantBy(which: Pointer, itineraries: Itineraries, { desk }: Errand): Promise<string[]> {
  const [leg] = (which.city ?? which.from) ? [] : ((await desk.trips.current())?.brief.legs ?? []);
  const own =
    leg?.to && leg.date ? await requestIds({ city: leg.to, from: leg.date, to: leg.date }, itineraries) : [];
  return own.length > 0 ? own : requestIds(which, itineraries);
}

/** By its number in the list that was offered, or by its city or day. */
async function picked(wish: Wish, itineraries: Itineraries, errand: Errand): Promise<Wish> {
  const numbered = wish.requestIds[Number(/^\s*(\d{1,2})(?:\s*$|\.\s)/.exec(errand.text)?.[1]) - 1];
  if (numbered) return { ...wish, requestIds: [numbered] };
  const read = readManageRequest(errand.text, settingOf(errand), 'status');
  const pointed = 'which' in read ? await requestIds(read.which, itineraries) : [];
  const left = wish.requestIds.filter((id) => pointed.includes(id));
  return left.length > 0 ? { ...wish, requestIds: left } : wish;
}

async function carryOn(
  open: Open,
  followUp: FollowUp,
  itineraries: Itineraries,
  errand: Errand,
): Promise<NewEvent[]> {
  switch (followUp.kind) {
    case 'declines':
      return [discard(open.shown?.id ?? null)];
    case 'agrees': {
      const events = await draft(open.wish, itineraries, errand);
      const hasCard = events.some(({ type }) => type === 'draft.shown');
      return hasCard ? [replied(SAYINGS.clickToConfirm, errand.language), ...events] : events;
    }
    case 'picks':
      return draft(await picked(open.wish, itineraries, errand), itineraries, errand);
    case 'amends':
      return draft(followUp.wish, itineraries, errand);
  }
}

async function planToSubmit({ text, desk }: Errand): Promise<StoredPlan | null> {
  const trip = submitsPlan(text) ? await desk.trips.current() : null;
  return trip && desk.plans.latest(trip.id);
}

function offerSubmission({ id: planId, proposals }: StoredPlan, { text, language }: Errand): NewEvent[] {
  const { position, label } = optionIn(text);
  const proposal = position
    ? position - 1
    : proposals.findIndex(({ labels }) => labels.includes(label ?? 'best'));
  return proposals[proposal]
    ? [replied(SAYINGS.submitOnPlan, language), { type: 'submission.offered', data: { planId, proposal } }]
    : [replied(SAYINGS.noSuchOption, language)];
}

async function answer(itineraries: Itineraries, errand: Errand): Promise<NewEvent[]> {
  const { text, language } = errand;
  const setting = settingOf(errand);
  const open = openIn(await itineraries.draftEvents());
  const followUp = open && followUpOf(open, text, setting);
  if (followUp) return carryOn(open, followUp, itineraries, errand);
  const plan = await planToSubmit(errand);
  if (plan) return offerSubmission(plan, errand);

  const read = readManageRequest(text, setting);
  if (read.action !== 'withdraw' && !('details' in read))
    return lookUp(read.action, read.which, itineraries, language);
  const wish = {
    ...wishOf(read),
    requestIds: 'which' in read ? await meantBy(read.which, itineraries, errand) : [],
  };
  return read.doubt
    ? ask(wish, read.doubt.text, errand, read.doubt.choices)
    : draft(wish, itineraries, errand);
}

const prepare = tool({
  name: 'prepare_request',
  description: 'Answers from the records, asks for what is missing, or shows a draft. It changes nothing.',
  input: z.object({}),
  output: z.null(),
  async run(_, use) {
    const { desk, language } = use.context;
    const events = desk.itineraries
      ? await answer(desk.itineraries, use.context)
      : [replied(SAYINGS.needsServer, language)];
    for (const event of events) announce(use, event);
    return null;
  },
});

const settleDraft = tool({
  name: 'settle_draft',
  description: 'Carries out or drops the draft whose button was pressed.',
  input: z.object({}),
  output: z.null(),
  playbookOnly: true,
  async run(_, use) {
    const { action, desk, language } = use.context;
    if (action?.type !== 'settle_draft' || !desk.itineraries) throw new Refusal('No draft was clicked.');
    announce(use, await settle(action, desk.itineraries, language));
    return null;
  },
});

const agent: Agent<Errand> = {
  name: 'itinerary-manage',
  tools: [prepare, settleDraft],
  playbook(state, { action }) {
    const step = action ? settleDraft : prepare;
    return lastOutput(state, step) === undefined ? [call(step, {})] : [];
  },
};

export const itineraryManage: Specialist = {
  agent,
  intents: ['manage'],
  actions: ['settle_draft'],
  claims: async (errand) => (await planToSubmit(errand)) !== null,
  async followsUp(errand) {
    const open = openIn((await errand.desk.itineraries?.draftEvents()) ?? []);
    return open && followUpOf(open, errand.text, settingOf(errand)) ? 'yes' : 'no';
  },
};
