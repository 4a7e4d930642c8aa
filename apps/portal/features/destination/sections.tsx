import type { ReactNode } from 'react';
import type { BriefSection, DestinationBrief, DestinationTopic, ListedPlace } from '#contracts';
import { clockOf, SKY_NAMES } from '#travel';
import { Badge } from '../../shared/badge.js';
import { Day, Moment } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import styles from './destination.module.css';
import { topicWords, words } from './words.js';

type Of<Topic extends DestinationTopic> = Record<Topic, NonNullable<DestinationBrief[Topic]>>;
interface Party {
  travellers: number;
}

interface PartProps {
  topic: DestinationTopic;
  section: BriefSection;
  aside?: ReactNode;
  children: ReactNode;
}

function Part({ topic, section: { status, source, notices }, aside, children }: PartProps): ReactNode {
  const say = useSay();
  return (
    <div className={styles.section} data-topic={topic}>
      <header>
        <h4>{say(topicWords[topic])}</h4>
        {aside}
        {status === 'failed' && <Badge tone="bad">{say(words.failed)}</Badge>}
      </header>
      {children}
      {notices.length > 0 && <small>{notices.map(say).join(' ')}</small>}
      {source && (
        <small>
          {say(words.source)}
          {say(source.name)}
          {source.at && (
            <>
              {' · '}
              <Moment at={source.at} />
            </>
          )}
        </small>
      )}
    </div>
  );
}

export function Weather({ weather }: Of<'weather'>): ReactNode {
  const say = useSay();
  return (
    <Part topic="weather" section={weather}>
      <ul className={styles.days}>
        {weather.days.map(({ date, sky, low, high, rainChance, hazards }) => (
          <li key={date}>
            <small>
              <Day date={date} />
            </small>
            <strong className="figure">
              {low}° / {high}°C
            </strong>
            {sky && <span>{say(SKY_NAMES[sky])}</span>}
            {Boolean(rainChance) && <small>{say(words.rain(rainChance ?? 0))}</small>}
            {hazards.map((hazard) => (
              <small key={hazard.start} data-verdict="warning">
                {clockOf(hazard.start)}–{clockOf(hazard.end)} {say(SKY_NAMES[hazard.sky])}
              </small>
            ))}
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function Entry({ entry }: Of<'entry'>): ReactNode {
  const say = useSay();
  const { verdict, rule, checks } = entry;
  const aside = rule && !rule.verified && <Badge tone="warning">{say(words.unverified)}</Badge>;
  return (
    <Part topic="entry" section={entry} aside={aside}>
      {verdict && <strong>{say(verdict)}</strong>}
      {checks.map((check, index) => (
        <p key={index} data-verdict={check.verdict}>
          {say(check.text)}
        </p>
      ))}
      {rule?.description && <p lang="en">{rule.description}</p>}
      {rule && rule.documents.length > 0 && (
        <p>
          {say(words.documents)}
          <span lang="en">{rule.documents.join('; ')}</span>
        </p>
      )}
    </Part>
  );
}

/** Numbered as on the map. */
function Places({
  kind,
  places,
  travellers,
}: Party & { kind: 'meal' | 'sight'; places: ListedPlace[] }): ReactNode {
  const language = useLanguage();
  if (places.length === 0) return null;
  const priced = places.some(({ price }) => price);
  return (
    <ol className={styles.places}>
      {places.map(({ name, km, category, rating, price, total }, index) => (
        <li key={index}>
          <span className={styles.pin} data-kind={kind}>
            {index + 1}
          </span>
          <p>
            {name[language]}
            <small>
              {[words.km(km)[language], category, rating && words.rating(rating)[language]]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </p>
          {priced && (
            <p className="figure">
              {price ? (
                words.each(price.format(language))[language]
              ) : (
                <small>{words.noPrice[language]}</small>
              )}
              {total && travellers > 1 && (
                <small>{words.party(total.format(language), travellers)[language]}</small>
              )}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Meals({ meals, travellers }: Of<'meals'> & Party): ReactNode {
  const language = useLanguage();
  const { allowance, near, places } = meals;
  const daily = allowance ? words.allowance(allowance.format(language)) : words.noAllowance;
  return (
    <Part topic="meals" section={meals} aside={<Badge tone="brand">{daily[language]}</Badge>}>
      <Places kind="meal" places={places} travellers={travellers} />
      {places.length > 0 && <small>{words.from(near)[language]}</small>}
    </Part>
  );
}

export function Sights({ sights, travellers }: Of<'sights'> & Party): ReactNode {
  return (
    <Part topic="sights" section={sights}>
      <Places kind="sight" places={sights.places} travellers={travellers} />
      <small>{useSay()(words.from(sights.near))}</small>
    </Part>
  );
}

export function News({ news }: Of<'news'>): ReactNode {
  return (
    <Part topic="news" section={news}>
      <ul className={styles.news}>
        {news.items.map(({ title, text, url, publishedOn }, index) => (
          <li key={index}>
            {url ? (
              <a href={url} target="_blank" rel="noopener noreferrer nofollow">
                {title ?? url}
              </a>
            ) : (
              <strong>{title}</strong>
            )}
            <p>{text}</p>
            <small>{[url && new URL(url).host, publishedOn].filter(Boolean).join(' · ')}</small>
          </li>
        ))}
      </ul>
    </Part>
  );
}
