import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { policyFromYaml, type Policy } from '#policy';
import { shippedPath } from '#shipped';
import { columnLetter, type TableFile } from '#tables';

export function samplePolicy(name: 'china' | 'international'): Policy {
  return policyFromYaml(readFileSync(shippedPath('policies', `${name}.yaml`), 'utf8'));
}

/** Lines may be indented, as in a template literal. */
export function csv(text: string): TableFile {
  return { name: 'table.csv', bytes: Buffer.from(text.trim().replace(/^ +/gm, '')) };
}

export interface SheetOptions {
  rows: (string | number | null)[][];
  merges?: string[];
  /** XML to put after the rows. */
  extra?: string;
}

function sheetXml({ rows, merges = [], extra = '' }: SheetOptions): string {
  const cell = (value: string | number | null, address: string): string => {
    if (value === null) return '';
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = rows.map((row, y) => {
    const cells = row.map((value, x) => cell(value, `${columnLetter(x)}${y + 1}`));
    return row.length > 0 ? `<row r="${y + 1}">${cells.join('')}</row>` : '';
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet><sheetData>${data.join('')}${extra}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

export function xlsx(sheets: Record<string, SheetOptions>): TableFile {
  const names = Object.keys(sheets);
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const tabs = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${types}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook xmlns:r="${types}"><sheets>${tabs.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...Object.values(sheets).map((sheet, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheet)]),
  ];
  return {
    name: 'table.xlsx',
    bytes: zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))),
  };
}
