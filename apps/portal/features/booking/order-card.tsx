import { CheckCircleFilled, ClockCircleFilled, CloseCircleFilled, LoadingOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BOOKING_STATUS_NAMES, type Booking, type BookingStatus, type BookingStep } from '#contracts';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { tripPath } from '../trips/queries.js';
import styles from './booking.module.css';
import { orderAt, type BookingNews, type OrderNews, type Standing } from './orders.js';
import { ItemRow } from './parts.js';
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

export const STATUS_TONES: Record<BookingStatus, Tone> = {
  awaiting_payment: 'warning',
  ordering: 'brand',
  with_travel_desk: 'warning',
  confirmed: 'good',
  failed: 'bad',
  cancelled: 'neutral',
};

/** Their text adds nothing to the status beside it. */
const ROUTINE: BookingStep[] = ['accepted', 'share_asked', 'share_paid', 'issued'];

export function SupplierPayment({ booking: { status, paymentLink } }: { booking: Booking }): ReactNode {
  const say = useSay();
  // The address is the supplier's text, so nothing but a web page is linked.
  if (status !== 'awaiting_payment' || !paymentLink || !/^https?:\/\//i.test(paymentLink.url)) return null;
  return (
    <div className={styles.line}>
      <Button type="primary" size="small" href={paymentLink.url} target="_blank" rel="noreferrer">
        {say(words.payOnSite)}
      </Button>
      <small>
        {say(words.payBy)} <Moment at={paymentLink.payBy} />
      </small>
    </div>
  );
}

function Row({ news: { booking, step, text } }: { news: BookingNews }): ReactNode {
  const say = useSay();
  const { status, reference, seats } = booking;
  return (
    <ItemRow of={booking} gone={status === 'cancelled' || status === 'failed'}>
      <div className={styles.line}>
        <Badge tone={STATUS_TONES[status]}>{say(BOOKING_STATUS_NAMES[status])}</Badge>
        <small>{dotted([reference && `${say(words.reference)} ${reference}`, ...seats])}</small>
      </div>
      {!ROUTINE.includes(step) && <p>{say(text)}</p>}
      <SupplierPayment booking={booking} />
    </ItemRow>
  );
}

/** A purchase as it stands now, item by item. */
export function OrderCard({ data }: { data: OrderNews }): ReactNode {
  const say = useSay();
  const order = orderAt(data, useTurns());
  if (!order) return null;
  const { standing, outcome, rows } = order;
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
      <ol className={styles.items}>
        {rows.map((news) => (
          <Row key={news.booking.id} news={news} />
        ))}
      </ol>
      {held && (
        <footer className={styles.line}>
          <Link to={tripPath(held.id)}>{say(words.openTrip)}</Link>
        </footer>
      )}
    </section>
  );
}
