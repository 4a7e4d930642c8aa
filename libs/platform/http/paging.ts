import { z } from 'zod';
import type { PageQuery } from '#contracts';
import { parseInput } from './validation.js';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** Where a page ended, in a list that is ordered by a time and then by id. */
export interface Position {
  at: Date;
  id: string;
}

const positionSchema = z
  .string()
  .regex(/^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'must be the `next` of an earlier page')
  .transform((cursor): Position => ({ at: new Date(parseInt(cursor, 10)), id: cursor.slice(-36) }));

/** `read` gives up to `take` rows that follow the position. */
export async function readPage<Row>(
  { cursor, limit }: PageQuery,
  positionOf: (row: Row) => Position,
  read: (after: Position | null, take: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  const rows = await read(cursor ? parseInput(positionSchema, cursor, 'cursor') : null, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const end = last && positionOf(last);
  return { items: rows.slice(0, limit), next: end ? `${end.at.getTime()}_${end.id}` : null };
}
