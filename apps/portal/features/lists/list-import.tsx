import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Checkbox, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { listPreviewSchema, POLICY_FILE_MB, type ListPreview, type ListReading } from '#contracts';
import type { Words } from '#travel';
import { hasStatus } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure, FileButton, Panel } from '../policy/parts.js';
import { sendFile } from '../policy/requests.js';
import { ListColumns } from './list-columns.js';
import { ListRows } from './list-rows.js';
import styles from './lists.module.css';
import { words } from './words.js';

interface Upload {
  file: File;
  options: ListReading & { keepExisting?: boolean };
}

interface ListImportProps {
  /** The import's route; its preview is under it. */
  path: string;
  intro: Words;
  /** The file takes the place of a stored list, unless the admin keeps that too. */
  replaces?: boolean;
  onDone: () => unknown;
  /** The way on, after an import. */
  next: ReactNode;
}

/** Choose a file, see what it would do, correct its columns, and import it. */
export function ListImport({ path, intro, replaces = false, onDone, next }: ListImportProps): ReactNode {
  const say = useSay();
  const [shown, setShown] = useState<(Upload & { preview: ListPreview }) | null>(null);
  const [skipRefused, setSkipRefused] = useState(false);
  const read = useMutation({
    mutationFn: ({ file, options }: Upload) =>
      sendFile(`${path}/preview`, listPreviewSchema, file, { options }),
    onSuccess(preview, upload) {
      setShown({ ...upload, preview });
      setSkipRefused(false);
    },
  });
  const apply = useMutation({
    mutationFn: ({ file, options, preview: { fingerprint } }: NonNullable<typeof shown>) =>
      sendFile(path, listPreviewSchema, file, { options: { ...options, fingerprint, skipRefused } }),
    onSuccess() {
      setShown(null);
      onDone();
    },
    onError(error, upload) {
      if (hasStatus(error, 409)) read.mutate(upload);
    },
  });
  const choose = (file: File): void => {
    setShown(null);
    apply.reset();
    read.mutate({ file, options: {} });
  };

  const review = (upload: NonNullable<typeof shown>): ReactNode => {
    const { file, options, preview } = upload;
    const { counts, obstacle, notes } = preview;
    const reread = (changes: Upload['options']): void =>
      read.mutate({ file, options: { ...options, ...changes } });
    const changing = counts.add + counts.change + counts.remove > 0;
    return (
      <>
        {obstacle && <Alert type="error" showIcon title={say(obstacle)} />}
        <Panel title={say(words.columns)}>
          <ListColumns preview={preview} onChange={reread} />
        </Panel>
        {preview.rows.length > 0 && (
          <Panel title={say(words.rows)}>
            <ListRows preview={preview} />
            {notes.map((note) => (
              <p key={note.en}>{say(note)}</p>
            ))}
            {replaces && (counts.remove > 0 || options.keepExisting) && (
              <Checkbox
                checked={options.keepExisting}
                onChange={({ target }) => reread({ keepExisting: target.checked })}
              >
                {say(words.keepExisting)}
              </Checkbox>
            )}
            {changing && counts.refused > 0 && (
              <Checkbox checked={skipRefused} onChange={({ target }) => setSkipRefused(target.checked)}>
                {say(words.skipRefused(counts.refused))}
              </Checkbox>
            )}
            <Failure of={apply.error} />
            <Flex gap={12} align="center">
              <Button
                type="primary"
                loading={apply.isPending}
                disabled={
                  !changing || obstacle !== null || read.isPending || (counts.refused > 0 && !skipRefused)
                }
                onClick={() => apply.mutate(upload)}
              >
                {say(words.apply)}
              </Button>
              {!changing && say(words.nothing)}
            </Flex>
          </Panel>
        )}
      </>
    );
  };
  return (
    <div className={styles.stack}>
      <Flex wrap gap={12} justify="space-between" align="center">
        <Flex vertical flex="1 1 280px">
          <p>{shown ? <strong>{shown.file.name}</strong> : say(intro)}</p>
          <small>{say(words.limits(POLICY_FILE_MB))}</small>
        </Flex>
        <FileButton
          label={say(words.choose)}
          accept=".csv,.tsv,.txt,.xlsx"
          busy={read.isPending}
          onFile={choose}
        />
      </Flex>
      <Failure of={read.error} />
      {apply.data && (
        <Alert type="success" showIcon title={say(words.done(apply.data.counts))} description={next} />
      )}
      {shown && review(shown)}
    </div>
  );
}
