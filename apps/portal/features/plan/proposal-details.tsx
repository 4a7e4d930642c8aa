import type { ReactNode } from 'react';
import type { Proposal } from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { LabelBadges } from './badges.js';
import { Costs } from './costs.js';
import { dotted, isSandbox, labelsOf } from './items.js';
import planStyles from './plan.module.css';
import styles from './proposal-details.module.css';
import { Timeline } from './timeline.js';
import { Verdicts } from './verdicts.js';
import { words } from './words.js';

export function ProposalDetails({ proposal }: { proposal: Proposal }): ReactNode {
  const say = useSay();
  return (
    <section className={styles.details} aria-label={say(words.details)}>
      <header className={styles.heading}>
        <div className={planStyles.badges}>
          <strong>{say(words.details)}</strong>
          <LabelBadges labels={labelsOf(proposal)} />
          {isSandbox(proposal) && <SandboxBadge />}
        </div>
        {!proposal.labels.includes('best') && <p>{say(proposal.reason)}</p>}
        {proposal.preferences.length > 0 && (
          <small>{dotted([words.preferences, ...proposal.preferences].map(say))}</small>
        )}
      </header>
      <Timeline entries={proposal.timeline} />
      <Costs proposal={proposal} />
      <Verdicts review={proposal.review} />
    </section>
  );
}
