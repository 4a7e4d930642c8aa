import type { ReactNode } from 'react';
import {
  clockOf,
  dateOf,
  daysBetween,
  formatDate,
  formatMinutes,
  inZone,
  type Instant,
  type LocalDate,
  type Money,
} from '#travel';
import { useLanguage, useSay } from './language.js';
import { useMe } from './session.js';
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

/** A moment that belongs to no place, such as a quote's: on the clock of the reader's base city, with its offset. */
export function Moment({ at: written }: { at: Instant }): ReactNode {
  const zone = useMe().baseCity?.zone;
  const at = zone ? inZone(written, zone) : written;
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
