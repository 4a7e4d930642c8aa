import { PlusOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { apiKeySchema, type ApiKey, type ApiKeysQuery } from '#contracts';
import { LOCALES } from '#travel';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { Moment } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { queryClient } from '../../shared/queries.js';
import { QueryState } from '../../shared/states.js';
import { Panel } from '../preferences/parts.js';
import { AskFirst } from '../trips/ask-first.js';
import styles from './account.module.css';
import { NewKey } from './new-key.js';
import { STATUS_NAMES, words } from './words.js';

function Row({ apiKey, withOwner }: { apiKey: ApiKey; withOwner: boolean }): ReactNode {
  const say = useSay();
  const day = new Intl.DateTimeFormat(LOCALES[useLanguage()], { dateStyle: 'medium' });
  const { id, name, kind, scopes, ending, owner, status, expiresAt, lastUsedAt } = apiKey;
  const revoking = useMutation({
    mutationFn: () => api.delete(`/api-keys/${id}`, z.unknown()),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['api-keys'] }),
  });
  return (
    <li className={styles.key}>
      <div>
        <Flex wrap align="center" gap="4px 8px">
          <strong>{name}</strong>
          <code>tdk_…{ending}</code>
          <Badge tone={status === 'active' ? 'good' : 'neutral'}>{say(STATUS_NAMES[status])}</Badge>
          {kind === 'company' && <Badge tone="brand">{say(words.company)}</Badge>}
        </Flex>
        <p>{[...(withOwner ? [owner.name] : []), scopes.join(', ')].join(' · ')}</p>
        <p>
          {say(lastUsedAt ? words.lastUsed : words.neverUsed)}
          {lastUsedAt && <Moment at={lastUsedAt} />}
          {status === 'active' && ` · ${say(words.expires)}${day.format(new Date(expiresAt))}`}
        </p>
      </div>
      {status === 'active' && (
        <AskFirst
          question={words.askRevoke(name)}
          hint={say(words.revokeHint)}
          answer={words.revoke}
          mutation={revoking}
        >
          {(ask) => (
            <Button aria-label={`${say(words.revoke)}: ${name}`} onClick={ask}>
              {say(words.revoke)}
            </Button>
          )}
        </AskFirst>
      )}
    </li>
  );
}

export function KeyList({ of }: Pick<ApiKeysQuery, 'of'>): ReactNode {
  const say = useSay();
  const own = of === 'me';
  const [adding, setAdding] = useState(false);
  const query = usePagedList({
    queryKey: ['api-keys'],
    path: '/api-keys',
    item: apiKeySchema,
    filter: { of },
  });
  const add = (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
      {say(own ? words.newKey : words.newCompanyKey)}
    </Button>
  );
  return (
    <Panel
      title={say(own ? words.keys : words.everyones)}
      hint={say(own ? words.ownHint : words.everyonesHint)}
      action={add}
    >
      <QueryState query={query}>
        {(keys) =>
          keys.length === 0 ? (
            <p className={styles.note}>{say(words.noKeys)}</p>
          ) : (
            <ul>
              {keys.map((key) => (
                <Row key={key.id} apiKey={key} withOwner={!own} />
              ))}
            </ul>
          )
        }
      </QueryState>
      {query.hasNextPage && (
        <div className={styles.note}>
          <LoadMore of={query} />
        </div>
      )}
      {adding && <NewKey kind={own ? 'personal' : 'company'} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
