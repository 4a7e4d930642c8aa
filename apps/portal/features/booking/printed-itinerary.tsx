import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { BOOKING_STATUS_NAMES, routeWords, type Booking, type MyTripDetail } from '#contracts';
import { useLanguage, useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { daysOf } from '../trips/trip-rows.js';
import styles from './booking.module.css';
import { Terms } from './card-contents.js';
import { ItemRow } from './parts.js';
import { words } from './words.js';

function useIsPrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays the paper out as soon as the listener returns.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return printing;
}

/** Takes the place of the whole portal on paper, however printing was asked for. */
export function PrintedItinerary({ trip, bookings }: { trip: MyTripDetail; bookings: Booking[] }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  if (!useIsPrinting()) return null;
  return createPortal(
    <article className={styles.sheet} aria-label={say(words.itinerary)}>
      <header>
        <small>TripDesk · {say(words.itinerary)}</small>
        <h1>{say(routeWords(trip))}</h1>
        <p>{dotted([daysOf(trip, language), trip.purpose])}</p>
      </header>
      <ol className={styles.items}>
        {bookings.map((booking) => {
          const { id, status, reference, seats, travellers, terms, sandbox } = booking;
          return (
            <ItemRow key={id} of={booking}>
              <p>{dotted([...travellers.map(({ name }) => name), ...seats])}</p>
              <p>
                {dotted([
                  say(BOOKING_STATUS_NAMES[status]),
                  reference && `${say(words.reference)} ${reference}`,
                ])}
              </p>
              {terms && <Terms terms={terms} />}
              {sandbox && <p className={styles.caution}>{say(words.sandboxOnly)}</p>}
            </ItemRow>
          );
        })}
      </ol>
      <small>{say(words.printNote)}</small>
    </article>,
    document.body,
  );
}
