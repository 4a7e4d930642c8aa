import type { ReactNode } from 'react';
import { approvalSchema, type Approval, type ApprovalsQuery } from '#contracts';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { QueryState } from '../../shared/states.js';

export const APPROVALS_KEY = ['approvals'];
const REFRESH_MS = 15_000;

interface ApprovalListProps {
  state: ApprovalsQuery['state'];
  /** Only those of this request. */
  requestId?: string;
  empty: ReactNode;
  children: (approvals: Approval[]) => ReactNode;
}

export function ApprovalList({ state, requestId, empty, children }: ApprovalListProps): ReactNode {
  const query = usePagedList({
    queryKey: APPROVALS_KEY,
    path: '/approvals',
    item: approvalSchema,
    filter: { state, requestId },
    refetchInterval: state === 'waiting' && REFRESH_MS,
  });
  return (
    <QueryState query={query}>
      {(approvals) => {
        if (approvals.length === 0) return empty;
        return (
          <>
            {children(approvals)}
            <LoadMore of={query} />
          </>
        );
      }}
    </QueryState>
  );
}
