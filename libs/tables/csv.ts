import { CsvError, parse, type Options } from 'csv-parse/sync';
import { checkExtent, TableError, type TableLimits } from './grid.js';

const SEPARATORS = ['\t', ';', ',', '|', '，'];
const SAMPLE = { characters: 65_536, rows: 60 };
const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

export function csvRecords(text: string, limits: TableLimits): string[][] {
  const [hintLine = '', hinted] = /^"?sep=(.)"?[^\S\r\n]*(?:\r\n|\n|\r)/i.exec(text) ?? [];
  const body = text.slice(hintLine.length);
  try {
    const records = split(body, hinted ?? separatorOf(body), { to: limits.rows + 1 });
    checkExtent(records.length, 1, limits);
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw new TableError({
      zh: `第 ${row} 行的引号没有配对。`,
      en: `A quotation mark in row ${row} is never closed.`,
    });
  }
}

function split(text: string, delimiter: string, options: Options): string[][] {
  // Trimming would swallow the tabs around an empty cell.
  return parse(text, { ...LENIENT, ltrim: delimiter !== '\t', delimiter, ...options });
}

/** The separator that splits the most rows into the same number of cells. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE.characters);
  let best = { separator: ',', rows: 0, width: 0 };
  for (const separator of SEPARATORS.filter((each) => sample.includes(each))) {
    const records = split(sample, separator, { to: SAMPLE.rows, skip_records_with_error: true });
    const rowsByWidth = new Map<number, number>();
    for (const { length: width } of records.filter(({ length }) => length > 1)) {
      const rows = (rowsByWidth.get(width) ?? 0) + 1;
      rowsByWidth.set(width, rows);
      if (rows * Math.sqrt(width - 1) > best.rows * Math.sqrt(Math.max(0, best.width - 1))) {
        best = { separator, rows, width };
      }
    }
  }
  return best.separator;
}
