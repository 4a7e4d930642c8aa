import writeExcelFile, { type Cell as SheetCell, type Sheet } from 'write-excel-file/node';
import { Money, type Language, type Words } from '#travel';

/** Money is written as its amount alone, so its currency needs a column. A `rate` is from 0 to 1. */
export type Cell = string | Words | number | Money | { rate: number } | null;

export interface Table {
  /** At most 31 characters, which is Excel's limit for a sheet's name. */
  title: Words;
  columns: Words[];
  rows: Cell[][];
}

export const FILE_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
/** Without it, Excel reads a CSV file in the machine's own code page. */
const BOM = '\uFEFF';
/** East Asian editions of Excel take the full-width signs too. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const LONGEST_TEXT = 32_767;
const WIDTH = { least: 10, most: 60, sampledRows: 200 };

function textOf(cell: string | Words, language: Language): string {
  return typeof cell === 'string' ? cell : cell[language];
}

function csvCell(cell: Cell, language: Language): string {
  if (cell === null) return '';
  if (cell instanceof Money) return cell.amount;
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'object' && 'rate' in cell) return `${(cell.rate * 100).toFixed(1)}%`;
  const text = textOf(cell, language);
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

function sheetCell(cell: Cell, language: Language): SheetCell {
  if (cell === null || typeof cell === 'number') return cell;
  if (cell instanceof Money) {
    const decimals = /\.\d+$/.exec(cell.amount)?.[0].replace(/\d/g, '0') ?? '';
    return { type: Number, value: Number(cell.amount), format: `#,##0${decimals}` };
  }
  if (typeof cell === 'object' && 'rate' in cell) return { type: Number, value: cell.rate, format: '0.0%' };
  const value = textOf(cell, language).slice(0, LONGEST_TEXT);
  // A string is never run. The text format keeps it so when someone edits the cell.
  return FORMULA.test(value) ? { type: String, value, format: '@' } : value;
}

/** In widths of a digit, of which a Chinese character takes two. */
function widthOf(cells: Cell[], language: Language): number {
  const widths = cells.map((cell) => csvCell(cell, language).replace(/[\u2E80-\uFFEF]/g, '00').length + 3);
  return Math.min(WIDTH.most, Math.max(WIDTH.least, ...widths));
}

function sheetOf({ title, columns, rows }: Table, language: Language): Sheet<Buffer> {
  const sample = [columns, ...rows.slice(0, WIDTH.sampledRows)];
  const columnAt = (at: number): Cell[] => sample.map((row) => row[at] ?? null);
  return {
    sheet: title[language],
    stickyRowsCount: 1,
    columns: columns.map((_, at) => ({ width: widthOf(columnAt(at), language) })),
    data: [
      columns.map((column) => ({ value: column[language], fontWeight: 'bold' as const })),
      ...rows.map((row) => row.map((cell) => sheetCell(cell, language))),
    ],
  };
}

/** A workbook has a sheet for each table. A CSV file holds the first alone. */
export async function writeTables(
  tables: Table[],
  { format, language }: { format: keyof typeof FILE_TYPES; language: Language },
): Promise<{ bytes: Buffer; type: string }> {
  const type = FILE_TYPES[format];
  if (format === 'xlsx') {
    return { type, bytes: await writeExcelFile(tables.map((table) => sheetOf(table, language))).toBuffer() };
  }
  const lines = tables
    .slice(0, 1)
    .flatMap(({ columns, rows }) => [columns, ...rows])
    .map((row) => `${row.map((cell) => csvCell(cell, language)).join(',')}\r\n`);
  return { type, bytes: Buffer.from(BOM + lines.join('')) };
}
