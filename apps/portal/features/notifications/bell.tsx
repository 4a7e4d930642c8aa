import { BellOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Drawer } from 'antd';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Loading } from '../../shared/states.js';
import styles from './notifications.module.css';
import { unreadQuery } from './queries.js';
import { words } from './words.js';

const NotificationList = lazy(() => import('./notification-list.js'));
const MOST_SHOWN = 99;

/** Email follows the language that the portal was last used in. If this is lost, the next visit tells it again. */
function useMailLanguage(): void {
  const language = useLanguage();
  useEffect(() => {
    api.put('/notifications/language', z.unknown(), { language }).catch(() => undefined);
  }, [language]);
}

export function Bell(): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const unread = useQuery(unreadQuery).data?.unread ?? 0;
  const close = (): void => setOpen(false);
  useMailLanguage();
  return (
    <>
      <button
        type="button"
        className={styles.bell}
        aria-label={say(unread > 0 ? words.withUnread(unread) : words.short)}
        aria-expanded={open}
        onClick={() => setOpen(true)}
      >
        <BellOutlined aria-hidden />
        <span className={styles.label}>{say(words.short)}</span>
        {unread > 0 && (
          <span className={styles.count} data-count={unread > MOST_SHOWN ? `${MOST_SHOWN}+` : unread} />
        )}
      </button>
      <Drawer
        title={say(words.title)}
        open={open}
        onClose={close}
        size="min(420px, 100vw)"
        destroyOnHidden
        classNames={{ body: styles.drawer }}
      >
        <Suspense fallback={<Loading />}>
          <NotificationList onOpen={close} />
        </Suspense>
      </Drawer>
    </>
  );
}
