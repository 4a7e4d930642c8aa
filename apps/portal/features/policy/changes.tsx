import type { ReactNode } from 'react';
import type { PolicyChanges } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { Paged } from './parts.js';
import styles from './policy.module.css';
import { CHANGE_NAMES, words } from './words.js';

const TONES = { added: 'good', removed: 'bad', changed: 'warning' } as const;

export function Changes({ items, total }: PolicyChanges): ReactNode {
  const say = useSay();
  if (total === 0) return <p>{say(words.noChanges)}</p>;
  return (
    <>
      <Paged items={items} size={10}>
        {(page) => (
          <ul className={styles.entries}>
            {page.map(({ kind, subject, before, after }, at) => (
              <li key={at}>
                <p>
                  <Badge tone={TONES[kind]}>{say(CHANGE_NAMES[kind])}</Badge> <strong>{say(subject)}</strong>
                </p>
                {before && (
                  <p>
                    <small>{say(words.before)}</small> <del>{say(before)}</del>
                  </p>
                )}
                {after && (
                  <p>
                    <small>{say(words.after)}</small> <ins>{say(after)}</ins>
                  </p>
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {total > items.length && <small>{say(words.moreChanges(total - items.length))}</small>}
    </>
  );
}
