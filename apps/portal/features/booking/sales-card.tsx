import { BellFilled } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { BookButton } from './book-proposal.js';
import styles from './booking.module.css';
import { words } from './words.js';

/** Its button stays when more has been said, since the train is still to be booked. */
export function SalesCard({ data: { text, wish } }: EventCardProps<'sales.opened'>): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  return (
    <section className={`card ${styles.card}`} aria-label={say(words.onSale)}>
      <div className={styles.stack}>
        <h3>
          <BellFilled aria-hidden /> {say(words.onSale)}
        </h3>
        <p>{say(text)}</p>
        <div className={styles.actions}>
          {wish ? (
            <BookButton wish={wish} label={words.bookTrain} />
          ) : (
            <Button onClick={() => send(say(words.planAgain))}>{say(words.planAgain)}</Button>
          )}
        </div>
      </div>
    </section>
  );
}
