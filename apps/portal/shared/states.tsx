import { DisconnectOutlined, FileSearchOutlined } from '@ant-design/icons';
import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { hasStatus } from './api.js';
import { useSay } from './language.js';
import styles from './states.module.css';
import { words } from './words.js';

interface BlankProps {
  icon: ReactNode;
  title: string;
  hint: string;
  /** The way on: a button or a link. */
  children?: ReactNode;
}

/** Stands where content would be: an empty list, a failure, a wrong address. */
export function Blank({ icon, title, hint, children }: BlankProps): ReactNode {
  return (
    <div className={styles.blank} role="status">
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <h2>{title}</h2>
      <p>{hint}</p>
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className={styles.loading} role="status" aria-label={useSay()(words.loading)}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </div>
  );
}

export function NotFound(): ReactNode {
  const say = useSay();
  return (
    <Blank icon={<FileSearchOutlined />} title={say(words.notFound)} hint={say(words.notFoundHint)}>
      <Link to="/">{say(words.home)}</Link>
    </Blank>
  );
}

interface QueryStateProps<T> {
  query: { data: T | undefined; error: Error | null; refetch: () => unknown };
  children: (data: T) => ReactNode;
}

/** Loading, not found, or failed with a retry, until there is data. A failed refresh keeps the data in view. */
export function QueryState<T>({ query, children }: QueryStateProps<T>): ReactNode {
  const say = useSay();
  if (hasStatus(query.error, 404)) return <NotFound />;
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Blank icon={<DisconnectOutlined />} title={say(words.loadFailed)} hint={query.error.message}>
      <Button onClick={() => void query.refetch()}>{say(words.retry)}</Button>
    </Blank>
  );
}
