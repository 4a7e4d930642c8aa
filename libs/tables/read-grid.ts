import { csvRecords } from './csv.js';
import {
  gridRows,
  MEGABYTE,
  TABLE_LIMITS,
  TableError,
  type Grid,
  type TableFile,
  type TableLimits,
} from './grid.js';
import { decodeText } from './text.js';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Both an .xls workbook and an xlsx with a password start like this. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

export interface GridOptions {
  /** By default the first sheet that holds anything. */
  sheet?: string;
  limits?: Partial<TableLimits>;
}

/** Reads CSV or xlsx, told apart by content. Throws a `TableError` that names the cause. */
export async function readGrid({ bytes }: TableFile, options: GridOptions = {}): Promise<Grid> {
  const limits = { ...TABLE_LIMITS, ...options.limits };
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (bytes.length > limits.bytes) {
    throw new TableError({
      zh: `文件超过 ${limits.bytes / MEGABYTE} MB 的上限。`,
      en: `The file is larger than ${limits.bytes / MEGABYTE} MB.`,
    });
  }
  if (startsWith(COMPOUND_FILE)) {
    throw new TableError({
      zh: '这是旧版 xls 或带密码的工作簿，请另存为不带密码的 xlsx 或 CSV。',
      en: 'This is an old xls workbook, or one with a password. Save it as xlsx or CSV, with no password.',
    });
  }
  const grid = startsWith(ZIP)
    ? await workbookGrid(bytes, options.sheet, limits)
    : { rows: gridRows(csvRecords(decodeText(bytes), limits), limits), sheet: null, sheets: [] };
  if (grid.rows.length === 0) throw new TableError({ zh: '文件是空的。', en: 'The file is empty.' });
  return grid;
}

async function workbookGrid(
  bytes: Uint8Array,
  wanted: string | undefined,
  limits: TableLimits,
): Promise<Grid> {
  const { xlsxSheets } = await import('./xlsx.js');
  const filled = (await xlsxSheets(bytes, limits)).filter(({ records }) => records.flat().some(Boolean));
  const sheets = filled.map(({ name }) => name);
  const sheet = filled.find(({ name }) => wanted === undefined || name === wanted);
  if (!sheet && wanted !== undefined) {
    throw new TableError({
      zh: `工作簿中没有“${wanted}”工作表，现有：${sheets.join('、')}。`,
      en: `The workbook has no sheet "${wanted}". It has: ${sheets.join(', ')}.`,
    });
  }
  return { rows: gridRows(sheet?.records ?? [], limits), sheet: sheet?.name ?? null, sheets };
}
