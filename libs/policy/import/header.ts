import type { GridRow } from '#tables';
import { looksLikeAmount } from './amount-cells.js';
import { expenseOf, headerText, keyRoleOf } from './header-words.js';
import { looksLikePlaces } from './place-cells.js';

/** The header is looked for this far down. */
const SEARCHED_ROWS = 60;
const LONGEST_HEADING = 40;

export interface Layout {
  /** Above the header: names, units and dates. */
  titles: GridRow[];
  header: GridRow[];
  body: GridRow[];
}

function isHeading(cell: string): boolean {
  const text = headerText(cell);
  return text.length <= LONGEST_HEADING && (keyRoleOf(text) ?? expenseOf(text)) !== undefined;
}

function namesRows(cell: string): boolean {
  return ['country', 'region', 'places', 'grade'].includes(keyRoleOf(headerText(cell)) ?? '');
}

function hasAmount({ cells }: GridRow): boolean {
  return cells.some(looksLikeAmount);
}

/** Dashes or marks that only draw a line. */
export function isRule({ cells }: GridRow): boolean {
  return !cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));
}

function breadth({ cells }: GridRow): number {
  return new Set(cells.filter(Boolean)).size;
}

/** Under a header's first row, the cells below `City` are empty, merged with it, or headings themselves. */
function continues(top: GridRow, row: GridRow): boolean {
  const key = top.cells.findIndex(namesRows);
  const cell = row.cells[Math.max(0, key)] ?? '';
  const under = !cell || cell === top.cells[Math.max(0, key)] || (isHeading(cell) && !looksLikePlaces(cell));
  return isRule(row) || (under && row.cells.some((each, at) => each && at !== key) && !hasAmount(row));
}

/** A row such as `, , Lodging, , Meals` that groups the columns of the row below. */
function groups(row: GridRow): boolean {
  const first = row.cells.findIndex(Boolean);
  return (
    first > 0 &&
    !hasAmount(row) &&
    row.cells.some((cell) => isHeading(cell) && !/单位|:/.test(headerText(cell)))
  );
}

export function layoutOf(rows: GridRow[]): Layout {
  const searched = rows.slice(0, SEARCHED_ROWS);
  const broad = searched.reduce((most, row) => Math.max(most, breadth(row)), 0);
  // A title may hold a number or a heading's word, but is narrower than the table.
  const isWide = (row: GridRow): boolean => breadth(row) >= Math.max(2, Math.min(3, broad - 1));
  const firstData = searched.findIndex(
    (row) =>
      hasAmount(row) &&
      (isWide(row) || row.cells.some((cell) => !looksLikeAmount(cell) && looksLikePlaces(cell))),
  );
  const above = searched.slice(0, Math.max(0, firstData));
  const candidates = above.filter((row) => breadth(row) > 1 && !hasAmount(row));
  const headings = ({ cells }: GridRow): number => new Set(cells.filter(isHeading)).size;
  const keyed = candidates.filter((row) => row.cells.some(namesRows));
  const reachesData = (top: GridRow): boolean =>
    above.slice(above.indexOf(top) + 1).every((row) => continues(top, row) || headings(row) < 2);
  const top =
    keyed.find((row) => reachesData(row) && headings(row) > 1) ??
    keyed.find(reachesData) ??
    keyed.at(-1) ??
    candidates.at(-1);
  if (!top) return { titles: above, header: [], body: rows.slice(above.length) };

  let start = rows.indexOf(top);
  let end = start + 1;
  for (const row of above.slice(end)) {
    if (!continues(top, row)) break;
    end++;
  }
  const before = rows[start - 1];
  if (before && groups(before)) start--;
  return { titles: rows.slice(0, start), header: rows.slice(start, end), body: rows.slice(end) };
}

/** Each column's headings from the top down. A heading spans the blank cells beside it that have headings below. */
export function headingsOf(header: GridRow[], width: number): string[][] {
  const texts = header.filter((row) => !isRule(row)).map(({ cells }) => cells.map(headerText));
  const stacks = Array.from({ length: width }, (): string[] => []);
  texts.forEach((row, level) => {
    const hasBelow = (at: number): boolean => texts.slice(level + 1).some((lower) => lower[at]);
    const upper = stacks.map((stack) => stack.join('\n'));
    const spread = (from: number, to: number): void => {
      if (!row[to] && hasBelow(from) && hasBelow(to) && upper[from] === upper[to]) row[to] = row[from] ?? '';
    };
    // Rightwards, as a merged cell is saved; then leftwards, for a heading typed over the middle of its columns.
    for (let at = 1; at < width; at++) spread(at - 1, at);
    for (let at = width - 1; at > 0; at--) spread(at, at - 1);
    stacks.forEach((stack, at) => {
      const heading = row[at];
      if (heading && heading !== stack.at(-1)) stack.push(heading);
    });
  });
  return stacks;
}
