import { BellOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { notificationSchema, unreadSchema, type MarkRead } from '#contracts';
import { api } from '../../shared/api.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { queryClient } from '../../shared/queries.js';
import { Blank, QueryState } from '../../shared/states.js';
import styles from './notifications.module.css';
import { NOTIFICATIONS_KEY, REFRESH_MS } from './queries.js';
import { words } from './words.js';

export default function NotificationList({ onOpen }: { onOpen: () => void }): ReactNode {
  const say = useSay();
  const query = usePagedList({
    queryKey: [NOTIFICATIONS_KEY, 'list'],
    path: '/notifications',
    item: notificationSchema,
    refetchInterval: REFRESH_MS,
  });
  const reading = useMutation({
    mutationFn: (which: MarkRead) => api.post('/notifications/read', unreadSchema, which),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: [NOTIFICATIONS_KEY] }),
  });
  const notifications = query.data ?? [];
  if (query.data && notifications.length === 0) {
    return <Blank icon={<BellOutlined />} title={say(words.none)} hint={say(words.noneHint)} />;
  }
  return (
    <QueryState query={query}>
      {() => (
        <>
          <Button className={styles.readAll} type="link" onClick={() => reading.mutate({})}>
            {say(words.readAll)}
          </Button>
          {reading.error && <Alert showIcon type="error" title={reading.error.message} />}
          <ul>
            {notifications.map(({ id, title, body, path, read, createdAt }) => (
              <li key={id}>
                <Link
                  to={path}
                  className={styles.item}
                  data-unread={!read}
                  onClick={() => {
                    if (!read) reading.mutate({ ids: [id] });
                    onOpen();
                  }}
                >
                  {!read && <span className="visually-hidden">{say(words.unread)}</span>}
                  <strong>{say(title)}</strong>
                  <p>{say(body)}</p>
                  <small>
                    <Moment at={createdAt} />
                  </small>
                </Link>
              </li>
            ))}
          </ul>
          <LoadMore of={query} type="link" />
        </>
      )}
    </QueryState>
  );
}
