import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import {
  confirmationSchema,
  type ConfirmationDecision,
  type ConfirmationStatus,
  type ConversationEvent,
  type EventData,
} from '#contracts';
import { api, isUnanswered } from '../../shared/api.js';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { Moment, Price } from '../../shared/figures.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import styles from './booking.module.css';
import { CardContents, unsigned } from './card-contents.js';
import { useTurns } from './use-turns.js';
import { statusWords, words } from './words.js';

const TONES: Record<ConfirmationStatus, Tone> = {
  pending: 'brand',
  confirmed: 'good',
  declined: 'neutral',
  expired: 'warning',
  void: 'warning',
};

const REPLANNED = { status: 'void', text: words.replanned } as const;

/** The server refuses a card whose trip has a newer plan, but says so only when it is answered. */
function isReplanned(
  { wish, tripId }: EventData<'confirmation.requested'>,
  events: ConversationEvent[],
): boolean {
  const plans = events.flatMap(({ type, data }) => (type === 'plan.presented' ? [data] : []));
  const latest = plans.findLast((plan) => plan.id !== null && plan.tripId === tripId);
  return wish !== null && latest !== undefined && latest.id !== wish.planId;
}

/** The server says where a card stands: by an event, or, for one that looks open, when asked. */
export function ConfirmationCard({
  data: card,
  superseded,
}: EventCardProps<'confirmation.requested'>): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const events = useTurns().flatMap((turn) => turn.events);
  const closed = events
    .flatMap(({ type, data }) => (type === 'confirmation.closed' ? [data] : []))
    .find(({ id }) => id === card.id);
  const broughtBack =
    events.findLast(({ type, data }) => type === 'confirmation.requested' && data.id === card.id)?.data !==
    card;

  const path = `/confirmations/${card.id}`;
  const queryKey = ['confirmation', card.id];
  const asked = useQuery({ queryKey, queryFn: () => api.get(path, confirmationSchema), enabled: !closed });
  const heading = useRef<HTMLHeadingElement>(null);
  const answer = useMutation({
    mutationFn: (decision: ConfirmationDecision['decision']) =>
      api.post(path, confirmationSchema, { decision }),
    onSuccess: async (decided) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, decided);
      // The button that had the focus is gone.
      heading.current?.focus();
    },
    onError: () => void asked.refetch(),
  });
  if (broughtBack) return null;

  const replanned = isReplanned(card, events);
  const told = closed ?? asked.data;
  const standing = replanned && (!told || told.status === 'pending') ? REPLANNED : told;
  const status = standing?.status ?? 'pending';
  const { wish, total } = card;
  const share = card.payers.find(({ payer, amount }) => payer === 'traveller' && amount.minor > 0);
  const sum = (
    <>
      {say(total.minor < 0 ? words.paidBack : words.total)} <Price of={unsigned(total)} />
    </>
  );
  const button = (decision: ConfirmationDecision['decision']): ReactNode => (
    <Button
      type={decision === 'confirm' ? 'primary' : 'default'}
      loading={answer.isPending && answer.variables === decision}
      disabled={answer.isPending && answer.variables !== decision}
      onClick={() => answer.mutate(decision)}
    >
      {say(words[decision])}
    </Button>
  );
  return (
    <section className={`card ${styles.card}`} data-status={status} aria-label={say(card.title)}>
      <header className={styles.stack}>
        <div className={styles.line}>
          <h3 ref={heading} tabIndex={-1}>
            {say(card.title)}
          </h3>
          <span role="status">
            <Badge tone={TONES[status]}>{say(statusWords[status])}</Badge>
          </span>
          {card.sandbox && <SandboxBadge />}
        </div>
        {standing && status !== 'pending' && status !== 'confirmed' && <p>{say(standing.text)}</p>}
        {wish && !replanned && !superseded && (status === 'expired' || status === 'void') && (
          <div>
            <Button onClick={() => send(say(words.freshCard), { type: 'book', ...wish })}>
              {say(words.freshCard)}
            </Button>
          </div>
        )}
        {status !== 'pending' && (
          <Fold
            summary={
              <>
                {say(words.details)} · {sum}
              </>
            }
          >
            <div className={styles.items}>
              <CardContents card={card} />
            </div>
          </Fold>
        )}
      </header>
      {status === 'pending' && (
        <>
          <CardContents card={card} />
          <footer className={styles.stack}>
            {answer.error && (
              <Alert
                showIcon
                type="error"
                title={answer.error.message}
                description={isUnanswered(answer.error) && say(words.noAnswer)}
              />
            )}
            <div className={styles.split}>
              <p className={styles.line}>
                <strong>{sum}</strong>
                {share && (
                  <span>
                    {say(words.personalShare)} <Price of={share.amount} />
                  </span>
                )}
                <small>
                  {say(words.validUntil)} <Moment at={card.expiresAt} />
                </small>
              </p>
              <div className={styles.buttons}>
                {button('decline')}
                {button('confirm')}
              </div>
            </div>
          </footer>
        </>
      )}
    </section>
  );
}
