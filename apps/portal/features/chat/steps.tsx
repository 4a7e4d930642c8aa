import {
  CheckCircleFilled,
  CloseCircleFilled,
  LoadingOutlined,
  MinusCircleOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { NotebookStep } from '#contracts';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import styles from './steps.module.css';
import { stepStatusWords, words } from './words.js';

const ICONS: Record<NotebookStep['status'], ReactNode> = {
  pending: <i />,
  running: <LoadingOutlined />,
  done: <CheckCircleFilled />,
  skipped: <MinusCircleOutlined />,
  failed: <CloseCircleFilled />,
};

/** The run's notebook: open while it runs, then one line. */
export function Steps({ steps, underWay }: { steps: NotebookStep[]; underWay: boolean }): ReactNode {
  const say = useSay();
  const list = (
    <div className="card">
      <ol className={styles.steps} aria-label={say(words.steps)}>
        {steps.map(({ id, title, detail, status: reported }) => {
          // A run that ended early leaves its step as it was.
          const status = reported === 'running' && !underWay ? 'skipped' : reported;
          return (
            <li key={id} data-status={status} aria-current={status === 'running' && 'step'}>
              <span className={styles.icon} role="img" aria-label={say(stepStatusWords[status])}>
                {ICONS[status]}
              </span>
              <p>
                {say(title)} {detail && <small>{say(detail)}</small>}
              </p>
            </li>
          );
        })}
      </ol>
    </div>
  );
  if (underWay) return list;
  const done = steps.filter(({ status }) => status === 'done').length;
  // A run that only read the message has no work to show.
  return done > 1 && <Fold summary={say(words.stepsDone(done))}>{list}</Fold>;
}
