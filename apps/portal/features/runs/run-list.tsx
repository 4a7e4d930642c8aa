import { NodeIndexOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { runSummarySchema, type RunSummary } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, QueryState } from '../../shared/states.js';
import { Elapsed, Outcome, Timestamp } from './figures.js';
import styles from './runs.module.css';
import { words } from './words.js';

function Row({ run }: { run: RunSummary }): ReactNode {
  const say = useSay();
  return (
    <li className={styles.row}>
      <div className={styles.about}>
        <Link to={`/runs/${run.id}`}>{run.text}</Link>
        <small>
          {run.person.name} · <Timestamp at={run.receivedAt} />
          {run.agents.length > 0 && ` · ${run.agents.join(' → ')}`}
        </small>
      </div>
      <Outcome run={run} />
      <Elapsed ms={run.durationMs} />
      <span className="figure">{say(words.tokens(run.tokens))}</span>
    </li>
  );
}

export function RunList(): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const query = usePagedList({ queryKey: ['runs'], path: '/runs', item: runSummarySchema });
  const refresh = (
    <Button loading={query.isRefetching} onClick={() => void query.refetch()}>
      {say(words.refresh)}
    </Button>
  );
  return (
    <Page title={say(words.runs)} actions={refresh}>
      <div className={styles.tools}>
        <small>{say(words.masked)}</small>
        <Input.Search
          aria-label={say(words.traceId)}
          placeholder={say(words.traceId)}
          enterButton={say(words.lookUp)}
          onSearch={(id) => {
            if (id.trim()) void navigate(`/runs/${encodeURIComponent(id.trim())}`);
          }}
        />
      </div>
      <QueryState query={query}>
        {(runs) =>
          runs.length === 0 ? (
            <Blank icon={<NodeIndexOutlined />} title={say(words.noRuns)} hint={say(words.noRunsHint)} />
          ) : (
            <ul className="card" aria-label={say(words.runs)}>
              {runs.map((run) => (
                <Row key={run.id} run={run} />
              ))}
            </ul>
          )
        }
      </QueryState>
      <LoadMore of={query} type="text" />
    </Page>
  );
}
