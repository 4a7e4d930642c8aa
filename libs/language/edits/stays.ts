import { addDays, TRIP_LIMITS, type BriefLeg } from '#travel';
import { TOO_MANY } from '../brief/questions.js';
import {
  destinations,
  ensureReturn,
  firstLeg,
  outwardLegs,
  returnLeg,
  sameCity,
  setEnd,
  startDate,
} from '../brief/route.js';
import type { Phrase } from '../sentence/phrases.js';
import { hasCue, refusesCue, stated } from '../sentence/tokens.js';
import type { Draft } from './draft.js';
import { spotOf } from './meetings.js';

/** Where and when a room is wanted. With no journey in the trip, it is a hotel alone. */
export function editStay(draft: Draft, { tokens }: Phrase, travels: boolean): void {
  const { brief } = draft;
  if (refusesCue(tokens, 'hotel')) return;
  // 晚上住南山
  for (const part of stated(tokens, 'part')) if (part.part === 'evening') draft.use(part);
  const places = stated(tokens, 'place');
  const town = places.find(({ places: [first] }) => !first || first.kind === 'city');
  const site = stated(tokens, 'venue')[0] ?? places.find((place) => place !== town);
  const located = site && spotOf(draft, site, town ? draft.cityOf(town) : null);
  const city = (town && draft.cityOf(town)) ?? located?.city ?? null;
  if (located) brief.lodging.near = located.spot;

  const alone = !travels && brief.legs.length === 0;
  if (alone) brief.openStay ??= { city: null, checkIn: null, checkOut: null };
  if (alone && brief.openStay && city && (town ?? !brief.openStay.city)) brief.openStay.city = city;
  if (!alone && city && destinations(brief).length === 0) firstLeg(brief).to = city;

  for (const [index, token] of stated(tokens, 'date').slice(0, 2).entries()) {
    const start = startDate(brief);
    const leaves =
      index > 0 ||
      (hasCue(tokens, 'check_out', 'until') &&
        !hasCue(tokens, 'check_in') &&
        stated(tokens, 'date').length === 1 &&
        !token.until) ||
      (draft.blank?.part === 'check_out' && !hasCue(tokens, 'check_in'));
    const date = draft.dateOf(token, start ? { date: start, side: leaves ? 'after' : 'near' } : draft.period);
    const end = leaves ? date : draft.lastDateOf(token, date);
    if (!leaves && alone && brief.openStay) brief.openStay.checkIn = date;
    else if (!leaves) firstLeg(brief).date ??= date;
    if (!end) continue;
    brief.nights = null;
    setEnd(brief, end);
  }
}

/** One way, there and back, or how long. */
export function editLength(draft: Draft, phrases: Phrase[]): void {
  const { brief } = draft;
  const { tokens } = draft.sentence;
  const comesBack = phrases.some((phrase) => phrase.topic === 'back' && draft.spoken.has(phrase));
  if (
    hasCue(tokens, 'one_way') ||
    refusesCue(tokens, 'round_trip') ||
    (refusesCue(tokens, 'back') && !comesBack)
  ) {
    firstLeg(brief);
    if (returnLeg(brief)) brief.legs.pop();
    Object.assign(brief, { oneWay: true, nights: null });
  } else if (hasCue(tokens, 'round_trip', 'day_trip')) ensureReturn(brief);
  if (hasCue(tokens, 'day_trip')) brief.nights = 0;

  let leg: BriefLeg | undefined;
  for (const phrase of phrases) {
    leg = draft.spoken.get(phrase) ?? leg;
    const [length] = stated(phrase.tokens, 'length');
    if (!length) continue;
    const outward = outwardLegs(brief);
    const [place] = stated(phrase.tokens, 'place');
    const stop = outward.find(({ to }) => sameCity(to, place?.places[0]?.city)) ?? leg;
    if (length.nights >= TRIP_LIMITS.days) {
      draft.use(length);
      draft.doubtThat(TOO_MANY.days);
    } else if (outward.length > 1 && stop && outward.includes(stop)) {
      if (!stop.date) continue;
      // Two days in one city and then on to the next means leaving on the third.
      const nights = draft.use(length).nights + (length.inDays && stop !== outward.at(-1) ? 1 : 0);
      const onward = brief.legs[brief.legs.indexOf(stop) + 1] ?? (brief.oneWay ? null : ensureReturn(brief));
      if (!onward) setEnd(brief, addDays(stop.date, nights));
      else if (!draft.dated.has(onward)) onward.date = addDays(stop.date, nights);
    } else {
      const home = returnLeg(brief);
      draft.use(length);
      if (!home || !draft.dated.has(home))
        brief.nights = brief.openStay ? Math.max(1, length.nights + Number(length.inDays)) : length.nights;
    }
  }
}
