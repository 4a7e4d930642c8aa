import type { Words } from '#travel';
import type { Area } from '../places/whereabouts.js';
import { rateSchema, type Season } from '../rates.js';
import { isBlankAmount, readAmount } from './amount-cells.js';
import { columnOf, type FilledRow } from './blocks.js';
import { readCurrency } from './currency-cells.js';
import { expenseOf } from './header-words.js';
import { isExpense, type Column, type ColumnRole, type Expense, type Mapping } from './mapping.js';
import { tidyName, type Legend } from './place-cells.js';
import { problem, quoted, type Problem } from './preview.js';
import { areasOfRow } from './row-areas.js';
import { readSeasonEnds, readSeasons, type SeasonCell } from './season-cells.js';

/** One amount of the table, with all that its row and column say about it. */
export interface Entry {
  column: number;
  expense: Expense;
  area: Area;
  seasons: Season[] | undefined;
  grade: string | null;
  currency: string | undefined;
  /** Null is no limit, which has no currency. */
  amount: number | null;
}

export interface TableContext {
  mapping: Mapping;
  legend: Legend;
  /** The currency that each column's own header names. */
  headerCurrencies: (string | undefined)[];
  headers: string[];
}

/** Stops the reading of one amount. Not an `Error`: a large table may have thousands, and needs no stacks. */
interface Fault {
  at: number;
  why: Words;
}

function isFault(value: unknown): value is Fault {
  return typeof value === 'object' && value !== null && 'why' in value;
}

/** Beside peak amounts, a column of dates is theirs even when its header does not say so. */
function seasonColumn(mapping: Mapping, role: ColumnRole, peak: boolean): number {
  const ofPeak = columnOf(mapping, role, true);
  if (ofPeak >= 0) return peak ? ofPeak : columnOf(mapping, role);
  return peak === mapping.columns.some((column) => column.peak) ? columnOf(mapping, role) : -1;
}

/** Where an amount's season is written, and how it reads. */
function seasonCell(
  cells: string[],
  column: Column,
  index: number,
  mapping: Mapping,
): { at: number; text: string; read: SeasonCell } {
  const where = (role: ColumnRole): number => seasonColumn(mapping, role, column.peak);
  const [period, start] = [where('season'), where('season_start')];
  if (!column.season && start >= 0) {
    const [from = '', to = ''] = [cells[start], cells[where('season_end')]];
    return { at: start, text: `${from} – ${to}`, read: readSeasonEnds(from, to, mapping.dateOrder) };
  }
  const text = column.season ?? cells[period] ?? '';
  return {
    at: column.season || period < 0 ? index : period,
    text,
    read: readSeasons(text, mapping.dateOrder),
  };
}

function seasonsOf(
  cells: string[],
  column: Column,
  index: number,
  mapping: Mapping,
): Season[] | undefined | Fault {
  const { at, text, read } = seasonCell(cells, column, index, mapping);
  const shown = quoted(text);
  const fault = (zh: string, en: string): Fault => ({ at, why: { zh, en } });
  switch (read) {
    case 'all_year':
      return column.peak ? fault('旺季标准没有写明期间。', 'the peak rate has no dates.') : undefined;
    case 'ambiguous':
      return fault(
        `无法判断“${shown}”是月在前还是日在前，请写成 2026-10-01 的形式或指定日期顺序。`,
        `"${shown}" could put the day or the month first. Write it as 2026-10-01, or set the date order.`,
      );
    case 'unreadable':
      return fault(
        `“${shown}”不是可识别的期间，请写成“7-9月”的形式。`,
        `"${shown}" is not a season. Write it as "Jul 1 - Sep 30".`,
      );
    default:
      return read;
  }
}

function currencyOf(
  cells: string[],
  index: number,
  { mapping, headerCurrencies, headers }: TableContext,
): string | Fault {
  // Under `Cap (USD)`, a column of currencies only says what is spent there. A bare `$` or 元 says less.
  const headed = headerCurrencies[index];
  if (headed && /\([^()]*(?:[A-Z]{3}|人民币|[美欧]元)/.test(headers[index] ?? '')) return headed;
  const at = columnOf(mapping, 'currency');
  const text = cells[at];
  const currency = text ? readCurrency(text, mapping.currency) : (headed ?? mapping.currency);
  if (currency) return currency;
  return text
    ? { at, why: { zh: `“${quoted(text)}”不是可识别的币种。`, en: `"${quoted(text)}" is not a currency.` } }
    : {
        at: at < 0 ? index : at,
        why: {
          zh: '表中没有写明币种，请指定币种（如 CNY、USD）。',
          en: 'the table names no currency. Give one, such as USD or CNY.',
        },
      };
}

function amountFault(at: number, cell: string, ambiguous: boolean): Fault {
  const shown = quoted(cell);
  const why = ambiguous
    ? {
        zh: `无法判断“${shown}”中的点是小数点还是千位分隔符，请指定小数点符号。`,
        en: `the point in "${shown}" could mark decimals or thousands. Set the decimal mark.`,
      }
    : { zh: `“${shown}”不是金额。`, en: `"${shown}" is not an amount.` };
  return { at, why };
}

/** The entries of one cell. `usual` holds the row's entries so far, which a percentage raises. */
function readCell(
  row: FilledRow,
  column: Column & { role: Expense },
  index: number,
  usual: Entry[],
  table: TableContext,
  areasOf: (text: string) => Area[],
): Entry[] | Fault {
  const { cells } = row;
  const { mapping } = table;
  const inRow = currencyOf(cells, index, table);
  const cell = cells[index] ?? '';
  const read = readAmount(cell, { ...mapping, currency: isFault(inRow) ? null : inRow });
  if (read.kind === 'ambiguous' || read.kind === 'unreadable' || (read.kind === 'uplift' && !column.peak)) {
    return amountFault(index, cell, read.kind === 'ambiguous');
  }
  const seasons = seasonsOf(cells, column, index, mapping);
  if (isFault(seasons)) return seasons;

  const placesAt =
    [columnOf(mapping, 'places', column.peak), columnOf(mapping, 'places')].find((at) => cells[at]) ??
    columnOf(mapping, 'places');
  const areas = areasOf(column.places ?? cells[placesAt] ?? '');
  if (areas.length === 0)
    return { at: Math.max(0, placesAt), why: { zh: '没有写明地点。', en: 'no place is named.' } };
  if (!areas.every((area) => rateSchema.safeParse({ ...area, amount: 0 }).success)) {
    return {
      at: Math.max(0, placesAt),
      why: { zh: '地名过长或过多。', en: 'the place names are too long or too many.' },
    };
  }

  const gradeText = column.grade ?? cells[columnOf(mapping, 'grade')] ?? '';
  const grade = /^(?:|全部|全员|所有.*|all(?: .*)?|any|everyone)$/i.test(gradeText)
    ? null
    : tidyName(gradeText).slice(0, 100);
  const shared = { column: index, expense: column.role, seasons };
  if (read.kind === 'uplift') {
    const raised = usual.filter(
      (entry) => entry.expense === column.role && !entry.seasons && (!grade || entry.grade === grade),
    );
    if (raised.length === 0)
      return {
        at: index,
        why: { zh: '同一行没有可上浮的标准。', en: 'the row has no rate for this percentage to raise.' },
      };
    return raised.flatMap((entry) =>
      areas.map((area) => ({
        ...entry,
        ...shared,
        area,
        amount: entry.amount && Math.round(entry.amount * (100 + read.percent)) / 100,
      })),
    );
  }
  if (read.kind !== 'amount')
    return areas.map((area) => ({ ...shared, area, grade, currency: undefined, amount: null }));
  const currency = read.currency ?? inRow;
  if (isFault(currency)) return currency;
  return areas.map((area) => ({ ...shared, area, grade, currency, amount: read.amount }));
}

export function readRow(row: FilledRow, table: TableContext): { entries: Entry[]; problems: Problem[] } {
  const { mapping, legend } = table;
  const areasByText = new Map<string, Area[]>();
  const areasOf = (text: string): Area[] => {
    const areas = areasByText.get(text) ?? areasOfRow(row, text, mapping, legend);
    areasByText.set(text, areas);
    return areas;
  };
  const kindAt = columnOf(mapping, 'expense');
  const kind = expenseOf(row.cells[kindAt] ?? '');
  if (kindAt >= 0 && !kind) {
    const shown = quoted(row.cells[kindAt] ?? '');
    const why = {
      zh: `“${shown}”不是住宿、伙食、交通或杂费。`,
      en: `"${shown}" is not lodging, meals, transport or incidentals.`,
    };
    return { entries: [], problems: [problem('error', row.number, kindAt, why)] };
  }
  const amounts = mapping.columns.flatMap(({ role, ...column }, index) =>
    isExpense(role)
      ? [{ column: { ...column, role: kind ?? role }, index, blank: isBlankAmount(row.cells[index] ?? '') }]
      : [],
  );
  const entries: Entry[] = [];
  const faults = new Map<string, Fault>();
  const note = (fault: Fault): void => {
    if (!faults.has(fault.why.en)) faults.set(fault.why.en, fault);
  };
  for (const { column, index, blank } of amounts.toSorted(
    (a, b) => Number(a.column.peak) - Number(b.column.peak),
  )) {
    const read = blank ? [] : readCell(row, column, index, entries, table, areasOf);
    if (isFault(read)) note(read);
    else entries.push(...read);
    const expected =
      column.role === 'lodging' && !row.cells[index] && row.cells[columnOf(mapping, 'places', column.peak)];
    if (expected) note({ at: index, why: { zh: '没有金额。', en: 'there is no amount.' } });
  }
  if (entries.length === 0 && faults.size === 0)
    note({ at: amounts[0]?.index ?? 0, why: { zh: '没有金额。', en: 'there is no amount.' } });
  return {
    entries,
    problems: Array.from(faults.values(), ({ at, why }) => problem('error', row.number, at, why)),
  };
}
