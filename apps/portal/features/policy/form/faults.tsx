import type { ReactNode } from 'react';
import type { PolicyProblem } from '#contracts';
import { useSay } from '../../../shared/language.js';
import styles from './form.module.css';

export function Faults({ of }: { of: PolicyProblem[] }): ReactNode {
  const say = useSay();
  return of.map(({ text }, at) => (
    <p key={at} className={styles.fault} role="alert" data-fault>
      {say(text)}
    </p>
  ));
}
