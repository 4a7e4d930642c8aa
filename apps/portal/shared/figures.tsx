import type { ReactNode } from 'react';
import {
  clockOf,
  dateOf,
  daysBetween,
  formatDate,
  formatMinutes,
  type Instant,
  type LocalDate,
  type Money,
} from '#travel';
import { useLanguage, useSay } from './language.js';
import { words } from './words.js';

// Dates and times are read from the text of the value, so the browser's zone never shifts them.

export function Price({ of }: { of: Money }): ReactNode {
  return <span className="figure">{of.format(useLanguage())}</span>;
}

export function Duration({ minutes }: { minutes: number }): ReactNode {
  return <span className="figure">{formatMinutes(minutes, useLanguage())}</span>;
}

/** With its weekday. */
export function Day({ date }: { date: LocalDate }): ReactNode {
  return (
    <time className="figure" dateTime={date}>
      {formatDate(date, useLanguage())}
    </time>
  );
}

/** On the clock of its place, with `+1` when that is the day after `since`. */
export function Clock({ at, since = at }: { at: Instant; since?: Instant }): ReactNode {
  const say = useSay();
  const days = daysBetween(dateOf(since), dateOf(at));
  return (
    <time className="figure" dateTime={at}>
      {clockOf(at)}
      {days !== 0 && <sup title={say(words.daysLater(days))}>{days > 0 ? `+${days}` : `−${-days}`}</sup>}
    </time>
  );
}

/** Day, clock and offset, for a moment whose place the reader cannot tell. */
export function Moment({ at }: { at: Instant }): ReactNode {
  const offset =
    /[+-]\d\d:\d\d$/
      .exec(at)?.[0]
      .replace(/^\+00:00|:00$/, '')
      .replace(/^([+-])0/, '$1') ?? '';
  return (
    <time className="figure" dateTime={at}>
      {formatDate(dateOf(at), useLanguage())} {clockOf(at)} UTC{offset}
    </time>
  );
}
