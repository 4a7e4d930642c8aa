import type { ReactNode } from 'react';
import { useSay } from '../shared/language.js';
import type { PageEntry } from '../pages.js';
import { PageLinks } from './navigation.js';
import styles from './navigation.module.css';
import { words } from './words.js';

/** The company's pages, in a column beside the rail while one of them is open. */
export function SectionNavigation({ pages }: { pages: PageEntry[] }): ReactNode {
  const title = useSay()(words.company);
  return (
    <nav className={styles.navigation} data-layout="section" aria-label={title}>
      <p className={styles.heading}>{title}</p>
      <PageLinks pages={pages} />
    </nav>
  );
}
