import type { ReactNode } from 'react';
import { WHEREABOUTS_NAMES, whereaboutsReportSchema, type Whereabouts } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { Day } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard } from './chart-card.js';
import { Marks, Nothing, useReport } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

function Traveller({ person, basis, detail, until, provenance }: Whereabouts): ReactNode {
  const say = useSay();
  return (
    <li className={styles.entry}>
      <span className={styles.line}>
        <strong>{person.name}</strong>
        <Badge tone={basis === 'ticket' ? 'brand' : 'neutral'}>{say(WHEREABOUTS_NAMES[basis])}</Badge>
        <Marks of={[provenance]} />
      </span>
      <small>
        {[person.department, detail && say(detail)].filter(Boolean).join(' · ')}
        {basis !== 'ticket' && (
          <>
            {' '}
            {say(words.until)} <Day date={until} />
          </>
        )}
      </small>
    </li>
  );
}

function Places({ people }: { people: Whereabouts[] }): ReactNode {
  const say = useSay();
  if (people.length === 0) return <Nothing title={words.nobodyAway} hint={words.nobodyAwayHint} />;
  const places = [...new Map(people.map(({ place }) => [place.zh + place.en, place]))]
    .map(([key, name]) => ({ key, name, there: people.filter(({ place }) => place.zh + place.en === key) }))
    .sort((a, b) => b.there.length - a.there.length);
  return (
    <div className={styles.cards}>
      <div className={`card ${styles.card}`}>
        {places.map(({ key, name, there }) => (
          <section key={key}>
            <h2>{say(name)}</h2>
            <ul>
              {there.map((each) => (
                <Traveller key={each.person.id} {...each} />
              ))}
            </ul>
          </section>
        ))}
        <small>{say(words.nobodyAwayHint)}</small>
      </div>
      <ChartCard
        table="whereabouts"
        heading={words.place}
        groups={places}
        marks={[...new Set(people.map(({ provenance }) => provenance))]}
        value={({ there }) => there.length}
        format={String}
        columns={[[words.people, ({ there }) => there.length]]}
      />
    </div>
  );
}

export function WhereaboutsReport(): ReactNode {
  const query = useReport('whereabouts', whereaboutsReportSchema, { dated: false });
  return <QueryState query={query}>{({ people }) => <Places people={people} />}</QueryState>;
}
