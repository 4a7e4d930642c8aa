import type { ReactNode } from 'react';
import { LanguageSwitch } from '../../shared/language-switch.js';
import { useSay } from '../../shared/language.js';
import styles from './sign-in.module.css';
import { words } from './words.js';

const STAGES = [
  [words.describe, words.describeHint],
  [words.compare, words.compareHint],
  [words.trust, words.trustHint],
] as const;

/** Around every page that is shown before a sign-in. */
export function Frame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <div className={styles.page}>
      <title>{`${title} · TripDesk`}</title>
      <header className={styles.pitch}>
        <div className={styles.brand}>
          <img src="/logo.svg" alt="" />
          TripDesk
        </div>
        <p className={styles.promise}>{say(words.promise)}</p>
        <ol className={styles.stages}>
          {STAGES.map(([title, hint]) => (
            <li key={title.en}>
              <strong>{say(title)}</strong>
              {say(hint)}
            </li>
          ))}
        </ol>
      </header>
      <main className={styles.entrance}>
        <LanguageSwitch className={styles.language} />
        <div className={styles.form}>
          <h1>{title}</h1>
          {children}
        </div>
      </main>
    </div>
  );
}
