import { CommentOutlined, PlusOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { conversationSchema } from '#contracts';
import { LOCALES } from '#travel';
import { useLanguage, useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { useMe } from '../../shared/session.js';
import { Blank, QueryState } from '../../shared/states.js';
import styles from './conversation-list.module.css';
import { conversationPath, CONVERSATIONS_KEY } from './conversations.js';
import { words } from './words.js';

export function ConversationList({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const say = useSay();
  const lastActive = new Intl.DateTimeFormat(LOCALES[useLanguage()], {
    timeZone: useMe().baseCity?.zone,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });
  const query = usePagedList({
    queryKey: CONVERSATIONS_KEY,
    path: '/conversations',
    item: conversationSchema,
  });
  return (
    <nav className={styles.list} aria-label={say(words.conversations)}>
      <Link to="/conversations" className={styles.start} onClick={onNavigate}>
        <PlusOutlined aria-hidden />
        {say(words.newTrip)}
      </Link>
      <QueryState query={query}>
        {(conversations) =>
          conversations.length === 0 ? (
            <Blank
              icon={<CommentOutlined />}
              title={say(words.noConversations)}
              hint={say(words.noConversationsHint)}
            />
          ) : (
            <ul>
              {conversations.map(({ id, title, updatedAt }) => (
                <li key={id}>
                  <NavLink to={conversationPath(id)} onClick={onNavigate}>
                    <span>{title ?? say(words.newTrip)}</span>
                    <small>{lastActive.format(new Date(updatedAt))}</small>
                  </NavLink>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
      <LoadMore of={query} type="text" />
    </nav>
  );
}
