import { readGrid, TableError, type Grid, type TableFile } from '#tables';
import { listed } from '#travel';
import { PolicyError } from '../error.js';
import { POLICY_LIMITS } from '../terms.js';
import { looksLikeAmount } from './amount-cells.js';
import { readCurrency } from './currency-cells.js';
import { keyRoleOf } from './header-words.js';
import { inferMapping } from './infer-mapping.js';
import type { Mapping } from './mapping.js';
import { problem, quoted, type Problem, type RatePreview } from './preview.js';
import { readTable } from './read-table.js';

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
    checkCells(grid);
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

function checkCells({ rows }: Grid): void {
  const most = POLICY_LIMITS.cellCharacters;
  for (const { number, cells } of rows) {
    const at = cells.findIndex((cell) => cell.length > most);
    if (at < 0) continue;
    const why = { zh: `单元格超过 ${most} 个字符。`, en: `the cell has more than ${most} characters.` };
    throw new PolicyError(problem('error', number, at, why).text);
  }
}

/** What inferring the mapping passed over, which the admin did not choose. */
function assumptions({ mapping, sheets, headers, rows }: RatePreview, given: string | null): Problem[] {
  const notices: Problem[] = [];
  const others = listed(sheets.filter((name) => name !== mapping.sheet));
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
