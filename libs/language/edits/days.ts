import { addDays, daysBetween, TRIP_LIMITS, type BriefLeg } from '#travel';
import { firstLeg, returnLeg, setEnd, startDate } from '../brief/route.js';
import type { Anchor } from '../sentence/calendar.js';
import type { Phrase } from '../sentence/phrases.js';
import { hasCue, ofKind, refused, stated, type TokenOf } from '../sentence/tokens.js';
import type { Draft } from './draft.js';

function anchorFor(draft: Draft, leg: BriefLeg, token: TokenOf<'date'>, follows: boolean): Anchor | null {
  const { brief, lastDate } = draft;
  const index = brief.legs.indexOf(leg);
  const earlier = brief.legs.slice(0, index).findLast(({ date }) => date)?.date;
  const meetings = brief.meetings.flatMap(({ date }) => date ?? []).sort();
  if (token.day.type === 'offset') {
    const base = lastDate ?? (index > 0 ? (meetings.at(-1) ?? earlier) : (meetings[0] ?? leg.date));
    return base ? { date: base, side: 'after' } : null;
  }
  if (draft.dated.has(leg) && leg.date) return { date: leg.date, side: 'near' };
  if (index > 0) {
    const base = lastDate ?? earlier ?? meetings[0];
    return base ? { date: base, side: 'after' } : null;
  }
  if (lastDate) return { date: lastDate, side: follows ? 'after' : 'before' };
  if (draft.period) return draft.period;
  if (leg.date && leg.date >= draft.calendar.today) return { date: leg.date, side: 'near' };
  return meetings[0] ? { date: meetings[0], side: 'before' } : null;
}

export function editDay(draft: Draft, { tokens }: Phrase, leg: BriefLeg): void {
  const { brief } = draft;
  const [token, second] = stated(tokens, 'date');
  for (const old of refused(tokens, 'date')) draft.use(old);
  if (!token) return;
  const home = leg === returnLeg(brief);
  const anchor = anchorFor(draft, leg, token, hasCue(tokens, 'then'));
  if (
    home &&
    token.day.type === 'offset' &&
    (!anchor || (brief.legs.length === 2 && anchor.date === firstLeg(brief).date))
  ) {
    draft.use(token);
    brief.nights = Math.min(TRIP_LIMITS.days, Math.max(0, token.day.days));
    return;
  }
  const date = draft.dateOf(token, anchor);
  const lag = date && leg.date ? daysBetween(leg.date, date) : 0;
  if (hasCue(tokens, 'arrive') && draft.dated.has(leg) && lag >= 0 && lag <= 2) {
    Object.assign(leg, { arriveDay: lag, arriveBy: lag > 0 ? '23:59' : leg.arriveBy });
    return;
  }
  // "Be there Monday morning, so fly on Sunday": the deadline stays on its own day.
  if (draft.dated.has(leg) && leg.arriveBy && !hasCue(tokens, 'change') && lag < 0 && lag >= -2)
    leg.arriveDay = -lag;
  if (home || hasCue(tokens, 'until')) brief.nights = null;
  if (hasCue(tokens, 'until') && !token.until && !second && (leg.date ?? date) !== date) {
    setEnd(brief, date);
    return;
  }
  Object.assign(leg, { date, eveningBefore: false });
  draft.dated.add(leg);

  const paired = second && (hasCue(tokens, 'until') || hasCue(draft.sentence.tokens, 'round_trip')) && date;
  const end = paired ? draft.dateOf(second, { date, side: 'after' }) : draft.lastDateOf(token, date);
  if (!end || home) return;
  brief.nights = null;
  const onward = brief.legs[brief.legs.indexOf(leg) + 1];
  if (onward) onward.date = end;
  else setEnd(brief, end);
}

/** 晚一天回 moves one leg, 多待一天 the end of the trip, and 推迟一周 all of it. */
export function shiftDays(draft: Draft, { tokens, topic }: Phrase): void {
  const { brief } = draft;
  const moved = (date: string | null, days: number): string | null => date && addDays(date, days);
  for (const token of ofKind(tokens, 'shift')) {
    const { days, stay } = token;
    const home = returnLeg(brief);
    const { openStay, legs, meetings } = brief;
    if (stay || topic === 'back') {
      if (brief.nights !== null) brief.nights = Math.min(TRIP_LIMITS.days, Math.max(0, brief.nights + days));
      else if (openStay) openStay.checkOut = moved(openStay.checkOut ?? draft.shown.end, days);
      else if (home)
        home.date = moved(home.date ?? draft.shown.end ?? (stay ? null : startDate(brief)), days);
      else continue;
    } else if (topic === 'go' && !hasCue(tokens, 'every_leg')) {
      const leg = draft.leg ?? firstLeg(brief);
      leg.date = moved(leg.date ?? draft.lastDate ?? draft.shown.start ?? meetings[0]?.date ?? null, days);
      brief.nights = null;
    } else {
      for (const dated of topic === 'meeting' ? meetings : [...legs, ...meetings])
        dated.date = moved(dated.date, days);
      if (openStay && topic !== 'meeting')
        Object.assign(openStay, {
          checkIn: moved(openStay.checkIn, days),
          checkOut: moved(openStay.checkOut, days),
        });
    }
    draft.use(token);
  }
}
