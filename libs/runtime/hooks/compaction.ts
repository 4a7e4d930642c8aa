import type { Guard } from '../run.js';

const MAX_ROWS = 40;
const MAX_CHARACTERS = 600;

function compactRows(rows: unknown[]): unknown[] {
  // Rows that differ only in their ref, such as one hotel under two ids, tell the model nothing new.
  const distinct = new Map<string, unknown>();
  for (const row of rows.map(compact)) {
    const key = JSON.stringify(row, (field, value: unknown) => (field === 'ref' ? undefined : value));
    if (!distinct.has(key)) distinct.set(key, row);
  }
  const kept = [...distinct.values()].slice(0, MAX_ROWS);
  return distinct.size > MAX_ROWS ? [...kept, `${distinct.size - MAX_ROWS} more not shown`] : kept;
}

function compact(value: unknown): unknown {
  if (typeof value === 'string')
    return value.slice(0, MAX_CHARACTERS).replace(/[\p{Cc}\p{Cf}]+|\{\{|\}\}/gu, ' ');
  if (Array.isArray(value)) return compactRows(value);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([field, inner]) => field !== 'unseen' && inner != null);
  return Object.fromEntries(fields.map(([field, inner]) => [field, compact(inner)]));
}

/** Dedupes and trims results before the model sees them, and takes out the text that it may cite but not read. */
export const compaction: Guard = {
  name: 'compaction',
  role: 'guard',
  beforeModel: (prompt) => ({
    ...prompt,
    situation: compact(prompt.situation),
    rounds: prompt.rounds.map((round) => ({
      ...round,
      calls: round.calls.map((call) => ({ ...call, result: compact(call.result) })),
    })),
  }),
};
