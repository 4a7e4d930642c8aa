import { z } from 'zod';
import { columnLetter } from '#tables';
import { wordsSchema, type Words } from '#travel';
import { rateSchema } from '../rates.js';
import { expenseSchema, mappingSchema } from './mapping.js';

const problemSchema = z.object({
  /** `error`: something in the table was left out. `notice`: it was read, on an assumption worth checking. */
  severity: z.enum(['error', 'notice']),
  /** The row's number, and the column's index from 0; null when the problem is not in one. */
  row: z.int().nullable(),
  column: z.int().nullable(),
  /** Begins with the row and column. */
  text: wordsSchema,
});
export type Problem = z.infer<typeof problemSchema>;

const rowReadingSchema = z.object({
  number: z.int(),
  cells: z.array(z.string()),
  /** `note` is a heading, remark or total among the rates; `unread` gave no rate, and has a problem that says why. */
  kind: z.enum(['title', 'header', 'rates', 'note', 'unread']),
  /** Each carries its currency, and its grades as the table names them. */
  rates: z.array(z.object({ expense: expenseSchema, rate: rateSchema })),
});
export type RowReading = z.infer<typeof rowReadingSchema>;

export const ratePreviewSchema = z.object({
  sheets: z.array(z.string()),
  mapping: mappingSchema,
  /** Each column's header, its stacked parts joined. */
  headers: z.array(z.string()),
  grades: z.array(z.string()),
  /** Places that the gazetteer lacks: small towns, or misspellings. Trips are not matched to their rates. */
  unknownPlaces: z.array(z.string()),
  /** Every row that holds anything. */
  rows: z.array(rowReadingSchema),
  problems: z.array(problemSchema),
});
export type RatePreview = z.infer<typeof ratePreviewSchema>;

export function problem(
  severity: Problem['severity'],
  row: number | null,
  column: number | null,
  { zh, en }: Words,
): Problem {
  const letter = column === null ? null : columnLetter(column);
  const inChinese = [row && `第 ${row} 行`, letter && `${letter} 列`].filter(Boolean).join(' ');
  const inEnglish = [row && `Row ${row}`, letter && `${row ? 'column' : 'Column'} ${letter}`]
    .filter(Boolean)
    .join(', ');
  return {
    severity,
    row,
    column,
    text: inEnglish ? { zh: `${inChinese}：${zh}`, en: `${inEnglish}: ${en}` } : { zh, en },
  };
}

/** A cell's text, short enough for a message. */
export function quoted(cell: string): string {
  const line = cell.replace(/\s+/g, ' ');
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}
