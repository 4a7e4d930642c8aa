import type { Mapping } from './mapping.js';
import { readCurrency } from './currency-cells.js';

const LONGEST = 60;
const NOTHING = /^(?:|[-–—/\\]+|n\/?a|null|none|无|不适用)$/i;
const UNLIMITED =
  /^(?:不限额?|无上限|实报实销|据实(?:报销|列支)?|按实报销|actuals?(?: costs?| expenses?)?|at cost|no (?:limit|cap)|unlimited)$/i;
const AT_MOST = /^(?:'|≤|<=?|不超过|不高于|最高|up to|max\.?)\s*|\s*(?:以内|以下)$/gi;
const PER_NIGHT = /\s*(?:\/|每|per |a )\s*(?:人|间|天|日|晚|夜|night|day|person|room).*$/i;
const FIGURE = /^([^\d-]*?)\s*(\d(?:[\d.,' ]*\d)?)(?:[.,]-)?\s*([^\d]*)$/;
const SCIENTIFIC = /^\d(?:\.\d+)?e[+-]?0?\d$/i;
const UPLIFT = /^(?:\+|上浮)?\s*(\d{1,3}(?:\.\d+)?)\s*%$/;

export type AmountCell =
  | { kind: 'amount'; amount: number; currency: string | undefined }
  | { kind: 'uplift'; percent: number }
  | { kind: 'nothing' | 'unlimited' | 'ambiguous' | 'unreadable' };

type Notation = Pick<Mapping, 'decimalMark' | 'currency'>;

function partsOf(text: string): { figure: string; unit: string } | undefined {
  const [, before = '', figure, after = ''] =
    FIGURE.exec(text.replace(AT_MOST, '').replace(PER_NIGHT, '')) ?? [];
  // `US$ 126 USD` says it twice; the word is the clearer.
  return figure === undefined
    ? undefined
    : { figure: figure.replace(/[' ](?=\d{3}\b)/g, ''), unit: after || before };
}

/** The mark that a figure can only be using for decimals. */
function markShownBy(figure: string): '.' | ',' | undefined {
  if (/\.\d{1,2}$|\.\d{4,}$|,\d{3}\.\d+$/.test(figure)) return '.';
  return /,\d{1,2}$|\.\d{3},\d+$/.test(figure) ? ',' : undefined;
}

/** Beside a plain `800`, `1.100` is eleven hundred: a column with three decimals would have them throughout. */
export function decimalMarkOf(cells: readonly string[]): Mapping['decimalMark'] {
  const figures = cells.flatMap((cell) =>
    cell.length > LONGEST ? [] : (partsOf(cell.normalize('NFKC'))?.figure ?? []),
  );
  const shown = new Set(figures.flatMap((figure) => markShownBy(figure) ?? []));
  if (shown.size > 0) return shown.size === 1 ? ([...shown][0] ?? null) : null;
  const plain = figures.some((figure) => /^\d{2,3}$/.test(figure));
  return plain && figures.some((figure) => /^\d{1,3}\.\d{3}$/.test(figure)) ? ',' : null;
}

export function readAmount(cell: string, { decimalMark, currency: expected }: Notation): AmountCell {
  if (cell.length > LONGEST) return { kind: 'unreadable' };
  const written = cell.normalize('NFKC').trim();
  const text = SCIENTIFIC.test(written) ? Number(written).toFixed(2) : written;
  if (NOTHING.test(text)) return { kind: 'nothing' };
  if (UNLIMITED.test(text)) return { kind: 'unlimited' };
  const percent = UPLIFT.exec(text)?.[1];
  if (percent) return { kind: 'uplift', percent: Number(percent) };

  const parts = partsOf(text);
  const currency = parts?.unit ? readCurrency(parts.unit, expected) : undefined;
  if (!parts || (parts.unit && !currency)) return { kind: 'unreadable' };
  const mark = markShownBy(parts.figure) ?? decimalMark;
  if (!mark && parts.figure.includes('.')) return { kind: 'ambiguous' };
  const [whole = '', fraction = '0', ...more] = parts.figure.split(mark ?? '.');
  if (more.length > 0 || !/^(?:\d{1,9}|\d{1,3}(?:[.,]\d{3}){1,2})$/.test(whole))
    return { kind: 'unreadable' };
  const amount = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  return Number.isNaN(amount) ? { kind: 'unreadable' } : { kind: 'amount', amount, currency };
}

export function looksLikeAmount(cell: string): boolean {
  return !['nothing', 'unreadable'].includes(readAmount(cell, { decimalMark: null, currency: null }).kind);
}

export function isBlankAmount(cell: string): boolean {
  return NOTHING.test(cell.normalize('NFKC'));
}

/** Accounting formats put the sign on some amounts only. */
export function soleCurrencyOf(cells: readonly string[]): string | undefined {
  const amounts = [...new Set(cells)].map((cell) => readAmount(cell, { decimalMark: '.', currency: null }));
  const [sole, other] = new Set(
    amounts.flatMap((read) => (read.kind === 'amount' ? (read.currency ?? []) : [])),
  );
  return other ? undefined : sole;
}
