import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, AutoComplete, Button, Checkbox, Flex, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import {
  roleSchema,
  STAFF_LIMITS,
  staffDetailSchema,
  type NamedPerson,
  type Role,
  type StaffDetail,
  type StaffFields,
} from '#contracts';
import { api, ApiError } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { CityField } from '../brief/city-field.js';
import { Failure } from '../policy/parts.js';
import { Field, PeopleField } from './fields.js';
import styles from './people.module.css';
import { costCentresQuery, departmentsQuery, gradesQuery, rereadPeople } from './queries.js';
import { ROLE_NAMES, words } from './words.js';

type Values = Pick<
  StaffDetail,
  'name' | 'email' | 'staffNumber' | 'department' | 'grade' | 'costCentre' | 'baseCity' | 'roles'
> & {
  manager: NamedPerson | null;
  arrangers: NamedPerson[];
};

function fieldsOf({ manager, arrangers, baseCity, ...plain }: Partial<Values>): StaffFields {
  return {
    ...plain,
    managerId: manager && manager.id,
    baseCity: baseCity && baseCity.id,
    arrangerIds: arrangers?.map(({ id }) => id),
  };
}

const isStale = (error: unknown): boolean => error instanceof ApiError && error.code === 'stale_revision';

/** Only edited fields are sent, so after a stale save they stand on top of the other admin's changes. */
export function PersonForm({ person }: { person: StaffDetail | null }): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const [edits, setEdits] = useState<Partial<Values>>({});
  // The revision at the first edit: a refresh in the background must not hide that someone else has saved.
  const [seen, setSeen] = useState<number>();
  const values: Partial<Values> = { ...person, ...edits };
  const grades = useQuery(gradesQuery).data?.items ?? [];
  const departments = useQuery(departmentsQuery).data?.items ?? [];
  const costCentres = useQuery(costCentresQuery).data?.items ?? [];
  const save = useMutation({
    mutationFn: () =>
      person
        ? api.patch(`/people/${person.id}`, staffDetailSchema, {
            ...fieldsOf(edits),
            revision: seen ?? person.revision,
          })
        : api.post('/people', staffDetailSchema, fieldsOf(edits)),
    async onSuccess({ id }) {
      await rereadPeople();
      setEdits({});
      setSeen(undefined);
      if (!person) await navigate(`/people/${id}`, { replace: true, state: 'added' });
    },
    async onError(error) {
      if (!isStale(error)) return;
      await rereadPeople();
      setSeen(undefined);
    },
  });
  const edit = (changes: Partial<Values>): void => {
    setEdits({ ...edits, ...changes });
    setSeen(seen ?? person?.revision);
  };
  const edited = Object.keys(edits).length > 0;
  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <div className={styles.fields} inert={save.isPending}>
        <Field label={words.name}>
          {(id) => (
            <Input
              id={id}
              required
              maxLength={STAFF_LIMITS.name}
              value={values.name}
              onChange={({ target }) => edit({ name: target.value })}
            />
          )}
        </Field>
        <Field label={words.email}>
          {(id) => (
            <Input
              id={id}
              required
              type="email"
              value={values.email}
              onChange={({ target }) => edit({ email: target.value })}
            />
          )}
        </Field>
        <Field label={words.staffNumber}>
          {(id) => (
            <Input
              id={id}
              maxLength={STAFF_LIMITS.staffNumber}
              value={values.staffNumber ?? ''}
              onChange={({ target }) => edit({ staffNumber: target.value || null })}
            />
          )}
        </Field>
        <Field label={words.department}>
          {(id) => (
            <AutoComplete
              id={id}
              showSearch={{ filterOption: true }}
              value={values.department ?? ''}
              options={departments.map(({ name }) => ({ value: name }))}
              onChange={(department) => edit({ department: department || null })}
            />
          )}
        </Field>
        <Field label={words.grade}>
          {(id) => (
            <Select
              id={id}
              allowClear
              placeholder={say(words.defaultGrade)}
              value={values.grade}
              options={grades.map((grade) => ({ value: grade.id, label: say(grade.name) }))}
              onChange={(grade?: string) => edit({ grade: grade ?? null })}
            />
          )}
        </Field>
        <Field label={words.costCentre}>
          {(id) => (
            <Select
              id={id}
              allowClear
              showSearch={{ optionFilterProp: 'label' }}
              value={values.costCentre}
              options={costCentres.map(({ code, name }) => ({
                value: code,
                label: name === code ? code : `${code} ${name}`,
              }))}
              onChange={(code?: string) => edit({ costCentre: code ?? null })}
            />
          )}
        </Field>
        <PeopleField
          label={words.manager}
          exceptId={person?.id}
          value={values.manager ? [values.manager] : []}
          onChange={([manager = null]) => edit({ manager })}
        />
        <PeopleField
          several
          label={words.arrangers}
          exceptId={person?.id}
          value={values.arrangers ?? []}
          onChange={(arrangers) => edit({ arrangers })}
        />
        <div className={styles.city}>
          <CityField
            label={words.baseCity}
            value={values.baseCity ?? null}
            onChange={(baseCity) => edit({ baseCity })}
          />
        </div>
      </div>
      <div className={styles.field}>
        {say(words.roles)}
        <Checkbox.Group<Role>
          aria-label={say(words.roles)}
          value={values.roles ?? ['employee']}
          options={roleSchema.options.map((value) => ({
            value,
            label: say(ROLE_NAMES[value]),
            disabled: value === 'employee',
          }))}
          onChange={(roles) => edit({ roles })}
        />
        <small>{say(words.rolesHint)}</small>
      </div>
      {isStale(save.error) ? (
        <Alert type="warning" showIcon title={say(words.stale)} />
      ) : (
        <Failure of={save.error} />
      )}
      <Flex gap={12} align="center">
        <Button type="primary" htmlType="submit" loading={save.isPending} disabled={!edited}>
          {say(words.save)}
        </Button>
        <span role="status">{save.isSuccess && !edited && say(words.saved)}</span>
      </Flex>
    </form>
  );
}
