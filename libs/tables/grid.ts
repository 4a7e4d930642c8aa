import type { Words } from '#travel';

export interface TableFile {
  name: string;
  bytes: Uint8Array;
}

export interface GridRow {
  /** As a spreadsheet numbers it: from 1, counting empty rows. */
  number: number;
  /** Trimmed, and as many as the grid is wide. Each cell of a merged range holds the range's text. */
  cells: string[];
}

export interface Grid {
  /** Empty rows are left out. */
  rows: GridRow[];
  /** The sheet that was read; null for CSV. */
  sheet: string | null;
  /** The workbook's sheets that hold anything. */
  sheets: string[];
}

export interface TableLimits {
  bytes: number;
  /** All parts of an xlsx file together. */
  unpackedBytes: number;
  rows: number;
  columns: number;
  cells: number;
}

export const MEGABYTE = 1024 * 1024;

export const TABLE_LIMITS: TableLimits = {
  bytes: 20 * MEGABYTE,
  unpackedBytes: 50 * MEGABYTE,
  rows: 200_000,
  columns: 200,
  cells: 4_000_000,
};

export class TableError extends Error {
  override name = 'TableError';

  constructor(readonly words: Words) {
    super(words.en);
  }
}

/** `A` for 0, `AA` for 26. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

export function checkExtent(rows: number, columns: number, limits: TableLimits): void {
  const refuse = (limit: number, zh: string, en: string): never => {
    const most = limit.toLocaleString('en');
    throw new TableError({
      zh: `表格超过 ${most} ${zh}的上限。`,
      en: `The table has more than ${most} ${en}.`,
    });
  };
  if (rows > limits.rows) refuse(limits.rows, '行', 'rows');
  if (columns > limits.columns) refuse(limits.columns, '列', 'columns');
  if (rows * columns > limits.cells) refuse(limits.cells, '个单元格', 'cells');
}

export function gridRows(records: string[][], limits: TableLimits): GridRow[] {
  const rows = records
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  checkExtent(rows.length, width, limits);
  for (const { cells } of rows) {
    while (cells.length < width) cells.push('');
    cells.length = width;
  }
  return rows;
}

function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize('NFC');
}
