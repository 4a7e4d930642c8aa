import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { itemName, type Booking } from '#contracts';
import type { OpenConversation } from '../../shared/conversation.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import styles from './booking.module.css';
import { ChangeDialog } from './change-dialog.js';
import { once } from './parts.js';
import { words } from './words.js';

function SupplierPayment({ booking: { status, paymentLink } }: { booking: Booking }): ReactNode {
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

/** What was booked elsewhere is changed there. */
export function isChangeable({ status, supplier }: Booking): boolean {
  return status === 'confirmed' && supplier !== null;
}

/** Change and Cancel only ask for a quote, which comes as a card in the conversation. */
export function BookingActions({
  booking,
  send,
}: {
  booking: Booking;
  send: OpenConversation['send'];
}): ReactNode {
  const say = useSay();
  const [changing, setChanging] = useState(false);
  if (!isChangeable(booking)) return <SupplierPayment booking={booking} />;
  const name = say(itemName(booking.item));
  const change = say(booking.item.kind === 'leg' ? words.change : words.changeStay);
  const cancel = say(words.cancel);
  return (
    <div className={styles.actions}>
      <Button size="small" aria-label={`${change} ${name}`} onClick={() => setChanging(true)}>
        {change}
      </Button>
      <Button
        size="small"
        aria-label={`${cancel} ${name}`}
        onClick={once(() => send(`${cancel} ${name}`, { type: 'cancel_bookings', bookingIds: [booking.id] }))}
      >
        {cancel}
      </Button>
      {changing && (
        <ChangeDialog
          title={`${change} ${name}`}
          booking={booking}
          send={send}
          onClose={() => setChanging(false)}
        />
      )}
    </div>
  );
}
