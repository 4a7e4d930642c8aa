import pg from 'pg';
import { Pages, type Book, type Row, type Store } from './book.js';

export const BOOK_SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS sandbox;
  CREATE TABLE IF NOT EXISTS sandbox.book (
    kind text NOT NULL,
    id text COLLATE "C" NOT NULL,
    record json NOT NULL,
    PRIMARY KEY (kind, id)
  )`;

function storeOn(connection: pg.Pool | pg.PoolClient): Store {
  const select = async (where: string, values: unknown[]): Promise<Row[]> => {
    const text = `SELECT id, record::text FROM sandbox.book WHERE kind = $1 AND ${where}`;
    return (await connection.query<Row>({ text, values, rowMode: 'array' })).rows;
  };
  return {
    get: (kind, ids) => select('id = ANY($2)', [kind, ids]),
    after: (kind, id, limit) => select('id > $2 ORDER BY id LIMIT $3', [kind, id, limit]),
    async put(kind, row) {
      await connection.query(
        'INSERT INTO sandbox.book VALUES ($1, $2, $3) ON CONFLICT (kind, id) DO UPDATE SET record = $3',
        [kind, ...row],
      );
    },
  };
}

async function alone<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('sandbox:book'))`);
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}

/** A book in the schema `sandbox`, with connections of its own, so it shares no transaction with its customer. */
export async function openPostgresBook(connectionString: string): Promise<Book> {
  const pool = new pg.Pool({
    connectionString,
    max: 3,
    connectionTimeoutMillis: 15_000,
    allowExitOnIdle: true,
  });
  // A broken connection fails the call that uses it; as an event with no listener it would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  await alone(pool, (client) => client.query(BOOK_SCHEMA)).catch(async (error: unknown) => {
    await pool.end();
    const cause = error instanceof Error ? error.message : String(error);
    throw new Error(`The sandbox cannot open its order book in the schema "sandbox" (${cause}).`);
  });
  return {
    pages: new Pages(storeOn(pool)),
    write: (work) => alone(pool, (client) => work(new Pages(storeOn(client)))),
    close: () => pool.end(),
  };
}
