import type { z } from 'zod';
import type { Offer, SearchResult, Words } from '#travel';
import { answered, failed } from '../answers.js';
import type { Answer } from './service.js';

export interface Rows<Value> {
  values: Value[];
  total: number;
  /** How many of `total` were set aside. */
  unread: number;
}

/**
 * A row that fails `schema`, or for which `read` gives null, is set aside and counted. One that is sound but not
 * wanted gives an empty list.
 */
export function readRows<Row, Value>(
  rows: unknown[],
  schema: z.ZodType<Row>,
  read: (row: Row) => Value[] | null,
): Rows<Value> {
  const results = rows.map((row) => {
    const parsed = schema.safeParse(row);
    return parsed.success ? read(parsed.data) : null;
  });
  return {
    values: results.flatMap((values) => values ?? []),
    total: rows.length,
    unread: results.filter((values) => values === null).length,
  };
}

/** `partial` when some rows were set aside, and `failed` when nothing else is left. */
export function answerOf<Value>({ zh, en }: Words, { values, total, unread }: Rows<Value>): Answer<Value[]> {
  if (unread === 0)
    return values.length > 0 ? { status: 'ok', value: values } : { status: 'empty', notice: null };
  if (values.length === 0) {
    const notice = {
      zh: `${zh}返回的 ${total} 条记录中有 ${unread} 条无法读取，没有可用的结果。`,
      en: `${unread} of the ${total} rows from ${en} could not be read, which leaves nothing to use.`,
    };
    return { status: 'failed', retryable: false, notice };
  }
  const notice = {
    zh: `${zh}返回的 ${total} 条记录中有 ${unread} 条无法读取，已略过。`,
    en: `${unread} of the ${total} rows from ${en} could not be read and ${unread === 1 ? 'was' : 'were'} set aside.`,
  };
  return { status: 'partial', value: values, notice };
}

export function searchResultOf(answer: Answer<Offer[]>): SearchResult {
  if (answer.status === 'failed') return failed(answer.notice, answer.retryable);
  if (answer.status === 'empty') return { ...answered([], null), notice: answer.notice };
  return answered(answer.value, answer.status === 'partial' ? answer.notice : null);
}
