import type { ReactNode } from 'react';
import styles from './page.module.css';

interface PageProps {
  title: string;
  /** Buttons at the end of the header. */
  actions?: ReactNode;
  /** The content fills the frame and does its own scrolling. */
  bare?: boolean;
  children: ReactNode;
}

/** The frame of every page: its heading, the tab's title, and a body that the keyboard can scroll. */
export function Page({ title, actions, bare = false, children }: PageProps): ReactNode {
  return (
    <div className={styles.page}>
      <title>{`${title} · TripDesk`}</title>
      <header className={styles.header}>
        <h1>{title}</h1>
        {actions}
      </header>
      {bare ? (
        children
      ) : (
        <div className={styles.body} tabIndex={0}>
          {children}
        </div>
      )}
    </div>
  );
}
