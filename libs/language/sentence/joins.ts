import type { Text } from './text.js';
import { isCue, type Clock, type PartOfDay, type Token } from './tokens.js';

const RANGE_MARK = /^(?:到|至|-{1,2}|~|to|until|till|til|through|thru|[待呆住留开]到|直到)$/;
const REPLACING = /\b(?:change|move|switch|reschedule|swap|push)\b(?:(?!\bto\b)[^,;.]){0,40}$/;

/** Joins neighbours that say one thing: 下午 and 3点, "Tuesday" and "9 March", the two ends of a range. */
export function joinNeighbours(tokens: Token[], text: Text): Token[] {
  const pairs: Token[] = [];
  for (const token of tokens) {
    const last = pairs.at(-1);
    const joined = last && joinPair(last, token, text.folded.slice(last.end, token.start));
    if (joined) pairs[pairs.length - 1] = { ...joined, start: last.start, end: token.end };
    else pairs.push(token);
  }
  const ranges: Token[] = [];
  for (const token of pairs) {
    const [first, link] = [ranges.at(-2), ranges.at(-1)];
    const range = first && link && isLink(first, link, token, text) ? joinRange(first, token) : null;
    if (range) ranges.splice(-2, 2, { ...range, end: token.end });
    else ranges.push(token);
  }
  return ranges;
}

function joinPair(first: Token, second: Token, gap: string): Token | null {
  if (!/^[ ,(]{0,2}(?:的|the )?$/.test(gap)) return null;
  const touching = !gap.includes(',');
  if (first.kind === 'part' && second.kind === 'clock' && touching) {
    return { ...second, clock: inPart(second.clock, first.part) };
  }
  if (first.kind === 'clock' && second.kind === 'part' && gap === ' ') {
    return first.until
      ? { ...first, until: inPart(first.until, second.part) }
      : { ...first, clock: inPart(first.clock, second.part) };
  }
  if (first.kind === 'date' && second.kind === 'date' && !first.until) {
    if (first.day.type === 'weekday' && second.day.type !== 'weekday')
      return { ...second, weekday: first.day.weekday };
    if (second.day.type === 'weekday' && first.day.type !== 'weekday' && touching)
      return { ...first, weekday: second.day.weekday };
    if (first.day.type === 'fixed' && /^of_/.test(second.day.type) && (touching || gap === ', '))
      return second;
  }
  if (first.kind === 'place' && second.kind === 'place') {
    // 上海 then 虹桥机场, or "Pudong" then "Shanghai".
    const [wide, narrow] = first.places[0]?.kind === 'city' ? [first, second] : [second, first];
    const places = narrow.places.filter(({ city }) =>
      wide.places.some((place) => place.kind === 'city' && place.city.id === city.id),
    );
    if (places.length > 0 && (touching || narrow === first)) return { ...narrow, places };
  }
  return null;
}

export function inPart(clock: Clock, part: PartOfDay): Clock {
  if (clock.hour > 12 || part === 'all_day') return clock;
  const afternoon = part === 'afternoon' || part === 'evening' || (part === 'noon' && clock.hour < 6);
  if (clock.hour === 12)
    return { ...clock, hour: { evening: 24, small_hours: 0 }[part as string] ?? 12, exact: true };
  return { ...clock, hour: clock.hour + (afternoon ? 12 : 0), exact: true };
}

function isLink(first: Token, link: Token, last: Token, { folded }: Text): boolean {
  if (
    link.kind !== 'cue' ||
    folded.slice(first.end, link.start).replace(')', '').trim() ||
    folded.slice(link.end, last.start).trim()
  ) {
    return false;
  }
  const before = folded.slice(Math.max(0, first.start - 60), first.start);
  if (isCue(link, 'and')) return before.endsWith('between ');
  return RANGE_MARK.test(folded.slice(link.start, link.end)) && !REPLACING.test(before);
}

function joinRange(first: Token, last: Token): Token | null {
  if (first.kind === 'date' && last.kind === 'date' && !first.until) return { ...first, until: last.day };
  if (first.kind === 'clock' && last.kind === 'clock' && !first.until) return { ...first, until: last.clock };
  return null;
}
