import { useId, type ReactNode } from 'react';
import { supplierCallSchema, type SupplierCall } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { QueryState } from '../../shared/states.js';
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
  const id = useId();
  const query = usePagedList({
    queryKey: ['supplier-calls'],
    path: '/supplier-calls',
    item: supplierCallSchema,
    filter,
  });
  return (
    <QueryState query={query}>
      {(calls) => {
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
            <LoadMore of={query} />
          </section>
        );
      }}
    </QueryState>
  );
}
