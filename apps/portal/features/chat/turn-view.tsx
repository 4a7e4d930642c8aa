import { LoadingOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { memo, type ReactNode } from 'react';
import type { EventType } from '#contracts';
import { EVENT_CARDS } from '../../event-cards.js';
import { useConversation, type EventCard, type EventCardProps } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { Reply } from '../../shared/reply.js';
import { Steps } from './steps.js';
import { StopButton } from './stop-button.js';
import styles from './thread.module.css';
import type { Turn } from './transcript.js';
import { words } from './words.js';

function Card<T extends EventType>({ type, ...props }: EventCardProps<T> & { type: T }): ReactNode {
  const Registered: EventCard<T> | undefined = EVENT_CARDS[type];
  return Registered && <Registered {...props} />;
}

interface TurnViewProps {
  turn: Turn;
  /** Its events that are the newest of their type. Joined by commas, so that `memo` compares them by value. */
  newestSeqs: string;
  answerable: boolean;
}

export const TurnView = memo(function TurnView({ turn, newestSeqs, answerable }: TurnViewProps): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const { message, state, steps, draft, events } = turn;
  const underWay = state === 'waiting' || state === 'running';
  const newest = newestSeqs.split(',').map(Number);
  return (
    <div className={styles.turn}>
      {message && (
        <p className={styles.message}>
          <span className="visually-hidden">{say(words.you)}</span>
          {message.text}
        </p>
      )}
      {steps.length > 0 && <Steps steps={steps} underWay={underWay} />}
      {events.map(({ seq, type, data }) => (
        <Card key={seq} type={type} data={data} superseded={!newest.includes(seq)} answerable={answerable} />
      ))}
      {draft && <Reply text={draft} choices={[]} />}
      {underWay && steps.length === 0 && !draft && (
        <p className={styles.activity}>
          <LoadingOutlined aria-hidden />
          {say(state === 'waiting' ? words.waiting : words.working)}
        </p>
      )}
      {underWay && message && <StopButton clientMessageId={message.clientMessageId} />}
      {state === 'stopped' && <p className={styles.activity}>{say(words.stopped)}</p>}
      {turn.unreadable && <Alert type="warning" showIcon title={say(words.unreadable)} />}
      {state === 'failed' && (
        <Alert
          type="error"
          showIcon
          title={say(turn.error ?? words.failed)}
          action={
            answerable &&
            message && (
              <Button size="small" onClick={() => send(message.text)}>
                {say(words.sendAgain)}
              </Button>
            )
          }
        />
      )}
    </div>
  );
});
