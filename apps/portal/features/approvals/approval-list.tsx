import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { approvalSchema, pageSchema, type Approval, type ApprovalsQuery } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { words } from '../../shared/words.js';

export const APPROVALS_KEY = ['approvals'];
const REFRESH_MS = 15_000;
const approvalsSchema = pageSchema(approvalSchema);

interface ApprovalListProps {
  state: ApprovalsQuery['state'];
  /** Only those of this request. */
  requestId?: string;
  empty: ReactNode;
  children: (approvals: Approval[]) => ReactNode;
}

export function ApprovalList({ state, requestId, empty, children }: ApprovalListProps): ReactNode {
  const say = useSay();
  const filter = `state=${state}${requestId ? `&requestId=${requestId}` : ''}`;
  const query = useInfiniteQuery({
    queryKey: [...APPROVALS_KEY, filter],
    queryFn: ({ pageParam }) =>
      api.get(`/approvals?${filter}${pageParam && `&cursor=${pageParam}`}`, approvalsSchema),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    refetchInterval: state === 'waiting' && REFRESH_MS,
  });
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const approvals = pages.flatMap(({ items }) => items);
        if (approvals.length === 0) return empty;
        return (
          <>
            {children(approvals)}
            {query.hasNextPage && (
              <Button loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
                {say(words.more)}
              </Button>
            )}
          </>
        );
      }}
    </QueryState>
  );
}
