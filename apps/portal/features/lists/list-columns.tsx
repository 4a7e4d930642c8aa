import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { ListPreview, ListReading } from '#contracts';
import { useSay } from '../../shared/language.js';
import styles from './lists.module.css';
import { words } from './words.js';

/** How the file was read, for the admin to correct. */
export function ListColumns({
  preview,
  onChange,
}: {
  preview: ListPreview;
  onChange: (reading: ListReading) => void;
}): ReactNode {
  const say = useSay();
  const { sheets, fields, columns } = preview;
  const sheet = preview.sheet ?? undefined;
  const options = [
    { value: '', label: say(words.leftOut) },
    ...fields.map(({ id, name }) => ({ value: id, label: say(name) })),
  ];
  return (
    <div className={styles.columns}>
      {sheets.length > 1 && (
        <label>
          <strong>{say(words.sheet)}</strong>
          <Select
            value={sheet}
            options={sheets.map((value) => ({ value }))}
            onChange={(chosen) => onChange({ sheet: chosen, columns: undefined })}
          />
        </label>
      )}
      {columns.map(({ heading, example, field }, at) => (
        <div key={at}>
          <strong>{heading || say(words.column(at + 1))}</strong>
          <Select
            aria-label={heading || say(words.column(at + 1))}
            virtual={false}
            popupMatchSelectWidth={false}
            value={field ?? ''}
            options={options}
            onChange={(chosen) =>
              onChange({ sheet, columns: columns.map((column) => column.field).with(at, chosen || null) })
            }
          />
          <small>{example}</small>
        </div>
      ))}
    </div>
  );
}
