import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { readGrid, TABLE_LIMITS, TableError, type GridRow } from '#tables';
import type { Query, Words } from '#travel';
import { folded } from '../folded.js';
import { decimalMarkOf } from './cells.js';
import { InventoryError, type BrokenRow } from './faults.js';
import { Row, RowFault, type Layout } from './row.js';

/** How far down the header may stand, below titles and notes. */
const HEADER_WITHIN_ROWS = 20;
const TOTAL = /^((grand |sub)?total|[合总小]计)[:：]?$/i;

/** One of the inventory's files: its columns, and what a row of it means. */
export interface SheetFormat<Column extends string, Entry> {
  required: readonly Column[];
  optional: readonly Column[];
  /** Throws a `RowFault` to set the row aside. */
  read(row: Row<Column>): Entry;
  /** Whether a row that could not be read might have answered the search. */
  concerns(row: Row<Column>, query: Query): boolean;
}

export interface Sheet<Entry> {
  entries: Entry[];
  broken: BrokenRow[];
}

/** A file that the company did not bring has no `path`, and no rows. */
export async function readSheet<Column extends string, Entry>(
  path: string | undefined,
  format: SheetFormat<Column, Entry>,
): Promise<Sheet<Entry>> {
  const sheet: Sheet<Entry> = { entries: [], broken: [] };
  if (!path) return sheet;
  const { body, layout } = belowHeader(path, await gridAt(path), format);
  const file = basename(path);
  for (const { number, cells } of body) {
    const row = new Row<Column>(cells, layout);
    try {
      sheet.entries.push(format.read(row));
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      sheet.broken.push({
        where: {
          zh: `${file} 第 ${number} 行：${error.words.zh}`,
          en: `${file} line ${number}: ${error.words.en}`,
        },
        concerns: (query) => format.concerns(row, query),
      });
    }
  }
  return sheet;
}

function unusable(path: string, cause: Words): InventoryError {
  return new InventoryError({ zh: `${path}：${cause.zh}`, en: `${path}: ${cause.en}` });
}

async function gridAt(path: string): Promise<GridRow[]> {
  const unreadable = ({ code = '' }: NodeJS.ErrnoException): never => {
    throw unusable(path, { zh: `无法读取文件（${code}）。`, en: `The file cannot be read (${code}).` });
  };
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) throw unusable(path, { zh: '这不是文件。', en: 'This is not a file.' });
  if (found.size > TABLE_LIMITS.bytes) {
    const megabytes = TABLE_LIMITS.bytes / 2 ** 20;
    throw unusable(path, {
      zh: `文件超过 ${megabytes} MB 的上限。`,
      en: `The file is larger than ${megabytes} MB.`,
    });
  }
  try {
    return (await readGrid({ name: basename(path), bytes: await readFile(path).catch(unreadable) })).rows;
  } catch (error) {
    throw error instanceof TableError ? unusable(path, error.words) : error;
  }
}

function belowHeader(
  path: string,
  rows: GridRow[],
  { required, optional }: Pick<SheetFormat<string, unknown>, 'required' | 'optional'>,
): { body: GridRow[]; layout: Layout } {
  const candidates = rows.slice(0, HEADER_WITHIN_ROWS).map(({ cells }, index) => {
    const names = cells.map(folded);
    return { index, cells, names, missing: required.filter((column) => !names.includes(folded(column))) };
  });
  const header = candidates.reduce((best, each) => (each.missing.length < best.missing.length ? each : best));
  if (header.missing.length > 0) {
    throw unusable(path, {
      zh: `表头缺少 ${header.missing.join('、')} 列。`,
      en: `The header lacks the column${header.missing.length > 1 ? 's' : ''} ${header.missing.join(', ')}.`,
    });
  }

  const positions = new Map<string, number>();
  for (const column of [...required, ...optional]) {
    const position = header.names.indexOf(folded(column));
    if (position !== header.names.lastIndexOf(folded(column))) {
      throw unusable(path, {
        zh: `表头中有两个 ${column} 列。`,
        en: `The header has two ${column} columns.`,
      });
    }
    positions.set(column, position);
  }
  // Files that were pasted together repeat their header.
  const body = rows
    .slice(header.index + 1)
    .filter(
      ({ cells }) => cells.some((cell, at) => cell !== header.cells[at]) && !TOTAL.test(cells[0] ?? ''),
    );
  const prices = body.map(({ cells }) => cells[positions.get('price') ?? -1] ?? '');
  return { body, layout: { positions, decimalMark: decimalMarkOf(prices), cities: new Map() } };
}
