import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pageSchema, setupStepSchema, type SetupStep } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { QueryState } from '../../shared/states.js';
import styles from './setup.module.css';
import { STEPS, words } from './words.js';

function Step({ step: { id, done, text } }: { step: SetupStep }): ReactNode {
  const say = useSay();
  const { title, path } = STEPS[id];
  return (
    <li>
      <div>
        <h2>{path ? <Link to={path}>{say(title)}</Link> : say(title)}</h2>
        <p>{say(text)}</p>
      </div>
      <Badge tone={done ? 'good' : 'warning'}>{say(done ? words.done : words.open)}</Badge>
    </li>
  );
}

export default function SetupPage(): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: ['setup'],
    queryFn: () => api.get('/setup', pageSchema(setupStepSchema)),
  });
  return (
    <Page title={say(words.title)}>
      <QueryState query={query}>
        {({ items }) => (
          <>
            <p>{say(words.progress(items.filter(({ done }) => done).length, items.length))}</p>
            <ul className={`card ${styles.steps}`}>
              {items.map((step) => (
                <Step key={step.id} step={step} />
              ))}
            </ul>
          </>
        )}
      </QueryState>
    </Page>
  );
}
