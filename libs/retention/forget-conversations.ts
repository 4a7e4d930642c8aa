import type { Database } from '#platform';

/** Whether a record of money refers to the conversation `c`. */
const CITED = ['confirmations', 'purchases', 'payments', 'alterations']
  .map((table) => `c.id IN (SELECT conversation_id FROM ${table})`)
  .join(' OR ');

/** With their messages, events and journals. One that a record of money refers to stays as an empty row. */
export function forgetConversations(database: Database, ids: string[]): Promise<void> {
  const statements = [
    `DELETE FROM conversations c WHERE id = ANY($1) AND NOT (${CITED})`,
    'UPDATE conversations SET emptied = true, title = NULL, active_agent = NULL, last_seq = 0 WHERE id = ANY($1)',
    ...['events', 'runs', 'current_trips'].map(
      (table) => `DELETE FROM ${table} WHERE conversation_id = ANY($1)`,
    ),
  ];
  return database.transaction(async () => {
    for (const statement of statements) await database.query(statement, [ids]);
  });
}
