import { TeamOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Input, Select, Tag } from 'antd';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { roleSchema, staffMemberSchema, type StaffMember } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, QueryState } from '../../shared/states.js';
import styles from './people.module.css';
import { gradesQuery } from './queries.js';
import { ROLE_NAMES, words } from './words.js';

function PersonBadges({ person: { roles, active, sample } }: { person: StaffMember }): ReactNode {
  const say = useSay();
  return (
    <span className={styles.badges}>
      {!active && <Badge tone="bad">{say(words.deactivated)}</Badge>}
      {roles
        .filter((role) => role !== 'employee')
        .map((role) => (
          <Badge key={role} tone="brand">
            {say(ROLE_NAMES[role])}
          </Badge>
        ))}
      {sample && <Badge>{say(words.sample)}</Badge>}
    </span>
  );
}

function Rows({ people }: { people: StaffMember[] }): ReactNode {
  const say = useSay();
  const grades = useQuery(gradesQuery).data?.items;
  if (people.length === 0)
    return <Blank icon={<TeamOutlined />} title={say(words.nobody)} hint={say(words.nobodyHint)} />;
  return (
    <ul className={`card ${styles.list}`}>
      {people.map((person) => {
        const grade = grades?.find(({ id }) => id === person.grade);
        return (
          <li key={person.id}>
            <div>
              <Link to={`/people/${person.id}`}>{person.name}</Link>
              <small>{[person.email, person.staffNumber].filter(Boolean).join(' · ')}</small>
            </div>
            <div>
              {[person.department, grade ? say(grade.name) : person.grade].filter(Boolean).join(' · ')}
              {person.manager && <small>{say(words.reportsTo(person.manager.name))}</small>}
            </div>
            <PersonBadges person={person} />
          </li>
        );
      })}
    </ul>
  );
}

/** The filters live in the address, so that Back returns to the same list. */
export function PeopleList(): ReactNode {
  const say = useSay();
  const [parameters, setParameters] = useSearchParams();
  const filter = Object.fromEntries(parameters);
  const narrow = (key: string, value = ''): void =>
    setParameters(
      Object.entries({ ...filter, [key]: value }).filter(([, given]) => given),
      { replace: true },
    );
  const query = usePagedList({
    queryKey: ['people', 'list'],
    path: '/people',
    item: staffMemberSchema,
    filter,
    keepPrevious: true,
  });
  return (
    <>
      <div className={styles.filters} role="search">
        <Input.Search
          key={filter.q}
          allowClear
          autoFocus={Boolean(filter.q)}
          maxLength={100}
          aria-label={say(words.search)}
          placeholder={say(words.search)}
          defaultValue={filter.q}
          onSearch={(q) => narrow('q', q.trim())}
        />
        <Select
          allowClear
          aria-label={say(words.roles)}
          placeholder={say(words.anyRole)}
          value={filter.role}
          options={roleSchema.options.map((value) => ({ value, label: say(ROLE_NAMES[value]) }))}
          onChange={(role) => narrow('role', role)}
        />
        <Select
          aria-label={say(words.status)}
          value={filter.status ?? 'active'}
          options={(['active', 'deactivated', 'all'] as const).map((value) => ({
            value,
            label: say(words[value]),
          }))}
          onChange={(status) => narrow('status', status)}
        />
      </div>
      {filter.department && (
        <div>
          <Tag closable onClose={() => narrow('department')}>
            {filter.department}
          </Tag>
        </div>
      )}
      <QueryState query={query}>{(people) => <Rows people={people} />}</QueryState>
      <LoadMore of={query} />
    </>
  );
}
