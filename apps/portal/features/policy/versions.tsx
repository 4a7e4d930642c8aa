import { useMutation, useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { policyChangesSchema, policyVersionSchema, policyYamlSchema, type PolicyDraft } from '#contracts';
import { dateOf, inZone } from '#travel';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { useMe } from '../../shared/session.js';
import { QueryState } from '../../shared/states.js';
import { Changes } from './changes.js';
import { Failure, Panel } from './parts.js';
import styles from './policy.module.css';
import { downloadYaml } from './requests.js';
import { useStart } from './use-start.js';
import { STATUS_NAMES, words } from './words.js';

const TONES = { in_force: 'good', scheduled: 'brand', superseded: 'neutral' } as const;

function ChangesIn({ version }: { version: number }): ReactNode {
  const query = useQuery({
    queryKey: ['policy', 'changes', version],
    queryFn: () => api.get(`/policy/versions/${version}/changes`, policyChangesSchema),
    staleTime: Infinity,
  });
  return <QueryState query={query}>{(changes) => <Changes {...changes} />}</QueryState>;
}

export function Versions({ draft, locked }: { draft: PolicyDraft; locked: boolean }): ReactNode {
  const say = useSay();
  const { start, dialogue } = useStart(draft);
  const query = usePagedList({
    queryKey: ['policy', 'versions'],
    path: '/policy/versions',
    item: policyVersionSchema,
  });
  const zone = useMe().baseCity?.zone ?? 'UTC';
  const download = useMutation({
    mutationFn: (version: number) => api.get(`/policy/versions/${version}/yaml`, policyYamlSchema),
    onSuccess: ({ yaml }, version) => downloadYaml(`policy-v${version}`, yaml),
  });
  return (
    <QueryState query={query}>
      {(versions) => (
        <>
          {dialogue}
          <Failure of={download.error} />
          {versions.map(({ version, status, effective, note, publisher, publishedAt }) => (
            <Panel
              key={version}
              title={
                <>
                  {say(words.version(version))}{' '}
                  <Badge tone={TONES[status]}>{say(STATUS_NAMES[status])}</Badge>
                </>
              }
            >
              <div className={styles.heading}>
                <div>
                  <p>{note}</p>
                  <small>
                    {say(
                      publisher
                        ? words.publishedBy(publisher, dateOf(inZone(publishedAt, zone)))
                        : words.shippedSample,
                    )}{' '}
                    · {say(words.from(effective))}
                  </small>
                </div>
                <div className={styles.row}>
                  <Button onClick={() => download.mutate(version)}>{say(words.download)}</Button>
                  <Button disabled={locked} onClick={() => start(version)}>
                    {say(words.restore)}
                  </Button>
                </div>
              </div>
              {version > 1 && (
                <Fold summary={say(words.whatChanged)}>
                  <ChangesIn version={version} />
                </Fold>
              )}
            </Panel>
          ))}
          <LoadMore of={query} />
        </>
      )}
    </QueryState>
  );
}
