import { Alert, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { outlineOf, type Booking } from '#contracts';
import { formatDate, type ClockTime, type LocalDate } from '#travel';
import type { OpenConversation } from '../../shared/conversation.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { DateField, TimeField } from '../brief/fields.js';
import styles from './booking.module.css';
import { ItemRow } from './parts.js';
import { words } from './words.js';

interface ChangeDialogProps {
  title: string;
  booking: Booking;
  send: OpenConversation['send'];
  onClose: () => void;
}

/** Asks for a leg's new day or time, or a stay's new days. */
export function ChangeDialog({ title, booking, send, onClose }: ChangeDialogProps): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const { startDate, endDate } = outlineOf(booking.item);
  const isLeg = booking.item.kind === 'leg';
  const [first, setFirst] = useState<LocalDate | null>(startDate);
  const [checkOut, setCheckOut] = useState<LocalDate | null>(endDate);
  const [departAfter, setDepartAfter] = useState<ClockTime | null>(null);
  const backwards = !isLeg && first !== null && checkOut !== null && checkOut <= first;
  const differs = first !== startDate || checkOut !== endDate || departAfter !== null;

  const ask = (): void => {
    if (!first || !checkOut) return;
    const wish = isLeg ? { date: first, departAfter } : { checkIn: first, checkOut };
    const rest = isLeg ? departAfter && say(words.from(departAfter)) : `– ${formatDate(checkOut, language)}`;
    const text = `${title} · ${formatDate(first, language)} ${rest ?? ''}`.trim();
    send(text, { type: 'change_booking', bookingId: booking.id, ...wish });
    onClose();
  };
  return (
    <Modal
      open
      title={title}
      okText={say(words.getQuote)}
      okButtonProps={{ disabled: !first || !checkOut || backwards || !differs }}
      cancelText={say(words.back)}
      onOk={ask}
      onCancel={onClose}
    >
      <div className={styles.items}>
        <ul className={styles.items}>
          <ItemRow of={booking} />
        </ul>
        <div className={styles.pair}>
          <DateField label={isLeg ? words.day : words.checkIn} value={first} onChange={setFirst} />
          {isLeg ? (
            <TimeField label={words.departAfter} value={departAfter} onChange={setDepartAfter} />
          ) : (
            <DateField label={words.checkOut} value={checkOut} onChange={setCheckOut} />
          )}
        </div>
        {backwards && <Alert showIcon type="error" title={say(words.checkOutTooSoon)} />}
        <small>{say(words.quoteFirst)}</small>
      </div>
    </Modal>
  );
}
