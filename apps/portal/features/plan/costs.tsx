import { useEffect, useState, type ReactNode } from 'react';
import { supplierName, type Proposal } from '#travel';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { Day, Moment, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { OtherPrices, PolicyBadge, SourceBadges } from './badges.js';
import styles from './costs.module.css';
import { useHubNames } from './hub-names.js';
import { ItemActions } from './item-actions.js';
import { describeItem, hotelName, isLeg, itemKey, itemsOf, type Item } from './items.js';
import planStyles from './plan.module.css';
import { Section } from './section.js';
import { words } from './words.js';

/** Epoch milliseconds, renewed each minute. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 60_000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function ItemCost({ proposal, item, now }: { proposal: Proposal; item: Item; now: number }): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const named = useHubNames(isLeg(item) ? [item.from, item.to] : []);
  const { source, breaches } = item;
  return (
    <li className={styles.item}>
      <p className={styles.line}>
        <strong>{isLeg(item) ? `${named(item.from)} → ${named(item.to)}` : hotelName(item, language)}</strong>
        <Price of={item.price} />
      </p>
      <div className={planStyles.badges}>
        <span>{describeItem(item, language)}</span>
        <PolicyBadge breaches={breaches} />
        {item.pinned && <Badge>{say(words.pinned)}</Badge>}
        {source.sandbox && <SandboxBadge />}
        <SourceBadges of={[item]} />
        {Date.parse(source.expiresAt) < now && <Badge tone="warning">{say(words.expired)}</Badge>}
      </div>
      {!isLeg(item) &&
        item.nights.map(({ date, price, cap }) => (
          <small key={date}>
            <Day date={date} /> · <Price of={price} />
            {cap && (
              <>
                {' '}
                · {say(words.cap)} <Price of={cap} />
              </>
            )}
          </small>
        ))}
      {breaches.map(({ text }, index) => (
        <small key={index} className={styles.breach}>
          {say(text)}
        </small>
      ))}
      <small>
        {say(words.source(say(supplierName(source))))} <Moment at={source.quotedAt} />
      </small>
      <OtherPrices source={source} of={isLeg(item) ? 'seat' : 'room'} />
      {!proposal.labels.includes('best') && <ItemActions proposal={proposal} item={item} />}
    </li>
  );
}

/** Each item with its policy standing and its source, then the total, then the estimates apart. */
export function Costs({ proposal }: { proposal: Proposal }): ReactNode {
  const say = useSay();
  const now = useNow();
  return (
    <Section title={say(words.costs)}>
      <ul>
        {itemsOf(proposal).map((item) => (
          <ItemCost key={itemKey(item)} proposal={proposal} item={item} now={now} />
        ))}
      </ul>
      <p className={styles.line}>
        <strong>{say(words.total)}</strong>
        <strong className={styles.total}>
          <Price of={proposal.total} />
        </strong>
      </p>
      {proposal.estimates.length > 0 && (
        <div className={styles.estimates}>
          <h4>{say(words.estimates)}</h4>
          {proposal.estimates.map(({ text, price }, index) => (
            <p key={index} className={styles.line}>
              <span>{say(text)}</span>
              <span className="figure">
                {say(words.about)} <Price of={price} />
              </span>
            </p>
          ))}
        </div>
      )}
    </Section>
  );
}
