import { createHash } from 'node:crypto';
import { LIST_ROWS_SHOWN, listOutcomeSchema, type ListPreview, type ListRow } from '#contracts';
import type { Words } from '#travel';
import type { List } from './read-list.js';

const LONGEST_QUOTE = 80;

/** A cell as a message cites it. */
export function cited(cell: string): string {
  return cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell;
}

export function previewOf(
  { entries, ...layout }: List<string>,
  rows: ListRow[],
  notes: Words[] = [],
): ListPreview {
  const groups = listOutcomeSchema.options.map(
    (outcome) => [outcome, rows.filter((row) => row.outcome === outcome)] as const,
  );
  const hash = createHash('sha256');
  for (const row of rows) hash.update(JSON.stringify(row));
  return {
    ...layout,
    obstacle:
      layout.obstacle ??
      (entries.length > 0 ? null : { zh: '表头下面没有数据。', en: 'There are no rows below the header.' }),
    counts: Object.fromEntries(
      groups.map(([outcome, { length }]) => [outcome, length]),
    ) as ListPreview['counts'],
    rows: groups.flatMap(([, group]) =>
      group.sort((a, b) => Math.sign(b.causes.length) - Math.sign(a.causes.length)).slice(0, LIST_ROWS_SHOWN),
    ),
    notes,
    fingerprint: hash.digest('base64url'),
  };
}
