import { LoadingOutlined } from '@ant-design/icons';
import { useMemo, type ReactNode } from 'react';
import { ConversationContext } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { QueryState } from '../../shared/states.js';
import { Composer } from './composer.js';
import styles from './conversation-view.module.css';
import { useOutbox } from './outbox.js';
import { Thread } from './thread.js';
import { useTranscript } from './use-transcript.js';
import { words } from './words.js';

const TITLE_CHARACTERS = 120;

export function ConversationView({ id, actions }: { id: string; actions: ReactNode }): ReactNode {
  const say = useSay();
  const { query, link } = useTranscript(id);
  const outbox = useOutbox(id);
  const conversation = useMemo(() => ({ id, send: outbox.add }), [id, outbox.add]);
  const title = query.data?.turns[0]?.message?.text.slice(0, TITLE_CHARACTERS) ?? say(words.conversation);
  return (
    <Page bare title={title} actions={actions}>
      <QueryState query={query}>
        {(transcript) => (
          <ConversationContext value={conversation}>
            {link === 'lost' && (
              <p role="status" className={styles.reconnecting}>
                <LoadingOutlined aria-hidden /> {say(words.reconnecting)}
              </p>
            )}
            <Thread transcript={transcript} outbox={outbox.messages} onSettled={outbox.remove} />
            <div className={styles.footer}>
              <Composer draftName={id} onSend={outbox.add} />
            </div>
          </ConversationContext>
        )}
      </QueryState>
    </Page>
  );
}
