import { HistoryOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Approval } from '#contracts';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Blank } from '../../shared/states.js';
import { ApprovalCard } from './approval-card.js';
import { ApprovalList } from './approval-list.js';
import styles from './approvals.module.css';
import { decisionWords, words } from './words.js';

function Outcome({ approval: { status, decidedBy, decidedAt, comment } }: { approval: Approval }): ReactNode {
  const say = useSay();
  const decision = decisionWords[status];
  return (
    <div className={styles.panel} data-tone={status === 'approved' ? 'good' : 'bad'}>
      <p>
        <strong>{decision && say(decision)}</strong> · {decidedBy?.name}
      </p>
      {comment && <p>{comment}</p>}
      <small>{decidedAt && <Moment at={decidedAt} />}</small>
    </div>
  );
}

export function Decided({ requestId }: { requestId?: string }): ReactNode {
  const say = useSay();
  return (
    <ApprovalList
      state="decided"
      requestId={requestId}
      empty={
        <Blank
          icon={<HistoryOutlined />}
          title={say(requestId ? words.notWaiting : words.noneDecided)}
          hint={say(requestId ? words.notWaitingHint : words.noneDecidedHint)}
        />
      }
    >
      {(approvals) =>
        approvals.map((approval) => (
          <ApprovalCard key={approval.id} approval={approval}>
            <Outcome approval={approval} />
          </ApprovalCard>
        ))
      }
    </ApprovalList>
  );
}
