import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { deliverySchema, type Delivery } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge, type Tone } from '../../shared/badge.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { QueryState } from '../../shared/states.js';
import { dotted } from '../plan/items.js';
import styles from './outlets.module.css';
import { OUTLETS_KEY, Panel, refresh } from './parts.js';
import { channelWords, statusWords, words } from './words.js';

const REFRESH_MS = 5000;
const TONES: Record<Delivery['status'], Tone> = { failed: 'bad', pending: 'warning', delivered: 'good' };

function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const say = useSay();
  const { id, channel, recipient, kind, status, attempts, error, nextAttemptAt, repeatable } = delivery;
  const retry = useMutation({
    mutationFn: () => api.post(`/deliveries/${id}/retry`, deliverySchema),
    onSuccess: refresh,
  });
  return (
    <li className={styles.row}>
      <div className={styles.split}>
        <div className={styles.facts}>
          <p className={styles.inline}>
            <strong>{recipient}</strong>
            <Badge tone={TONES[status]}>{say(statusWords[status])}</Badge>
          </p>
          <small>
            {dotted([say(channelWords[channel]), kind, attempts > 0 ? say(words.attempts(attempts)) : null])}{' '}
            · <Moment at={delivery.createdAt} />
          </small>
          {error && <small className={styles.error}>{say(error)}</small>}
          {attempts > 0 && nextAttemptAt && (
            <small>
              {say(words.nextAttempt)}
              <Moment at={nextAttemptAt} />
            </small>
          )}
        </div>
        {repeatable && (
          <Button size="small" loading={retry.isPending} onClick={() => retry.mutate()}>
            {say(status === 'pending' ? words.sendNow : words.sendAgain)}
          </Button>
        )}
      </div>
      {retry.error && <Alert showIcon type="error" title={retry.error.message} />}
    </li>
  );
}

export function DeliveriesPanel(): ReactNode {
  const say = useSay();
  const [status, setStatus] = useState('failed');
  const query = usePagedList({
    queryKey: [OUTLETS_KEY, 'deliveries'],
    path: '/deliveries',
    item: deliverySchema,
    filter: { limit: '20', status },
    refetchInterval: REFRESH_MS,
  });
  const deliveries = query.data ?? [];
  const filter = (
    <Radio.Group
      aria-label={say(words.deliveries)}
      optionType="button"
      value={status}
      onChange={({ target }) => setStatus(String(target.value))}
      options={[
        { value: 'failed', label: say(statusWords.failed) },
        { value: 'pending', label: say(statusWords.pending) },
        { value: '', label: say(words.all) },
      ]}
    />
  );
  return (
    <Panel title={words.deliveries} action={filter}>
      <QueryState query={query}>
        {() =>
          deliveries.length === 0 ? (
            <p className={styles.hint}>{say(words.noDeliveries)}</p>
          ) : (
            <ul>
              {deliveries.map((delivery) => (
                <DeliveryRow key={delivery.id} delivery={delivery} />
              ))}
            </ul>
          )
        }
      </QueryState>
      <LoadMore of={query} />
    </Panel>
  );
}
