import type { GridRow } from '#tables';
import { isBlankAmount, looksLikeAmount } from './amount-cells.js';
import { readCurrency } from './currency-cells.js';
import { expenseOf, headerText, keyRoleOf, labelOf, PEAK, REVISED, SUPERSEDED } from './header-words.js';
import { column, isExpense, type Column, type ColumnRole } from './mapping.js';
import { looksLikePlaces } from './place-cells.js';
import { readSeasons } from './season-cells.js';

/** A column is judged by this many of its different values. */
const SAMPLED = 200;

export interface Evidence {
  headings: string[];
  header: string;
  cells: string[];
  sample: string[];
  column: Column;
}

export function share(values: readonly string[], test: (value: string) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

export function namesSeason(text: string): boolean {
  return Array.isArray(readSeasons(text, 'month_first'));
}

function countsUp(cells: string[]): boolean {
  const numbers = [...new Set(cells)].map(Number).filter(Number.isInteger);
  return (
    numbers.length > 1 &&
    (numbers[0] ?? 2) <= 1 &&
    numbers.every((number, at) => number === (numbers[0] ?? 0) + at)
  );
}

function roleByContent(sample: string[]): ColumnRole {
  if (share(sample, (cell) => readCurrency(cell, null) !== undefined) > 0.8) return 'currency';
  if (share(sample, namesSeason) > 0.6) return 'season';
  return share(sample, looksLikePlaces) > 0.4 ? 'places' : 'ignore';
}

/** A column such as `Hotel, Meals, Hotel`. */
function listsExpenses(sample: string[]): boolean {
  const kinds = sample.map((cell) =>
    cell.length > 30 || labelOf(headerText(cell)) ? undefined : expenseOf(cell),
  );
  return new Set(kinds.filter(Boolean)).size > 1 && kinds.filter(Boolean).length * 2 >= kinds.length;
}

/** Null for amounts whose header does not say what they pay for. */
function roleOf({ headings, header, cells, sample }: Omit<Evidence, 'column'>): ColumnRole | null {
  const expense = headings.map(expenseOf).findLast(Boolean);
  // `Lodging (see note)` is no column of notes.
  const key = headings
    .map((text) => keyRoleOf(expense ? text.replace(/\(.*\)/, '') : text))
    .findLast(Boolean);
  const namesMoney = !key && (expense !== undefined || (header !== '' && labelOf(header) === ''));
  const numeric = share(cells.slice(0, 10 * SAMPLED), looksLikeAmount) >= (namesMoney ? 0.01 : 0.5);
  if (sample.length === 0) return 'ignore';
  if (key === 'serial' || key === 'ignore') return key;
  if (!numeric && listsExpenses(sample)) return 'expense';
  if (!numeric) return key ?? roleByContent(sample);
  if (expense) return expense;
  // Dates and grades may be written as numbers.
  if (key === 'season_start' || key === 'season_end') return key;
  if (key === 'grade' && sample.every((cell) => /^\d{1,2}$/.test(cell))) return key;
  if (countsUp(cells) && !PEAK.test(header)) return 'serial';
  // Stars, nights or classes: no room costs so little.
  return sample.every((cell) => /^\d$/.test(cell)) ? 'ignore' : null;
}

export function gather(headings: string[][], body: GridRow[]): Evidence[] {
  const columns = headings.map((stack, at) => {
    const cells = body.map((row) => row.cells[at] ?? '').filter((cell) => !isBlankAmount(cell));
    const facts = {
      headings: stack,
      header: stack.join(' '),
      cells,
      sample: [...new Set(cells)].slice(0, SAMPLED),
    };
    return { ...facts, role: roleOf(facts), peak: PEAK.test(facts.header) };
  });
  // Even when its cells cannot be read: a column of totals must not take its place.
  const namesLodging =
    columns.some(({ header, peak }) => expenseOf(header) === 'lodging' && !keyRoleOf(header) && !peak) ||
    columns.some(({ role, peak }) => role === 'lodging' && !peak);
  const hasUsual = columns.some(({ role, peak }) => (role === null || isExpense(role)) && !peak);
  const hasPeak = hasUsual && columns.some(({ role, peak }) => (role === null || isExpense(role)) && peak);
  const revises = columns.some(({ headings }) => headings.some((heading) => REVISED.test(heading)));
  return columns.map(({ role, peak, ...facts }) => {
    const usual = role ?? (namesLodging && !peak ? 'ignore' : 'lodging');
    const old = revises && isExpense(usual) && facts.headings.some((heading) => SUPERSEDED.test(heading));
    const settled = old ? 'ignore' : usual;
    return { ...facts, column: column(settled, { peak: hasPeak && peak && settled !== 'ignore' }) };
  });
}
