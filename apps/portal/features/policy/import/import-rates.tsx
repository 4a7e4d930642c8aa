import { useMutation } from '@tanstack/react-query';
import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  POLICY_FILE_MB,
  tablePreviewSchema,
  type PolicyDraft,
  type TableMapping,
  type TablePreview,
} from '#contracts';
import { useSay } from '../../../shared/language.js';
import { Failure, FileButton, Panel } from '../parts.js';
import layout from '../policy.module.css';
import { sendFile } from '../requests.js';
import { AMOUNT_ROLES, Columns } from './columns.js';
import { Confirm } from './confirm.js';
import styles from './import.module.css';
import { Problems, Rows } from './rows.js';
import { words } from './words.js';

const CURRENCIES = [...new Set(['CNY', 'USD', 'EUR', ...Intl.supportedValuesOf('currency')])].map(
  (value) => ({ value }),
);

function lacksCurrency({ mapping, rows }: TablePreview): boolean {
  const hasAmounts = mapping.columns.some(({ role }) => AMOUNT_ROLES.has(role));
  return hasAmounts && mapping.currency === null && !rows.some(({ kind }) => kind === 'rates');
}

interface Reading {
  file: File;
  options?: { sheet: string } | { mapping: TableMapping };
}

export function ImportRates({ draft }: { draft: PolicyDraft }): ReactNode {
  const say = useSay();
  const [table, setTable] = useState<{ file: File; preview: TablePreview } | null>(null);
  const [corrected, setCorrected] = useState<TableMapping | null>(null);
  const read = useMutation({
    mutationFn: ({ file, options }: Reading) =>
      sendFile('/policy/draft/rates/preview', tablePreviewSchema, file, { options: options ?? {} }),
    onSuccess(preview, { file }) {
      setTable({ file, preview });
      setCorrected(null);
    },
  });
  const choose = (file: File): void => {
    setTable(null);
    read.mutate({ file });
  };
  return (
    <>
      <div className={layout.heading}>
        <div>
          <p>{table ? <strong>{table.file.name}</strong> : say(words.intro)}</p>
          <small>{say(words.limits(POLICY_FILE_MB))}</small>
        </div>
        <FileButton
          label={say(words.choose)}
          accept=".csv,.tsv,.txt,.xlsx"
          busy={read.isPending}
          onFile={choose}
        />
      </div>
      {table ? (
        <>
          {lacksCurrency(table.preview) ? (
            <Panel title={say(words.whichCurrency)}>
              <Select
                showSearch
                className={styles.role}
                aria-label={say(words.whichCurrency)}
                loading={read.isPending}
                options={CURRENCIES}
                onChange={(currency: string) =>
                  read.mutate({
                    file: table.file,
                    options: { mapping: { ...(corrected ?? table.preview.mapping), currency } },
                  })
                }
              />
            </Panel>
          ) : (
            <Problems preview={table.preview} />
          )}
          <Panel title={say(words.columns)}>
            <Columns
              preview={table.preview}
              mapping={corrected ?? table.preview.mapping}
              onChange={setCorrected}
              onSheet={(sheet) => read.mutate({ file: table.file, options: { sheet } })}
            />
            <Failure of={read.error} />
            {corrected && (
              <div>
                <Button
                  type="primary"
                  loading={read.isPending}
                  onClick={() => read.mutate({ file: table.file, options: { mapping: corrected } })}
                >
                  {say(words.readAgain)}
                </Button>
              </div>
            )}
          </Panel>
          <Rows preview={table.preview} />
          <Confirm draft={draft} {...table} outdated={corrected !== null} />
        </>
      ) : (
        <Failure of={read.error} />
      )}
    </>
  );
}
