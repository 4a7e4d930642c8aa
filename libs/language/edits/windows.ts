import type { BriefLeg } from '#travel';
import { clockTime, readClock } from '../sentence/hours.js';
import type { Phrase } from '../sentence/phrases.js';
import { adjacent } from '../sentence/roles.js';
import type { Text } from '../sentence/text.js';
import { hasCue, isCue, ofKind, stated, type PartOfDay, type Token } from '../sentence/tokens.js';
import type { Draft } from './draft.js';

/** Minutes either side of "around nine". */
const LEEWAY = 60;

/** First and last hour of departure. */
const WINDOWS: Record<PartOfDay, [number, number]> = {
  small_hours: [0, 6],
  early: [5, 9],
  morning: [5, 12],
  noon: [11, 14],
  afternoon: [12, 18],
  evening: [17, 24],
  all_day: [0, 24],
};

/** The word that makes a time a limit: after it in 9点前, ahead of it in "by 9" and 最晚周二9点. */
function limitOf(time: Token, tokens: Token[], text: Text): Token | undefined {
  const index = tokens.indexOf(time);
  const next = tokens[index + 1];
  const trails = text.language === 'zh' || text.folded.startsWith('at the', next?.start);
  if (trails && isCue(next, 'before', 'after') && adjacent(time, next, text)) return next;
  const previous = tokens.slice(0, index).findLast((token) => token.kind !== 'date' && !isCue(token, 'in'));
  return isCue(previous, 'before', 'after') ? previous : undefined;
}

/** The hours that a leg may leave in, or must arrive by. */
export function editWindow(draft: Draft, { tokens, topic }: Phrase, leg: BriefLeg): void {
  const { text } = draft.sentence;
  const clocks = ofKind(tokens, 'clock');
  const times =
    clocks.length > 0 ? clocks : hasCue(tokens, 'rather') ? [] : stated(tokens, 'part').slice(0, 1);
  if (clocks.length > 0) for (const part of ofKind(tokens, 'part')) draft.use(part);

  for (const time of times) {
    const limit = limitOf(time, tokens, text);
    draft.use(time);
    if (time.negated && !limit) continue;
    const hours = time.kind === 'part' ? WINDOWS[time.part].map((hour) => hour * 60) : [];
    const clock = time.kind === 'clock' ? readClock(time, tokens) : null;
    const [start = 0, end = null] = clock ? [clock.start, clock.end] : hours;
    const before = limit && isCue(limit, 'before') !== Boolean(time.negated);
    const following = text.folded.slice((limit && limit.end > time.end ? limit : time).end).slice(0, 4);
    const arrives =
      hasCue(tokens, 'arrive') ||
      (clock !== null && /^[要得能须必]{0,2}(?:回?到|赶回)/.test(following)) ||
      (before &&
        !hasCue(tokens, 'depart') &&
        (text.folded.startsWith('by', limit.start) ||
          (topic === 'back' && /\b(?:be|get) (?:back|home)/.test(text.folded))));

    if (arrives && (before ?? true)) {
      const beforeNoon = time.kind === 'part' && time.part === 'noon' && before;
      leg.arriveBy = clockTime(beforeNoon ? 720 : before ? start : (end ?? start));
    } else if (before) {
      leg.departBefore = clockTime(time.kind === 'part' && time.part === 'noon' ? 720 : start);
      if ((leg.departAfter ?? '') >= leg.departBefore) leg.departAfter = null;
    } else if (limit) {
      leg.departAfter = clockTime(time.kind === 'part' && time.part === 'noon' ? 720 : start);
      if ((leg.departBefore ?? '24') <= leg.departAfter) leg.departBefore = null;
    } else {
      const [from, to] = end === null ? [start - LEEWAY, start + LEEWAY] : [start, end];
      Object.assign(leg, { departAfter: clockTime(from), departBefore: clockTime(to) });
    }
  }
}
