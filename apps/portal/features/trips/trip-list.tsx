import { CarryOutOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { NavLink, useNavigate } from 'react-router';
import { myTripSchema, type MyTripsQuery } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, QueryState } from '../../shared/states.js';
import { TRIPS_KEY } from './queries.js';
import { TripRows } from './trip-rows.js';
import styles from './trips.module.css';
import { words } from './words.js';

export function TripList({ when }: Pick<MyTripsQuery, 'when'>): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const query = usePagedList({
    queryKey: [TRIPS_KEY],
    path: '/my-trips',
    item: myTripSchema,
    filter: { when },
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
          {(trips) => {
            if (trips.length > 0) return <TripRows trips={trips} />;
            return <Blank icon={<CarryOutOutlined />} title={say(title)} hint={say(hint)} />;
          }}
        </QueryState>
        <LoadMore of={query} />
      </div>
    </Page>
  );
}
