import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { bookingDisruptionSchema, itemName, type Booking, type StagedDisruption } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import styles from '../booking/booking.module.css';
import { conversationPath } from '../chat/conversations.js';
import { words } from './words.js';

const STAGED: [label: Words, staged: StagedDisruption][] = [
  [words.cancelled, { kind: 'cancelled' }],
  [words.delayedHours(4), { kind: 'delayed', minutes: 240 }],
  [words.delayed(15), { kind: 'delayed', minutes: 15 }],
];

function News({ booking: { id, item, sandbox, updatedAt } }: { booking: Booking }): ReactNode {
  const [say, navigate] = [useSay(), useNavigate()];
  const queryKey = ['disruption', id, updatedAt];
  const told = useQuery({
    queryKey,
    queryFn: () => api.get(`/bookings/${id}/disruption`, bookingDisruptionSchema),
  }).data?.disruption;
  const staging = useMutation({
    mutationFn: (staged: StagedDisruption) =>
      api.post(`/bookings/${id}/sandbox-disruption`, bookingDisruptionSchema, staged),
    onSuccess: async (answer) => {
      queryClient.setQueryData(queryKey, answer);
      if (answer.disruption) await navigate(conversationPath(answer.disruption.conversationId));
    },
  });
  const items = STAGED.map(([label, staged]) => ({
    key: label.en,
    label: say(label),
    onClick: () => staging.mutate(staged),
  }));
  return (
    <>
      {told && (
        <Alert
          showIcon
          type={told.kind === 'cancelled' ? 'error' : 'warning'}
          title={
            <>
              {say(told.title)} · <Link to={conversationPath(told.conversationId)}>{say(words.open)}</Link>
            </>
          }
        />
      )}
      {sandbox && told?.kind !== 'cancelled' && (
        <div className={styles.actions}>
          <Dropdown menu={{ items }} trigger={['click']} autoFocus>
            <Button
              size="small"
              type="dashed"
              loading={staging.isPending}
              aria-label={`${say(words.stage)} ${say(itemName(item))}`}
            >
              {say(words.stage)}
            </Button>
          </Dropdown>
        </div>
      )}
      {staging.data?.disruption === null && <Alert showIcon type="info" title={say(words.harmless)} />}
      {staging.error && <Alert showIcon type="error" title={staging.error.message} />}
    </>
  );
}

/** Under a flight on its trip's page: what has gone wrong with it, and for a sandbox one, a way to make it. */
export function FlightNews({ booking }: { booking: Booking }): ReactNode {
  const { status, item } = booking;
  return (
    status === 'confirmed' && item.kind === 'leg' && item.mode === 'flight' && <News booking={booking} />
  );
}
