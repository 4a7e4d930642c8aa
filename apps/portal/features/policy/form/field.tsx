import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { PolicyField } from '#contracts';
import { useSay } from '../../../shared/language.js';
import { objectOf } from '../document.js';
import layout from '../policy.module.css';
import { blankOf, emptied, useProblems, type FieldProps } from './context.js';
import { Control } from './control.js';
import { Entries } from './entries.js';
import { Faults } from './faults.js';
import styles from './form.module.css';
import { List } from './list.js';
import { words } from './words.js';

const NESTED = new Set(['group', 'list', 'map']);
const WIDE = new Set([...NESTED, 'words', 'names', 'amounts']);

export function Fields({
  fields,
  path,
  value,
  onChange,
}: Omit<FieldProps, 'field'> & { fields: PolicyField[] }): ReactNode {
  const object = objectOf(value);
  return (
    <div className={layout.fields}>
      {fields.map((field) => (
        <Field
          key={field.key}
          field={field}
          path={[...path, field.key]}
          value={object[field.key]}
          onChange={(part) => onChange({ ...object, [field.key]: part })}
        />
      ))}
    </div>
  );
}

function Nested(props: FieldProps): ReactNode {
  const say = useSay();
  const { field, value, onChange } = props;
  if (field.control === 'list') return <List {...props} Fields={Fields} />;
  if (field.control === 'map') return <Entries {...props} Field={Field} />;
  const absent = value === undefined || value === null;
  return (
    <>
      {!(field.empty && absent) && <Fields {...props} fields={field.fields ?? []} />}
      {field.empty && (
        <div>
          <Button
            size="small"
            icon={absent && <PlusOutlined aria-hidden />}
            onClick={() => onChange(absent ? blankOf(field) : emptied(field))}
          >
            {say(absent ? words.add : words.clear)}
          </Button>
        </div>
      )}
    </>
  );
}

/** A label, an input or further fields, and what is wrong with it. */
function Field(props: FieldProps): ReactNode {
  const say = useSay();
  const { field, path } = props;
  const nested = NESTED.has(field.control);
  const faults = useProblems(path).filter((problem) => !nested || problem.path.length === path.length);
  return (
    <div
      className={[styles.field, nested && styles.nested, WIDE.has(field.control) && layout.wide]
        .filter(Boolean)
        .join(' ')}
      {...(nested && { role: 'group', 'aria-label': say(field.label) })}
    >
      <span className={styles.label} aria-hidden>
        {say(field.label)}
      </span>
      {nested ? <Nested {...props} /> : <Control {...props} faulty={faults.length > 0} />}
      <Faults of={faults} />
    </div>
  );
}
