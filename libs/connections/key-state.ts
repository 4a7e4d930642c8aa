import type { Connection } from '#contracts';
import type { Secrets } from '#platform';
import type { ConnectionRecord } from './connection.entity.js';

type Keyed = Pick<ConnectionRecord, 'sealed' | 'keySetAt' | 'test'>;

/** All that an answer ever says of a key. */
export function keyState(
  secrets: Secrets,
  holder: Keyed | undefined,
): Pick<Connection, 'key' | 'keySetAt' | 'test'> {
  const test = holder?.test ?? null;
  if (!holder?.sealed) return { key: 'none', keySetAt: null, test };
  const key = secrets.canOpen(holder.sealed) ? 'set' : 'unreadable';
  return { key, keySetAt: holder.keySetAt?.toISOString() ?? null, test };
}
