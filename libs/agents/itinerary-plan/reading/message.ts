import { completeBrief, reviseBrief, type Ask, type Question, type Revision, type Setting } from '#language';
import {
  dateOf,
  isReady,
  offerIdsAt,
  sameSlot,
  stopsOf,
  withPin,
  type Authorisation,
  type TripBrief,
} from '#travel';
import type { Trip } from '../../desk.js';
import type { Errand } from '../../errand.js';
import { releaseNotice } from '../pins.js';
import type { StoredPlan } from '../ports.js';
import { followRequest, goesTo, isSameTrip } from '../travel-request.js';
import { spelledOut } from './choice.js';
import { addressesIn, withCompanions } from './companions.js';
import { readingOf, type Reading } from './reading.js';
import { repeating } from './repeat.js';

const MOST_WISHES = 20;

const NO_REQUEST: Question = {
  text: {
    zh: '你目前没有已批准的差旅单。告诉我去哪里、哪天去，我照样可以先做方案。',
    en: 'You have no approved travel request at the moment. Tell me where and when, and I can plan without one.',
  },
  choices: [],
};

function revise(current: Trip | null, text: string, setting: Setting, requests: Authorisation[]): Revision {
  const revision = reviseBrief(current?.brief ?? null, text, setting);
  if (revision.leaveRequest) return { ...revision, brief: { ...revision.brief, requestId: null } };
  if (!revision.followRequest) return revision;
  const said = reviseBrief(null, text, setting).brief;
  const request =
    requests.find((each) => isSameTrip(each, said)) ??
    requests.find((each) => goesTo(each, said)) ??
    requests[0];
  if (!request) return { ...revision, doubt: said.legs[0]?.to ? revision.doubt : NO_REQUEST };
  // The meetings and wishes of a trip to the same place are kept; any other trip is left as it is.
  const kept = current && goesTo(request, current.brief) ? { ...revision.brief, legs: said.legs } : null;
  return { ...revision, brief: followRequest(request, kept ?? said, dateOf(setting.now)), newTrip: !kept };
}

/** A look-up of hotels lists the first stop's, so that stop must have the nights and the city that were named. */
function wantsOtherNights({ brief, asks }: Revision, text: string, setting: Setting): boolean {
  if (!asks.some((ask) => ask.kind === 'look_up' && ask.of === 'hotels')) return false;
  const { city, checkIn, checkOut } = reviseBrief(null, text, setting).brief.openStay ?? {};
  const { brief: whole } = completeBrief(brief, setting);
  if (!city || !checkIn || !isReady(whole)) return false;
  const [stop] = stopsOf(whole);
  const nights = stop?.city.id === city.id ? stop.lodging : null;
  return (
    nights?.checkIn !== checkIn ||
    nights.checkOut === checkIn ||
    nights.checkOut !== (checkOut ?? nights.checkOut)
  );
}

function withWishes(brief: TripBrief, wishes: string[]): TripBrief {
  const overlaps = (words: string): boolean =>
    wishes.some((wish) => wish.includes(words) || words.includes(wish));
  const others = brief.wishes.filter((wish) => !overlaps(wish));
  const unread = brief.unread.filter((words) => !overlaps(words));
  return { ...brief, wishes: [...others, ...wishes].slice(-MOST_WISHES), unread };
}

/** "The same" and "later" are said of the plan that was last shown. */
function againstPlan(reading: Reading, asks: Ask[], before: TripBrief, shown: StoredPlan): Reading {
  const [best] = shown.proposals;
  let { pins } = reading.brief;
  for (const ask of asks) {
    const offerIds = ask.kind === 'keep' && best ? offerIdsAt(best, ask.slot) : [];
    if (ask.kind === 'keep' && offerIds.length > 0) pins = withPin(pins, { slot: ask.slot, offerIds });
  }
  const swaps = asks.flatMap((ask) =>
    ask.kind === 'other_leg' || ask.kind === 'other_hotel'
      ? { slot: ask.slot, want: ask.want, rides: [] }
      : [],
  );
  const released = before.pins.filter(
    ({ slot }) => ![...pins, ...swaps].some((each) => sameSlot(each.slot, slot)),
  );
  const notices = released.map((pin) => releaseNotice(pin, [], shown));
  return { ...reading, brief: { ...reading.brief, pins }, swaps, notices };
}

/** Reads the message into the trip in hand, and looks up the plans and people that it speaks of. */
export async function readMessage(
  errand: Errand,
  setting: Setting,
  current: Trip | null,
  requests: Authorisation[],
): Promise<Reading & { asks: Ask[] }> {
  const { desk, wishes, now } = errand;
  const { addresses, rest } = addressesIn(await spelledOut(errand, setting));
  const revision = revise(current, rest, setting, requests);
  // A look-up that makes no sense of a whole trip, such as a day after its return, is about another trip.
  const apart =
    current &&
    isReady(current.brief) &&
    revision.asks.some(({ kind }) => kind === 'look_up') &&
    (completeBrief(revision.brief, setting).question ?? wantsOtherNights(revision, rest, setting));
  const { brief, newTrip, doubt, asks } = apart ? revise(null, rest, setting, requests) : revision;
  let reading: Reading = { ...readingOf(withWishes(brief, wishes)), newTrip, doubt };

  const shown = current && !newTrip && (await desk.plans.latest(current.id));
  if (shown) reading = againstPlan(reading, asks, current.brief, shown);
  const repeat = asks.find((ask) => ask.kind === 'repeat');
  if (repeat) reading = await repeating(reading, repeat.city, desk.plans, dateOf(now));
  const names = [...asks.flatMap((ask) => (ask.kind === 'companions' ? ask.names : [])), ...addresses];
  if (names.length > 0) reading = await withCompanions(reading, names, desk.colleagues);
  return { ...reading, asks };
}
