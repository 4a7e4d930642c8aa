import { Button, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import {
  connectionSchema,
  connectionTestSchema,
  type Connection,
  type ConnectionChange,
  type ServiceView,
} from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { Badge, type Tone } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { Failure } from '../preferences/parts.js';
import { AskFirst } from '../trips/ask-first.js';
import { ConnectionEditor } from './connection-editor.js';
import styles from './connections.module.css';
import { Hold, KeyButtons, KeyFact, QuotaLeft, TestResult } from './key-parts.js';
import { useConnecting } from './queries.js';
import { ServiceFrame } from './service-card.js';
import { words } from './words.js';

interface ConnectionProps {
  service: ServiceView;
  connection: Connection;
}

function stateOf({ service, connection: { enabled, key, test } }: ConnectionProps): [Tone, Words] {
  if (!enabled) return ['neutral', words.off];
  if (service.overriddenBy) return ['neutral', words.notUsed];
  if (key === 'unreadable' || (key === 'none' && service.key === 'company')) return ['bad', words.needsKey];
  if (key === 'none' && service.key === 'personal') return ['brand', words.personalOnly];
  if (!test) return ['warning', words.untested];
  return test.passed ? ['good', words.passed] : ['bad', words.failed];
}

function Facts({ service, connection }: ConnectionProps): ReactNode {
  const say = useSay();
  const { address, usage, personalKeys, options } = connection;
  const facts: [Words, ReactNode][] = [
    [words.address, address],
    [words.model, typeof options.model === 'string' && options.model],
    [words.key, service.key !== 'none' && <KeyFact of={connection} />],
    [words.personalKeys, service.key === 'personal' && personalKeys],
    usage.leftToday === null
      ? [words.used, usage.used > 0 && usage.used]
      : [words.quota, <QuotaLeft usage={usage} />],
  ];
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value !== false)
        .map(([name, value]) => (
          <div key={name.en}>
            <dt>{say(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function ConnectionCard({ service, connection }: ConnectionProps): ReactNode {
  const say = useSay();
  const [editing, setEditing] = useState(false);
  const [path, name] = [`/connections/${connection.id}`, connection.name ?? say(service.title)];
  const change = (body: ConnectionChange): Promise<Connection> => api.patch(path, connectionSchema, body);
  const switching = useConnecting((enabled: boolean) => change({ enabled }));
  const testing = useConnecting(() => api.post(`${path}/test`, connectionTestSchema));
  const removal = useConnecting(() => api.delete(path, z.unknown()));
  const [tone, state] = stateOf({ service, connection });
  const control = (
    <Switch
      aria-label={`${say(words.enabled)}: ${name}`}
      checked={connection.enabled}
      onChange={(enabled) => switching.mutate(enabled)}
    />
  );
  return (
    <ServiceFrame
      service={service}
      name={name}
      badge={<Badge tone={tone}>{say(state)}</Badge>}
      control={control}
    >
      <Facts service={service} connection={connection} />
      <Hold usage={connection.usage} />
      {!testing.isPending && <TestResult test={connection.test} />}
      <Failure of={testing.error ?? switching.error} />
      <div className={styles.actions}>
        <Button type="primary" loading={testing.isPending} onClick={() => testing.mutate()}>
          {say(words.test)}
        </Button>
        {service.key !== 'none' && (
          <KeyButtons
            {...{ name, address: connection.address, isSet: connection.key !== 'none' }}
            save={(key) => change({ key })}
            remove={() => change({ key: null })}
          />
        )}
        <Button onClick={() => setEditing(true)}>{say(words.edit)}</Button>
        <AskFirst
          question={words.askRemove(name)}
          hint={say(words.removeHint)}
          answer={words.remove}
          mutation={removal}
        >
          {(ask) => <Button onClick={ask}>{say(words.remove)}</Button>}
        </AskFirst>
        {service.kind === 'travel' && <Link to={path}>{say(words.calls)}</Link>}
      </div>
      {editing && (
        <ConnectionEditor service={service} connection={connection} onClose={() => setEditing(false)} />
      )}
    </ServiceFrame>
  );
}
