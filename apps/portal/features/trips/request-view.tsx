import { Alert } from 'antd';
import type { ReactNode } from 'react';
import {
  routeWords,
  type ApprovalStatus,
  type ChainStep,
  type RequestPreview,
  type RequestTerms,
} from '#contracts';
import type { Language, Words } from '#travel';
import { Badge, type Tone } from '../../shared/badge.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { daysOf } from './trip-rows.js';
import styles from './trips.module.css';
import { approvalWords, roleWords, words } from './words.js';

const TONES: Record<ApprovalStatus, Tone> = {
  queued: 'neutral',
  pending: 'warning',
  approved: 'good',
  rejected: 'bad',
  cancelled: 'neutral',
};

function factsOf(terms: RequestTerms, language: Language): [Words, string][] {
  const { purpose, travellers, costCentre, cost, selection } = terms;
  const notStated = words.notStated[language];
  const facts: [Words, string][] = [
    [words.route, routeWords(terms)[language]],
    [words.dates, daysOf(terms, language)],
    [words.purpose, purpose || notStated],
    [words.travellers, String(travellers)],
    [words.costCentre, costCentre ?? notStated],
    [selection ? words.cost : words.estimatedCost, cost?.format(language) ?? notStated],
  ];
  const reason = selection?.reason;
  return reason ? [...facts, [words.exception, dotted([reason.name[language], reason.note])]] : facts;
}

/** With `before`, what differs from it stands out. */
export function Terms({ terms, before = terms }: { terms: RequestTerms; before?: RequestTerms }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const earlier = factsOf(before, language);
  return (
    <dl className={styles.facts}>
      {factsOf(terms, language).map(([name, value], index) => {
        const was = earlier[index]?.[1] ?? value;
        return (
          <div key={name.en}>
            <dt>{say(name)}</dt>
            <dd>
              {was === value ? value : <strong>{value}</strong>}
              {was !== value && <small>{`${say(words.was)} ${was}`}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Chain({ steps }: { steps: (ChainStep & { status?: ApprovalStatus })[] }): ReactNode {
  const say = useSay();
  if (steps.length === 0) return null;
  return (
    <>
      <h3>{say(words.approvers)}</h3>
      <ol className={styles.stack} aria-label={say(words.approvers)}>
        {steps.map(({ approver, roles, why, status }, index) => (
          <li key={index}>
            <p className={styles.split}>
              {dotted([approver.name, ...roles.map((role) => say(roleWords[role]))])}
              {status && <Badge tone={TONES[status]}>{say(approvalWords[status])}</Badge>}
            </p>
            <small>{say(why)}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

function Notice({
  type,
  title,
  lines,
}: {
  type: 'warning' | 'error' | 'info';
  title: Words;
  lines: Words[];
}): ReactNode {
  const say = useSay();
  if (lines.length === 0) return null;
  const list = lines.map((line, index) => <li key={index}>{say(line)}</li>);
  return <Alert showIcon type={type} title={say(title)} description={<ul>{list}</ul>} />;
}

/** What submitting would do: the conflicts, and who decides. */
export function Outlook({ preview }: { preview: RequestPreview }): ReactNode {
  const say = useSay();
  const { outcome, conflicts, causes, chain, bookFirst } = preview;
  if (outcome === 'blocked') return <Notice type="error" title={words.blocked} lines={causes} />;
  return (
    <>
      <Notice type="warning" title={words.conflicts} lines={conflicts.map(({ text }) => text)} />
      <Notice type="info" title={words.askedAgain} lines={causes} />
      {conflicts.length === 0 && <p>{say(words.noConflicts)}</p>}
      {outcome === 'approval' ? <Chain steps={chain} /> : <p>{say(words[outcome])}</p>}
      {bookFirst && <p>{say(words.bookFirst)}</p>}
    </>
  );
}
