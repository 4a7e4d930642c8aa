import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { routeWords, STAGE_NAMES, type MyTrip, type Outline, type TripStage } from '#contracts';
import { formatDate, type Language } from '#travel';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import type { EventCardProps } from '../../shared/conversation.js';
import { Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { tripPath } from './queries.js';
import styles from './trips.module.css';
import { words } from './words.js';

const TONES: Record<TripStage, Tone> = {
  planned: 'neutral',
  submitted: 'warning',
  approved: 'good',
  rejected: 'bad',
  withdrawn: 'neutral',
  booked: 'brand',
};

/** With the year, when that is not this one. */
export function daysOf(
  { startDate, endDate }: Pick<Outline, 'startDate' | 'endDate'>,
  language: Language,
): string {
  const days = [...new Set([startDate, endDate])].map((date) => formatDate(date, language)).join(' – ');
  const year = startDate.slice(0, 4);
  if (Number(year) === new Date().getFullYear()) return days;
  return language === 'zh' ? `${year}年${days}` : `${days} ${endDate.slice(0, 4)}`;
}

export function StageBadge({ stage }: { stage: TripStage }): ReactNode {
  return <Badge tone={TONES[stage]}>{useSay()(STAGE_NAMES[stage])}</Badge>;
}

export function TripBadges({ trip }: { trip: MyTrip }): ReactNode {
  const say = useSay();
  return (
    <>
      <StageBadge stage={trip.stage} />
      {trip.sample && <Badge tone="sandbox">{say(words.sample)}</Badge>}
      {trip.sandbox && <SandboxBadge />}
    </>
  );
}

export function TripRows({ trips }: { trips: MyTrip[] }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  return (
    <ul className={styles.stack}>
      {trips.map((trip) => (
        <li key={trip.id}>
          <Link to={tripPath(trip.id)} className={`card ${styles.trip}`}>
            <span className={styles.heading}>
              <span className={styles.line}>
                <strong className={styles.route}>{say(routeWords(trip))}</strong>
                <TripBadges trip={trip} />
              </span>
              {trip.cost && <Price of={trip.cost} />}
            </span>
            <span>{daysOf(trip, language)}</span>
            <small>
              {dotted([trip.purpose, trip.confirmed > 0 && say(words.confirmedItems(trip.confirmed))])}
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function TripsCard({ data }: EventCardProps<'trips.listed'>): ReactNode {
  return <TripRows trips={data.items} />;
}
