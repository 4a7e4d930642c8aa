import { saveBackup, wrapKeys, type Contents } from '#backup';
import { connectDatabase, openLog, Secrets, Settings, Teardown, type Environment } from '#platform';
import { SCHEMA } from '../server/app.module.js';
import { storedDatabaseUrl } from './stored-data.js';

export interface BackupSummary {
  file: string;
  createdAt: string;
  /** By table. */
  rows: Record<string, number>;
  /** The master keys that its sealed values need. */
  keyIds: string[];
  /** Whether the master keys are in the file, under a passphrase. */
  carriesKeys: boolean;
}

export function summaryOf(file: string, { header, rows, keyIds }: Contents): BackupSummary {
  return { file, createdAt: header.createdAt, rows, keyIds, carriesKeys: header.wrappedKeys !== null };
}

export function sizeOf({ rows }: BackupSummary): string {
  const counts = Object.values(rows);
  return `${counts.reduce((sum, count) => sum + count, 0)} rows in ${counts.length} tables`;
}

/** `lostKeyIds` are needed by sealed values, and unknown to this install. */
export async function backUp(
  file: string,
  environment: Environment,
): Promise<BackupSummary & { lostKeyIds: string[] }> {
  const settings = new Settings(environment);
  const [secrets, log, teardown] = [await Secrets.read(settings), openLog(settings), new Teardown()];
  const { backupPassphrase } = settings;
  try {
    // Not migrated: a backup made before an upgrade must still suit the release before it.
    const database = await connectDatabase(
      await storedDatabaseUrl(settings, log, teardown),
      SCHEMA,
      log,
      teardown,
    );
    const wrapped = secrets && backupPassphrase ? wrapKeys(secrets.keys, backupPassphrase) : null;
    const summary = summaryOf(file, await saveBackup(database, file, wrapped));
    return { ...summary, lostKeyIds: summary.keyIds.filter((id) => !secrets?.has(id)) };
  } finally {
    await teardown.run();
  }
}

function aboutKeys({ keyIds, carriesKeys }: BackupSummary, lostKeyIds: string[]): string {
  if (lostKeyIds.length > 0)
    return `Some secrets need a master key that this command was not given (${lostKeyIds.join(', ')}), and that is not in the file. Find it in the server's TRIPDESK_SECRET_KEYS or data folder, and keep it for a restore.`;
  if (carriesKeys)
    return 'The master key is in the file, under TRIPDESK_BACKUP_PASSPHRASE. Keep the passphrase apart from the file.';
  if (keyIds.length === 0) return 'It holds no secrets, so a restore needs no master key.';
  return `The master key (${keyIds.join(', ')}) is not in the file, and a restore needs it. Keep a copy of TRIPDESK_SECRET_KEYS, or of secret-key in the data folder, apart from the file. Or set TRIPDESK_BACKUP_PASSPHRASE, and backups will carry it.`;
}

export async function backup(file: string, { json }: { json?: boolean }): Promise<void> {
  const made = await backUp(file, process.env);
  const lines = [
    `Saved ${sizeOf(made)} to ${file}. Guard it like the database: only its secrets are encrypted.`,
    aboutKeys(made, made.lostKeyIds),
  ];
  console.log(json ? JSON.stringify(made) : lines.join('\n'));
}
