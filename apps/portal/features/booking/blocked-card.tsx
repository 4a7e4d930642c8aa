import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { BookingObstacle, BookingWish, PresentedPlan } from '#contracts';
import type { Proposal } from '#travel';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { OptionName } from '../plan/option-name.js';
import { DocumentEditor } from '../traveller/document-editor.js';
import { tripPath } from '../trips/queries.js';
import { SubmitProposal } from '../trips/submit-proposal.js';
import { BookButton } from './book-proposal.js';
import styles from './booking.module.css';
import { useTurns } from './use-turns.js';
import { words } from './words.js';

type Lacking = BookingObstacle['documents'];

/** The booking goes on by itself once the last document is saved. */
function MissingDocuments({ lacking, wish }: { lacking: Lacking; wish: BookingWish }): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const [left, setLeft] = useState(lacking);
  const [open, setOpen] = useState<Lacking[number] | null>(null);
  const onSaved = (): void => {
    const others = left.filter((traveller) => traveller !== open);
    setLeft(others);
    if (others.length === 0) send(say(words.goOn), { type: 'book', ...wish });
  };
  return (
    <>
      {left.map((traveller) => (
        <Button key={traveller.id} type="primary" className="wrapping" onClick={() => setOpen(traveller)}>
          {say(words.enterDocument(traveller.name))}
        </Button>
      ))}
      {open && (
        <DocumentEditor traveller={open} kinds={open.kinds} onSaved={onSaved} onClose={() => setOpen(null)} />
      )}
    </>
  );
}

function useWished({
  planId,
  proposal: place,
  label,
}: BookingWish): { plan: PresentedPlan; proposal: Proposal } | null {
  const plan = useTurns()
    .flatMap(({ events }) => events.flatMap(({ type, data }) => (type === 'plan.presented' ? [data] : [])))
    .find(({ id }) => id === planId);
  const proposal = plan?.proposals.find(({ labels }, index) =>
    place === undefined && label ? labels.includes(label) : index === (place ?? 0),
  );
  return plan && proposal ? { plan, proposal } : null;
}

export function SubmissionCard({ data, answerable }: EventCardProps<'submission.offered'>): ReactNode {
  const wished = useWished(data);
  if (!answerable || !wished) return null;
  return (
    <div className={styles.line}>
      <OptionName proposal={wished.proposal} />
      <SubmitProposal {...wished} />
    </div>
  );
}

/** The way past what keeps a booking from its card. The reply above it gives the cause. */
export function BlockedCard({ data, answerable }: EventCardProps<'booking.blocked'>): ReactNode {
  const say = useSay();
  const { needs, wish, requestId, documents } = data;
  const wished = useWished(wish);
  if (!answerable || needs === 'new_plan' || needs === 'cancellation') return null;
  return (
    <div className={styles.line}>
      {(needs === 'request' || needs === 'amendment') && wished && <SubmitProposal {...wished} />}
      {needs === 'document' ? (
        <MissingDocuments lacking={documents} wish={wish} />
      ) : (
        <BookButton wish={wish} label={words.goOn} />
      )}
      {needs === 'decision' && requestId && <Link to={tripPath(requestId)}>{say(words.openRequest)}</Link>}
    </div>
  );
}
