import type { GridRow } from '#tables';
import { placeKey } from '../places/names.js';
import { folded } from '../wording.js';
import { looksLikeAmount } from './amount-cells.js';
import { columnOf } from './blocks.js';
import { currencyMentioned } from './currency-cells.js';
import { headerText, keyRoleOf } from './header-words.js';
import { isExpense, type Mapping } from './mapping.js';
import { exclusionsIn, looksLikePlaces } from './place-cells.js';
import { problem, quoted, type Problem, type RowReading } from './preview.js';

const OTHER_UNIT =
  /(?:单位:? ?|\()[百千万](?:[美欧日港韩]?元)|\b(?:in )?thousands?\b|['’]000|\(000s?\)|(?:\bper |\/ ?)(?:week|month)\b|\b(?:weekly|monthly) (?:rate|cap|limit|lodging)|元\/人?[·/]?[周月]/i;

const NO_GRADE =
  /^(?:summer|winter|spring|autumn|fall|week(?:day|end)s?)\b|\b(?:tax|vat)\b|[春夏秋冬]季|周末|工作日|节假日|含税/i;
const CHANGES_A_RATE = /[上下]浮 ?\d|\d ?%/;

/** Amounts in thousands, or for a week, would be read as a night's. */
export function unitProblems(titles: GridRow[], headers: string[], { columns }: Mapping): Problem[] {
  const texts = [
    ...headers.map((text, at) => ({
      text: isExpense(columns[at]?.role ?? 'ignore') ? text : '',
      row: null,
      at,
    })),
    ...titles.flatMap(({ number, cells }) => cells.map((text, at) => ({ text, row: number, at }))),
  ];
  const found = texts.find(({ text }) => OTHER_UNIT.test(headerText(text)) && text.length <= 60);
  if (!found) return [];
  return [
    problem('error', found.row, found.at, {
      zh: `“${quoted(found.text)}”不是每晚或每天的完整金额，请换算后再导入。`,
      en: `"${quoted(found.text)}" is not the full amount for a night or a day. Convert the figures first.`,
    }),
  ];
}

/** The row at which another table begins, under another header or in another currency. */
export function secondTableIn(body: GridRow[], above: GridRow[], mapping: Mapping): GridRow | undefined {
  const textOf = ({ cells }: GridRow): string => folded(cells.join(''));
  const known = new Set(above.map(textOf));
  const amountsOf = ({ cells }: GridRow): string[] =>
    cells.filter((cell, at) => cell && isExpense(mapping.columns[at]?.role ?? 'ignore'));
  const hasRates = (row: GridRow): boolean => amountsOf(row).some(looksLikeAmount);
  const headsPlaces = (cell: string): boolean =>
    ['country', 'region', 'places'].includes(keyRoleOf(headerText(cell)) ?? '') &&
    cell.length <= 12 &&
    !looksLikePlaces(cell);
  const changesCurrency = (cell: string): boolean =>
    mapping.currency !== null &&
    columnOf(mapping, 'currency') < 0 &&
    (currencyMentioned(cell, mapping.currency) ?? mapping.currency) !== mapping.currency;
  return body.slice(0, Math.max(0, body.findLastIndex(hasRates))).find((row) => {
    if (hasRates(row) || known.has(textOf(row))) return false;
    const filled = new Set(row.cells.filter(Boolean));
    if (filled.size === 1) return [...filled].some(changesCurrency);
    return amountsOf(row).length > 0 && row.cells.some(headsPlaces);
  });
}

export function secondTableProblem({ number }: GridRow): Problem {
  return problem('error', number, null, {
    zh: '从这里起是另一张表（表头或币种不同），未读取。请把它另存后单独导入。',
    en: 'another table begins here, with its own header or currency, and was not read. Import it by itself.',
  });
}

/** A rate cannot leave a place out, so one that has no rate of its own falls under it after all. */
export function exclusionNotices(rows: RowReading[], mapping: Mapping): Problem[] {
  const at = columnOf(mapping, 'places');
  const rates = rows.flatMap((row) => row.rates);
  const listed = new Set(
    rates.flatMap(({ rate }) => [...(rate.places ?? []), rate.region ?? '']).map(placeKey),
  );
  return rows.flatMap(({ kind, number, cells }) =>
    (kind === 'rates' ? exclusionsIn(cells[at] ?? '') : [])
      .filter((name) => !listed.has(placeKey(name)))
      .map((name) =>
        problem('notice', number, at, {
          zh: `“${name}”被排除在外，却没有自己的一行，仍会按本行执行。请为它单列一行。`,
          en: `"${name}" is left out but has no row of its own, so this row still applies to it. Give it one.`,
        }),
      ),
  );
}

/** Headers that set columns apart are taken for grades, though these plainly are none. */
export function gradeNotices({ columns }: Mapping): Problem[] {
  return columns.flatMap(({ grade }, at) =>
    grade && NO_GRADE.test(grade)
      ? problem('notice', null, at, {
          zh: `“${quoted(grade)}”被当作职级。请写明这一列的期间，或只保留一列。`,
          en: `"${quoted(grade)}" was taken for a grade. Give the column its dates, or keep only one.`,
        })
      : [],
  );
}

/** Remarks are not read, yet one may raise a row's rate or put it in another currency. */
export function remarkNotices(rows: RowReading[], { columns }: Mapping): Problem[] {
  return rows.flatMap(({ number, cells, rates }) => {
    const currency = rates[0]?.rate.currency;
    if (!currency) return [];
    const matters = (cell: string): boolean =>
      (CHANGES_A_RATE.test(cell) && !looksLikeAmount(cell)) ||
      (cell.length <= 4 && (currencyMentioned(cell, currency) ?? currency) !== currency);
    const at = cells.findIndex((cell, index) => cell && columns[index]?.role === 'ignore' && matters(cell));
    if (at < 0) return [];
    const shown = quoted(cells[at] ?? '');
    return problem('notice', number, at, {
      zh: `“${shown}”没有计入标准。`,
      en: `"${shown}" was not applied to the rate.`,
    });
  });
}
