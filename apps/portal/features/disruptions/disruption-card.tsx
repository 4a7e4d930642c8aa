import { WarningFilled } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { SandboxBadge } from '../../shared/badge.js';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import styles from '../booking/booking.module.css';
import { once } from '../booking/parts.js';
import { useTurns } from '../booking/use-turns.js';
import { words } from './words.js';

/** The change's own card follows it. That one lasts minutes, so this one can ask for it again. */
export function DisruptionCard({ data }: EventCardProps<'flight.disrupted'>): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const { kind, title, text, risks, advice, alternative, sandbox, at } = data;
  const events = useTurns().flatMap((turn) => turn.events);
  const lapsed = events.some(
    ({ type, data: closed }) =>
      type === 'confirmation.closed' &&
      closed.id === alternative?.confirmationId &&
      closed.status !== 'confirmed',
  );
  const movedOn = events
    .slice(events.findIndex((event) => event.data === data))
    .some(
      ({ type, data: update }) =>
        type === 'booking.updated' &&
        update.booking.id === data.bookingId &&
        ['changed', 'cancelled'].includes(update.step),
    );
  return (
    <section className={`card ${styles.card}`} aria-label={say(title)}>
      <header className={styles.line} data-tone={kind === 'cancelled' ? 'bad' : 'warning'}>
        <h3>
          <WarningFilled aria-hidden />
          {say(title)}
        </h3>
        {sandbox && <SandboxBadge />}
      </header>
      <div className={styles.stack}>
        <p>{say(text)}</p>
        {risks.map((risk) => (
          <p key={risk.en}>
            <strong>{say(risk)}</strong>
          </p>
        ))}
        <p>{say(advice)}</p>
        <small>
          <Moment at={at} />
        </small>
        {alternative && lapsed && !movedOn && (
          <div>
            <Button
              type="primary"
              onClick={once(() =>
                send(say(words.changeTo(alternative.wish.service ?? '')), {
                  type: 'change_booking',
                  ...alternative.wish,
                }),
              )}
            >
              {say(words.quoteAgain)}
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
