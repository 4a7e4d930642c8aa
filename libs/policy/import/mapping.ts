import { z } from 'zod';
import { TABLE_LIMITS } from '#tables';
import { currencySchema } from '#travel';
import { allowancePurposeSchema } from '../rules/allowance.js';
import { countrySchema, nameSchema } from '../terms.js';

export const expenseSchema = z.enum(['lodging', ...allowancePurposeSchema.options]);
export type Expense = z.infer<typeof expenseSchema>;

const columnRoleSchema = z.enum([
  'ignore',
  /** Numbers the rows, or the blocks of rows. */
  'serial',
  'country',
  /** A province or state. */
  'region',
  'places',
  'grade',
  'currency',
  /** Says what each row's amounts pay for. */
  'expense',
  'season',
  'season_start',
  'season_end',
  ...expenseSchema.options,
]);
export type ColumnRole = z.infer<typeof columnRoleSchema>;

const columnSchema = z.strictObject({
  role: columnRoleSchema,
  /** One of a second set of columns, which gives peak-season rates beside the usual ones. */
  peak: z.boolean().default(false),
  /** What a column of amounts is for, where its header says so rather than each row. */
  grade: nameSchema.nullable().default(null),
  places: z.string().max(2000).nullable().default(null),
  season: nameSchema.nullable().default(null),
});
export type Column = z.infer<typeof columnSchema>;

/** How to read a table. TripDesk proposes one; an admin may correct it and pass it back. */
export const mappingSchema = z.strictObject({
  sheet: z.string().max(200).nullable().default(null),
  /** The number of the first row after the header. */
  firstRow: z.int().min(1),
  /** From column A onwards. */
  columns: z.array(columnSchema).max(TABLE_LIMITS.columns),
  /** For amounts whose row, cell and header name none. */
  currency: currencySchema.nullable().default(null),
  /** The one country that the table covers; its catch-all rows stop at the border. */
  country: countrySchema.nullable().default(null),
  /** Null when the table does not show it: then `1.100` is refused. */
  decimalMark: z.enum(['.', ',']).nullable().default(null),
  /** Null when the table does not show it: then `01/02` is refused. */
  dateOrder: z.enum(['day_first', 'month_first']).nullable().default(null),
});
export type Mapping = z.infer<typeof mappingSchema>;

export function isExpense(role: ColumnRole): role is Expense {
  return (expenseSchema.options as string[]).includes(role);
}

export function column(role: ColumnRole, more: Partial<Column> = {}): Column {
  return { role, peak: false, grade: null, places: null, season: null, ...more };
}
