import { SwapOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { PlanChanges } from '#travel';
import { useSay } from '../../shared/language.js';
import { changeWords } from './change-words.js';
import styles from './changes.module.css';

/** How the recommendation differs from the one before. */
export function Changes({ changes: { text, removed, added } }: { changes: PlanChanges }): ReactNode {
  const say = useSay();
  const sides = [
    { term: changeWords.removed, items: removed, Mark: 'del' },
    { term: changeWords.added, items: added, Mark: 'ins' },
  ] as const;
  return (
    <section className={styles.changes} aria-label={say(changeWords.changes)}>
      <p>
        <SwapOutlined aria-hidden /> {say(text)}
      </p>
      {sides.map(
        ({ term, items, Mark }) =>
          items.length > 0 && (
            <dl key={Mark}>
              <dt>{say(term)}</dt>
              {items.map((item) => (
                <dd key={item.text.en}>
                  <Mark>{say(item.text)}</Mark>
                </dd>
              ))}
            </dl>
          ),
      )}
    </section>
  );
}
