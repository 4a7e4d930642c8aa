import { columnLetter, readGrid, TableError, type Grid, type GridRow, type TableFile } from '#tables';
import { PolicyError } from '../error.js';
import { isKnownPlace } from '../places/areas.js';
import { POLICY_LIMITS } from '../terms.js';
import { folded, listOf } from '../wording.js';
import { looksLikeAmount } from './amount-cells.js';
import { fillBlocks, noteIn } from './blocks.js';
import { currencyMentioned, readCurrency } from './currency-cells.js';
import { keyRoleOf } from './header-words.js';
import { headingsOf, layoutOf } from './header.js';
import { inferMapping } from './infer-mapping.js';
import { Ledger } from './ledger.js';
import { isExpense, type Mapping } from './mapping.js';
import { isTier, legendIn } from './place-cells.js';
import { problem, quoted, type Problem, type RatePreview, type RowReading } from './preview.js';
import { readRow, type Entry } from './row-rates.js';

const LIMITS = {
  bytes: POLICY_LIMITS.fileBytes,
  unpackedBytes: POLICY_LIMITS.unpackedBytes,
  rows: POLICY_LIMITS.tableRows,
  cells: POLICY_LIMITS.tableCells,
};

export interface RateTableOptions {
  /** For a table that names none. */
  currency?: string | undefined;
  /** By default the first sheet that holds rates. */
  sheet?: string | undefined;
  /** A preview's mapping, as the admin corrected it. It takes the place of the other options. */
  mapping?: Mapping | undefined;
}

/** How every column and row of a table reads. Throws a `PolicyError` only when the file is no table at all. */
export async function previewRateTable(
  file: TableFile,
  options: RateTableOptions = {},
): Promise<RatePreview> {
  const sheet = options.mapping?.sheet ?? options.sheet;
  const given = options.currency === undefined ? null : readCurrency(options.currency, null);
  if (given === undefined) {
    const shown = quoted(options.currency ?? '');
    throw new PolicyError({
      zh: `“${shown}”不是币种代码，应形如 CNY。`,
      en: `"${shown}" is not a currency code such as USD.`,
    });
  }
  const previewOf = async (name: string | undefined): Promise<RatePreview> => {
    const grid = await gridOf(file, name);
    const mapping = options.mapping ?? inferMapping(grid, given);
    const preview = readTable(grid, mapping);
    if (!options.mapping) preview.problems.unshift(...assumptions(preview, given));
    return preview;
  };
  const first = await previewOf(sheet);
  if (sheet !== undefined || hasRates(first)) return first;
  for (const name of first.sheets.slice(1, POLICY_LIMITS.sheetsTried)) {
    const preview = await previewOf(name);
    if (hasRates(preview)) return preview;
  }
  return first;
}

export function hasRates({ rows }: RatePreview): boolean {
  return rows.some(({ rates }) => rates.length > 0);
}

async function gridOf(file: TableFile, sheet: string | undefined): Promise<Grid> {
  try {
    return await readGrid(file, { sheet, limits: LIMITS });
  } catch (error) {
    throw error instanceof TableError ? new PolicyError(error.words) : error;
  }
}

/** What inferring the mapping passed over, which the admin did not choose. */
function assumptions({ mapping, sheets, headers, rows }: RatePreview, given: string | null): Problem[] {
  const notices: Problem[] = [];
  const others = listOf(sheets.filter((name) => name !== mapping.sheet));
  if (others.en) {
    notices.push(
      problem('notice', null, null, {
        zh: `只读取了“${mapping.sheet ?? ''}”工作表，未读取：${others.zh}。`,
        en: `Only the sheet "${mapping.sheet ?? ''}" was read, not: ${others.en}.`,
      }),
    );
  }
  if (given && mapping.currency && mapping.currency !== given) {
    notices.push(
      problem('notice', null, null, {
        zh: `表中写明的币种是 ${mapping.currency}，未采用 ${given}。`,
        en: `The table says that it is in ${mapping.currency}, so ${given} was not used.`,
      }),
    );
  }
  const body = rows.filter(({ kind }) => kind === 'rates');
  mapping.columns.forEach(({ role }, at) => {
    const header = headers[at] ?? '';
    if (role !== 'ignore' || keyRoleOf(header) === 'ignore' || /^per diem/i.test(header)) return;
    if (body.filter(({ cells }) => looksLikeAmount(cells[at] ?? '')).length * 2 <= body.length) return;
    notices.push(
      problem('notice', null, at, {
        zh: `未读取“${quoted(header)}”列的数字。`,
        en: `the figures under "${quoted(header)}" were not read.`,
      }),
    );
  });
  return notices;
}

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
    rates.set(key, { expense, rate: { ...area, ...(seasons && { seasons }), currency, amount: graded } });
  }
  return [...rates.values()];
}

function readTable(grid: Grid, mapping: Mapping): RatePreview {
  const above = grid.rows.filter(({ number }) => number < mapping.firstRow);
  const body = grid.rows.slice(above.length);
  const found = layoutOf(grid.rows).header.filter(({ number }) => number < mapping.firstRow);
  const header = found.length > 0 ? found : above.slice(-1);
  const headers = headingsOf(header, grid.rows[0]?.cells.length ?? 0).map((stack) => stack.join(' / '));

  const textOf = ({ cells }: GridRow): string => folded(cells.join(''));
  const headerTexts = new Set(above.map(textOf));
  const notes = new Map(
    body.flatMap((row) => {
      const note = headerTexts.has(textOf(row)) ? '' : noteIn(row, mapping);
      return note === null ? [] : [[row.number, note] as const];
    }),
  );
  const readings = new Map(
    grid.rows.map((row): [number, RowReading] => {
      const kind = header.includes(row)
        ? 'header'
        : row.number < mapping.firstRow
          ? 'title'
          : notes.has(row.number)
            ? 'note'
            : 'unread';
      return [row.number, { ...row, kind, rates: [] }];
    }),
  );
  const problems = mappingProblems(mapping);
  const table = {
    mapping,
    legend: legendIn([...above.flatMap(({ cells }) => cells), ...notes.values()]),
    headerCurrencies: headers.map((text) => currencyMentioned(text, mapping.currency)),
  };
  const ledger = new Ledger();
  const grades = new Map<string, string>();
  let rateCount = 0;

  for (const row of problems.length > 0 ? [] : fillBlocks(body, notes, mapping)) {
    const { entries, problems: faults } = readRow(row, table);
    problems.push(...faults);
    const clashes = new Map<number, Problem>();
    const kept = entries.filter((entry) => {
      if (entry.grade !== null) {
        entry.grade = grades.get(folded(entry.grade)) ?? entry.grade;
        grades.set(folded(entry.grade), entry.grade);
      }
      const outcome = ledger.enter(row.number, entry);
      if (outcome && outcome !== 'repeat' && !clashes.has(outcome.against)) {
        const { against, place } = outcome;
        clashes.set(
          against,
          problem('notice', row.number, entry.column, {
            zh: `第 ${against} 行已为“${place}”的相同日期给出不同金额，重叠部分以该行为准。`,
            en: `row ${against} gives "${place}" another amount for some of the same dates, and holds for those.`,
          }),
        );
      }
      return outcome !== 'repeat';
    });
    const rates = ratesOf(kept);
    const vague = new Set(
      rates.flatMap(
        ({ rate }) =>
          rate.places?.filter(isTier) ??
          (rate.region && !rate.country && !isKnownPlace(rate.region) ? [rate.region] : []),
      ),
    );
    problems.push(
      ...clashes.values(),
      ...Array.from(vague, (name) =>
        problem('notice', row.number, null, {
          zh: `不知道“${quoted(name)}”指哪些地方，请列出城市，或在政策中定义同名的城市分级。`,
          en: `it is not known which places "${quoted(name)}" means. List its cities, or give the policy a tier of that name.`,
        }),
      ),
    );
    if (entries.length > 0)
      readings.set(row.number, {
        number: row.number,
        cells: readings.get(row.number)?.cells ?? [],
        kind: 'rates',
        rates,
      });
    checkCounts((rateCount += rates.length), grades.size);
  }
  return {
    sheets: grid.sheets,
    mapping,
    headers,
    grades: [...grades.values()],
    rows: [...readings.values()],
    problems,
  };
}

function checkCounts(rates: number, grades: number): void {
  if (rates > POLICY_LIMITS.rates) {
    throw new PolicyError({
      zh: `表中的标准超过 ${POLICY_LIMITS.rates} 条的上限。`,
      en: `The table holds more than ${POLICY_LIMITS.rates} rates.`,
    });
  }
  if (grades > POLICY_LIMITS.grades) {
    throw new PolicyError({
      zh: `表中的职级超过 ${POLICY_LIMITS.grades} 个的上限。`,
      en: `The table holds more than ${POLICY_LIMITS.grades} grades.`,
    });
  }
}
