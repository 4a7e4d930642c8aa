import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Plan } from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import styles from './nothing-fits.module.css';
import planStyles from './plan.module.css';
import { words } from './words.js';

/** Each constraint that binds, with a button for the change that would work. */
export function NothingFits({ plan, answerable }: { plan: Plan; answerable: boolean }): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  return (
    <div className={styles.nothingFits}>
      <div className={planStyles.badges}>
        <h2>{say(words.infeasible)}</h2>
        {plan.sandbox && <SandboxBadge />}
      </div>
      {plan.relaxations.length === 0 && <p>{say(words.infeasibleHint)}</p>}
      {plan.relaxations.map(({ text, reply }, index) => (
        <div key={index} className={styles.relaxation}>
          <p>{say(text)}</p>
          {reply && answerable && (
            <Button
              className="wrapping"
              type={index === 0 ? 'primary' : 'default'}
              onClick={() => send(say(reply))}
            >
              {say(reply)}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
