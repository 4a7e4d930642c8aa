import type { ReactNode } from 'react';
import type { RunSummary } from '#contracts';
import { LOCALES } from '#travel';
import { Badge, type Tone } from '../../shared/badge.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import styles from './runs.module.css';
import { faultWords, statusWords } from './words.js';

const TONES: Record<RunSummary['status'], Tone> = {
  waiting: 'neutral',
  running: 'brand',
  done: 'good',
  failed: 'bad',
  stopped: 'neutral',
};

export function Elapsed({ ms }: { ms: number | null }): ReactNode {
  if (ms === null) return <span>–</span>;
  return <span className="figure">{ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`}</span>;
}

/** To the second, on the clock of the reader's base city. */
export function Timestamp({ at }: { at: string }): ReactNode {
  const options = { timeZone: useMe().baseCity?.zone, dateStyle: 'medium', timeStyle: 'medium' } as const;
  return <time dateTime={at}>{new Date(at).toLocaleString(LOCALES[useLanguage()], options)}</time>;
}

export function FaultBadge({ fault }: { fault: string }): ReactNode {
  return <Badge tone="warning">{useSay()(faultWords[fault] ?? { zh: fault, en: fault })}</Badge>;
}

export function Outcome({ run: { status, modelFaults } }: { run: RunSummary }): ReactNode {
  return (
    <span className={styles.badges}>
      <Badge tone={TONES[status]}>{useSay()(statusWords[status])}</Badge>
      {modelFaults.map((fault) => (
        <FaultBadge key={fault} fault={fault} />
      ))}
    </span>
  );
}
