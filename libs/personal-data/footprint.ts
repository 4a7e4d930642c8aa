import type { Person } from '#people';
import { containing, listTables, type Database, type Table } from '#platform';
import { FATES, TRAVELLING, type Fate } from './fates.js';

/** Where a person is in the database. */
export interface Footprint {
  personId: string;
  email: string;
  /** Today's, those on their documents, and those that records of them still have. */
  names: string[];
  /** The ids of their conversations, runs, requests, bookings and orders. */
  own: string[];
  /** Those, and the ids of others' records in which they had a part. A name anywhere else may be a namesake's. */
  related: string[];
  /** Their bookings' numbers at suppliers. */
  orderIds: string[];
}

export const GIVEN =
  '(SELECT $1::uuid AS person, $2::text[] AS own, $3::text[] AS related, $4::text[] AS mentions, $5::text AS orders) given';

/** The parameters of `GIVEN`. */
export function parametersOf({ personId, email, names, own, related, orderIds }: Footprint): unknown[] {
  // As whole words, since one order's number may be a part of another's.
  const orders = `\\m(${[personId, ...orderIds].map((id) => id.replace(/[^\p{L}\p{N}]/gu, '\\$&')).join('|')})\\M`;
  return [personId, own, related, [personId, email, ...names].map(containing), orders];
}

const NAMES = `
  SELECT name FROM traveller_documents WHERE person_id = $1
  UNION SELECT actor ->> 'name' FROM request_steps WHERE actor ->> 'id' = $1::text
  UNION SELECT traveller ->> 'name' FROM bookings, jsonb_array_elements(travellers) traveller WHERE traveller ->> 'id' = $1::text
  UNION SELECT document #>> '{}' FROM confirmations,
    jsonb_path_query(card, '$.travellers[*] ? (@.id == $id).document.name', jsonb_build_object('id', $1::text)) document`;

const ORDERS = `
  SELECT order_id AS id FROM bookings, (SELECT $1::uuid AS person) given
  WHERE order_id <> '' AND (owner_id = $1 OR ${TRAVELLING})`;

const cites = (column: string): string => `strpos(${column}::text, $1::uuid::text) > 0`;

const IDS = `
  WITH their_requests AS (
    SELECT id, conversation_id, owner_id = $1 AS own FROM travel_requests r
    WHERE ${cites('r')} OR id IN (SELECT request_id FROM approvals a WHERE ${cites('a')}
                                  UNION SELECT request_id FROM request_steps WHERE ${cites('actor')})
  ), their_bookings AS (
    SELECT id, conversation_id, order_id, owner_id = $1 OR ${TRAVELLING} AS own
    FROM bookings, (SELECT $1::uuid AS person) given
    WHERE $1 IN (owner_id, buyer_id) OR ${TRAVELLING} OR request_id IN (SELECT id FROM their_requests)
       OR id IN (SELECT booking_id FROM booking_steps WHERE ${cites('actor')})
  ), their_conversations AS (
    SELECT id, owner_id = $1 AS own FROM conversations
    WHERE owner_id = $1 OR id IN (
      SELECT conversation_id FROM their_requests UNION SELECT conversation_id FROM their_bookings
      UNION SELECT conversation_id FROM events WHERE ${cites('data')})
  )
  SELECT id::text, own FROM their_requests
  UNION ALL SELECT id::text, own FROM their_bookings
  UNION ALL SELECT order_id, own FROM their_bookings WHERE order_id <> ''
  UNION ALL SELECT id::text, own FROM their_conversations
  UNION ALL SELECT r.id::text, true FROM runs r JOIN their_conversations c ON c.id = conversation_id WHERE own
  UNION ALL SELECT p.id::text, own FROM payments p JOIN their_conversations c ON c.id = conversation_id
  UNION ALL SELECT id::text, false FROM desk_tasks t WHERE ${cites('t')}
  UNION ALL SELECT trip_id, false FROM current_trips WHERE conversation_id IN (SELECT id FROM their_conversations)`;

export async function footprintOf(database: Database, { id, name, email }: Person): Promise<Footprint> {
  const names = await database.query<{ name: string }>(NAMES, [id]);
  const ids = await database.query<{ id: string; own: boolean }>(IDS, [id]);
  const orders = await database.query<{ id: string }>(ORDERS, [id]);
  return {
    personId: id,
    email,
    names: [...new Set([name, ...names.map((each) => each.name)])].filter(Boolean),
    own: ids.filter(({ own }) => own).map((each) => each.id),
    related: ids.map((each) => each.id),
    orderIds: orders.map((each) => each.id),
  };
}

/** The tables that this database has, each with its fate, in the order of erasure. */
export async function fatedTables(database: Database): Promise<(Table & Fate)[]> {
  const tables = await listTables(database);
  return Object.entries(FATES).flatMap(([name, fate]) =>
    tables.filter((table) => table.name === name).map((table) => ({ ...table, ...fate })),
  );
}
