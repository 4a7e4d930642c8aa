import { CheckCircleFilled, ClockCircleFilled, CloseCircleFilled, LoadingOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BOOKING_STATUS_NAMES, type BookingStatus, type BookingStep } from '#contracts';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { tripPath } from '../trips/queries.js';
import { BookingActions } from './booking-actions.js';
import styles from './booking.module.css';
import { orderAt, type BookingNews, type OrderNews, type Standing } from './orders.js';
import { ItemRow } from './parts.js';
import { CalendarButton } from './trip-tools.js';
import { useTurns } from './use-turns.js';
import { standingWords, words } from './words.js';

const WORKING = { tone: 'neutral', icon: <LoadingOutlined aria-hidden /> } as const;
const WAITING = { tone: 'warning', icon: <ClockCircleFilled aria-hidden /> } as const;
const PLAIN = { tone: 'neutral', icon: null } as const;
const LOOKS: Record<Standing, { tone: Tone; icon: ReactNode }> = {
  paying: WAITING,
  ordering: WORKING,
  replacing: WAITING,
  undoing: WORKING,
  undone: { tone: 'bad', icon: <CloseCircleFilled aria-hidden /> },
  desk: WAITING,
  booked: { tone: 'good', icon: <CheckCircleFilled aria-hidden /> },
  cancelled: PLAIN,
  mixed: PLAIN,
};

const STATUS_TONES: Record<BookingStatus, Tone> = {
  awaiting_payment: 'warning',
  ordering: 'brand',
  with_travel_desk: 'warning',
  confirmed: 'good',
  failed: 'bad',
  cancelled: 'neutral',
};

/** Their text adds nothing to the status beside it. */
const ROUTINE: BookingStep[] = ['accepted', 'share_asked', 'share_paid', 'issued'];

function Row({ news: { booking, step, text } }: { news: BookingNews }): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  const { status, reference, seats } = booking;
  return (
    <ItemRow of={booking} gone={status === 'cancelled' || status === 'failed'}>
      <div className={styles.line}>
        <Badge tone={STATUS_TONES[status]}>{say(BOOKING_STATUS_NAMES[status])}</Badge>
        <small>{dotted([reference && `${say(words.reference)} ${reference}`, ...seats])}</small>
      </div>
      {!ROUTINE.includes(step) && <p>{say(text)}</p>}
      <BookingActions booking={booking} send={send} />
    </ItemRow>
  );
}

/** A purchase as it stands now, item by item. */
export function OrderCard({ data }: { data: OrderNews }): ReactNode {
  const say = useSay();
  const order = orderAt(data, useTurns());
  if (!order) return null;
  const { standing, outcome, rows } = order;
  // The items have nothing to tell yet, and would push the payment's card out of view.
  const waitsForShare = rows.every(({ step }) => step === 'share_asked');
  const held = rows.find(({ booking }) => booking.status === 'confirmed')?.booking;
  return (
    <section className={`card ${styles.card}`} aria-label={say(words.order)}>
      <header className={styles.stack} role="status">
        <div className={styles.line} data-tone={LOOKS[standing].tone}>
          <h3>
            {LOOKS[standing].icon}
            {say(standingWords[standing])}
          </h3>
          {rows.some(({ booking }) => booking.sandbox) && <SandboxBadge />}
        </div>
        {outcome && standing !== 'ordering' && <p>{say(outcome)}</p>}
      </header>
      {!waitsForShare && (
        <ol className={styles.items}>
          {rows.map((news) => (
            <Row key={news.booking.id} news={news} />
          ))}
        </ol>
      )}
      {held && (
        <footer className={styles.line}>
          <CalendarButton tripId={held.id} />
          <Link to={tripPath(held.id)}>{say(words.openTrip)}</Link>
        </footer>
      )}
    </section>
  );
}
