import { CarryOutOutlined, PlusOutlined } from '@ant-design/icons';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { NavLink, useNavigate } from 'react-router';
import { myTripSchema, pageSchema, type MyTripsQuery } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { Blank, QueryState } from '../../shared/states.js';
import { words as sharedWords } from '../../shared/words.js';
import { TRIPS_KEY } from './queries.js';
import { TripRows } from './trip-rows.js';
import styles from './trips.module.css';
import { words } from './words.js';

export function TripList({ when }: Pick<MyTripsQuery, 'when'>): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const query = useInfiniteQuery({
    queryKey: [TRIPS_KEY, when],
    queryFn: ({ pageParam }) =>
      api.get(`/my-trips?when=${when}${pageParam && `&cursor=${pageParam}`}`, pageSchema(myTripSchema)),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  const [title, hint] =
    when === 'past' ? [words.noPast, words.noPastHint] : [words.noUpcoming, words.noUpcomingHint];
  const newRequest = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => void navigate('/trips/new')}>
      {say(words.newRequest)}
    </Button>
  );
  return (
    <Page title={say(words.myTrips)} actions={newRequest}>
      <div className={styles.column}>
        <div className={styles.split}>
          <nav className={styles.tabs} aria-label={say(words.myTrips)}>
            <NavLink end to="/trips">
              {say(words.upcoming)}
            </NavLink>
            <NavLink to="/trips/past">{say(words.past)}</NavLink>
          </nav>
          <Button onClick={() => void navigate('/trips/record')}>{say(words.recordBooking)}</Button>
        </div>
        <QueryState query={query}>
          {({ pages }) => {
            const trips = pages.flatMap(({ items }) => items);
            if (trips.length > 0) return <TripRows trips={trips} />;
            return <Blank icon={<CarryOutOutlined />} title={say(title)} hint={say(hint)} />;
          }}
        </QueryState>
        {query.hasNextPage && (
          <Button loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            {say(sharedWords.more)}
          </Button>
        )}
      </div>
    </Page>
  );
}
