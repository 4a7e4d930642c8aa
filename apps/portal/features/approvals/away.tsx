import { TeamOutlined } from '@ant-design/icons';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Button, Input, Select } from 'antd';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { delegationSchema, type Delegation, type NewDelegation } from '#contracts';
import { formatDate } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { Blank, QueryState } from '../../shared/states.js';
import styles from './approvals.module.css';
import { words } from './words.js';

const PATH = '/approvals/delegation';
const KEY = ['delegation'];

function DelegationForm({ delegation, candidates }: Delegation): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const queryClient = useQueryClient();
  const zone = useMe().baseCity?.zone;
  const [form, setForm] = useState<NewDelegation>({
    delegateId: (delegation?.delegate ?? candidates[0])?.id ?? '',
    startDate: delegation?.startDate ?? DateTime.local({ zone }).toISODate(),
    endDate: delegation?.endDate ?? '',
  });
  const save = useMutation({
    mutationFn: (wanted: NewDelegation | null) =>
      wanted ? api.put(PATH, delegationSchema, wanted) : api.delete(PATH, delegationSchema),
    onSuccess: (saved) => queryClient.setQueryData(KEY, saved),
  });
  const day = (field: 'startDate' | 'endDate', min?: string): ReactNode => (
    <Input
      required
      type="date"
      size="large"
      min={min}
      value={form[field]}
      onChange={({ target }) => setForm({ ...form, [field]: target.value })}
    />
  );
  return (
    <form
      className={`card ${styles.card} ${styles.form}`}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(form);
      }}
    >
      <p>{say(words.awayHint)}</p>
      {delegation && (
        <p className={styles.panel} data-tone="good" role="status">
          {say(
            words.delegated(
              delegation.delegate.name,
              formatDate(delegation.startDate, language),
              formatDate(delegation.endDate, language),
            ),
          )}
        </p>
      )}
      <label>
        {say(words.delegate)}
        <Select
          size="large"
          showSearch={{ optionFilterProp: 'label' }}
          options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
          value={form.delegateId}
          onChange={(delegateId: string) => setForm({ ...form, delegateId })}
        />
      </label>
      <div className={styles.days}>
        <label>
          {say(words.from)}
          {day('startDate')}
        </label>
        <label>
          {say(words.until)}
          {day('endDate', form.startDate)}
        </label>
      </div>
      {save.error && (
        <p className={styles.panel} data-tone="bad" role="alert">
          {save.error.message}
        </p>
      )}
      <div className={styles.buttons}>
        {delegation && (
          <Button size="large" disabled={save.isPending} onClick={() => save.mutate(null)}>
            {say(words.endDelegation)}
          </Button>
        )}
        <Button size="large" type="primary" htmlType="submit" loading={save.isPending}>
          {say(words.saveDelegation)}
        </Button>
      </div>
    </form>
  );
}

export function Away(): ReactNode {
  const say = useSay();
  const query = useQuery({ queryKey: KEY, queryFn: () => api.get(PATH, delegationSchema) });
  return (
    <QueryState query={query}>
      {(saved) =>
        saved.candidates.length > 0 ? (
          <DelegationForm {...saved} />
        ) : (
          <Blank icon={<TeamOutlined />} title={say(words.nobodyElse)} hint={say(words.nobodyElseHint)} />
        )
      }
    </QueryState>
  );
}
