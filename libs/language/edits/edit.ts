import type { BriefLeg } from '#travel';
import { routeThroughMeetings } from '../brief/assumptions.js';
import {
  destinations,
  endByLength,
  firstLeg,
  linkLegs,
  returnLeg,
  setEnd,
  unlinkLegs,
} from '../brief/route.js';
import { resolveDay } from '../sentence/calendar.js';
import { isAside, phrasesOf, type Phrase } from '../sentence/phrases.js';
import { hasCue, isTime, ofKind, refused, refusesCue, stated } from '../sentence/tokens.js';
import { shiftDays } from './days.js';
import type { Draft } from './draft.js';
import { dropStops, editLeg, endsIn } from './legs.js';
import { editMeeting } from './meetings.js';
import { editOptions } from './options.js';
import { editRides } from './rides.js';
import { editLength, editStay } from './stays.js';
import { waiveDemands } from './waivers.js';

/** Applies a message to the draft's brief, phrase by phrase, and returns the phrases. */
export function applyMessage(draft: Draft): Phrase[] {
  const { brief, sentence } = draft;
  unlinkLegs(brief);
  dropStops(draft);
  const phrases = phrasesOf(sentence);
  giveHoursToMeetings(phrases);
  const travels =
    phrases.some(({ topic }) => topic === 'go' || topic === 'back') ||
    hasCue(sentence.tokens, 'one_way', 'round_trip', 'day_trip') ||
    stated(sentence.tokens, 'mode').length > 0;

  for (const phrase of phrases) {
    let leg: BriefLeg | undefined;
    if (phrase.topic === 'meeting') editMeeting(draft, phrase);
    else if (phrase.topic === 'hotel') editStay(draft, phrase, travels);
    else if (phrase.topic === null) leg = editUnnamed(draft, phrase, phrases, travels);
    else if (!refusesCue(phrase.tokens, 'back')) leg = editLeg(draft, phrase);
    if (leg) draft.spoken.set(phrase, leg);
    if (leg) visitSavedPlace(draft, phrase);
    shiftDays(draft, phrase);
    waiveDemands(draft, phrase, leg);
    editEveningBefore(phrase, leg ?? draft.leg ?? brief.legs[0]);
  }
  if (travels && brief.legs.length === 0) firstLeg(brief);
  routeThroughMeetings(brief);
  editLength(draft, phrases);
  if (brief.nights !== null && (brief.legs.length > 0 || brief.openStay)) setEnd(brief, endByLength(brief));
  editRides(draft, phrases);
  editOptions(draft, phrases);
  linkLegs(brief);
  return phrases;
}

/** In 周三10点到12点去上海开会 the hours are the meeting's, though they stand by the journey. */
function giveHoursToMeetings(phrases: Phrase[]): void {
  phrases.forEach((phrase, index) => {
    const next = phrases[index + 1];
    if (
      phrase.topic !== 'go' ||
      next?.topic !== 'meeting' ||
      next.clause !== phrase.clause ||
      next.tokens.some(isTime)
    )
      return;
    if (hasCue(phrase.tokens, 'depart', 'before', 'after') || ofKind(phrase.tokens, 'mode').length > 0)
      return;
    const clocks = ofKind(phrase.tokens, 'clock');
    next.tokens.push(...clocks);
    phrase.tokens = phrase.tokens.filter((token) => !clocks.some((clock) => clock === token));
  });
}

/** Going to one of the person's own places, as in 去客户工厂, is an appointment there. */
function visitSavedPlace(draft: Draft, phrase: Phrase): void {
  const { to } = endsIn(phrase);
  if (phrase.topic === 'go' && to?.places[0]?.saved) editMeeting(draft, { ...phrase, tokens: [to] });
}

/** A day, time or city with no word for what it is: the answer to a question, or a correction. */
function editUnnamed(
  draft: Draft,
  phrase: Phrase,
  phrases: Phrase[],
  travels: boolean,
): BriefLeg | undefined {
  const { brief, blank } = draft;
  const { tokens, clause } = phrase;
  const [place] = stated(tokens, 'place').filter(
    ({ places: [first] }) => !first || first.kind === 'city' || destinations(brief).length === 0 || blank,
  );
  const times = tokens.filter((token) => isTime(token) && (!token.negated || token.kind === 'clock'));
  if (!place && (times.length === 0 || hasCue(tokens, 'rather'))) {
    if (draft.meeting && stated(tokens, 'hours').length > 0) editMeeting(draft, phrase, draft.meeting);
    return undefined;
  }
  // A day or city in passing talk gives way to one that the message gives a role.
  const named = phrases.filter(({ topic }) => topic).flatMap((other) => other.tokens);
  const rivalled =
    (place ? stated(named, 'place').filter(({ role }) => role !== 'from') : stated(named, 'date')).length > 0;
  const vague = !place && times.every(({ kind }) => kind === 'part');
  const settled = !blank && draft.shown.start !== null;
  if (isAside(clause) && (rivalled || vague || settled) && !hasCue(tokens, 'change')) return undefined;

  const old = draft.use(refused(draft.sentence.tokens, 'date')[0]);
  const replaced = [...brief.legs, ...brief.meetings].find(
    ({ date }) => old && date && resolveDay(old.day, draft.calendar, { date, side: 'near' }) === date,
  );
  const ranged = ofKind(tokens, 'clock').some(({ until }) => until) && !travels;
  const asked = draft.leg || draft.meeting ? null : blank;
  const meeting =
    brief.meetings.find((one) => one === replaced) ??
    (asked?.part === 'meeting' ? brief.meetings[asked.index] : undefined) ??
    (ranged && !draft.meeting ? brief.meetings.at(-1) : undefined);
  if (meeting ?? (draft.meeting && phrases[phrases.indexOf(phrase) - 1]?.topic === 'meeting' && !place)) {
    editMeeting(draft, phrase, meeting);
    return undefined;
  }
  const hotelOnly =
    brief.legs.length === 0 && !travels && (brief.openStay ?? phrases.some(({ topic }) => topic === 'hotel'));
  if (hotelOnly || asked?.part === 'check_out') {
    editStay(draft, phrase, false);
    return undefined;
  }
  if (place && !place.role && asked?.part === 'leg' && asked.end) place.role = asked.end;
  const askedLeg = asked?.part === 'leg' && (!place || asked.end) ? brief.legs[asked.index] : undefined;
  const [day] = stated(tokens, 'date');
  if (
    day &&
    !place &&
    draft.leg &&
    draft.dated.has(draft.leg) &&
    !hasCue(tokens, 'change', 'until', 'then') &&
    !(draft.leg.arriveBy && stated(tokens, 'mode').length > 0) &&
    !replaced
  )
    return undefined;
  const leg = brief.legs.find((one) => one === replaced) ?? (day?.until ? undefined : askedLeg);
  return editLeg(draft, phrase, leg && (leg !== returnLeg(brief) || !place) ? leg : undefined);
}

function editEveningBefore({ tokens }: Phrase, leg: BriefLeg | undefined): void {
  if (!leg) return;
  // Any hour of the day itself, which also keeps the evening before from being assumed.
  if (refusesCue(tokens, 'evening_before'))
    Object.assign(leg, { eveningBefore: false, departAfter: leg.departAfter ?? '00:00' });
  else if (hasCue(tokens, 'evening_before')) leg.eveningBefore = true;
}
