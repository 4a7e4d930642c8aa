import type { ClockTime } from '#travel';
import { inPart } from './joins.js';
import { ofKind, type Clock, type PartOfDay, type Token, type TokenOf } from './tokens.js';

const LAST_MINUTE = 24 * 60 - 1;

/** Kept inside the day. */
export function clockTime(minutes: number): ClockTime {
  const within = Math.min(Math.max(minutes, 0), LAST_MINUTE);
  return [Math.floor(within / 60), within % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function minutesOf(time: ClockTime): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** Minutes after midnight. A bare 1 to 6 is the afternoon, unless the phrase names a part of the day. */
export function readClock(token: TokenOf<'clock'>, phrase: Token[]): { start: number; end: number | null } {
  const part: PartOfDay | undefined = ofKind(phrase, 'part')[0]?.part;
  const plain = ({ hour, minute }: Clock): number => hour * 60 + minute;
  const first = !token.clock.exact && part ? inPart(token.clock, part) : token.clock;
  let start = plain(first) + (!first.exact && first.hour <= 6 ? 720 : 0);
  if (!token.until) return { start, end: null };
  let end = plain(token.until);
  if (!token.until.exact && end <= start && end < 720) end += 720;
  // "7 to 9pm"
  if (!first.exact && token.until.exact && start < 720 && start + 720 < end) start += 720;
  return { start, end };
}
