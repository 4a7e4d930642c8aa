import { lazy, Suspense, type ReactNode } from 'react';
import { DESTINATION_TOPICS, type DestinationBrief, type Destinations } from '#contracts';
import { Day } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Loading } from '../../shared/states.js';
import styles from './destination.module.css';
import { Entry, Meals, News, Sights, Weather } from './sections.js';
import { topicWords, words } from './words.js';

const TripMap = lazy(async () => ({ default: (await import('./trip-map.js')).TripMap }));

function Brief({ brief }: { brief: DestinationBrief }): ReactNode {
  const say = useSay();
  const { city, from, to, travellers, weather, entry, meals, sights, news, map } = brief;
  // A section with nothing to show but the reason takes one line at the foot.
  const bare = DESTINATION_TOPICS.filter(
    (topic) => topic !== 'entry' && topic !== 'meals' && brief[topic]?.source === null,
  );
  const onlyEntry = entry && DESTINATION_TOPICS.filter((topic) => brief[topic]).length === 1;
  const title = say(onlyEntry ? entry.country : city.name);
  return (
    <div className={`card ${styles.brief}`} role="group" aria-label={`${say(words.brief)}: ${title}`}>
      <header>
        <h3>{title}</h3>
        <small>
          <Day date={from} />
          {to !== from && (
            <>
              {' – '}
              <Day date={to} />
            </>
          )}
        </small>
      </header>
      {map && (
        <Suspense fallback={<Loading />}>
          <TripMap map={map} city={city} />
        </Suspense>
      )}
      <div className={styles.sections}>
        {weather?.source && <Weather weather={weather} />}
        {entry && <Entry entry={entry} />}
        {meals && <Meals meals={meals} travellers={travellers} />}
        {sights?.source && <Sights sights={sights} travellers={travellers} />}
        {news?.source && <News news={news} />}
      </div>
      {bare.length > 0 && (
        <dl className={styles.bare}>
          {bare.map((topic) => (
            <div key={topic} data-status={brief[topic]?.status}>
              <dt>{say(topicWords[topic])}</dt>
              <dd>{brief[topic]?.notices.map(say).join(' ')}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

export function Briefs({ items }: Destinations): ReactNode {
  const say = useSay();
  return (
    <div className={styles.briefs}>
      {items.length === 0 && <p>{say(words.noStops)}</p>}
      {items.map((brief, index) => (
        <Brief key={index} brief={brief} />
      ))}
    </div>
  );
}
