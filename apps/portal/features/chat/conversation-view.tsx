import { FormOutlined, LoadingOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { conversationSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { ConversationContext } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { QueryState } from '../../shared/states.js';
import { BriefPanel } from '../brief/brief-panel.js';
import { words as briefWords } from '../brief/words.js';
import { Composer } from './composer.js';
import styles from './conversation-view.module.css';
import { conversationPath, CONVERSATIONS_KEY } from './conversations.js';
import { useOutbox } from './outbox.js';
import { Thread } from './thread.js';
import { eventsOf, type Transcript } from './transcript.js';
import { useTranscript } from './use-transcript.js';
import { words } from './words.js';

const TITLE_CHARACTERS = 120;
/** From this width, the brief and a whole plan fit side by side. */
const ROOMY = '(width >= 1600px)';

/** The opening message. Where that is not read yet, or TripDesk spoke first, the title that the list shows. */
function useTitle(id: string, transcript: Transcript | undefined): string {
  const say = useSay();
  const first = transcript?.turns[0];
  const opensWithMessage = transcript?.after === 0 && first?.message !== null;
  const { data: stored } = useQuery({
    queryKey: [...CONVERSATIONS_KEY, id],
    queryFn: () => api.get(conversationPath(id), conversationSchema),
    enabled: transcript !== undefined && !opensWithMessage,
  });
  const [news] = first?.events ?? [];
  if (opensWithMessage) return first?.message?.text.slice(0, TITLE_CHARACTERS) ?? say(words.newTrip);
  if (transcript?.after === 0 && news?.type === 'flight.disrupted') return say(news.data.title);
  return stored?.title ?? say(words.conversation);
}

export function ConversationView({ id, actions }: { id: string; actions: ReactNode }): ReactNode {
  const say = useSay();
  const { query, link } = useTranscript(id);
  const outbox = useOutbox(id);
  const events = useMemo(() => (query.data ? eventsOf(query.data) : []), [query.data]);
  const trip = useMemo(
    () => events.findLast((event) => event.type === 'brief.updated')?.data ?? null,
    [events],
  );
  const totals = events.flatMap((event) =>
    event.type === 'plan.presented' ? (event.data.proposals[0]?.total ?? []) : [],
  );
  const conversation = useMemo(() => ({ id, trip, send: outbox.add }), [id, trip, outbox.add]);
  const [briefOpen, setBriefOpen] = useState(() => matchMedia(ROOMY).matches);
  // The form and the message box take only stable props, so that a streamed word does not render them again.
  const closeBrief = useCallback(() => setBriefOpen(false), []);
  const briefButton = trip && (
    <Button
      icon={<FormOutlined aria-hidden />}
      aria-expanded={briefOpen}
      onClick={() => setBriefOpen(!briefOpen)}
    >
      {say(briefWords.title)}
    </Button>
  );
  const title = useTitle(id, query.data);
  return (
    <ConversationContext value={conversation}>
      <Page
        bare
        title={title}
        actions={
          <>
            {briefButton}
            {actions}
          </>
        }
      >
        <QueryState query={query}>
          {(transcript) => (
            <>
              {link === 'lost' && (
                <p role="status" className={styles.reconnecting}>
                  <LoadingOutlined aria-hidden /> {say(words.reconnecting)}
                </p>
              )}
              <Thread transcript={transcript} outbox={outbox.messages} onSettled={outbox.remove} />
              <div className={styles.footer}>
                <Composer draftName={id} onSend={outbox.add} />
              </div>
            </>
          )}
        </QueryState>
      </Page>
      {trip && (
        <BriefPanel
          trip={trip}
          currency={totals.at(-1)?.currency ?? 'CNY'}
          open={briefOpen}
          onClose={closeBrief}
        />
      )}
    </ConversationContext>
  );
}
