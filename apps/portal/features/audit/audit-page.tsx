import { FileSearchOutlined } from '@ant-design/icons';
import { Button, Flex, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { auditAreaSchema, auditEntrySchema } from '#contracts';
import { DownloadButton } from '../../shared/download-button.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { useMe } from '../../shared/session.js';
import { Blank, QueryState } from '../../shared/states.js';
import { words as shared } from '../../shared/words.js';
import styles from './audit.module.css';
import { Entry } from './entry.js';
import { AREA_NAMES, words } from './words.js';

const given = (filter: Record<string, string>): URLSearchParams =>
  new URLSearchParams(Object.entries(filter).filter(([, value]) => value));

/** The filters live in the address, so that a search can be sent to a colleague. */
export default function AuditPage(): ReactNode {
  const say = useSay();
  const zone = useMe().baseCity?.zone ?? 'UTC';
  const [parameters, setParameters] = useSearchParams();
  const filter = Object.fromEntries(parameters);
  const narrow = (key: string, value = ''): void =>
    setParameters(given({ ...filter, [key]: value }), { replace: true });
  const query = usePagedList({
    queryKey: ['audit'],
    path: '/audit',
    item: auditEntrySchema,
    filter: { ...filter, zone },
    keepPrevious: true,
  });
  const entries = query.data ?? [];
  const file = `/audit/export?${given({ ...filter, zone, language: useLanguage() }).toString()}`;
  return (
    <Page
      title={say(words.title)}
      actions={<DownloadButton path={file}>{say(shared.exportExcel)}</DownloadButton>}
    >
      <div className={styles.filters} role="search" key={filter.personId}>
        <Input.Search
          allowClear
          maxLength={100}
          aria-label={say(words.search)}
          placeholder={say(words.search)}
          defaultValue={filter.q}
          onSearch={(q) => narrow('q', q.trim())}
        />
        <Select
          allowClear
          aria-label={say(words.area)}
          placeholder={say(words.anyArea)}
          value={filter.area}
          options={auditAreaSchema.options.map((value) => ({ value, label: say(AREA_NAMES[value]) }))}
          onChange={(area) => narrow('area', area)}
        />
        {(['from', 'to'] as const).map((end) => (
          <label key={end}>
            {say(words[end])}
            <Input
              type="date"
              max="9999-12-31"
              defaultValue={filter[end]}
              onChange={({ target }) => narrow(end, target.value)}
            />
          </label>
        ))}
      </div>
      {filter.personId && (
        <Flex wrap gap={12} align="center">
          {say(words.only(entries[0]?.names[filter.personId] ?? say(words.onePerson)))}
          <Button size="small" onClick={() => narrow('personId')}>
            {say(words.everyone)}
          </Button>
        </Flex>
      )}
      <QueryState query={query}>
        {() =>
          entries.length === 0 ? (
            <Blank icon={<FileSearchOutlined />} title={say(words.empty)} hint={say(words.emptyHint)} />
          ) : (
            <ul className={`card ${styles.entries}`}>
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} zone={zone} />
              ))}
            </ul>
          )
        }
      </QueryState>
      <LoadMore of={query} />
    </Page>
  );
}
