import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { listOutcomeSchema, type ListOutcome, type ListPreview } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Paged } from '../policy/parts.js';
import styles from './lists.module.css';
import { OUTCOME_NAMES, words } from './words.js';

const PAGE_SIZE = 10;

/** The rows of one outcome at a time, the gravest first. */
export function ListRows({ preview: { counts, rows } }: { preview: ListPreview }): ReactNode {
  const say = useSay();
  const [chosen, choose] = useState<ListOutcome | null>(null);
  const outcomes = listOutcomeSchema.options.filter((outcome) => counts[outcome] > 0);
  const shown = outcomes.find((outcome) => outcome === chosen) ?? outcomes[0];
  if (!shown) return null;
  const listed = rows.filter(({ outcome }) => outcome === shown);
  return (
    <>
      <Flex wrap gap={8}>
        {outcomes.map((outcome) => (
          <Button
            key={outcome}
            color={outcome === shown ? 'primary' : 'default'}
            variant="outlined"
            aria-pressed={outcome === shown}
            onClick={() => choose(outcome)}
          >
            {`${say(OUTCOME_NAMES[outcome])} ${counts[outcome]}`}
          </Button>
        ))}
      </Flex>
      <Paged key={shown} items={listed} size={PAGE_SIZE}>
        {(page) => (
          <ul className={styles.rows} data-outcome={shown}>
            {page.map(({ number, title, changes, causes }) => (
              <li key={number ?? title}>
                <small>{number && say(words.row(number))}</small>
                <div>
                  <p>{title}</p>
                  <small>{changes.map(say).join(' · ')}</small>
                  {causes.map((cause) => (
                    <p key={cause.en} className={styles.cause}>
                      {say(cause)}
                    </p>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {counts[shown] > listed.length && <small>{say(words.firstOnly(listed.length))}</small>}
    </>
  );
}
