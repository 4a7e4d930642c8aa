import { AuditLog } from '#audit';
import {
  Clock,
  openDatabase,
  openLog,
  resealAll,
  Secrets,
  Settings,
  Teardown,
  type Environment,
  type Resealing,
} from '#platform';
import { SCHEMA } from '../server/app.module.js';
import { storedDatabaseUrl } from './stored-data.js';

export interface Rotation {
  keyId: string;
  /** Values re-sealed, by table. */
  moved: Record<string, number>;
  /** The older keys that nothing in the database needs any more. */
  droppable: string[];
  unreadable: { table: string; keyId: string; count: number }[];
}

async function resealStored(settings: Settings, secrets: Secrets, teardown: Teardown): Promise<Resealing[]> {
  const log = openLog(settings);
  const url = await storedDatabaseUrl(settings, log, teardown);
  const database = await openDatabase(url, SCHEMA, log, teardown);
  const columns = await resealAll(database, secrets);
  await new AuditLog(database, new Clock()).record({
    ...{ by: 'system', area: 'keys', action: 'master_key.rotated' },
    subject: { type: 'MasterKey', id: secrets.keyId },
    summary: { zh: '用最新的主密钥重新加密了数据', en: 'Sealed everything again with the newest master key' },
    details: { moved: columns.reduce((sum, { moved }) => sum + moved, 0) },
  });
  return columns;
}

export async function rotate(environment: Environment): Promise<Rotation> {
  const settings = new Settings(environment);
  const secrets = await Secrets.read(settings);
  if (!secrets)
    throw new Error('There is no master key. Set TRIPDESK_SECRET_KEYS or TRIPDESK_DATA as for the server.');
  const teardown = new Teardown();
  const columns = await resealStored(settings, secrets, teardown).finally(() => teardown.run());
  const unreadable = columns.flatMap(({ table, left }) =>
    [...left].map(([keyId, count]) => ({ table, keyId, count })),
  );
  const moved: Rotation['moved'] = {};
  for (const column of columns) moved[column.table] = (moved[column.table] ?? 0) + column.moved;
  const droppable = secrets.olderKeyIds.filter((id) => !unreadable.some(({ keyId }) => keyId === id));
  return { keyId: secrets.keyId, moved, droppable, unreadable };
}

function advice({ keyId, droppable, unreadable }: Rotation): string[] {
  if (unreadable.length > 0) {
    return [
      ...unreadable.map(
        ({ table, keyId: lost, count }) => `${table}: ${count} sealed with ${lost} could not be opened.`,
      ),
      'Drop no key yet. Add the missing one to TRIPDESK_SECRET_KEYS and run this again, or have those values entered again.',
    ];
  }
  const sealed = `Everything is sealed with the first key, ${keyId}.`;
  return droppable.length === 0
    ? [
        sealed,
        'It is the only key. To replace it, put one from `openssl rand -base64 32` first in TRIPDESK_SECRET_KEYS.',
      ]
    : [
        sealed,
        `If every running process has it first, the others can be dropped (${droppable.join(', ')}), from TRIPDESK_SECRET_KEYS and as the data folder's secret-key. Keep them with any older backup.`,
      ];
}

export async function keysRotate({ json }: { json?: boolean }): Promise<void> {
  const rotation = await rotate(process.env);
  const moved = Object.entries(rotation.moved).flatMap(([table, count]) =>
    count > 0 ? `${table}: ${count} sealed again.` : [],
  );
  console.log(json ? JSON.stringify(rotation) : [...moved, ...advice(rotation)].join('\n'));
  if (rotation.unreadable.length > 0) process.exitCode = 1;
}
