import type { ReportGroup } from '#contracts';
import { cityById } from '#gazetteer';
import { inBoth, type Words } from '#travel';
import type { View } from './view.js';

type Dimension = 'month' | 'department' | 'cost_centre' | 'route' | 'approver' | 'model';

interface Question<Row, Figures, By extends Dimension> {
  /** A SELECT with a column for each of `by` and `apart`, and those that `figures` need. */
  lines: string;
  by: By[];
  /** Columns whose values are never added together, such as the currency. */
  apart?: string[];
  /** Aggregates over `lines`. */
  figures: string;
  /** Gets a group's rows: one for each combination of `apart`, and none for a month in which nothing happened. */
  read: (rows: Row[]) => Figures;
}

const NONE: Partial<Record<Dimension, Words>> = {
  department: { zh: '未设部门', en: 'No department' },
  cost_centre: { zh: '未设成本中心', en: 'No cost centre' },
};
const NOT_RECORDED: Words = { zh: '未记录', en: 'Not recorded' };

function routeName(route: string): Words {
  const [from = '', to] = route.split('>');
  const city = (id: string): Words => cityById(id)?.name ?? inBoth(() => id);
  if (to) return inBoth((language) => `${city(from)[language]} → ${city(to)[language]}`);
  return { zh: `${city(from).zh}的酒店`, en: `Hotels in ${city(from).en}` };
}

function groupOf(dimension: Dimension, key: string | null, label: string | null): ReportGroup {
  if (key === null) return { key, name: NONE[dimension] ?? NOT_RECORDED };
  if (dimension === 'route') return { key, name: routeName(key) };
  return { key, name: inBoth(() => label ?? key) };
}

/** Totals and every grouping in one statement, so that they agree with each other. */
export async function breakDown<Row, Figures, By extends Dimension>(
  view: View,
  { lines, by, apart = [], figures, read }: Question<Row, Figures, By>,
): Promise<{ total: Figures; by: (dimension: By) => (ReportGroup & Figures)[] }> {
  const sets = [apart, ...by.map((dimension) => [dimension, ...apart])].map((set) => `(${set.join(', ')})`);
  const whichever = (value: (dimension: By) => string): string =>
    `CASE ${by.map((dimension) => `WHEN grouping(${dimension}) = 0 THEN ${value(dimension)}`).join(' ')} END`;
  const rows = await view.query<Row & { dimension: By | null; key: string | null; label: string | null }>(`
    lines AS (${lines}),
    groups AS (
      SELECT ${whichever((dimension) => `'${dimension}'`)} AS dimension,
        ${whichever((dimension) => `${dimension}::text`)} AS key, ${[...apart, figures].join(', ')}
      FROM lines GROUP BY GROUPING SETS (${sets.join(', ')})
    )
    SELECT groups.*, CASE dimension
      WHEN 'cost_centre' THEN (SELECT code || ' ' || name FROM cost_centres WHERE code = key)
      WHEN 'approver' THEN (SELECT name FROM people WHERE id = key::uuid) END AS label
    FROM groups ORDER BY ${['key', ...apart].join(', ')}`);

  return {
    total: read(rows.filter(({ dimension }) => dimension === null)),
    by(dimension) {
      const groups = new Map<string | null, typeof rows>();
      for (const row of rows.filter((each) => each.dimension === dimension)) {
        groups.set(row.key, [...(groups.get(row.key) ?? []), row]);
      }
      if (dimension === 'month') {
        return view.period.months.map((month, at) => ({
          ...groupOf(dimension, month, null),
          ...read(groups.get(String(at + 1)) ?? []),
        }));
      }
      return [...groups].map(([key, own]) => ({
        ...groupOf(dimension, key, own[0]?.label ?? null),
        ...read(own),
      }));
    },
  };
}

/** PostgreSQL's sums arrive as text. */
export function totalOf<Row>(rows: Row[], figure: (row: Row) => string | number): number {
  return rows.reduce((sum, row) => sum + Number(figure(row)), 0);
}
