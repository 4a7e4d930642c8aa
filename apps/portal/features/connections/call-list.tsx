import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useId, type ReactNode } from 'react';
import { pageSchema, supplierCallSchema, type SupplierCall } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { words as shared } from '../../shared/words.js';
import { Elapsed, Timestamp } from '../runs/figures.js';
import { CallDetail } from './call-detail.js';
import styles from './connections.module.css';
import { enquiryWords, words } from './words.js';

function Summary({ call }: { call: SupplierCall }): ReactNode {
  const say = useSay();
  const { status, sent, enquiry } = call;
  return (
    <span className={styles.call}>
      <Badge tone={status === null ? 'warning' : status < 400 ? 'good' : 'bad'}>
        {status ?? say(sent ? words.noAnswer : words.notSent)}
      </Badge>
      <code>
        {call.service} {call.operation}
      </code>
      {enquiry && <Badge>{say(enquiryWords[enquiry])}</Badge>}
      {call.personalKey && <Badge>{say(words.personalKey)}</Badge>}
      <small>
        <Timestamp at={call.at} /> · <Elapsed ms={call.durationMs} />
      </small>
    </span>
  );
}

interface CallListProps {
  filter: { connectionId: string } | { traceId: string };
  title: string;
  empty?: ReactNode;
}

export function CallList({ filter, title, empty }: CallListProps): ReactNode {
  const [say, id] = [useSay(), useId()];
  const query = useInfiniteQuery({
    queryKey: ['supplier-calls', filter],
    initialPageParam: '',
    queryFn: ({ pageParam: cursor }) =>
      api.get(
        `/supplier-calls?${new URLSearchParams({ ...filter, ...(cursor && { cursor }) })}`,
        pageSchema(supplierCallSchema),
      ),
    getNextPageParam: ({ next }) => next,
  });
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const calls = pages.flatMap(({ items }) => items);
        if (calls.length === 0) return empty;
        return (
          <section className={`card ${styles.calls}`} aria-labelledby={id}>
            <h2 id={id}>{title}</h2>
            <ul>
              {calls.map((call) => (
                <li key={call.id}>
                  <Fold summary={<Summary call={call} />}>
                    <CallDetail call={call} />
                  </Fold>
                </li>
              ))}
            </ul>
            {query.hasNextPage && (
              <Button loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
                {say(shared.more)}
              </Button>
            )}
          </section>
        );
      }}
    </QueryState>
  );
}
