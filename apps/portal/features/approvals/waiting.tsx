import { CheckCircleOutlined } from '@ant-design/icons';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Button, Checkbox } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import {
  batchOutcomeSchema,
  MAX_APPROVED_AT_ONCE,
  requestDetailSchema,
  type Approval,
  type Decision,
} from '#contracts';
import { inBoth, type Words } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Blank } from '../../shared/states.js';
import { ApprovalCard, approvalName } from './approval-card.js';
import { ApprovalList, APPROVALS_KEY } from './approval-list.js';
import styles from './approvals.module.css';
import { Decided } from './decided.js';
import { DecisionButtons } from './decision-buttons.js';
import { asksException } from './findings.js';
import { words } from './words.js';

interface Receipt {
  tone: 'good' | 'bad';
  text: Words;
}

async function decideOne(approval: Approval, decision: Decision): Promise<Receipt[]> {
  const { requestId, revision } = approval;
  const path = `/travel-requests/${requestId}/decision`;
  const { status } = await api.post(path, requestDetailSchema, { ...decision, revision });
  const agreed = status === 'approved' ? words.didApprove : words.didEndorse;
  const done = decision.decision === 'reject' ? words.didReject : agreed;
  return [{ tone: 'good', text: inBoth((language) => done(approvalName(approval, language))[language]) }];
}

async function approveAll(approvals: Approval[]): Promise<Receipt[]> {
  const requests = approvals.map(({ requestId, revision }) => ({ id: requestId, revision }));
  const { items } = await api.post('/approvals/batch', batchOutcomeSchema, { requests });
  const refused = approvals.flatMap((approval, index): Receipt[] => {
    const problem = items[index]?.problem;
    return problem
      ? [
          {
            tone: 'bad',
            text: inBoth((language) => `${approvalName(approval, language)} · ${problem.detail}`),
          },
        ]
      : [];
  });
  const count = approvals.length - refused.length;
  return count > 0 ? [{ tone: 'good', text: words.didApproveMany(count) }, ...refused] : refused;
}

/** With `requestId`, only that request: to decide, or else as it was decided. */
export function Waiting({ requestId }: { requestId?: string }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const queryClient = useQueryClient();
  const status = useRef<HTMLDivElement>(null);
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const deciding = useMutation({
    mutationFn: (send: () => Promise<Receipt[]>) => send(),
    onSettled: async () => {
      await queryClient.invalidateQueries({ queryKey: APPROVALS_KEY });
      // The card that had the focus is gone.
      status.current?.focus({ preventScroll: true });
    },
  });
  const { isPending: busy, error, data = [] } = deciding;
  const receipts: Receipt[] = error ? [{ tone: 'bad', text: inBoth(() => error.message) }] : data;
  const select = (ids: string[]): void => setSelectedIds(ids.slice(0, MAX_APPROVED_AT_ONCE));

  function cards(approvals: Approval[]): ReactNode {
    const selected = approvals.filter(({ id }) => selectedIds.includes(id));
    const ids = selected.map(({ id }) => id);
    const plainIds = approvals.filter(({ terms }) => !asksException(terms.selection)).map(({ id }) => id);
    const allPlain = plainIds.slice(0, MAX_APPROVED_AT_ONCE).every((id) => ids.includes(id));
    const several = approvals.length > 1;
    return (
      <>
        {several && plainIds.length > 0 && (
          <Checkbox checked={allPlain} onChange={() => select(allPlain ? [] : plainIds)}>
            {say(words.selectPlain)}
          </Checkbox>
        )}
        {approvals.map((approval) => (
          <ApprovalCard
            key={approval.id}
            approval={approval}
            selector={
              several && (
                <Checkbox
                  aria-label={say(words.select(approvalName(approval, language)))}
                  checked={ids.includes(approval.id)}
                  onChange={({ target }) =>
                    select(target.checked ? [...ids, approval.id] : ids.filter((id) => id !== approval.id))
                  }
                />
              )
            }
          >
            <DecisionButtons
              busy={busy}
              onDecide={(decision) => deciding.mutate(() => decideOne(approval, decision))}
            />
          </ApprovalCard>
        ))}
        {several && selected.length > 0 && (
          <Button
            className={styles.batch}
            size="large"
            type="primary"
            loading={busy}
            onClick={() => deciding.mutate(() => approveAll(selected))}
          >
            {say(words.approveSelected(selected.length))}
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <div ref={status} className={styles.receipts} role="status" tabIndex={-1}>
        {receipts.map(({ tone, text }, index) => (
          <p key={index} className={styles.panel} data-tone={tone}>
            {say(text)}
          </p>
        ))}
      </div>
      <ApprovalList
        state="waiting"
        requestId={requestId}
        empty={
          requestId ? (
            <Decided requestId={requestId} />
          ) : (
            <Blank
              icon={<CheckCircleOutlined />}
              title={say(words.noneWaiting)}
              hint={say(words.noneWaitingHint)}
            />
          )
        }
      >
        {cards}
      </ApprovalList>
    </>
  );
}
