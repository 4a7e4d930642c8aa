import type { ReactNode } from 'react';
import type { Approval } from '#contracts';
import type { Language } from '#travel';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { Moment, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { dotted } from '../plan/items.js';
import styles from './approvals.module.css';
import { asksException, Findings } from './findings.js';
import { Journey, routeName } from './journey.js';
import { roleWords, words } from './words.js';

export function approvalName({ owner, terms }: Approval, language: Language): string {
  return `${owner.name} · ${routeName(terms, language)}`;
}

function Flags({ approval }: { approval: Approval }): ReactNode {
  const say = useSay();
  const me = useMe();
  const { terms, changes, bookedFirst, escalatedFrom, approver, reminded, status } = approval;
  const { selection } = terms;
  const unplanned = status === 'pending' ? words.noPlan : words.withoutPlan;
  return (
    <p className={styles.badges}>
      {asksException(selection) ? (
        <Badge tone="warning">{say(words.exception)}</Badge>
      ) : (
        <Badge tone={selection ? 'good' : 'neutral'}>{say(selection ? words.inPolicy : unplanned)}</Badge>
      )}
      {changes.length > 0 && <Badge tone="brand">{say(words.askedAgain)}</Badge>}
      {bookedFirst && <Badge tone="bad">{say(words.bookedFirst)}</Badge>}
      {reminded && status === 'pending' && <Badge tone="bad">{say(words.overdue)}</Badge>}
      {approver.id !== me.id && <Badge>{say(words.standingIn(approver.name))}</Badge>}
      {approver.id === me.id && escalatedFrom && (
        <Badge>{say(words.escalatedFrom(escalatedFrom.name))}</Badge>
      )}
      {selection?.sandbox && <SandboxBadge />}
    </p>
  );
}

interface ApprovalCardProps {
  approval: Approval;
  /** Stands before the name. */
  selector?: ReactNode;
  /** The buttons, or the decision that was made. */
  children: ReactNode;
}

export function ApprovalCard({ approval, selector, children }: ApprovalCardProps): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const { owner, terms, changes, conflicts, roles, why, policyVersion, status, askedAt } = approval;
  const { cost, selection } = terms;
  // A change that only repeats a broken clause is shown as that clause.
  const otherChanges = changes.filter(
    ({ en }) => !selection?.breaches.some(({ text }) => en.startsWith(text.en)),
  );
  const askedAs = roles.map((role) => say(roleWords[role])).join(say({ zh: '、', en: ' and ' }));
  return (
    <article className={`card ${styles.card}`} aria-label={approvalName(approval, language)}>
      <header className={styles.head}>
        {selector}
        <div>
          <h2>{owner.name}</h2>
          <small>{dotted([owner.department, terms.costCentre])}</small>
        </div>
        <p className={styles.cost}>
          {cost && <Price of={cost} />}
          {!selection && <small>{say(cost ? words.estimate : words.noCost)}</small>}
        </p>
      </header>
      <Journey terms={terms} />
      <Flags approval={approval} />
      {[...otherChanges, ...conflicts.map(({ text }) => text)].map((text, index) => (
        <p key={index} className={styles.caution}>
          {say(text)}
        </p>
      ))}
      {selection && <Findings selection={selection} />}
      <small>
        {say(words.askedAs(askedAs, say(why), policyVersion))}
        {status === 'pending' && (
          <>
            {' '}
            · {say(words.since)} <Moment at={askedAt} />
          </>
        )}
      </small>
      {children}
    </article>
  );
}
