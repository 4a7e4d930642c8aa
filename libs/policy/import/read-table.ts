import { columnLetter, type Grid, type GridRow } from '#tables';
import { PolicyError } from '../error.js';
import { isKnownPlace } from '../places/areas.js';
import type { Rate } from '../rates.js';
import { POLICY_LIMITS } from '../terms.js';
import { folded } from '../wording.js';
import { fillBlocks, noteIn } from './blocks.js';
import { currencyMentioned } from './currency-cells.js';
import {
  exclusionNotices,
  gradeNotices,
  remarkNotices,
  secondTableIn,
  secondTableProblem,
  unitProblems,
} from './doubts.js';
import { headingsOf, layoutOf } from './header.js';
import { Ledger } from './ledger.js';
import { isExpense, type Mapping } from './mapping.js';
import { CONTINENT, isTier, legendIn } from './place-cells.js';
import { problem, quoted, type Problem, type RatePreview, type RowReading } from './preview.js';
import { readRow, type Entry } from './row-rates.js';

/** Faults of the mapping itself, with which no row can be trusted. */
function mappingProblems({ columns }: Mapping): Problem[] {
  if (!columns.some(({ role }) => isExpense(role))) {
    return [
      problem('error', null, null, {
        zh: '没有找到金额列（如“住宿费”）。',
        en: 'No column of amounts, such as "Lodging", was found.',
      }),
    ];
  }
  const has = (wanted: string): boolean => columns.some(({ role }) => role === wanted);
  if (!['places', 'region', 'country', 'grade'].some(has) && columns.every(({ places }) => !places)) {
    return [
      problem('error', null, null, {
        zh: '没有找到地点列（如“城市”）。',
        en: 'No column of places, such as "City", was found.',
      }),
    ];
  }
  if (has('season_start') !== has('season_end')) {
    return [
      problem('error', null, null, {
        zh: '期间的开始列和结束列须同时存在。',
        en: 'A season needs both a start column and an end column.',
      }),
    ];
  }
  const firstOfKind = new Map<string, number>();
  return columns.flatMap((column, at) => {
    const key = JSON.stringify([column.role, column.peak, column.grade, column.places, column.season]);
    const first = firstOfKind.get(key) ?? at;
    firstOfKind.set(key, first);
    if (first === at || column.role === 'ignore') return [];
    const letter = columnLetter(first);
    return problem('error', null, at, {
      zh: `无法与 ${letter} 列区分，请写明各列的职级或期间，或忽略其中一列。`,
      en: `it cannot be told from column ${letter}. Name each one's grade or season, or ignore one.`,
    });
  });
}

/** One rate for each area, season and currency, holding the amounts of all its grades. */
function ratesOf(entries: Entry[]): RowReading['rates'] {
  const rates = new Map<string, RowReading['rates'][number]>();
  for (const { expense, area, seasons, currency, grade, amount } of entries) {
    const key = JSON.stringify([expense, area, seasons, currency, grade === null]);
    const earlier = rates.get(key)?.rate.amount;
    const graded =
      grade === null ? amount : { ...(typeof earlier === 'object' ? earlier : {}), [grade]: amount };
    rates.set(key, {
      expense,
      rate: { ...area, ...(seasons && { seasons }), ...(currency && { currency }), amount: graded },
    });
  }
  return [...rates.values()];
}

/** A tier or province that holds no known city would quietly cap nothing. */
function emptyAreaNotices(row: number, rates: Rate[]): Problem[] {
  const names = rates.flatMap(
    ({ places, region }) =>
      places?.filter((name) => isTier(name) || (CONTINENT.test(name) && !isKnownPlace(name))) ??
      (region && !isKnownPlace(region) ? [region] : []),
  );
  return Array.from(new Set(names), (name) =>
    problem('notice', row, null, {
      zh: `不知道“${quoted(name)}”包含哪些城市。请检查写法；如果是城市分级，请在表中或政策中列出城市。`,
      en: `TripDesk knows no city in "${quoted(name)}". Check the spelling or, for a tier, list its cities here or in the policy.`,
    }),
  );
}

/** The rows that hold no rates, by number. A header that each printed page repeats is one. */
function notesIn(body: GridRow[], above: GridRow[], mapping: Mapping): Map<number, string> {
  const textOf = ({ cells }: GridRow): string => folded(cells.join(''));
  const headers = new Set(above.map(textOf));
  return new Map(
    body.flatMap((row) => {
      const note = headers.has(textOf(row)) ? '' : noteIn(row, mapping);
      return note === null ? [] : [[row.number, note] as const];
    }),
  );
}

export function readTable({ rows, sheets }: Grid, mapping: Mapping): RatePreview {
  const above = rows.filter(({ number }) => number < mapping.firstRow);
  const second = secondTableIn(rows.slice(above.length), above, mapping);
  const body = rows.slice(above.length, second && rows.indexOf(second));
  const found = layoutOf(rows).header.filter(({ number }) => number < mapping.firstRow);
  const header = found.length > 0 ? found : above.slice(-1);
  const headers = headingsOf(header, rows[0]?.cells.length ?? 0).map((stack) => stack.join(' / '));
  const notes = notesIn(body, above, mapping);
  const table = {
    mapping,
    headers,
    legend: legendIn([...above.flatMap(({ cells }) => cells), ...notes.values()]),
    headerCurrencies: headers.map((text) => currencyMentioned(text, mapping.currency)),
  };

  const titles = above.filter((row) => !header.includes(row));
  const problems = [...mappingProblems(mapping), ...unitProblems(titles, headers, mapping)];
  const ledger = new Ledger();
  const ratesByRow = new Map<number, RowReading['rates']>();
  let count = 0;
  for (const row of problems.length > 0 ? [] : fillBlocks(body, notes, mapping)) {
    const { entries, problems: faults } = readRow(row, table);
    const { kept, clashes } = ledger.enter(row.number, entries);
    const rates = ratesOf(kept);
    problems.push(
      ...faults,
      ...clashes,
      ...emptyAreaNotices(
        row.number,
        rates.map(({ rate }) => rate),
      ),
    );
    if (entries.length > 0) ratesByRow.set(row.number, rates);
    count += rates.length;
    checkCount(count, POLICY_LIMITS.rates, '条标准', 'rates');
    checkCount(
      ledger.amounts,
      POLICY_LIMITS.tableCells,
      '个金额（每个地点各计一次）',
      'amounts, counted for each place',
    );
    checkCount(ledger.grades.size, POLICY_LIMITS.grades, '个职级', 'grades');
  }

  const kindOf = (row: GridRow): RowReading['kind'] => {
    if (row.number < mapping.firstRow) return header.includes(row) ? 'header' : 'title';
    if (notes.has(row.number)) return 'note';
    return ratesByRow.has(row.number) ? 'rates' : 'unread';
  };
  const places = new Set([...ratesByRow.values()].flat().flatMap(({ rate }) => rate.places ?? []));
  const readings = rows.map((row) => ({
    ...row,
    kind: kindOf(row),
    rates: ratesByRow.get(row.number) ?? [],
  }));
  problems.push(
    ...gradeNotices(mapping),
    ...exclusionNotices(readings, mapping),
    ...remarkNotices(readings, mapping),
    ...(second ? [secondTableProblem(second)] : []),
  );
  return {
    sheets,
    mapping,
    headers,
    grades: [...ledger.grades.values()],
    unknownPlaces: [...places].filter((name) => !isKnownPlace(name)),
    rows: readings,
    problems,
  };
}

function checkCount(count: number, most: number, zh: string, en: string): void {
  if (count > most)
    throw new PolicyError({
      zh: `表中超过 ${most} ${zh}的上限。`,
      en: `The table holds more than ${most} ${en}.`,
    });
}
