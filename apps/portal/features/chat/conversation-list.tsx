import { CommentOutlined, PlusOutlined } from '@ant-design/icons';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { conversationSchema, pageSchema } from '#contracts';
import { LOCALES } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { Blank, QueryState } from '../../shared/states.js';
import { words as sharedWords } from '../../shared/words.js';
import styles from './conversation-list.module.css';
import { conversationPath, CONVERSATIONS_KEY } from './conversations.js';
import { words } from './words.js';

const listSchema = pageSchema(conversationSchema);

export function ConversationList({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const say = useSay();
  const lastActive = new Intl.DateTimeFormat(LOCALES[useLanguage()], {
    timeZone: useMe().baseCity?.zone,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });
  const query = useInfiniteQuery({
    queryKey: CONVERSATIONS_KEY,
    queryFn: ({ pageParam }) =>
      api.get(`/conversations${pageParam && `?cursor=${encodeURIComponent(pageParam)}`}`, listSchema),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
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
      {query.hasNextPage && (
        <Button type="text" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {say(sharedWords.more)}
        </Button>
      )}
    </nav>
  );
}
