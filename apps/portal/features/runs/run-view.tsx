import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { runTraceSchema, type RunTrace } from '#contracts';
import { api } from '../../shared/api.js';
import { Fact } from '../../shared/fact.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { QueryState } from '../../shared/states.js';
import { CallList } from '../connections/call-list.js';
import { words as connectionWords } from '../connections/words.js';
import { Elapsed, Outcome, Timestamp } from './figures.js';
import styles from './runs.module.css';
import { StepTree } from './step-tree.js';
import { words } from './words.js';

const FOLLOW_MS = 2000;

function Trace({ run }: { run: RunTrace }): ReactNode {
  const say = useSay();
  const spanMs = Math.max(1, ...run.steps.map(({ startMs, durationMs }) => startMs + (durationMs ?? 0)));
  return (
    <>
      <section className={`card ${styles.summary}`}>
        <p>{run.text}</p>
        <dl>
          <Fact name={words.person}>
            {run.person.name} <small>{run.person.email}</small>
          </Fact>
          <Fact name={words.received}>
            <Timestamp at={run.receivedAt} />
          </Fact>
          <Fact name={words.outcome}>
            <Outcome run={run} />
          </Fact>
          <Fact name={words.duration}>
            <Elapsed ms={run.durationMs} />
          </Fact>
          <Fact name={words.tokenUse}>{run.tokens.toLocaleString('en')}</Fact>
          <Fact name={words.traceId}>
            <code>{run.id}</code>
          </Fact>
        </dl>
      </section>
      <section className={`card ${styles.steps}`} aria-label={say(words.steps)}>
        {run.steps.length === 0 ? (
          say(words.noSteps)
        ) : (
          <StepTree steps={run.steps} parentId={null} spanMs={spanMs} />
        )}
      </section>
      {run.durationMs !== null && (
        <CallList filter={{ traceId: run.id }} title={say(connectionWords.outsideCalls)} />
      )}
    </>
  );
}

export function RunView({ id }: { id: string }): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: ['runs', id],
    queryFn: () => api.get(`/runs/${encodeURIComponent(id)}`, runTraceSchema),
    refetchInterval: ({ state: { data } }) => (data?.durationMs === null ? FOLLOW_MS : false),
  });
  return (
    <Page title={say(words.run)} actions={<Link to="/runs">{say(words.allRuns)}</Link>}>
      <QueryState query={query}>{(run) => <Trace run={run} />}</QueryState>
    </Page>
  );
}
