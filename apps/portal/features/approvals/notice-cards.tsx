import { CheckCircleFilled, ClockCircleFilled, CloseCircleFilled } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { labelSchema } from '#travel';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { BookButton } from '../booking/book-proposal.js';
import bookingStyles from '../booking/booking.module.css';
import { words as bookingWords } from '../booking/words.js';
import styles from './approvals.module.css';
import { Journey } from './journey.js';
import { outcomeWords, words } from './words.js';

export function DecisionCard({ data, answerable }: EventCardProps<'request.decided'>): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const { outcome, by, comment, proposal, cost, startDate, destinations } = data;
  const approved = outcome === 'approved';
  const [city] = destinations;
  return (
    <section className={`card ${styles.card}`} aria-label={say(outcomeWords[outcome])}>
      <h3 className={styles.notice} data-tone={approved ? 'good' : 'bad'}>
        {approved ? <CheckCircleFilled aria-hidden /> : <CloseCircleFilled aria-hidden />}
        {say(outcomeWords[outcome])}
      </h3>
      {comment && <p className={styles.panel}>{comment}</p>}
      {outcome === 'change_rejected' && <p>{say(words.stillHolds)}</p>}
      <Journey terms={data} />
      {approved && proposal && cost && (
        <p>
          {say(words.planApproved)} <Price of={cost} />
        </p>
      )}
      <small>{say(words.decidedBy(by.name))}</small>
      {approved && proposal && answerable && (
        <div className={bookingStyles.line}>
          <BookButton
            wish={{ planId: proposal.planId, label: labelSchema.safeParse(proposal.label).data }}
            label={bookingWords.bookApproved}
          />
        </div>
      )}
      {approved && !proposal && city && (
        <div>
          <Button type="primary" onClick={() => send(say(words.planPrompt(city.name, startDate)))}>
            {say(words.planIt)}
          </Button>
        </div>
      )}
    </section>
  );
}

export function OverdueCard({ data }: EventCardProps<'approval.overdue'>): ReactNode {
  const say = useSay();
  const heading = say((data.escalated ? words.escalation : words.reminder)(data.owner.name));
  return (
    <section className={`card ${styles.card}`} aria-label={heading}>
      <h3 className={styles.notice} data-tone="warning">
        <ClockCircleFilled aria-hidden />
        {heading}
      </h3>
      <Journey terms={data} />
      <Link to="/approvals">{say(words.openInbox)}</Link>
    </section>
  );
}
