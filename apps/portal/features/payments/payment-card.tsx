import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Alert, Button, Flex, QRCode } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { paymentSchema, type Payment, type Refund } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import type { EventCardProps } from '../../shared/conversation.js';
import { Moment, Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import styles from './payments.module.css';
import { refundWords, statusWords, words } from './words.js';

const TONES: Record<Payment['status'] | Refund['status'], Tone> = {
  pending: 'warning',
  paid: 'good',
  expired: 'neutral',
  cancelled: 'neutral',
  with_travel_desk: 'warning',
  refunded: 'good',
};

/** The events of one payment share its newest revision through the query cache. */
function useLatest(payment: Payment): Payment {
  const client = useQueryClient();
  const { data } = useQuery<Payment>({ queryKey: ['payment', payment.id], queryFn: skipToken });
  useEffect(() => {
    client.setQueryData<Payment>(['payment', payment.id], (known) =>
      known && known.revision >= payment.revision ? undefined : payment,
    );
  }, [client, payment]);
  return data && data.revision > payment.revision ? data : payment;
}

function Paying({ payment: { id, sandbox, codeUrl, expiresAt } }: { payment: Payment }): ReactNode {
  const say = useSay();
  const decide = useMutation({
    mutationFn: (decision: 'sandbox-payment' | 'cancellation') =>
      api.post(`/payments/${id}/${decision}`, paymentSchema),
  });
  const chosen = decide.isIdle || decide.isError ? null : decide.variables;
  return (
    <>
      {codeUrl && (
        <div role="img" aria-label={say(words.code)} className={styles.code}>
          <QRCode aria-hidden value={codeUrl} size={184} color="#000" bgColor="#fff" />
        </div>
      )}
      {!codeUrl && <p className={styles.soft}>{say(sandbox ? words.noMoneyMoves : words.noCodeYet)}</p>}
      <p className={styles.soft}>
        {say(words.payBy)} <Moment at={expiresAt} />
      </p>
      {decide.error && <Alert type="error" showIcon title={decide.error.message} />}
      <Flex wrap gap={8}>
        {sandbox && (
          <Button
            type="primary"
            loading={chosen === 'sandbox-payment'}
            onClick={() => decide.mutate('sandbox-payment')}
          >
            {say(words.payInSandbox)}
          </Button>
        )}
        <Button loading={chosen === 'cancellation'} onClick={() => decide.mutate('cancellation')}>
          {say(words.decline)}
        </Button>
      </Flex>
    </>
  );
}

/** One card a payment. It stays where it was asked for, until a refund brings it down to the latest news. */
export function PaymentCard({ data }: EventCardProps<'payment.updated'>): ReactNode {
  const say = useSay();
  const payment = useLatest(data);
  const { status, amount, title, text, refunds, sandbox, revision } = payment;
  if (data.revision !== (refunds.length > 0 ? revision : 1)) return null;
  return (
    <section className={`card ${styles.card}`} aria-label={say(words.share)}>
      <Flex wrap gap={8} align="center">
        <h3>{say(words.share)}</h3>
        <Badge tone={TONES[status]}>{say(statusWords[status])}</Badge>
        {sandbox && <SandboxBadge />}
      </Flex>
      <p className={styles.row}>
        <span>{say(title)}</span>
        <strong className={styles.amount}>
          <Price of={amount} />
        </strong>
      </p>
      <p role="status">{say(text)}</p>
      {status === 'pending' && <Paying payment={payment} />}
      {refunds.map((refund) => (
        <p key={refund.id} className={styles.row}>
          <span>
            <Badge tone={TONES[refund.status]}>{say(refundWords[refund.status])}</Badge> {say(refund.reason)}
          </span>
          <Price of={refund.amount} />
        </p>
      ))}
    </section>
  );
}
