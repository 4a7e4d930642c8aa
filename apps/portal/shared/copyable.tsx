import { Typography } from 'antd';
import type { ReactNode } from 'react';
import styles from './copyable.module.css';

/** A secret or a setting that is to be pasted elsewhere. */
export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure className={styles.copyable} aria-label={label}>
      <figcaption>{label}</figcaption>
      <Typography.Text copyable={{ text }} />
      <pre>{text}</pre>
    </figure>
  );
}
