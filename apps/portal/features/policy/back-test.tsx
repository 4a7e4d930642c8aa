import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { draftBackTestSchema, type DraftBackTest } from '#contracts';
import { Money, type Breach, type Words } from '#travel';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { Price } from '../../shared/figures.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { Paged, Panel } from './parts.js';
import styles from './policy.module.css';
import { words } from './words.js';

const PERIODS = [3, 12, 36];

function Breaches({ label, of }: { label: Words; of: Breach[] }): ReactNode {
  const say = useSay();
  return of.map(({ clause, text }, at) => (
    <p key={at}>
      <small>
        {say(label)} · {clause.id}
      </small>{' '}
      {say(text)}
    </p>
  ));
}

function Results({ result }: { result: DraftBackTest }): ReactNode {
  const say = useSay();
  const { trips, saving, people, affected, skipped, titles, samples, partial } = result;
  if (trips + skipped.length === 0) return <p>{say(words.noTrips(result.since))}</p>;
  const title = (tripId: string): string => (titles[tripId] ? say(titles[tripId]) : tripId);
  const figures: [Words, ReactNode][] = [
    [words.replayed, trips],
    [words.affected, affected.length],
    [words.peopleAffected, people.length],
    [
      saving.minor < 0 ? words.costing : words.saving,
      <Price of={new Money(Math.abs(saving.minor), saving.currency)} />,
    ],
  ];
  return (
    <>
      <dl className={styles.figures}>
        {figures.map(([label, figure]) => (
          <div key={label.en}>
            <dt>{say(label)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.row}>
        {samples > 0 && <Badge tone="sandbox">{say(words.samples(samples))}</Badge>}
        {partial && <Badge tone="warning">{say(words.partial)}</Badge>}
      </div>
      <Paged items={people} size={10}>
        {(page) =>
          page.map((person) => (
            <Fold
              key={person.id}
              summary={
                <>
                  {person.name} · {say(words.tripCount(person.trips))} · <Price of={person.saving} />
                </>
              }
            >
              <ul className={styles.entries}>
                {affected
                  .filter(({ travellerId }) => travellerId === person.id)
                  .map((trip) => (
                    <li key={trip.tripId}>
                      <strong>
                        {title(trip.tripId)} · <Price of={trip.saving} />
                      </strong>
                      <Breaches label={words.gained} of={trip.gained} />
                      <Breaches label={words.lost} of={trip.lost} />
                    </li>
                  ))}
              </ul>
            </Fold>
          ))
        }
      </Paged>
      {skipped.length > 0 && (
        <Fold summary={say(words.skipped(skipped.length))}>
          <Paged items={skipped} size={10}>
            {(page) =>
              page.map(({ tripId, why }) => (
                <p key={tripId}>
                  {title(tripId)}: {say(why)}
                </p>
              ))
            }
          </Paged>
        </Fold>
      )}
    </>
  );
}

export function BackTest({ revision }: { revision: number }): ReactNode {
  const say = useSay();
  const [months, setMonths] = useState(12);
  const query = useQuery({
    queryKey: ['policy', 'back-test', revision, months],
    queryFn: () => api.get(`/policy/draft/back-test?months=${months}`, draftBackTestSchema),
    refetchOnWindowFocus: false,
  });
  return (
    <Panel title={say(words.backTest)}>
      <div className={styles.heading}>
        <small>{say(words.backTestHint)}</small>
        <Select
          aria-label={say(words.period)}
          value={months}
          options={PERIODS.map((value) => ({ value, label: say(words.months(value)) }))}
          onChange={setMonths}
        />
      </div>
      <QueryState query={query}>{(result) => <Results result={result} />}</QueryState>
    </Panel>
  );
}
