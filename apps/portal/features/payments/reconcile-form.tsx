import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Input } from 'antd';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { reconciliationSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import styles from './payments.module.css';
import { words } from './words.js';

const BILLING_ZONE = 'Asia/Shanghai';

export function ReconcileForm(): ReactNode {
  const say = useSay();
  const [day, setDay] = useState(
    () => DateTime.now().setZone(BILLING_ZONE).minus({ days: 1 }).toISODate() ?? '',
  );
  const isAdmin = useMe().roles.includes('admin');
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => api.post('/ledger/reconciliations', reconciliationSchema, { day }),
  });
  const findings = data && [...data.unchecked, ...data.differences].map(say);
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.reconciling)}</h2>
      <p className={styles.soft}>{say(words.reconcilingHint)}</p>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <Input
          type="date"
          required
          aria-label={say(words.day)}
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
        <Button htmlType="submit" loading={isPending}>
          {say(words.reconcile)}
        </Button>
      </form>
      {error && <Alert type="error" showIcon title={error.message} />}
      {findings?.length === 0 && <Alert type="success" showIcon title={say(words.agrees)} />}
      {findings?.map((finding) => (
        <Alert key={finding} type="warning" showIcon title={finding} />
      ))}
      {isAdmin && data?.differences[0] && <Link to="/travel-desk">{say(words.toTheDesk)}</Link>}
    </section>
  );
}
