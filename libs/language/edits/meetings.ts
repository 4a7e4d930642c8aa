import {
  addDays,
  meetingSchema,
  nightsBetween,
  TRIP_LIMITS,
  type City,
  type Meeting,
  type Spot,
} from '#travel';
import { destinations, returnLeg, sameCity, startDate } from '../brief/route.js';
import { resolveDay, type Anchor } from '../sentence/calendar.js';
import { clockTime, minutesOf, readClock } from '../sentence/hours.js';
import type { Phrase } from '../sentence/phrases.js';
import { quote } from '../sentence/sentence.js';
import {
  hasCue,
  isCue,
  isTime,
  ofKind,
  refusesCue,
  stated,
  type PartOfDay,
  type Token,
  type TokenOf,
  type Site,
} from '../sentence/tokens.js';
import type { Draft } from './draft.js';

const USUAL_HOURS: Record<PartOfDay, [string, string]> = {
  small_hours: ['05:00', '07:00'],
  early: ['08:00', '10:00'],
  morning: ['09:00', '12:00'],
  noon: ['12:00', '14:00'],
  afternoon: ['14:00', '17:00'],
  evening: ['18:00', '21:00'],
  all_day: ['09:00', '17:00'],
};

/** A meeting "in the afternoon" may begin this much before the usual hour. */
const EARLY_START_MINUTES = 120;

/** A named spot, located only if the gazetteer knows it in `city` or a city of the trip. */
export function spotOf(
  draft: Draft,
  token: TokenOf<'venue' | 'place'>,
  city: City | null,
): { spot: Spot; city: City | null } {
  const name =
    draft.use(token).kind === 'venue' && 'name' in token ? token.name : quote(draft.sentence, token);
  const cities = token.places.map((place) => place.city);
  const whole = token.kind === 'place' || token.whole;
  const named = ({ city: { name: words } }: Site): boolean =>
    name.startsWith(words.zh) || name.startsWith(words.en);
  const open =
    destinations(draft.brief).length === 0 &&
    stated(draft.sentence.tokens, 'place').every((other) => other === token || other.role === 'from');
  const certain = token.places.find(
    (place) => (open && new Set(cities.map(({ id }) => id)).size === 1) || (whole && named(place)),
  );
  const visited = cities.filter((one) => !sameCity(one, draft.brief.legs[0]?.from));
  const home = city ?? draft.familiar(visited, token) ?? certain?.city ?? null;
  const place = whole ? token.places.findLast((one) => sameCity(one.city, home)) : undefined;
  return { spot: { name, at: place?.at ?? null }, city: home };
}

export function editMeeting(draft: Draft, phrase: Phrase, chosen?: Meeting): void {
  const { brief } = draft;
  const { tokens } = phrase;
  if (refusesCue(tokens, 'meeting')) {
    cancelMeetings(draft, tokens);
    return;
  }

  const places = stated(tokens, 'place');
  const town = places.find(({ places: [first] }) => !first || first.kind === 'city');
  const site =
    stated(tokens, 'venue').find(({ use }) => use === 'meeting') ?? places.find((place) => place !== town);
  const city = town ? draft.cityOf(town) : null;
  // 去上海开会 gives the purpose of the trip, and no appointment.
  const appointment = site ?? tokens.find((token) => isTime(token) || token.kind === 'hours');
  if (!appointment && !(city && (brief.meetings.length > 0 || !draft.leg))) return;

  const [day] = stated(tokens, 'date');
  const sharpened = chosen ? null : sharpenedBy(draft, tokens);
  const meeting = chosen ?? sharpened?.meeting ?? meetingFor(draft, phrase, site);
  if (sharpened) meeting.end = null;
  const start = draft.lastDate ?? startDate(brief);
  const inherited =
    phrase.clause.tokens.some((token) => token.kind === 'date' && draft.hasUsed(token)) ||
    (draft.meeting?.date && draft.meeting.date === draft.lastDate);
  if (day) {
    const near: Anchor | null = meeting.date ? { date: meeting.date, side: 'near' } : draft.period;
    const anchor: Anchor | null = start ? { date: start, side: 'after' } : near;
    meeting.date = draft.dateOf(day, anchor);
  } else if (inherited) meeting.date ??= draft.lastDate;

  if (city && meeting.city && !sameCity(city, meeting.city) && meeting.venue)
    meeting.venue = { ...meeting.venue, at: null };
  const located = site && spotOf(draft, site, city);
  if (located) meeting.venue = located.spot;
  const following = !day && draft.leg !== returnLeg(brief) ? draft.leg?.to : null;
  meeting.city = city ?? located?.city ?? meeting.city ?? following ?? null;
  editHours(draft, sharpened ? [...tokens, sharpened.part] : tokens, meeting);
  if (stated(tokens, 'clock').length > 0) draft.meetingPart = null;
  else
    draft.meetingPart = stated(tokens, 'part')[0] ?? (meeting === draft.meeting ? draft.meetingPart : null);
  draft.meeting = meeting;

  const last = day && draft.lastDateOf(day, meeting.date);
  if (!last || !meeting.date) return;
  if (!meeting.start) [meeting.start, meeting.end] = USUAL_HOURS.all_day;
  const days = nightsBetween(addDays(meeting.date, 1), addDays(last, 1)).slice(0, TRIP_LIMITS.meetings);
  brief.meetings.push(...days.map((date) => ({ ...meeting, date })));
}

/** 晚上有个会，7点在外滩: an hour that falls in the part of the day just given is that meeting's. */
function sharpenedBy(
  { meeting, meetingPart: part }: Draft,
  tokens: Token[],
): { meeting: Meeting; part: Token } | null {
  const [clock] = stated(tokens, 'clock');
  const another =
    hasCue(tokens, 'meeting', 'then') || tokens.some(({ kind }) => kind === 'date' || kind === 'part');
  const placed = tokens.some(({ kind }) => kind === 'venue' || kind === 'place');
  if (!meeting || !part || !clock || another || (placed && meeting.venue)) return null;
  const { start } = readClock(clock, [part]);
  const [from, to] = USUAL_HOURS[part.part];
  return minutesOf(from) - EARLY_START_MINUTES <= start && start < minutesOf(to) ? { meeting, part } : null;
}

function onDay(draft: Draft, token: TokenOf<'date'>): Meeting[] {
  return draft.brief.meetings.filter(
    ({ date }) => date && resolveDay(token.day, draft.calendar, { date, side: 'near' }) === date,
  );
}

function cancelMeetings(draft: Draft, tokens: Token[]): void {
  const [day] = ofKind(tokens, 'date');
  const gone = day ? onDay(draft, draft.use(day)) : draft.brief.meetings;
  draft.brief.meetings = draft.brief.meetings.filter((meeting) => !gone.includes(meeting));
}

/** The meeting that the phrase goes on describing or corrects, or else a new one. */
function meetingFor(draft: Draft, { tokens, clause }: Phrase, site: Token | undefined): Meeting {
  const { brief, meeting: last, blank, sentence } = draft;
  const [day] = ofKind(tokens, 'date');
  const timed = tokens.some(({ kind }) => kind === 'clock' || kind === 'part');
  const corrects = hasCue(tokens, 'change');
  let known: Meeting | undefined;
  if (last) {
    const onlyEnd =
      /结束|\bend|finish|until/.test(sentence.text.folded.slice(clause.start, clause.end)) && !last.end;
    const clashes =
      (day && last.date) ??
      (timed && !onlyEnd ? last.start : null) ??
      (site && last.venue) ??
      (stated(tokens, 'place').length > 0 && !site && last.city && last.date);
    if (corrects || !clashes) known = last;
  } else if (
    !/还有|另|再|加|也有|\b(?:also|another|add|second)\b/.test(
      sentence.text.folded.slice(clause.start, clause.end),
    )
  ) {
    const sameDay = day ? onDay(draft, day)[0] : undefined;
    const whole = day && timed && site && !corrects;
    known =
      sameDay ??
      (whole
        ? undefined
        : brief.meetings[blank?.part === 'meeting' ? blank.index : brief.meetings.length - 1]);
  }
  for (const old of tokens) if (old.negated) draft.use(old);
  if (known) return known;
  const meeting = meetingSchema.parse({});
  brief.meetings.push(meeting);
  return meeting;
}

function editHours(draft: Draft, tokens: Token[], meeting: Meeting): void {
  const { folded } = draft.sentence.text;
  const clocks = stated(tokens, 'clock');
  const parts = stated(tokens, 'part').map((part) => draft.use(part).part);
  const [first, last] = [parts[0], parts.at(-1)];
  if (clocks.length === 0 && first && last)
    [meeting.start, meeting.end] = [USUAL_HOURS[first][0], USUAL_HOURS[last][1]];

  clocks.slice(0, 2).forEach((token, index) => {
    const { start, end } = readClock(draft.use(token), tokens);
    const ends =
      index > 0 ||
      isCue(tokens[tokens.indexOf(token) - 1], 'until') ||
      /^(?:左右|前)?(?:结束|散会|开完)/.test(folded.slice(token.end, token.end + 4)) ||
      /\b(?:ends?|ending|finish(?:es|ing)?|over|done) (?:at|by|around) $/.test(
        folded.slice(Math.max(0, token.start - 20), token.start),
      );
    if (ends && end === null) {
      const afternoon = meeting.start && !token.clock.exact && start <= minutesOf(meeting.start);
      meeting.end = clockTime(start + (afternoon ? 720 : 0));
      return;
    }
    const kept =
      meeting.start && meeting.end ? start + minutesOf(meeting.end) - minutesOf(meeting.start) : null;
    const finish = end ?? (kept !== null && kept > start ? kept : null);
    Object.assign(meeting, { start: clockTime(start), end: finish === null ? null : clockTime(finish) });
  });
  const [length] = stated(tokens, 'hours');
  if (length && meeting.start) meeting.end = clockTime(minutesOf(meeting.start) + draft.use(length).minutes);
}
