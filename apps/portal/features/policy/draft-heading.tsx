import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { PolicyDraft } from '#contracts';
import { useSay } from '../../shared/language.js';
import styles from './policy.module.css';
import { useStart } from './use-start.js';
import { words } from './words.js';

export function DraftHeading({ draft, locked }: { draft: PolicyDraft; locked: boolean }): ReactNode {
  const say = useSay();
  const { start, dialogue } = useStart(draft);
  const items = (['china', 'international', 'discard'] as const).map((key) => ({
    key,
    label: say(words[key]),
    disabled: key === 'discard' && !draft.saved,
    onClick: () => start(key),
  }));
  return (
    <>
      <div className={styles.heading}>
        <p role="status">{say(draft.saved ? words.savedBy(draft.saved.by) : words.noDraft)}</p>
        <Dropdown autoFocus menu={{ items }} trigger={['click']} disabled={locked}>
          <Button>{say(words.startFrom)}</Button>
        </Dropdown>
      </div>
      {dialogue}
    </>
  );
}
