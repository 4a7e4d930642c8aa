import { Input, InputNumber, Select } from 'antd';
import { useId, type ReactNode } from 'react';
import { Money, TRIP_LIMITS, type Words } from '#travel';
import { useSay } from '../../shared/language.js';
import { Field } from '../brief/fields.js';
import { words } from './words.js';

interface FieldProps<T> {
  label: Words;
  value: T;
  onChange: (value: T) => void;
}

/** An amount as it is being typed. */
export interface Typed {
  amount: string;
  currency: string;
}

const CURRENCIES = Intl.supportedValuesOf('currency').map((value) => ({ value }));

/** Null when it is left empty, and undefined when it is no amount. Commas group thousands only. */
export function moneyOf({ amount, currency }: Typed): Money | null | undefined {
  const figures = amount.normalize('NFKC').trim();
  if (figures === '') return null;
  const plain = /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(figures);
  return (plain ? Money.parse(figures.replaceAll(',', ''), currency) : null) ?? undefined;
}

export function TextField({
  label,
  value,
  onChange,
  longest,
}: FieldProps<string> & { longest: number }): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Input id={id} maxLength={longest} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function CountField({ label, value, onChange }: FieldProps<number>): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <InputNumber
        id={id}
        min={1}
        max={TRIP_LIMITS.travellers}
        precision={0}
        controls={false}
        value={value}
        onChange={(count) => onChange(count ?? 1)}
      />
    </Field>
  );
}

export function ChoiceField<T extends string>({
  label,
  value,
  onChange,
  options,
  none,
}: FieldProps<T | null> & {
  options: { value: T; label?: string }[];
  /** Without it, a choice cannot be cleared. */ none?: Words;
}): ReactNode {
  const [id, say] = [useId(), useSay()];
  return (
    <Field id={id} label={label}>
      <Select<T | undefined>
        id={id}
        showSearch={{ optionFilterProp: ['value', 'label'] }}
        allowClear={none !== undefined}
        placeholder={none && say(none)}
        popupMatchSelectWidth={false}
        options={options}
        value={value ?? undefined}
        onChange={(chosen) => onChange(chosen ?? null)}
      />
    </Field>
  );
}

export function AmountFields({ label, value, onChange }: FieldProps<Typed>): ReactNode {
  const id = useId();
  return (
    <>
      <Field id={id} label={label}>
        <Input
          id={id}
          inputMode="decimal"
          maxLength={20}
          status={moneyOf(value) === undefined ? 'error' : ''}
          value={value.amount}
          onChange={({ target }) => onChange({ ...value, amount: target.value })}
        />
      </Field>
      <ChoiceField
        label={words.currency}
        options={CURRENCIES}
        value={value.currency}
        onChange={(currency) => onChange({ ...value, currency: currency ?? value.currency })}
      />
    </>
  );
}

/** Why a form cannot be sent yet; null when it can. */
export function lackOf(needed: [Words, unknown][], price: Typed): Words | null {
  const missing = needed.filter(([, value]) => !value).map(([label]) => label);
  if (missing.length > 0) return words.stillNeeded(missing);
  return moneyOf(price) === undefined ? words.notAnAmount : null;
}
