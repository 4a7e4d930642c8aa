import type { ListReading } from '#contracts';
import { listed, type Words } from '#travel';
import { TableError, type Grid, type GridRow, type TableFile } from './grid.js';
import { readGrid } from './read-grid.js';

const SEARCHED = { rows: 60, sheets: 5 };
const LONGEST_HEADING = 60;
const LIMITS = { rows: 100_000, cells: 2_000_000 };
const NOTHING = /^(?:[-–—/\\]+|#?n\/a|null|none|无|暂无)$/i;
const REMARK =
  /^(?:#|\/\/|合计|总计|共\s*\d|制表|导出|[备附]?注\s*[:：]|说明\s*[:：]|(?:grand )?totals?\s*(?:[:\d]|$)|(?:notes?|source)\s*:|(?:exported|generated|printed)\b)/i;

export interface ListField {
  name: Words;
  /** Headings in lower case, without spaces or punctuation. Where several columns match, the earliest pattern leads. */
  headings: string[];
}

/** A list has one thing a row, and one of these fields a column. */
export interface ListShape<Field extends string> {
  fields: Record<Field, ListField>;
  /** Of each group, one must have a column. */
  needed: Field[][];
}

export interface ListEntry<Field extends string> {
  number: number;
  /** Empty cells, and dashes and the like, are left out. */
  values: Partial<Record<Field, string>>;
}

export interface List<Field extends string> extends Pick<Grid, 'sheet' | 'sheets'> {
  fields: { id: Field; name: Words }[];
  columns: { heading: string; example: string; field: Field | null }[];
  /** Why there are no entries. */
  obstacle: Words | null;
  entries: ListEntry<Field>[];
}

interface Meaning<Field> {
  field: Field;
  rank: number;
}

/** The heading whole, without its remark, and by each of its languages: `姓名 Name*`, `Email (required)`. */
function spellingsOf(heading: string): string[] {
  const text = heading.normalize('NFKC').toLowerCase();
  const bare = text.replace(/\([^)]*\)|\[[^\]]*\]/g, '');
  return [text, bare, bare.replace(/\P{Script=Han}/gu, ''), bare.replace(/\p{Script=Han}/gu, '')].map(
    (each) => each.replace(/[^\p{L}\p{N}]/gu, ''),
  );
}

function meaningReader<Field extends string>({
  fields,
}: ListShape<Field>): (heading: string) => Meaning<Field> | null {
  const patterns = (Object.keys(fields) as Field[]).flatMap((field) =>
    fields[field].headings.map((pattern, rank) => ({ field, rank, pattern: new RegExp(`^(?:${pattern})$`) })),
  );
  return (heading) => {
    for (const spelling of heading.length > LONGEST_HEADING ? [] : spellingsOf(heading)) {
      const found = patterns.find(({ pattern }) => pattern.test(spelling));
      if (found) return found;
    }
    return null;
  };
}

function breadthOf({ cells }: GridRow): number {
  return new Set(cells.filter(Boolean)).size;
}

function isRemark(row: GridRow): boolean {
  const filled = row.cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  return (
    filled.length === 0 ||
    (breadthOf(row) <= 2 && REMARK.test(filled[0] ?? '') && !filled.join().includes('@'))
  );
}

function obstacleOf<Field extends string>(
  { fields, needed }: ListShape<Field>,
  found: (Field | null)[],
): Words | null {
  const missing = needed.flatMap((group) =>
    group.some((field) => found.includes(field)) ? [] : group.slice(0, 1),
  );
  const names = missing.map((field) => fields[field].name);
  if (names.length === 0) return null;
  return {
    zh: `找不到这些列：${listed(names).zh}。请加上这样的表头，或指明是哪一列。`,
    en: `No column was found for: ${listed(names).en}. Add such a heading, or say which column it is.`,
  };
}

function chosenFields<Field extends string>(
  { fields }: ListShape<Field>,
  columns: (string | null)[],
): (Field | null)[] {
  const unknown = columns.find((field) => field !== null && !Object.hasOwn(fields, field));
  if (typeof unknown !== 'string') return columns as (Field | null)[];
  const known = Object.keys(fields).join(', ');
  throw new TableError({
    zh: `columns: 没有“${unknown}”这种列，可选：${known}`,
    en: `columns: "${unknown}" is not one of ${known}`,
  });
}

function listIn<Field extends string>(
  { rows, ...sheets }: Grid,
  shape: ListShape<Field>,
  reading: ListReading,
): List<Field> {
  const meaningOf = meaningReader(shape);
  const searched = rows.slice(0, SEARCHED.rows);
  const known = searched.map(
    ({ cells }) => new Set(cells.flatMap((cell) => meaningOf(cell)?.field ?? [])).size,
  );
  // With no heading known, the first row that is as broad as any stands in, and the columns are named by hand.
  const scores = known.some(Boolean) ? known : searched.map(breadthOf);
  const at = scores.indexOf(Math.max(...scores));
  const headings = rows[at]?.cells ?? [];
  const meanings = headings.map(meaningOf);
  const found = reading.columns
    ? chosenFields(shape, reading.columns)
    : meanings.map((each) => each?.field ?? null);
  const read = headings
    .flatMap((_, column) =>
      found[column] ? [{ column, field: found[column], rank: meanings[column]?.rank ?? 0 }] : [],
    )
    .sort((a, b) => a.rank - b.rank);
  const repeatsHeader = ({ cells }: GridRow): boolean =>
    cells.every((cell, column) => cell === headings[column]);
  const body = rows.slice(at + 1).filter((row) => !isRemark(row) && !repeatsHeader(row));
  const obstacle = obstacleOf(
    shape,
    read.map(({ field }) => field),
  );

  const entryOf = ({ number, cells }: GridRow): ListEntry<Field> => {
    const values: ListEntry<Field>['values'] = {};
    for (const { column, field } of read) {
      // A leading apostrophe is how a spreadsheet is told to keep text as it is.
      const text = (cells[column] ?? '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .replace(/^'|^="(.*)"$/, '$1')
        .trim();
      if (text && !NOTHING.test(text)) values[field] ??= text;
    }
    return { number, values };
  };
  return {
    ...sheets,
    fields: (Object.keys(shape.fields) as Field[]).map((id) => ({ id, name: shape.fields[id].name })),
    columns: headings.map((heading, column) => ({
      heading: heading.slice(0, LONGEST_HEADING),
      example: body.find(({ cells }) => cells[column])?.cells[column]?.slice(0, LONGEST_HEADING) ?? '',
      field: found[column] ?? null,
    })),
    obstacle,
    entries: obstacle ? [] : body.map(entryOf),
  };
}

/** Finds the header below any titles and, in a workbook, the first sheet that has the columns needed. */
export async function readList<Field extends string>(
  file: TableFile,
  shape: ListShape<Field>,
  reading: ListReading = {},
): Promise<List<Field>> {
  const read = async (sheet?: string): Promise<List<Field>> =>
    listIn(await readGrid(file, { sheet, limits: LIMITS }), shape, reading);
  const first = await read(reading.sheet);
  if (!first.obstacle || reading.sheet !== undefined) return first;
  for (const sheet of first.sheets.slice(1, SEARCHED.sheets)) {
    const other = await read(sheet);
    if (!other.obstacle) return other;
  }
  return first;
}
