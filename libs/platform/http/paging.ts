import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { PageQuery } from '#contracts';
import { parseInput } from './validation.js';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** Where a page ended, in a list that is ordered by a time and then by id. */
interface Position {
  at: Date;
  id: string;
}

export const NOT_A_CURSOR = 'must be the `next` of an earlier page';

const serialSchema = z.string().regex(/^\d{1,18}$/, NOT_A_CURSOR);
const positionSchema = z
  .string()
  .regex(/^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, NOT_A_CURSOR)
  .transform((cursor): Position => ({ at: new Date(parseInt(cursor, 10)), id: cursor.slice(-36) }));

/** Read one row more than `limit`: it shows whether there is another page. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (last: Row) => string): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last ? cursorOf(last) : null };
}

/** `read` gives up to `take` rows that follow the position. */
export async function readPage<Row>(
  { cursor, limit }: PageQuery,
  positionOf: (row: Row) => Position,
  read: (after: Position | null, take: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  const rows = await read(cursor ? parseInput(positionSchema, cursor, 'cursor') : null, limit + 1);
  return pageOf(rows, limit, (last) => {
    const { at, id } = positionOf(last);
    return `${at.getTime()}_${id}`;
  });
}

/** By a column of times, and then by id. No row that the query finds may have a null there. */
export function pageByTime<Column extends string, Row extends { id: string } & Record<Column, Date | null>>(
  rows: SelectQueryBuilder<Row>,
  column: Column,
  query: PageQuery,
  order: 'ASC' | 'DESC' = 'DESC',
): Promise<Page<Row>> {
  const [time, id] = [`${rows.alias}.${column}`, `${rows.alias}.id`];
  const follows = `(${time}, ${id}) ${order === 'ASC' ? '>' : '<'} (:at, :id)`;
  return readPage<Row>(
    query,
    (row) => ({ at: row[column] as Date, id: row.id }),
    (after, take) =>
      (after ? rows.andWhere(follows, after) : rows)
        .orderBy({ [time]: order, [id]: order })
        .limit(take)
        .getMany(),
  );
}

/** Newest first, in a log whose ids count up. */
export async function pageBySerial<Row extends { id: string }>(
  rows: SelectQueryBuilder<Row>,
  { cursor, limit }: PageQuery,
): Promise<Page<Row>> {
  const id = `${rows.alias}.id`;
  if (cursor) rows.andWhere(`${id} < :before`, { before: parseInput(serialSchema, cursor, 'cursor') });
  return pageOf(
    await rows
      .orderBy(id, 'DESC')
      .limit(limit + 1)
      .getMany(),
    limit,
    (last) => last.id,
  );
}
