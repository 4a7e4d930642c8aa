import { useMutation, useQuery } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { arrangerSchema, pageSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { Failure, Panel } from '../preferences/parts.js';
import { Removal } from './removal.js';
import styles from './traveller.module.css';
import { words } from './words.js';

export function ArrangerList(): ReactNode {
  const say = useSay();
  const [email, setEmail] = useState('');
  const query = useQuery({
    queryKey: ['arrangers'],
    queryFn: () => api.get('/arrangers', pageSchema(arrangerSchema)),
  });
  const naming = useMutation({
    mutationFn: () => api.post('/arrangers', arrangerSchema, { email }),
    onSuccess: () => {
      setEmail('');
      return query.refetch();
    },
  });
  return (
    <Panel title={say(words.arrangers)} hint={say(words.arrangersHint)}>
      <QueryState query={query}>
        {({ items }) => (
          <ul>
            {items.map(({ id, name, email: address }) => (
              <li key={id} className={styles.entry}>
                <div className={styles.split}>
                  <span>
                    <strong>{name}</strong> <small>{address}</small>
                  </span>
                  <Removal path={`/arrangers/${id}`} name={name} onRemoved={() => query.refetch()} />
                </div>
              </li>
            ))}
            <li className={styles.entry}>
              {items.length === 0 && <p>{say(words.noArrangers)}</p>}
              <form
                className={styles.split}
                onSubmit={(event) => {
                  event.preventDefault();
                  naming.mutate();
                }}
              >
                <Input
                  required
                  type="email"
                  maxLength={254}
                  aria-label={say(words.email)}
                  placeholder={say(words.email)}
                  value={email}
                  onChange={({ target }) => setEmail(target.value)}
                />
                <Button htmlType="submit" loading={naming.isPending}>
                  {say(words.nameArranger)}
                </Button>
              </form>
              <Failure of={naming.error} />
            </li>
          </ul>
        )}
      </QueryState>
    </Panel>
  );
}
