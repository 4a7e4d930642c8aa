import { RightOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import styles from './fold.module.css';

/** A line that opens to show more. What is folded is not rendered. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.fold}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <RightOutlined aria-hidden className={styles.arrow} rotate={open ? 90 : 0} />
        <span>{summary}</span>
      </button>
      {open && children}
    </div>
  );
}
