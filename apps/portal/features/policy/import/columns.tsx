import { Checkbox, Input, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import type { TableMapping, TablePreview } from '#contracts';
import type { Words } from '#travel';
import { useSay } from '../../../shared/language.js';
import layout from '../policy.module.css';
import styles from './import.module.css';
import { ROLE_NAMES, words } from './words.js';

type Column = TableMapping['columns'][number];

export const AMOUNT_ROLES = new Set(['lodging', 'meals', 'local_transport', 'incidentals']);
const PEAK_ROLES = new Set([...AMOUNT_ROLES, 'places', 'season', 'season_start', 'season_end']);
const QUALIFIERS = [
  ['grade', words.forGrade],
  ['places', words.forPlaces],
  ['season', words.forSeason],
] as const;

function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

interface ColumnProps {
  name: string;
  header: string;
  example: string;
  column: Column;
  onChange: (column: Column) => void;
}

function ColumnReading({ name, header, example, column, onChange }: ColumnProps): ReactNode {
  const say = useSay();
  return (
    <li>
      <div className={styles.header}>
        <small>{name}</small> <strong>{header}</strong>
        <small className={styles.example}>{example}</small>
      </div>
      <Select
        className={styles.role}
        aria-label={name}
        virtual={false}
        value={column.role}
        options={Object.entries(ROLE_NAMES).map(([value, label]) => ({ value, label: say(label) }))}
        onChange={(role) => onChange({ ...column, role })}
      />
      <div className={styles.qualifiers}>
        {PEAK_ROLES.has(column.role) && (
          <Checkbox
            checked={column.peak}
            onChange={({ target }) => onChange({ ...column, peak: target.checked })}
          >
            {say(words.peak)}
          </Checkbox>
        )}
        {AMOUNT_ROLES.has(column.role) &&
          QUALIFIERS.map(([key, label]) => (
            <Input
              key={key}
              aria-label={`${name}: ${say(label)}`}
              placeholder={say(label)}
              value={column[key] ?? ''}
              onChange={({ target }) => onChange({ ...column, [key]: target.value || null })}
            />
          ))}
      </div>
    </li>
  );
}

interface ColumnsProps {
  preview: TablePreview;
  mapping: TableMapping;
  onChange: (mapping: TableMapping) => void;
  onSheet: (sheet: string) => void;
}

/** The mapping, for the admin to correct. */
export function Columns({
  preview: { sheets, headers, rows },
  mapping,
  onChange,
  onSheet,
}: ColumnsProps): ReactNode {
  const say = useSay();
  const body = rows.filter(({ number }) => number >= mapping.firstRow).slice(0, 50);
  const code = (key: 'currency' | 'country', length: number): ReactNode => (
    <label>
      {say(words[key])}
      <Input
        maxLength={length}
        value={mapping[key] ?? ''}
        onChange={({ target }) => onChange({ ...mapping, [key]: target.value.toUpperCase() || null })}
      />
    </label>
  );
  const choice = (key: 'decimalMark' | 'dateOrder', options: Record<string, Words | string>): ReactNode => (
    <label>
      {say(words[key])}
      <Select
        allowClear
        value={mapping[key]}
        options={Object.entries(options).map(([value, label]) => ({
          value,
          label: typeof label === 'string' ? label : say(label),
        }))}
        onChange={(value?: string | null) => onChange({ ...mapping, [key]: value ?? null })}
      />
    </label>
  );
  return (
    <>
      <div className={`${layout.fields} ${styles.settings}`}>
        {sheets.length > 1 && (
          <label>
            {say(words.sheet)}
            <Select
              value={mapping.sheet ?? undefined}
              options={sheets.map((value) => ({ value }))}
              onChange={onSheet}
            />
          </label>
        )}
        {code('currency', 3)}
        {code('country', 2)}
        <label>
          {say(words.firstRow)}
          <InputNumber
            min={1}
            precision={0}
            controls={false}
            value={mapping.firstRow}
            onChange={(firstRow) => onChange({ ...mapping, firstRow: firstRow ?? 1 })}
          />
        </label>
        {choice('decimalMark', { '.': '1,250.50', ',': '1.250,50' })}
        {choice('dateOrder', { day_first: words.dayFirst, month_first: words.monthFirst })}
      </div>
      <ul className={`${layout.entries} ${styles.columns}`}>
        {mapping.columns.map((column, at) => (
          <ColumnReading
            key={at}
            name={say(words.column(letterOf(at)))}
            header={headers[at] ?? ''}
            example={body.find(({ cells }) => cells[at])?.cells[at] ?? ''}
            column={column}
            onChange={(next) => onChange({ ...mapping, columns: mapping.columns.with(at, next) })}
          />
        ))}
      </ul>
    </>
  );
}
