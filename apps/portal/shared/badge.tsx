import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { useSay } from './language.js';
import { words } from './words.js';

export type Tone = 'neutral' | 'brand' | 'good' | 'warning' | 'bad' | 'sandbox';

export function Badge({
  tone = 'neutral',
  icon,
  children,
}: {
  tone?: Tone;
  icon?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {icon}
      {children}
    </span>
  );
}

/** Goes on every card that shows an invented offer. */
export function SandboxBadge(): ReactNode {
  return <Badge tone="sandbox">{useSay()(words.sandbox)}</Badge>;
}
