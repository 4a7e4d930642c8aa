import { findCities } from '#gazetteer';
import type { GridRow } from '#tables';
import { isKnownArea } from '../places/areas.js';
import { isBlankAmount, looksLikeAmount } from './amount-cells.js';
import { isRule } from './header.js';
import { isExpense, type ColumnRole, type Mapping } from './mapping.js';
import { CONTINENT, readPlaces, tidyName } from './place-cells.js';

const REMARK = /^(?:备?注|说明|附|单位|制表|[#*※]|(?:notes?|source|generated|exported|page|end of)\b)/i;
const TOTAL = /^(?:[合总小]计|(?:sub|grand )?totals?)\W*$/i;
const DITTO = /^(?:同上|〃|″|"|ditto|same as above)$/i;

/** A row of rates, with the cells that it shares with the rows above filled in. */
export interface FilledRow extends GridRow {
  /** The province or country in the last heading row above. */
  heading: string;
}

export function columnOf({ columns }: Mapping, role: ColumnRole, peak = false): number {
  return columns.findIndex((column) => column.role === role && column.peak === peak);
}

/** The text of a row that only heads or remarks on the rates; null for any other row. */
export function noteIn(row: GridRow, mapping: Mapping): string | null {
  const cellsWhere = (test: (role: ColumnRole) => boolean): string[] =>
    row.cells.filter((cell, at) => cell && test(mapping.columns[at]?.role ?? 'ignore'));
  const all = cellsWhere(() => true);
  const first = tidyName(all[0] ?? '');
  if (isRule(row) || TOTAL.test(first)) return '';
  const amounts = cellsWhere(isExpense).filter((cell) => !isBlankAmount(cell));
  if (amounts.some(looksLikeAmount)) return null;
  if (REMARK.test(first)) return all.join('\n');

  // A cell that is merged across the row repeats in the columns of amounts.
  const [text = first, ...others] = new Set(
    cellsWhere((role) => role !== 'serial' && role !== 'ignore').map(tidyName),
  );
  if (others.some((other) => !isBlankAmount(other))) return null;
  // A place with no amount beside it is a row that someone forgot to fill in.
  const inPlaces = tidyName(row.cells[columnOf(mapping, 'places')] ?? '') === text;
  const heads =
    CONTINENT.test(text) || (isKnownArea(text) && findCities(text).length === 0) || /[:=]|指|包括/.test(text);
  return inPlaces && !heads ? null : text;
}

/** A merged cell's name may stand on any row of a numbered block; this moves it to the block's first. */
function raiseNames(rows: GridRow[], serial: number, named: number): void {
  let first: GridRow | undefined;
  for (const row of rows) {
    if (row.cells[serial] && row.cells[serial] !== first?.cells[serial]) first = row;
    else if (first && !first.cells[named]) first.cells[named] = row.cells[named] ?? '';
  }
}

/** Whether a blank province means none: merged cells stand left of their places, and never repeat a name. */
function namesEveryRow(rows: GridRow[], enclosing: number[], places: number): boolean {
  const names = rows.map(({ cells }) => enclosing.map((index) => cells[index]).join('')).filter(Boolean);
  const repeats = new Set(names).size < names.length;
  return names.length === rows.length - 1 && (repeats || enclosing.some((index) => index > places));
}

/** CSV leaves merged cells blank, and people leave out what repeats. */
export function fillBlocks(
  body: GridRow[],
  notes: ReadonlyMap<number, string>,
  mapping: Mapping,
): FilledRow[] {
  let heading = '';
  const rows = body.flatMap(({ number, cells }): FilledRow[] => {
    const note = notes.get(number);
    if (note === undefined) return [{ number, cells: [...cells], heading }];
    if (isKnownArea(note)) heading = note;
    else if (CONTINENT.test(note)) heading = '';
    return [];
  });
  rows.forEach((row, position) => {
    const above = rows[position - 1]?.cells;
    row.cells = row.cells.map((cell, index) => (DITTO.test(cell) ? (above?.[index] ?? cell) : cell));
  });
  const at = (role: ColumnRole): number => columnOf(mapping, role);
  const enclosing = [at('country'), at('region')].filter((index) => index >= 0);
  for (const index of enclosing) raiseNames(rows, at('serial'), index);

  const varies = ['grade', 'expense', 'season', 'season_start'] as const;
  const closed = new Set<string>();
  const blockOf = ({ cells }: GridRow): string => enclosing.map((index) => cells[index]).join('|');
  const unmerged = namesEveryRow(rows, enclosing, at('places'));
  rows.forEach((row, position) => {
    const { cells } = row;
    const above = rows[position - 1];
    const places = cells[at('places')] ?? '';
    const { rest, abroad } = readPlaces(places, new Map());
    const repeats = varies.some((role) => cells[at(role)]);
    // A second catch-all under one province, or one with no province where all other rows have theirs, is the whole table's.
    const tableWide =
      abroad || (rest && above !== undefined && (unmerged || (!repeats && closed.has(blockOf(above)))));
    const inherit = (index: number): void => {
      if (index >= 0 && !cells[index]) cells[index] = above?.cells[index] ?? '';
    };
    const namesBlock = enclosing.some((index) => cells[index]);
    for (const index of tableWide ? [] : enclosing) {
      if (cells[index] && cells[index] !== above?.cells[index]) break;
      inherit(index);
    }
    if (!namesBlock && repeats) inherit(at('places'));
    // The grades of one place share the dates of its peak.
    if (!places && !namesBlock && cells[at('grade')]) inherit(columnOf(mapping, 'season', true));
    if (above && blockOf(row) === blockOf(above) && enclosing.length > 0) inherit(at('currency'));
    inherit(at('grade'));
    if (rest) closed.add(blockOf(row));
  });
  return rows;
}
