import { CustomerServiceOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { NavLink, Route, Routes } from 'react-router';
import { deskTaskSchema, type DeskTask } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, NotFound, QueryState } from '../../shared/states.js';
import styles from '../approvals/approvals.module.css';
import { TASKS_KEY } from './queries.js';
import { TaskCard } from './task-card.js';
import { words } from './words.js';

const REFRESH_MS = 15_000;

/** Open tasks come by their deadline, so the overdue ones are first. */
function Tasks({ status }: Pick<DeskTask, 'status'>): ReactNode {
  const say = useSay();
  const query = usePagedList({
    queryKey: [TASKS_KEY],
    path: '/travel-desk/tasks',
    item: deskTaskSchema,
    filter: { status },
    refetchInterval: status === 'open' && REFRESH_MS,
  });
  const tasks = query.data ?? [];
  const nothing = status === 'open' ? words.noOpen : words.noClosed;
  return (
    <QueryState query={query}>
      {() => (
        <>
          {tasks.length === 0 && (
            <Blank icon={<CustomerServiceOutlined />} title={say(nothing)} hint={say(words.emptyHint)} />
          )}
          {tasks.map((task) => (
            <TaskCard key={task.id} task={task} />
          ))}
          <LoadMore of={query} />
        </>
      )}
    </QueryState>
  );
}

export default function TravelDeskPage(): ReactNode {
  const say = useSay();
  const tabs = (
    <nav className={styles.tabs} aria-label={say(words.title)}>
      <NavLink end to="/travel-desk">
        {say(words.open)}
      </NavLink>
      <NavLink to="/travel-desk/closed">{say(words.closed)}</NavLink>
    </nav>
  );
  return (
    <Page title={say(words.title)} actions={tabs}>
      <div className={styles.column}>
        <Routes>
          <Route index element={<Tasks status="open" />} />
          <Route path="closed" element={<Tasks status="closed" />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </div>
    </Page>
  );
}
