import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { NewMessage } from '#contracts';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { OutgoingMessage } from './outgoing-message.js';
import styles from './thread.module.css';
import { turnKey, type Transcript } from './transcript.js';
import { TurnView } from './turn-view.js';
import { readEarlier } from './use-transcript.js';
import { Welcome } from './welcome.js';
import { words } from './words.js';

interface ThreadProps {
  transcript: Transcript;
  outbox: NewMessage[];
  onSettled: (message: NewMessage) => void;
}

export function Thread({ transcript: { after, turns, newest }, outbox, onSettled }: ThreadProps): ReactNode {
  const say = useSay();
  const { id, send } = useConversation();
  const unsent = outbox.filter((message) => !turns.some(({ key }) => key === turnKey(message)));
  const last = turns.at(-1);
  const lastAsked = turns.findLastIndex(({ message }) => message !== null);

  // An answer is read from its top, so the newest turn is brought to the top rather than the end to the bottom.
  const thread = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const newestTurn = thread.current?.lastElementChild;
    if (newestTurn instanceof HTMLElement) thread.current?.scrollTo({ top: newestTurn.offsetTop });
  }, [last?.key, last?.state, unsent.length]);

  // Earlier turns go in above the one that was first, which stays where the reader had it.
  const reading = useRef<{ turn: Element; top: number }>(null);
  const earlier = useMutation({
    mutationFn: () => readEarlier(id),
    onMutate: () => {
      const turn = thread.current?.querySelector(`.${styles.turn}`);
      reading.current = turn ? { turn, top: turn.getBoundingClientRect().top } : null;
    },
  });
  useLayoutEffect(() => {
    if (!reading.current) return;
    const { turn, top } = reading.current;
    thread.current?.scrollBy({ top: turn.getBoundingClientRect().top - top });
    thread.current?.focus({ preventScroll: true });
  }, [after]);

  return (
    <>
      <div
        ref={thread}
        className={styles.thread}
        role="region"
        aria-label={say(words.conversation)}
        tabIndex={0}
      >
        {turns.length + unsent.length === 0 && <Welcome onPick={send} />}
        {after > 0 && (
          <Button type="link" block loading={earlier.isPending} onClick={() => earlier.mutate()}>
            {say(words.earlier)}
          </Button>
        )}
        {earlier.error && <Alert type="error" showIcon title={earlier.error.message} />}
        {turns.map((turn, index) => (
          <TurnView
            key={turn.key}
            turn={turn}
            newestSeqs={turn.events
              .filter(({ type, seq }) => newest[type] === seq)
              .map(({ seq }) => seq)
              .join()}
            answerable={index >= lastAsked && unsent.length === 0}
          />
        ))}
        {unsent.map((message) => (
          <OutgoingMessage key={message.clientMessageId} message={message} onSettled={onSettled} />
        ))}
      </div>
      <p role="status" className="visually-hidden">
        {last && say(last.state === 'waiting' || last.state === 'running' ? words.working : words.answered)}
      </p>
    </>
  );
}
