import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { completeBrief, reviseBrief, type Ask } from '#language';
import { tripBriefSchema, type Slot, type TripBrief, type Words } from '#travel';
import type { Trip } from '../../desk.js';
import { tool } from '../../errand.js';
import { withHeld } from '../../itinerary-manage/held.js';
import { isTripEdit, readEdit } from '../reading/action.js';
import { readMessage } from '../reading/message.js';
import { settingOf } from '../reading/reading.js';
import { locateSpots } from '../reading/spots.js';
import { REQUIREMENTS, type Result } from '../results.js';
import { saveTrip } from '../save-trip.js';
import { authorise } from '../travel-request.js';
import { onlyOnce } from '../worksheet.js';

const STALE: Words = {
  zh: '这个行程在此之前已经改过了，所以这次修改没有生效。请看一下最新的方案再改。',
  en: 'The trip had changed before this arrived, so it was not applied. Look at the latest plan, and try again.',
};
const NO_PLAN: Words = {
  zh: '还没有方案可以比较。告诉我去哪里、哪天去，我先做一个。',
  en: 'There is no plan to compare with yet. Tell me where and when, and I will make one.',
};

function onlySaying(reply: Words, current: Trip | null): Result<typeof REQUIREMENTS> {
  const trip = current ?? { id: '', revision: 0, brief: tripBriefSchema.parse({}) };
  return REQUIREMENTS.output.parse({ trip, question: null, authorisation: null, notices: [], reply });
}

/** Hotels are looked up at the first stop, and rides on the leg that the message spoke of. */
function slotToList(asks: Ask[], brief: TripBrief, before: TripBrief | undefined): Slot | null {
  const lookUp = asks.find((ask) => ask.kind === 'look_up');
  if (lookUp?.of === 'hotels') return { kind: 'stay', index: 0 };
  if (!lookUp || brief.legs.length === 0) return null;
  const index = brief.legs.findIndex((leg, place) => !isDeepStrictEqual(leg, before?.legs[place]));
  return { kind: 'leg', index: Math.max(0, index) };
}

export const readRequirements = tool({
  ...REQUIREMENTS,
  description: 'Reads the message and the approved travel request into the trip brief.',
  input: z.object({}),
  show: ({ question }) => ({ hasQuestion: question !== null }),
  async run(_, use) {
    // The message is applied once: "a day later", read twice, would move the trip two days.
    onlyOnce(use, REQUIREMENTS);
    const { action, said, offScript, desk } = use.context;
    const setting = await settingOf(use.context);
    const [current, requests] = await Promise.all([desk.trips.current(), desk.trips.authorisations()]);
    const edit = isTripEdit(action) ? action : null;
    // The server refuses a stale edit at the door, but this one may have waited behind another message.
    if (edit && (current?.id !== edit.tripId || current.revision !== edit.revision))
      return onlySaying(STALE, current);

    const reading =
      edit && current
        ? { ...(await readEdit(edit, current, desk)), asks: [] }
        : await readMessage(use.context, setting, current, requests);
    const asks = offScript ? reviseBrief(current?.brief ?? null, said, setting).asks : reading.asks;
    const whyNot = asks.flatMap((ask) => (ask.kind === 'why_not' ? ask.subject : []));
    const compareModes = asks.some(({ kind }) => kind === 'compare_modes');
    const completed = completeBrief(reading.brief, setting);
    if ((whyNot.length > 0 || compareModes) && !current && !reading.brief.legs[0]?.to)
      return onlySaying(NO_PLAN, null);

    const question = reading.doubt ?? completed.question;
    const before = reading.newTrip ? null : current;
    const located = await locateSpots(completed.brief, desk, setting);
    const { brief, notices: held } = await withHeld(located, before?.brief, desk);
    const lookUp = question || offScript ? null : slotToList(asks, brief, before?.brief);
    // Asking what runs on Friday does not move a planned return to Friday.
    const onlyLooking = lookUp && before && (await desk.plans.latest(before.id));
    const trip = onlyLooking ? { ...before, brief } : saveTrip(before, brief, use);
    const { authorisation, notices } = authorise(brief, requests);
    return {
      ...{ trip, question, authorisation, notices: [...reading.notices, ...held, ...notices], reply: null },
      ...{ edited: trip.revision !== before?.revision, swaps: reading.swaps, lookUp, whyNot, compareModes },
    };
  },
});
