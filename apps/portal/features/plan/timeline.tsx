import { Fragment, type ReactNode } from 'react';
import { dateOf, minutesBetween, type LocalDate, type TimelineEntry } from '#travel';
import { Clock, Day, Duration } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Section } from './section.js';
import styles from './timeline.module.css';
import { TravelIcon } from './travel-icon.js';
import { words } from './words.js';

function Span({ entry: { kind, start, end, estimated } }: { entry: TimelineEntry }): ReactNode {
  const say = useSay();
  const length = <Duration minutes={minutesBetween(start, end)} />;
  const mark = estimated && ` · ${say(words.estimated)}`;
  if (kind === 'transfer' || kind === 'boarding')
    return (
      <small>
        {length}
        {mark}
      </small>
    );
  if (kind === 'hotel')
    return (
      <small>
        {say(words.until)} <Day date={dateOf(end)} /> <Clock at={end} />
        {mark}
      </small>
    );
  return (
    <small>
      {say(words.until)} <Clock at={end} since={start} /> · {length}
      {mark}
    </small>
  );
}

/** Keeps the order of travel, so a date comes twice when the traveller crosses the date line eastwards. */
function byDay(entries: TimelineEntry[]): { day: LocalDate; entries: TimelineEntry[] }[] {
  const days: ReturnType<typeof byDay> = [];
  for (const entry of entries) {
    const day = dateOf(entry.start);
    if (days.at(-1)?.day !== day) days.push({ day, entries: [] });
    days.at(-1)?.entries.push(entry);
  }
  return days;
}

export function Timeline({ entries }: { entries: TimelineEntry[] }): ReactNode {
  const say = useSay();
  return (
    <Section title={say(words.timeline)} aside={<small>{say(words.localTimes)}</small>}>
      {byDay(entries).map(({ day, entries: ofDay }, position) => (
        <Fragment key={position}>
          <h4 className={styles.day}>
            <Day date={day} />
          </h4>
          <ol className={styles.entries}>
            {ofDay.map((entry, index) => (
              <li key={index} data-kind={entry.kind}>
                <Clock at={entry.start} />
                <span className={styles.marker}>
                  <TravelIcon kind={entry.kind} />
                </span>
                <p>
                  <span>{say(entry.title)}</span> <Span entry={entry} />
                </p>
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
    </Section>
  );
}
