import type { ReactNode } from 'react';
import type { Review } from '#travel';
import { useSay } from '../../shared/language.js';
import { VerdictBadge } from './badges.js';
import { Section } from './section.js';
import styles from './verdicts.module.css';
import { dimensionWords, verdictWords, words } from './words.js';

export function Verdicts({ review }: { review: Review }): ReactNode {
  const say = useSay();
  return (
    <Section title={say(words.review)}>
      <ul className={styles.verdicts}>
        {review.dimensions.map(({ name, verdict, summary, findings }) => (
          <li key={name}>
            <strong>{say(dimensionWords[name])}</strong>
            <span>
              <VerdictBadge verdict={verdict} text={verdictWords[verdict]} />
            </span>
            <div className={styles.evidence}>
              <p>{say(summary)}</p>
              {findings.map(({ verdict: gravity, text }, index) => (
                <p key={index} data-verdict={gravity}>
                  {say(text)}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
