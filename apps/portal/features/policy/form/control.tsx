import { Checkbox, Input, InputNumber, Select } from 'antd';
import { use, type ReactNode } from 'react';
import { useSay } from '../../../shared/language.js';
import { listOf, textOf, wordsOf } from '../document.js';
import { Amounts } from './amounts.js';
import { emptied, FormContext, type FieldProps } from './context.js';
import styles from './form.module.css';
import { words } from './words.js';

const SEPARATORS = [',', '，', '、', '\n'];
const LANGUAGES = [
  ['zh', words.chinese],
  ['en', words.english],
] as const;

/** The input of a field that holds no other fields. */
export function Control({ field, value, onChange, faulty }: FieldProps & { faulty: boolean }): ReactNode {
  const say = useSay();
  const { grades, tiers } = use(FormContext);
  const label = say(field.label);
  const shared = {
    'aria-label': label,
    'aria-invalid': faulty,
    status: faulty ? ('error' as const) : undefined,
  };
  const setList = (names: unknown[]): void =>
    onChange(names.length === 0 && field.empty ? emptied(field) : names);
  const gradeOptions = grades.map(({ id, name }) => ({ value: id, label: say(name) || id }));
  const choice = (options: { value: string; label: string }[]): ReactNode => (
    <Select
      {...shared}
      allowClear={field.empty !== undefined}
      options={options}
      value={textOf(value) || undefined}
      onChange={(chosen?: string) => onChange(chosen ?? emptied(field))}
    />
  );

  switch (field.control) {
    case 'amounts':
      return <Amounts label={label} value={value} onChange={onChange} />;
    case 'choice':
      return choice((field.options ?? []).map((option) => ({ ...option, label: say(option.label) })));
    case 'grade':
      return choice(gradeOptions);
    case 'tier':
      return choice(tiers.map((tier) => ({ value: tier, label: tier })));
    case 'grades':
      return (
        <Select {...shared} mode="multiple" options={gradeOptions} value={listOf(value)} onChange={setList} />
      );
    case 'names':
      return (
        <Select
          {...shared}
          mode="tags"
          open={false}
          suffix={null}
          tokenSeparators={SEPARATORS}
          placeholder={say(words.namesHint)}
          value={listOf(value)}
          onChange={setList}
        />
      );
    case 'number':
      return (
        <InputNumber
          {...shared}
          controls={false}
          value={typeof value === 'number' ? value : null}
          onChange={(number) => onChange(number ?? emptied(field))}
        />
      );
    case 'switch':
      return (
        <Checkbox
          aria-label={label}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked || undefined)}
        />
      );
    case 'words':
      return (
        <div className={styles.pair}>
          {LANGUAGES.map(([language, name]) => (
            <Input.TextArea
              {...shared}
              key={language}
              aria-label={`${label} (${say(name)})`}
              placeholder={say(name)}
              autoSize
              value={wordsOf(value)[language]}
              onChange={({ target }) => {
                const both = { ...wordsOf(value), [language]: target.value };
                onChange(both.zh || both.en ? both : emptied(field));
              }}
            />
          ))}
        </div>
      );
    default:
      return (
        <Input
          {...shared}
          type={field.control === 'date' ? 'date' : 'text'}
          value={textOf(value)}
          onChange={({ target }) => onChange(target.value || emptied(field))}
        />
      );
  }
}
