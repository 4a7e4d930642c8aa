import { useId, type ReactNode } from 'react';
import styles from './plan.module.css';

/** A titled part of a plan. `aside` follows the title: a hint, or badges. */
export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.section} aria-labelledby={titleId}>
      <header>
        <h3 id={titleId}>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}
