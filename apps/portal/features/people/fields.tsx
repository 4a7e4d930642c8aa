import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { NamedPerson } from '#contracts';
import type { Words } from '#travel';
import { useSay } from '../../shared/language.js';
import { words as shared } from '../../shared/words.js';
import styles from './people.module.css';
import { findPeople } from './queries.js';
import { words } from './words.js';

export function Field({ label, children }: { label: Words; children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{useSay()(label)}</label>
      {children(id)}
    </div>
  );
}

interface PeopleFieldProps {
  label: Words;
  value: NamedPerson[];
  onChange: (people: NamedPerson[]) => void;
  /** Without it, a choice takes the place of the last. */
  several?: boolean;
  exceptId?: string;
}

/** Searches the server as one types, since a company is too large for a list. */
export function PeopleField({
  label,
  value,
  onChange,
  several = false,
  exceptId,
}: PeopleFieldProps): ReactNode {
  const say = useSay();
  const [typed, setTyped] = useState('');
  const q = typed.trim().slice(0, 100);
  const { data, error, isFetching } = useQuery({
    queryKey: ['people', 'choices', q],
    queryFn: () => findPeople({ q, limit: '10' }),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const found = q ? (data?.items ?? []).filter(({ id }) => id !== exceptId) : [];
  const chosen = value.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Field label={label}>
      {(fieldId) => (
        <Select<typeof chosen | (typeof chosen)[number] | undefined>
          id={fieldId}
          allowClear
          labelInValue
          virtual={false}
          mode={several ? 'multiple' : undefined}
          value={several ? chosen : chosen[0]}
          placeholder={say(words.typeName)}
          showSearch={{ filterOption: false, onSearch: setTyped }}
          notFoundContent={
            error?.message ?? say(isFetching ? shared.loading : q ? words.nobody : words.typeName)
          }
          options={found.map(({ id, name, email }) => ({ value: id, label: `${name} · ${email}` }))}
          onChange={(picked = []) =>
            onChange(
              [picked]
                .flat()
                .flatMap((option) => [...value, ...found].find(({ id }) => id === option.value) ?? []),
            )
          }
        />
      )}
    </Field>
  );
}
