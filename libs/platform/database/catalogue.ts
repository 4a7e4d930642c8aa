import type { Database } from './database.js';

export interface Relation {
  /** `people`, or `sandbox.book`: the same whichever schema an install's own tables are in. */
  name: string;
  /** Quoted, for a statement. */
  sql: string;
}

export interface Table extends Relation {
  /** Those that can be written. */
  columns: { name: string; type: string }[];
}

const NAMES = `CASE WHEN nspname = 'sandbox' THEN 'sandbox.' ELSE '' END || relname AS name,
               format('%I.%I', nspname, relname) AS sql`;

/** Without BullMQ's schema, whose jobs are only wake-ups, and without what extensions own. */
const OURS = `FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE nspname IN (current_schema(), 'sandbox') AND relkind = $1
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
  ORDER BY nspname = 'sandbox', relname`;

/** Every table that holds the company's data, as the database itself lists them. */
export function listTables(database: Database): Promise<Table[]> {
  return database.query(
    `SELECT ${NAMES},
       (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
     ${OURS}`,
    ['r'],
  );
}

export function listSequences(database: Database): Promise<Relation[]> {
  return database.query(`SELECT ${NAMES} ${OURS}`, ['S']);
}

/** A column's name, for a statement. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
