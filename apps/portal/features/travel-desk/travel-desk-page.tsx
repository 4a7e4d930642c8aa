import { CustomerServiceOutlined } from '@ant-design/icons';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { NavLink, Route, Routes } from 'react-router';
import { deskTaskSchema, pageSchema, type DeskTask } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { Blank, NotFound, QueryState } from '../../shared/states.js';
import { words as sharedWords } from '../../shared/words.js';
import styles from '../approvals/approvals.module.css';
import { TASKS_KEY } from './queries.js';
import { TaskCard } from './task-card.js';
import { words } from './words.js';

const REFRESH_MS = 15_000;
const tasksSchema = pageSchema(deskTaskSchema);

/** Open tasks come by their deadline, so the overdue ones are first. */
function Tasks({ status }: Pick<DeskTask, 'status'>): ReactNode {
  const say = useSay();
  const query = useInfiniteQuery({
    queryKey: [TASKS_KEY, status],
    queryFn: ({ pageParam }) =>
      api.get(`/travel-desk/tasks?status=${status}${pageParam && `&cursor=${pageParam}`}`, tasksSchema),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    refetchInterval: status === 'open' && REFRESH_MS,
  });
  const tasks = query.data?.pages.flatMap(({ items }) => items) ?? [];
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
          {query.hasNextPage && (
            <Button loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
              {say(sharedWords.more)}
            </Button>
          )}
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
