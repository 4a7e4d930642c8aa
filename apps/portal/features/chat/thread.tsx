import { Button } from 'antd';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { NewMessage } from '#contracts';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { OutgoingMessage } from './outgoing-message.js';
import styles from './thread.module.css';
import { turnKey, type Transcript } from './transcript.js';
import { TurnView } from './turn-view.js';
import { Welcome } from './welcome.js';
import { words } from './words.js';

const TURNS_AT_ONCE = 30;

interface ThreadProps {
  transcript: Transcript;
  outbox: NewMessage[];
  onSettled: (message: NewMessage) => void;
}

export function Thread({ transcript: { turns, newest }, outbox, onSettled }: ThreadProps): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const [firstShown, setFirstShown] = useState(Math.max(0, turns.length - TURNS_AT_ONCE));
  const unsent = outbox.filter((message) => !turns.some(({ key }) => key === turnKey(message)));
  const last = turns.at(-1);
  const lastAsked = turns.findLastIndex(({ message }) => message !== null);

  // An answer is read from its top, so the newest turn is brought to the top rather than the end to the bottom.
  const thread = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const newestTurn = thread.current?.lastElementChild;
    if (newestTurn instanceof HTMLElement) thread.current?.scrollTo({ top: newestTurn.offsetTop });
  }, [last?.key, last?.state, unsent.length]);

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
        {firstShown > 0 && (
          <Button type="link" block onClick={() => setFirstShown(Math.max(0, firstShown - TURNS_AT_ONCE))}>
            {say(words.earlier)}
          </Button>
        )}
        {turns.slice(firstShown).map((turn, index) => (
          <TurnView
            key={turn.key}
            turn={turn}
            newestSeqs={turn.events
              .filter(({ type, seq }) => newest[type] === seq)
              .map(({ seq }) => seq)
              .join()}
            answerable={firstShown + index >= lastAsked && unsent.length === 0}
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
