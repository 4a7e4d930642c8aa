import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { checkExtent, MEGABYTE, TableError, type TableLimits } from './grid.js';

/** Deflate packs about a thousand to one at most, so one step unpacks no more than 8 MB. */
const STEP_BYTES = 8192;
/** Excel's day zero is in 1899: a cell dated before this holds a time of day alone. */
const FIRST_DATE = '1900-01-01';

type Parts = Record<string, Uint8Array>;

export interface Sheet {
  name: string;
  records: string[][];
}

export async function xlsxSheets(bytes: Uint8Array, limits: TableLimits): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes, limits.unpackedBytes);
    const sources = sheetPaths(parts).map((path) => {
      const xml = withoutBlanks(textOf(parts, path));
      parts[path] = strToU8(xml);
      return xml;
    });
    checkSheets(sources, limits);
    // Packed again, so that the library sees only the bytes that were measured.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
    return sheets.map(({ sheet, data }, index) => {
      const records = data.map((row) => row.map(cellText));
      fillMerges(records, sources[index] ?? '', limits);
      return { name: sheet, records };
    });
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError({
      zh: '文件不是完整的 xlsx 工作簿，请在表格软件中另存为 xlsx 或 CSV。',
      en: 'The file is not a whole xlsx workbook. Save it again as xlsx or CSV.',
    });
  }
}

/** Counts the bytes as they come out: the sizes that a zip file declares may be false. */
function unpack(bytes: Uint8Array, limit: number): Parts {
  const parts: Parts = {};
  let unpacked = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked <= limit) chunks.push(chunk);
      if (last) parts[part.name] = Buffer.concat(chunks);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (unpacked > limit) {
      throw new TableError({
        zh: `工作簿解压后超过 ${limit / MEGABYTE} MB 的上限。`,
        en: `The workbook unpacks to more than ${limit / MEGABYTE} MB.`,
      });
    }
  }
  return parts;
}

function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}[\\s/>][^<]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
}

function textOf(parts: Parts, path: string): string {
  return strFromU8(parts[path] ?? new Uint8Array());
}

/** Formatting a whole row or column leaves empty cells out to the sheet's edge. */
function withoutBlanks(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?(?:c r|dimension ref)=[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row r=[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');
}

/** In the workbook's order. */
function sheetPaths(parts: Parts): string[] {
  const xml = (path: string): string => textOf(parts, path);
  const targets = new Map(
    tags(xml('xl/_rels/workbook.xml.rels'), 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target') ?? '',
    ]),
  );
  const paths = tags(xml('xl/workbook.xml'), 'sheet').map((tag) => targets.get(attribute(tag, 'id')) ?? '');
  if (new Set(paths).size < paths.length) throw new Error('Two sheets share one part');
  return paths.map((path) => (path.startsWith('/') ? path.slice(1) : `xl/${path}`));
}

/** `C7` is row 6, column 2. */
function position(address: string): { row: number; column: number } {
  const [, letters = '', digits = '1'] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

/** One far-off cell costs a few bytes in the file and a whole grid in memory. */
function checkSheets(sources: string[], limits: TableLimits): void {
  let cells = 0;
  for (const xml of sources) {
    let rows = 0;
    let columns = 0;
    for (const [, address = ''] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*\d+)["']/g)) {
      const { row, column } = position(address);
      rows = Math.max(rows, row + 1);
      columns = Math.max(columns, column + 1);
    }
    checkExtent(rows, columns, { ...limits, cells: Infinity });
    cells += rows * columns;
  }
  checkExtent(1, cells, { ...limits, columns: Infinity });
}

function fillMerges(records: string[][], xml: string, limits: TableLimits): void {
  let filled = 0;
  for (const tag of tags(xml, 'mergeCell')) {
    const [first, last] = (attribute(tag, 'ref') ?? '').split(':').map(position);
    const text = first && records[first.row]?.[first.column];
    if (!text || !last) continue;
    for (const record of records.slice(first.row, last.row + 1)) {
      record.fill(text, first.column, last.column + 1);
      filled += Math.max(1, Math.min(record.length, last.column + 1) - first.column);
    }
    checkExtent(1, filled, { ...limits, columns: Infinity });
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) {
    const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
    const [date, time] = [moment.slice(0, 10), moment.slice(11, 16)];
    if (date < FIRST_DATE) return time;
    return time === '00:00' ? date : `${date} ${time}`;
  }
  // Excel shows fifteen digits; past them a formula's result is binary noise.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}
