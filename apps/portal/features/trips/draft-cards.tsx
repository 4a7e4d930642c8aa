import { skipToken, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Draft, EventData } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { tripPath } from './queries.js';
import { Outlook, Terms } from './request-view.js';
import { ItemLines } from './timeline.js';
import styles from './trips.module.css';
import { draftWords, settledWords, words } from './words.js';

type Outcome = EventData<'draft.settled'>['outcome'];

const ALERTS = { done: 'success', discarded: 'info', refused: 'warning' } as const;

/** A card sees only its own event, so the outcome's card leaves word for the draft's under this key. */
function outcomeKey(draftId: string | null): unknown[] {
  return ['draft-outcome', draftId];
}

function DraftBody({ draft }: { draft: Draft }): ReactNode {
  const say = useSay();
  switch (draft.action) {
    case 'record':
      return (
        <div className={styles.item}>
          <ItemLines
            item={draft.item}
            price={draft.input.price ?? null}
            quantity={draft.input.quantity ?? 1}
          />
        </div>
      );
    case 'withdraw':
      return (
        <>
          <Terms terms={draft.before} />
          <p>{say(words.withdrawalIsFinal)}</p>
          {draft.confirmed > 0 && (
            <Alert showIcon type="warning" title={say(words.bookingsStay(draft.confirmed))} />
          )}
        </>
      );
    default:
      return (
        <>
          <Terms terms={draft.preview.terms} before={draft.action === 'change' ? draft.before : undefined} />
          <Outlook preview={draft.preview} />
        </>
      );
  }
}

export function DraftCard({ data: { id, draft }, superseded }: EventCardProps<'draft.shown'>): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const { data: outcome } = useQuery<Outcome>({ queryKey: outcomeKey(id), queryFn: skipToken });
  const { title, confirm } = draftWords[draft.action];
  const blocked = 'preview' in draft && draft.preview.outcome === 'blocked';
  const badge = (outcome ?? superseded) && (
    <Badge tone={outcome === 'done' ? 'good' : 'neutral'}>
      {say(outcome ? settledWords[outcome] : words.replaced)}
    </Badge>
  );
  const card = (
    <section className={`card ${styles.panel}`} aria-label={say(title)}>
      <div className={styles.split}>
        <h3>{say(title)}</h3>
        {badge}
      </div>
      <DraftBody draft={draft} />
      {!badge && (
        <div className={styles.line}>
          <Button
            type="primary"
            danger={draft.action === 'withdraw'}
            disabled={blocked}
            onClick={() => send(say(confirm), { type: 'settle_draft', draftId: id, decision: 'confirm' })}
          >
            {say(confirm)}
          </Button>
          <Button
            onClick={() =>
              send(say(words.discard), { type: 'settle_draft', draftId: id, decision: 'discard' })
            }
          >
            {say(words.discard)}
          </Button>
          {draft.action !== 'withdraw' && <small>{say(words.amendHint)}</small>}
        </div>
      )}
    </section>
  );
  if (!superseded) return card;
  const summary = (
    <>
      {say(title)} {badge}
    </>
  );
  return <Fold summary={summary}>{card}</Fold>;
}

export function SettledCard({
  data: { id, outcome, text, tripId },
}: EventCardProps<'draft.settled'>): ReactNode {
  const say = useSay();
  useEffect(() => void queryClient.setQueryData(outcomeKey(id), outcome), [id, outcome]);
  const link = tripId && <Link to={tripPath(tripId)}>{say(words.openTrip)}</Link>;
  return <Alert showIcon type={ALERTS[outcome]} title={say(text)} description={link} />;
}
