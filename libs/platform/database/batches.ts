import type { Database } from './database.js';

/** A backlog is worked off over several turns of a chore, so that it delays no start or shutdown for long. */
const BATCHES_PER_TURN = 100;

/** Repeats `batch`, which gives how many it dealt with, while it comes back full. */
export async function inBatches(size: number, batch: (size: number) => Promise<number>): Promise<void> {
  for (let turn = 0; turn < BATCHES_PER_TURN && (await batch(size)) === size; turn++);
}

/** Deletes, by `id`, in short statements: the embedded database runs one at a time. */
export function deleteInBatches(
  database: Database,
  table: string,
  where: string,
  parameters: unknown[],
  size = 500,
): Promise<void> {
  const sql = `DELETE FROM ${table} WHERE id IN (SELECT id FROM ${table} WHERE ${where} LIMIT ${size}) RETURNING id`;
  return inBatches(size, async () => (await database.query(sql, parameters)).length);
}
