import { Button, InputNumber, Select, Space } from 'antd';
import { use, type ReactNode } from 'react';
import { useSay } from '../../../shared/language.js';
import { isObject } from '../document.js';
import { FormContext } from './context.js';
import styles from './form.module.css';
import { words } from './words.js';

const KINDS = ['everyone', 'byGrade', 'noLimit'] as const;
const numberOf = (value: unknown): number | null => (typeof value === 'number' ? value : null);

interface AmountsProps {
  label: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** One amount, one for each grade, or no limit. */
export function Amounts({ label, value, onChange }: AmountsProps): ReactNode {
  const say = useSay();
  const { grades } = use(FormContext);
  const kind = isObject(value) ? 'byGrade' : value === null ? 'noLimit' : 'everyone';
  const switched = {
    everyone: isObject(value) ? Object.values(value).find((each) => typeof each === 'number') : undefined,
    byGrade: Object.fromEntries(grades.map(({ id }) => [id, value ?? undefined])),
    noLimit: null,
  };
  // A grade that was removed stays in view until its amount is cleared.
  const ids = isObject(value) ? [...new Set([...grades.map(({ id }) => id), ...Object.keys(value)])] : [];
  return (
    <div className={styles.amounts} role="group" aria-label={label}>
      <Select
        className={styles.kind}
        aria-label={say(words.amountKind)}
        value={kind}
        options={KINDS.map((each) => ({ value: each, label: say(words[each]) }))}
        onChange={(each: (typeof KINDS)[number]) => onChange(switched[each])}
      />
      {kind === 'everyone' && (
        <div className={styles.amount}>
          <InputNumber
            aria-label={say(words.everyone)}
            controls={false}
            value={numberOf(value)}
            onChange={(amount) => onChange(amount ?? undefined)}
          />
        </div>
      )}
      {isObject(value) &&
        ids.map((id) => {
          const grade = grades.find((each) => each.id === id);
          const name = (grade && say(grade.name)) || id;
          const unlimited = value[id] === null;
          return (
            <Space.Compact key={id} className={styles.amount}>
              <InputNumber
                aria-label={name}
                prefix={<small className="figure">{name}</small>}
                controls={false}
                placeholder={say(unlimited ? words.noLimit : words.unset)}
                value={numberOf(value[id])}
                onChange={(amount) => onChange({ ...value, [id]: amount ?? undefined })}
              />
              <Button
                aria-label={`${say(words.noLimit)}: ${name}`}
                title={say(words.noLimit)}
                aria-pressed={unlimited}
                type={unlimited ? 'primary' : 'default'}
                icon="∞"
                onClick={() => onChange({ ...value, [id]: unlimited ? undefined : null })}
              />
            </Space.Compact>
          );
        })}
    </div>
  );
}
