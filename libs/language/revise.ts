import { TRIP_LIMITS, tripBriefSchema, type TripBrief } from '#travel';
import { withoutAssumptions } from './brief/assumptions.js';
import { examine } from './brief/complete.js';
import { TOO_MANY, type Question } from './brief/questions.js';
import {
  citiesOf,
  destinations,
  endByLength,
  endDate,
  linkLegs,
  sameCity,
  startDate,
} from './brief/route.js';
import { asksIn, type Ask } from './edits/asks.js';
import { Draft } from './edits/draft.js';
import { applyMessage } from './edits/edit.js';
import { readIn } from './reading.js';
import { resolveDay, type Calendar } from './sentence/calendar.js';
import { quote, type Sentence } from './sentence/sentence.js';
import { hasCue, refused, refusesCue, stated } from './sentence/tokens.js';
import type { Setting } from './setting.js';

export interface Revision {
  /** What has been stated. `completeBrief` adds the assumptions. */
  brief: TripBrief;
  /** A different trip, and not an edit of the current one. */
  newTrip: boolean;
  /** Whether anything in the message was understood. */
  changed: boolean;
  /** 按我的出差申请安排, "as in my travel request". */
  followRequest: boolean;
  /** 不按出差申请安排, "without my travel request". */
  leaveRequest: boolean;
  /** To be asked before planning. The brief holds the rest of the message. */
  doubt: Question | null;
  asks: Ask[];
}

/** Edits the conversation's brief with one message. The latest value wins. */
export function reviseBrief(current: TripBrief | null, text: string, setting: Setting): Revision {
  const { sentence, calendar } = readIn(text, setting);
  const seen = current && examine(current, setting);
  const edited = seen && !startsAnotherTrip(seen.brief, sentence, calendar, seen.gap !== null) ? seen : null;
  const base = current && edited ? current : tripBriefSchema.parse({});

  const before = withoutAssumptions(base);
  const brief = withoutAssumptions(base);
  // A form may have moved the return since the length was stated.
  if (endDate(brief) && endByLength(brief) && endDate(brief) !== endByLength(brief)) brief.nights = null;
  const shown = edited ? { start: startDate(edited.brief), end: endDate(edited.brief) } : undefined;
  const draft = new Draft(brief, sentence, calendar, edited?.gap?.blank, shown);
  const { phrases, spoken } = applyMessage(draft);
  const asks = asksIn(draft, phrases, spoken, edited?.gap === null);
  noteLeftovers(draft);
  releasePins(brief, before);

  const excess = (['legs', 'meetings'] as const).find((list) => brief[list].length > TRIP_LIMITS[list]);
  if ((brief.nights ?? 0) > TRIP_LIMITS.days) brief.nights = null;
  const doubt = excess ? TOO_MANY[excess] : draft.doubt;
  const followRequest = hasCue(sentence.tokens, 'request');
  const leaveRequest = refusesCue(sentence.tokens, 'request');
  const differs =
    JSON.stringify({ ...brief, unread: [] }) !== JSON.stringify({ ...withLinks(before), unread: [] });
  const understood =
    sentence.tokens.some((token) => draft.hasUsed(token)) || asks.length > 0 || followRequest || leaveRequest;
  return {
    brief: excess ? before : brief,
    newTrip: !edited,
    changed: understood || differs,
    followRequest,
    leaveRequest,
    doubt,
    asks,
  };
}

function withLinks(brief: TripBrief): TripBrief {
  const linked = withoutAssumptions(brief);
  linkLegs(linked);
  return linked;
}

/** A whole journey said afresh, with no word of changing or adding to the one in hand. */
function startsAnotherTrip(
  trip: TripBrief,
  { tokens }: Sentence,
  calendar: Calendar,
  asking: boolean,
): boolean {
  if (hasCue(tokens, 'new_trip', 'repeat')) return true;
  const places = stated(tokens, 'place');
  const target = places.find(
    ({ role, places: [first] }) =>
      role !== 'from' && role !== 'near' && (role === 'to' || first?.kind === 'city'),
  );
  const [day] = stated(tokens, 'date');
  const lead = tokens.filter(({ start }) => start < (target?.start ?? 0));
  const amends =
    hasCue(tokens, 'change', 'keep') || hasCue(lead, 'then', 'back') || refused(tokens, 'place').length > 0;
  if (!target || amends || destinations(trip).length === 0) return false;

  const origin = places.find(({ role }) => role === 'from')?.places[0]?.city;
  const city = target.places[0]?.city;
  const [start, end] = [startDate(trip), endDate(trip)];
  const date = day && resolveDay(day.day, calendar, start ? { date: start, side: 'near' } : null);
  const during = Boolean(date && start && start <= date && date <= (end ?? start));
  if (origin && during && destinations(trip).some((stop) => sameCity(stop, origin))) return false;
  if (!citiesOf(trip).some((known) => sameCity(known, city)))
    return Boolean(day ?? origin) || (!asking && hasCue(tokens, 'hotel'));
  return Boolean(
    origin &&
    date &&
    start &&
    !(sameCity(origin, trip.legs[0]?.from) && date === start && tokens.length <= 6),
  );
}

/** Wishes are kept in the traveller's words, and whatever else was not read is shown as such. */
function noteLeftovers(draft: Draft): void {
  const { brief, sentence } = draft;
  const unread: string[] = [];
  for (const clause of sentence.clauses) {
    const values = clause.tokens.filter(({ kind }) => kind !== 'cue');
    const missed = values.filter((token) => !draft.hasUsed(token));
    const { leftovers } = clause;
    if (values.some(({ kind }) => kind === 'wish')) {
      brief.wishes = [...new Set([...brief.wishes, quote(sentence, clause)])].slice(-20);
    } else if (missed.length === values.length && missed.length + leftovers.length > 0) {
      unread.push(quote(sentence, clause));
    } else unread.push(...[...missed, ...leftovers].map((span) => quote(sentence, span)));
  }
  brief.unread = [...new Set(unread)].slice(0, 20);
}

/** A pin holds only while its leg, or its city, is still what was asked for. */
function releasePins(brief: TripBrief, stated: TripBrief): void {
  const before = withLinks(stated);
  brief.pins = brief.pins.filter(({ slot: { kind, index } }) => {
    const [was, now] = [before.legs[index], brief.legs[index]];
    if (kind === 'leg') return JSON.stringify(was) === JSON.stringify(now);
    return (
      brief.lodging.wanted && sameCity(was?.to ?? before.openStay?.city, now?.to ?? brief.openStay?.city)
    );
  });
}
