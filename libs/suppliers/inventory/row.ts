import { findCity } from '#gazetteer';
import type { City, Coordinates, Money, Words } from '#travel';
import { decimalIn, readCurrency, readPrice, type DecimalMark } from './cells.js';

const LONGEST_CELL = 200;
const QUOTED_CHARACTERS = 30;
/** What spreadsheets and people put where they have no value. */
const NO_VALUE = /^(|[-–—/]|n\/a|null)$/i;
const readLatitude = decimalIn(-90, 90);
const readLongitude = decimalIn(-180, 180);

/** Thrown while a row is read, to set that row aside. */
export class RowFault extends Error {
  constructor(readonly words: Words) {
    super(words.en);
  }
}

/** What the rows of one file share. */
export interface Layout {
  positions: ReadonlyMap<string, number>;
  decimalMark: DecimalMark;
  /** City names met so far; null for those that the gazetteer lacks. */
  cities: Map<string, City | null>;
}

/** One line of an inventory file, read by column name. */
export class Row<Column extends string> {
  constructor(
    private readonly cells: readonly string[],
    private readonly layout: Layout,
  ) {}

  /** Empty when the cell has no value, or the file has no such column. */
  cell(column: Column): string {
    const text = this.cells[this.layout.positions.get(column) ?? -1] ?? '';
    return NO_VALUE.test(text) ? '' : text;
  }

  /** Null for an empty cell; a fault for one that `read` rejects. `expected` is what would have been read. */
  optional<T>(column: Column, read: (text: string) => T | null, expected: Words): T | null {
    const text = this.cell(column);
    if (!text) return null;
    const value = text.length <= LONGEST_CELL ? read(text) : null;
    if (value !== null) return value;
    const shown =
      text.slice(0, QUOTED_CHARACTERS).replace(/\p{C}/gu, ' ') + (text.length > QUOTED_CHARACTERS ? '…' : '');
    throw new RowFault({
      zh: `${column} 列的“${shown}”不是${expected.zh}`,
      en: `${column} "${shown}" is not ${expected.en}`,
    });
  }

  required<T>(column: Column, read: (text: string) => T | null, expected: Words): T {
    const value = this.optional(column, read, expected);
    if (value === null) throw new RowFault({ zh: `${column} 列是空的`, en: `${column} is empty` });
    return value;
  }

  name(column: Column): string {
    return this.required(column, (text) => text, {
      zh: ` ${LONGEST_CELL} 字以内的名称`,
      en: `a name of at most ${LONGEST_CELL} characters`,
    });
  }

  city(column: Column): City {
    return this.required(column, (name) => this.cityNamed(name), { zh: '已知的城市', en: 'a known city' });
  }

  /** False only when the cell clearly names another city. */
  mayBeIn(column: Column, city: City): boolean {
    return (this.cityNamed(this.cell(column).slice(0, LONGEST_CELL)) ?? city).id === city.id;
  }

  price(amount: Column, currency: Column): Money {
    const code = this.required(currency, readCurrency, {
      zh: '货币代码（如 CNY）',
      en: 'a currency such as CNY',
    });
    return this.required(amount, (text) => readPrice(text, code, this.layout.decimalMark), {
      zh: `明确且大于零的 ${code} 金额（如 1200 或 1,200.00）`,
      en: `a clear amount of ${code} above zero, such as 1200 or 1,200.00`,
    });
  }

  /** Null when both cells are empty, or both 0, which exports write for "not located". */
  coordinates(latitude: Column, longitude: Column): Coordinates | null {
    if (!this.cell(latitude) && !this.cell(longitude)) return null;
    const lat = this.required(latitude, readLatitude, { zh: '纬度', en: 'a latitude' });
    const lon = this.required(longitude, readLongitude, { zh: '经度', en: 'a longitude' });
    return lat === 0 && lon === 0 ? null : { lat, lon };
  }

  private cityNamed(name: string): City | null {
    const { cities } = this.layout;
    if (!cities.has(name)) cities.set(name, findCity(name));
    return cities.get(name) ?? null;
  }
}
