import { CalendarOutlined, PrinterOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Booking, MyTripDetail } from '#contracts';
import type { OpenConversation } from '../../shared/conversation.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { conversationPath } from '../chat/conversations.js';
import { enqueue } from '../chat/outbox.js';
import { FlightNews } from '../disruptions/flight-news.js';
import { BookingActions, isChangeable } from './booking-actions.js';
import styles from './booking.module.css';
import { once } from './parts.js';
import { PrintedItinerary } from './printed-itinerary.js';
import { words } from './words.js';

/** Opens the conversation that a booking was made in, and sends from there. Null when it has none. */
function useSendAbout(booking: Booking | undefined): OpenConversation['send'] | null {
  const navigate = useNavigate();
  const id = booking?.conversationId;
  if (!id) return null;
  return (text, action) => {
    enqueue(id, text, action);
    void navigate(conversationPath(id));
  };
}

/** A booking's buttons, outside any conversation. */
export function TripItemActions({ booking }: { booking: Booking }): ReactNode {
  const send = useSendAbout(booking);
  return (
    <>
      {send && <BookingActions booking={booking} send={send} />}
      <FlightNews booking={booking} />
    </>
  );
}

/** The id of any of its bookings stands for a trip. */
export function CalendarButton({ tripId }: { tripId: string }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const href = `/api/v1/my-trips/${encodeURIComponent(tripId)}/calendar?language=${language}`;
  return (
    <Button download href={href} icon={<CalendarOutlined aria-hidden />}>
      {say(words.calendar)}
    </Button>
  );
}

/** What can be done with all of a trip's bookings. The calendar file stays, to take cancelled ones out again. */
export function TripTools({ trip }: { trip: MyTripDetail }): ReactNode {
  const say = useSay();
  const bookings = trip.items.flatMap(({ booking }) => booking ?? []);
  const held = bookings.filter(({ status }) => status !== 'cancelled' && status !== 'failed');
  const changeable = bookings.filter(isChangeable);
  const send = useSendAbout(changeable[0]);
  if (bookings.length === 0) return null;
  const bookingIds = changeable.map(({ id }) => id);
  return (
    <div className={styles.line}>
      <CalendarButton tripId={trip.id} />
      {held.length > 0 && (
        <>
          <Button icon={<PrinterOutlined aria-hidden />} onClick={() => print()}>
            {say(words.print)}
          </Button>
          <PrintedItinerary trip={trip} bookings={held} />
        </>
      )}
      {send && bookingIds.length > 1 && (
        <Button
          danger
          onClick={once(() => send(say(words.cancelAllPrompt), { type: 'cancel_bookings', bookingIds }))}
        >
          {say(words.cancelAll)}
        </Button>
      )}
    </div>
  );
}
