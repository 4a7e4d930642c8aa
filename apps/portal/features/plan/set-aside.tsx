import type { ReactNode } from 'react';
import type { Plan } from '#travel';
import { Badge } from '../../shared/badge.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import styles from './set-aside.module.css';
import { words } from './words.js';

/** The offers that the review dropped, and those that were never combined. */
export function SetAside({ dropped, leftOut }: Pick<Plan, 'dropped' | 'leftOut'>): ReactNode {
  const say = useSay();
  const count = leftOut.reduce(
    (sum, each) => sum + each.count,
    new Set(dropped.map(({ offerId }) => offerId)).size,
  );
  if (count === 0) return null;
  return (
    <div className={styles.setAside}>
      <Fold summary={say(words.setAside(count))}>
        {dropped.length > 0 && (
          <section>
            <h3>{say(words.dropped)}</h3>
            <ul>
              {dropped.map(({ name, verdict, text }, index) => (
                <li key={index}>
                  <strong>{name}</strong>{' '}
                  <Badge tone={verdict === 'fail' ? 'bad' : 'warning'}>
                    {say(verdict === 'fail' ? words.ruledOut : words.notRecommended)}
                  </Badge>{' '}
                  {say(text)}
                </li>
              ))}
            </ul>
          </section>
        )}
        {leftOut.length > 0 && (
          <section>
            <h3>{say(words.leftOut)}</h3>
            <ul>
              {leftOut.map(({ text }, index) => (
                <li key={index}>{say(text)}</li>
              ))}
            </ul>
          </section>
        )}
      </Fold>
    </div>
  );
}
