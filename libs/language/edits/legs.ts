import type { BriefLeg, City, TripBrief } from '#travel';
import {
  blankLeg,
  destinations,
  ensureReturn,
  firstLeg,
  outwardLegs,
  returnLeg,
  sameCity,
} from '../brief/route.js';
import type { Phrase } from '../sentence/phrases.js';
import type { Sentence } from '../sentence/sentence.js';
import { hasCue, isCue, refused, stated, type TokenOf } from '../sentence/tokens.js';
import { editDay } from './days.js';
import type { Draft } from './draft.js';
import { editWindow } from './windows.js';

interface Ends {
  from: City | null;
  to: City | null;
}

export function endsIn({ tokens }: Phrase): Record<keyof Ends, TokenOf<'place'> | undefined> {
  const places = stated(tokens, 'place');
  return {
    from: places.find(({ role }) => role === 'from'),
    to:
      places.find(({ role }) => role === 'to') ??
      places.find(({ role }) => role !== 'from' && role !== 'near'),
  };
}

/** Applies a phrase about going or coming back, and returns the leg that it spoke of. */
export function editLeg(draft: Draft, phrase: Phrase, chosen?: BriefLeg): BriefLeg {
  const { brief } = draft;
  const said = endsIn(phrase);
  const ends = {
    from: said.from ? draft.cityOf(said.from) : null,
    to: said.to ? draft.cityOf(said.to) : null,
  };
  const leg =
    chosen ?? (phrase.topic === 'back' ? homewardLeg(draft, phrase, ends) : outwardLeg(draft, phrase, ends));
  const home = leg === returnLeg(brief);

  if (ends.from && !sameCity(ends.from, leg.from)) Object.assign(leg, { from: ends.from, fromHub: null });
  if (ends.to && home && !firstLeg(brief).from) firstLeg(brief).from = ends.to;
  else if (ends.to && !(home && sameCity(ends.to, firstLeg(brief).from))) moveStop(brief, leg, ends.to);
  else if (said.to && !ends.to && !home) moveStop(brief, leg, null);

  editDay(draft, phrase, leg);
  editWindow(draft, phrase, leg);
  if (!home) followMeeting(draft, leg);
  draft.leg = leg;
  return leg;
}

const AFTER_MEETING = /开完|会后|结束后|\b(?:afterwards|after (?:that|the meeting))\b/;

/** 开完会去杭州 leaves on the meeting's day, and not before it. */
function followMeeting({ meeting, sentence }: Draft, leg: BriefLeg): void {
  if (leg.date || !meeting?.date || !meeting.city || !leg.to || sameCity(meeting.city, leg.to)) return;
  if (!AFTER_MEETING.test(sentence.text.folded)) return;
  leg.date = meeting.date;
  leg.departAfter ??= meeting.end ?? meeting.start;
}

/** Meetings keep their hours in the new city, and lose what belonged to the old one. */
function moveStop(brief: TripBrief, leg: BriefLeg, city: City | null): void {
  const old = leg.to;
  leg.to = city;
  if (!old || sameCity(old, city)) return;
  const onward = brief.legs[brief.legs.indexOf(leg) + 1];
  Object.assign(leg, { toHub: null, service: null, booked: false });
  if (onward) Object.assign(onward, { fromHub: null, service: null, booked: false });
  brief.lodging.near = null;
  for (const meeting of brief.meetings) {
    if (sameCity(meeting.city ?? old, old)) Object.assign(meeting, { city: null, venue: null });
  }
}

function homewardLeg(draft: Draft, { tokens }: Phrase, { from, to }: Ends): BriefLeg {
  const { brief, sentence } = draft;
  const elsewhere = [...stated(sentence.tokens, 'place'), ...stated(sentence.tokens, 'venue')].some(
    (token) =>
      !tokens.includes(token) &&
      (token.kind === 'venue' || (token.role !== 'from' && !isReturnTo(token, from, sentence))),
  );
  // 明天回广州, with no trip to come back from, is a journey of its own.
  if (to && !elsewhere && destinations(brief).length === 0) return firstLeg(brief);
  const last = brief.legs.length > 1 ? brief.legs.at(-1) : undefined;
  if (last && (sameCity(last.to, to) || (!draft.leg && hasCue(tokens, 'change')))) return last;
  return ensureReturn(brief);
}

/** The second 回 of 从上海回合肥，周日再回上海. */
function isReturnTo(place: TokenOf<'place'>, city: City | null, { tokens }: Sentence): boolean {
  return sameCity(place.places[0]?.city, city) && isCue(tokens[tokens.indexOf(place) - 1], 'back');
}

function outwardLeg(draft: Draft, phrase: Phrase, { from, to }: Ends): BriefLeg {
  const { brief, leg: last, blank } = draft;
  const { tokens } = phrase;
  const first = firstLeg(brief);
  const outward = outwardLegs(brief);
  if (!endsIn(phrase).to) {
    if (hasCue(tokens, 'outbound')) return first;
    const left = outward.findLast((leg) => sameCity(leg.to, from));
    if (left) return brief.legs[brief.legs.indexOf(left) + 1] ?? ensureReturn(brief);
    if (from && (!first.from || !last)) return first;
    if (stated(tokens, 'date').length === 0 || hasCue(tokens, 'arrive', 'change')) return last ?? first;
    if (last && last !== returnLeg(brief) && !draft.dated.has(last)) return last;
    // 周二去上海，周四走
    return draft.dated.has(first) && phrase.topic === 'go' ? ensureReturn(brief) : first;
  }

  const since = last ? Math.max(0, outward.indexOf(last)) : 0;
  const same = outward.slice(last === returnLeg(brief) ? 0 : since).find((leg) => sameCity(leg.to, to));
  if (same) return same;
  const open = outward.find((leg) => !leg.to && (leg !== last || !draft.dated.has(leg) || !draft.doubt));
  if (open) return open;
  if (sameCity(to, first.from) && (last ?? from)) return ensureReturn(brief);
  const adds =
    hasCue(tokens, 'then') ||
    (last !== null && !hasCue(tokens, 'change')) ||
    outward.some((leg) => sameCity(leg.to, from));
  if (!adds) return last ?? (blank?.part === 'leg' ? outward[blank.index] : undefined) ?? first;
  const leg = blankLeg();
  brief.legs.splice(last && outward.includes(last) ? since + 1 : outward.length, 0, leg);
  // Until it has a destination, a new last leg would pass for the return.
  leg.to = to;
  return leg;
}

/** 不去苏州了: the city that the message names instead takes its place, or else the stop goes. */
export function dropStops(draft: Draft): void {
  const { brief, sentence } = draft;
  for (const token of refused(sentence.tokens, 'place')) {
    const named = (city: City | null): boolean =>
      token.places.some((place) => place.kind === 'city' && sameCity(place.city, city));
    if (token.places[0]?.kind !== 'city') continue;
    draft.use(token);
    const leg = outwardLegs(brief).find(({ to }) => named(to));
    const [first] = brief.legs;
    const fresh = stated(sentence.tokens, 'place').find(
      ({ role, places }) =>
        (role !== 'from' || !leg) && !destinations(brief).some((city) => sameCity(city, places[0]?.city)),
    );
    if (!leg) {
      if (first && fresh && named(first.from)) fresh.role = 'from';
    } else if (fresh) {
      fresh.role = 'to';
      moveStop(brief, leg, draft.cityOf(fresh));
    } else if (outwardLegs(brief).length === 1) moveStop(brief, leg, null);
    else {
      const index = brief.legs.indexOf(leg);
      const [onward] = brief.legs.slice(index + 1);
      if (onward)
        Object.assign(onward, { from: leg.from, fromHub: leg.fromHub, service: null, booked: false });
      brief.legs.splice(index, 1);
      brief.meetings = brief.meetings.filter(({ city }) => !named(city));
    }
  }
}
