import type { ReactNode } from 'react';
import type { Proposal } from '#travel';
import { Price } from '../../shared/figures.js';
import { LabelBadges } from './badges.js';
import styles from './plan.module.css';

/** Says which proposal the buttons beside it act on. */
export function OptionName({ proposal: { labels, total } }: { proposal: Proposal }): ReactNode {
  return (
    <span className={styles.option}>
      <LabelBadges labels={labels.slice(0, 1)} />
      <strong>
        <Price of={total} />
      </strong>
    </span>
  );
}
