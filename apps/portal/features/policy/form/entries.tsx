import { DeleteOutlined } from '@ant-design/icons';
import { Button, Input, Space } from 'antd';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useSay } from '../../../shared/language.js';
import { objectOf } from '../document.js';
import layout from '../policy.module.css';
import { blankOf, type FieldProps } from './context.js';
import styles from './form.module.css';
import { words } from './words.js';

/** Values by name: tiers, or exchange rates. */
export function Entries({
  field,
  path,
  value,
  onChange,
  Field,
}: FieldProps & { Field: ComponentType<FieldProps> }): ReactNode {
  const say = useSay();
  const [typed, setTyped] = useState('');
  const entries = objectOf(value);
  const [item] = field.fields ?? [];
  if (!item) return null;
  const name = typed.trim();
  const addable = name !== '' && !Object.hasOwn(entries, name);
  const add = (): void => {
    if (!addable) return;
    onChange({ ...entries, [name]: blankOf(item) ?? null });
    setTyped('');
  };
  return (
    <>
      <div className={item.control === 'number' ? layout.fields : styles.items}>
        {Object.entries(entries).map(([key, entry]) => (
          <div key={key} className={styles.entry}>
            <Field
              field={{ ...item, label: { zh: key, en: key } }}
              path={[...path, key]}
              value={entry}
              // Null, so that an entry with no value is refused rather than dropped.
              onChange={(next) => onChange({ ...entries, [key]: next ?? null })}
            />
            <Button
              type="text"
              aria-label={say(words.remove(key))}
              icon={<DeleteOutlined aria-hidden />}
              onClick={() =>
                onChange(Object.fromEntries(Object.entries(entries).filter(([other]) => other !== key)))
              }
            />
          </div>
        ))}
      </div>
      <Space.Compact className={styles.adder}>
        <Input
          aria-label={say(words.newKey)}
          placeholder={say(words.newKey)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onPressEnter={add}
        />
        <Button disabled={!addable} onClick={add}>
          {say(words.add)}
        </Button>
      </Space.Compact>
    </>
  );
}
