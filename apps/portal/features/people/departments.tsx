import { ApartmentOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import { STAFF_LIMITS, type DepartmentRename } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Blank, QueryState } from '../../shared/states.js';
import { Paged } from '../policy/parts.js';
import { Field } from './fields.js';
import { FormDialog } from './form-dialog.js';
import styles from './people.module.css';
import { departmentsQuery } from './queries.js';
import { words } from './words.js';

export function Departments(): ReactNode {
  const say = useSay();
  const [rename, setRename] = useState<DepartmentRename | null>(null);
  return (
    <>
      <QueryState query={useQuery(departmentsQuery)}>
        {({ items }) =>
          items.length === 0 ? (
            <Blank
              icon={<ApartmentOutlined />}
              title={say(words.noDepartments)}
              hint={say(words.noDepartmentsHint)}
            />
          ) : (
            <Paged items={items} size={50}>
              {(page) => (
                <ul className={`card ${styles.list}`}>
                  {page.map(({ name, people }) => (
                    <li key={name}>
                      <div>
                        <Link to={`/people?department=${encodeURIComponent(name)}`}>{name}</Link>
                        <small>{say(words.headcount(people))}</small>
                      </div>
                      <Button
                        aria-label={`${say(words.rename)} ${name}`}
                        onClick={() => setRename({ from: name, to: name })}
                      >
                        {say(words.rename)}
                      </Button>
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          )
        }
      </QueryState>
      {rename && (
        <FormDialog
          title={rename.from}
          onSubmit={() => api.post('/departments/renaming', z.unknown(), rename)}
          onClose={() => setRename(null)}
        >
          <Field label={words.centreName}>
            {(id) => (
              <Input
                id={id}
                required
                maxLength={STAFF_LIMITS.department}
                value={rename.to}
                onChange={({ target }) => setRename({ ...rename, to: target.value })}
              />
            )}
          </Field>
          <small>{say(words.renameHint)}</small>
        </FormDialog>
      )}
    </>
  );
}
