import { DeleteOutlined } from '@ant-design/icons';
import { Button, Input, InputNumber } from 'antd';
import { useId, type ReactNode } from 'react';
import {
  formatDate,
  localDateSchema,
  Money,
  type ClockTime,
  type LocalDate,
  type Spot,
  type TripBrief,
  type Words,
} from '#travel';
import { useLanguage, useSay } from '../../shared/language.js';
import styles from './brief.module.css';
import { words } from './words.js';

const MOST_MONEY = 99_999_999;

export interface PartProps {
  brief: TripBrief;
  onChange: (brief: TripBrief) => void;
}

interface FieldProps<T> {
  label: Words;
  value: T | null;
  onChange: (value: T | null) => void;
}

export function Group({
  title,
  onRemove,
  children,
}: {
  title: Words;
  onRemove?: () => void;
  children: ReactNode;
}): ReactNode {
  const say = useSay();
  return (
    <div role="group" aria-label={say(title)} className={styles.group}>
      <header>
        <h3>{say(title)}</h3>
        {onRemove && (
          <Button
            type="text"
            size="small"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={`${say(words.remove)} ${say(title)}`}
            onClick={onRemove}
          />
        )}
      </header>
      {children}
    </div>
  );
}

export function Field({
  id,
  label,
  note,
  children,
}: {
  id: string;
  label: Words;
  note?: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.field}>
      <small>
        <label htmlFor={id}>{useSay()(label)}</label> {note && <strong>{note}</strong>}
      </small>
      {children}
    </div>
  );
}

/** Shows the weekday, which is how a wrong date is noticed. */
export function DateField({ label, value, onChange }: FieldProps<LocalDate>): ReactNode {
  const id = useId();
  const language = useLanguage();
  return (
    <Field id={id} label={label} note={value && formatDate(value, language)}>
      <Input
        id={id}
        type="date"
        max="9999-12-31"
        value={value ?? ''}
        onChange={({ target }) => onChange(localDateSchema.safeParse(target.value).data ?? null)}
      />
    </Field>
  );
}

export function TimeField({ label, value, onChange }: FieldProps<ClockTime>): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Input
        id={id}
        type="time"
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
      />
    </Field>
  );
}

/** The server locates what is typed. */
export function SpotField({ label, value, onChange }: FieldProps<Spot>): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Input
        id={id}
        maxLength={200}
        value={value?.name ?? ''}
        onChange={({ target: { value: name } }) => onChange(name.trim() ? { name, at: null } : null)}
      />
    </Field>
  );
}

export function MoneyField({
  label,
  value,
  currency,
  onChange,
}: FieldProps<Money> & { currency: string }): ReactNode {
  const id = useId();
  const unit = value?.currency ?? currency;
  return (
    <Field id={id} label={label} note={unit}>
      <InputNumber
        id={id}
        min={1}
        max={MOST_MONEY}
        precision={0}
        controls={false}
        value={value && Number(value.amount)}
        onChange={(amount) => onChange(amount ? Money.of(Math.round(amount), unit) : null)}
      />
    </Field>
  );
}
