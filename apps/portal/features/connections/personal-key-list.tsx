import { Button } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { connectionTestSchema, personalKeySchema, type PersonalKey } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure, Panel } from '../preferences/parts.js';
import styles from './connections.module.css';
import { Hold, KeyButtons, KeyFact, QuotaLeft, TestResult } from './key-parts.js';
import { useConnecting, usePersonalKeys } from './queries.js';
import { words } from './words.js';

function OwnKey({ own }: { own: PersonalKey }): ReactNode {
  const say = useSay();
  const [path, name, isSet] = [`/personal-keys/${own.connectionId}`, say(own.title), own.key !== 'none'];
  const testing = useConnecting(() => api.post(`${path}/test`, connectionTestSchema));
  return (
    <li className={styles.service}>
      <span>
        <strong>{name}</strong>{' '}
        <small>{!isSet && own.companyKey ? say(words.companyServes) : <KeyFact of={own} />}</small>
      </span>
      {isSet && own.usage.leftToday !== null && (
        <p>
          {say(words.quota)}: <QuotaLeft usage={own.usage} />
        </p>
      )}
      {isSet && <Hold usage={own.usage} />}
      {!testing.isPending && <TestResult test={own.test} />}
      <Failure of={testing.error} />
      <div className={styles.actions}>
        {isSet && (
          <Button loading={testing.isPending} onClick={() => testing.mutate()}>
            {say(words.test)}
          </Button>
        )}
        <KeyButtons
          {...{ name, isSet, address: own.address }}
          save={(key) => api.put(path, personalKeySchema, { key })}
          remove={() => api.delete(path, z.unknown())}
        />
      </div>
    </li>
  );
}

/** Absent until an admin connects a service that takes personal keys. */
export function PersonalKeyList(): ReactNode {
  const say = useSay();
  const { data: keys = [], error } = usePersonalKeys();
  if (keys.length === 0 && !error) return null;
  return (
    <Panel title={say(words.ownKeys)} hint={say(words.ownKeysHint)}>
      <Failure of={error} />
      <ul>
        {keys.map((own) => (
          <OwnKey key={own.connectionId} own={own} />
        ))}
      </ul>
    </Panel>
  );
}
