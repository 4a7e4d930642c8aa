import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import {
  conversationSchema,
  requestDetailSchema,
  routeWords,
  type MyTripDetail,
  type RequestDetail,
} from '#contracts';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { Moment } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { QueryState } from '../../shared/states.js';
import { words as approvalWords } from '../approvals/words.js';
import { TripItemActions, TripTools } from '../booking/trip-tools.js';
import { conversationPath } from '../chat/conversations.js';
import { enqueue } from '../chat/outbox.js';
import { dotted } from '../plan/items.js';
import { AskFirst } from './ask-first.js';
import { refreshTrips, tripPath, tripQuery } from './queries.js';
import { Chain, Terms } from './request-view.js';
import { Timeline } from './timeline.js';
import { daysOf, TripBadges } from './trip-rows.js';
import styles from './trips.module.css';
import { words } from './words.js';

function PlanButton({ request: { destinations, origin, startDate } }: { request: RequestDetail }): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const start = useMutation({
    mutationFn: async () => {
      const { id } = await api.post('/conversations', conversationSchema.pick({ id: true }));
      enqueue(id, say(approvalWords.planPrompt((destinations[0] ?? origin).name, startDate)));
      await navigate(conversationPath(id));
    },
  });
  return (
    <>
      <Button type="primary" loading={start.isPending} onClick={() => start.mutate()}>
        {say(words.planIt)}
      </Button>
      {start.error && <Alert showIcon type="error" title={start.error.message} />}
    </>
  );
}

function RequestPanel({ request, confirmed }: { request: RequestDetail; confirmed: number }): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const withdrawal = useMutation({
    mutationFn: () => api.post(`/travel-requests/${request.id}/withdrawal`, requestDetailSchema),
    onSuccess: refreshTrips,
  });
  const hint = [words.withdrawalIsFinal, ...(confirmed > 0 ? [words.bookingsStay(confirmed)] : [])];
  return (
    <section className={`card ${styles.panel}`} aria-label={say(words.request)}>
      <div className={styles.split}>
        <h2>{say(words.request)}</h2>
        {request.bookedFirst && <Badge tone="warning">{say(words.bookedFirst)}</Badge>}
      </div>
      {request.amending && <Alert showIcon type="info" title={say(words.amending)} />}
      <Terms terms={request} />
      <Chain steps={request.chain} />
      {request.status !== 'withdrawn' && (
        <div className={styles.line}>
          <Button onClick={() => void navigate(`${tripPath(request.id)}/change`)}>{say(words.change)}</Button>
          <AskFirst
            question={words.askWithdraw}
            hint={hint.map(say).join(' ')}
            answer={words.withdraw}
            mutation={withdrawal}
          >
            {(ask) => (
              <Button danger onClick={ask}>
                {say(words.withdraw)}
              </Button>
            )}
          </AskFirst>
        </div>
      )}
    </section>
  );
}

function History({ history }: Pick<MyTripDetail, 'history'>): ReactNode {
  const say = useSay();
  if (history.length === 0) return null;
  return (
    <section className={`card ${styles.panel}`} aria-label={say(words.history)}>
      <h2>{say(words.history)}</h2>
      <ol className={styles.stack}>
        {history.map(({ at, by, text, comment, policyVersion }, index) => (
          <li key={index}>
            <p>{say(text)}</p>
            {comment && <p className={styles.comment}>{comment}</p>}
            <small>
              <Moment at={at} />
              {(by ?? policyVersion) !== null && ' · '}
              {dotted([by?.name, policyVersion !== null && say(words.policyVersion(policyVersion))])}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Trip({ trip }: { trip: MyTripDetail }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const navigate = useNavigate();
  const { request, items, conversationId } = trip;
  const { id = '' } = useParams();
  // A trip that is only bookings is known by one of them, and ends with the last.
  const onRemoved = async (removed: string): Promise<void> => {
    const other = items.find(({ booking }) => booking && booking.id !== removed)?.booking?.id;
    if (removed === id)
      await navigate(request || other ? tripPath(request?.id ?? other ?? '') : '/trips', { replace: true });
    await refreshTrips();
  };
  const toPlan = request?.status === 'approved' && items.every(({ booking }) => booking?.supplier === null);
  const recordUnder = request && request.status !== 'withdrawn' ? `?request=${request.id}` : '';
  return (
    <>
      <div className={styles.line}>
        <strong className={styles.route}>{daysOf(trip, language)}</strong>
        <TripBadges trip={trip} />
      </div>
      <div className={styles.sides}>
        <div className={styles.column}>
          <section className={`card ${styles.panel}`} aria-label={say(words.timeline)}>
            <h2>{say(words.timeline)}</h2>
            {items.length > 0 ? (
              <Timeline items={items} onRemoved={onRemoved} Actions={TripItemActions} />
            ) : (
              <p>{say(words.noItems)}</p>
            )}
            <TripTools trip={trip} />
            <div className={styles.line}>
              {toPlan && <PlanButton request={request} />}
              <Button onClick={() => void navigate(`/trips/record${recordUnder}`)}>
                {say(words.recordBooking)}
              </Button>
              {conversationId && (
                <Link to={conversationPath(conversationId)}>{say(words.openConversation)}</Link>
              )}
            </div>
          </section>
        </div>
        <div className={styles.column}>
          {request && <RequestPanel request={request} confirmed={trip.confirmed} />}
          <History history={trip.history} />
        </div>
      </div>
    </>
  );
}

export function TripPage(): ReactNode {
  const say = useSay();
  const query = useQuery(tripQuery(useParams().id ?? ''));
  return (
    <Page
      title={say(query.data ? routeWords(query.data) : words.myTrips)}
      actions={<Link to="/trips">{say(words.allTrips)}</Link>}
    >
      <QueryState query={query}>{(trip) => <Trip trip={trip} />}</QueryState>
    </Page>
  );
}
