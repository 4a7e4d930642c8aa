import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { BUILT_IN_SUPPLIER } from '#connections';
import { Database } from '#platform';
import { searchFor } from '#suppliers';
import { requestFor, rides, steeredSandbox } from '../support/sandbox-orders.js';
import { bookOf, sandboxOf } from '../support/sandbox.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { createStores, type Stores } from '../support/services.js';

let stores: Stores, server: TestServer;
const supplier = () => server.app.get(BUILT_IN_SUPPLIER);

beforeAll(async () => {
  stores = await createStores();
  server = await startTestServer({ stores, demo: false });
});
afterAll(async () => {
  await server.stop();
  await stores.remove();
});

/** Sends each request at once, through the server's sandbox and another on the same book in turn. */
async function race(requests) {
  const second = (await steeredSandbox(await bookOf(server))).supplier;
  const sends = requests.map((request, turn) => (turn % 2 ? second : supplier()).ordering.order(request));
  return Promise.all(sends).finally(() => second.close());
}

describe("the sandbox's order book in the database", () => {
  it('makes one order when two sandboxes race for one key', async () => {
    const [train] = await rides(supplier());
    const outcomes = await race(Array(20).fill(requestFor(train, 'raced')));
    const orders = (await (await sandboxOf(server)).orders()).filter(({ key }) => key === 'raced');
    expect(orders).toHaveLength(1);
    expect(outcomes).toMatchObject(Array(20).fill({ kind: 'ticketed', order: { id: orders[0].id } }));
  });

  it('sells the last seats once', async () => {
    const [, train] = await rides(supplier());
    const most = { ...train, quantity: Math.floor(train.offer.seatsLeft / 2) + 1 };
    const outcomes = await race(Array.from({ length: 8 }, (_, turn) => requestFor(most, `last ${turn}`)));
    expect(outcomes.map(({ kind }) => kind).sort()).toEqual([...Array(7).fill('sold_out'), 'ticketed']);
  });

  it('keeps an order whose answer was dropped, and its seat, through a restart', async () => {
    const [flight] = await rides(supplier(), { mode: 'flight' });
    await (await sandboxOf(server)).dropAnswers('order');
    expect((await supplier().ordering.order(requestFor(flight, 'dropped'))).kind).toBe('unconfirmed');
    await server.stop();
    server = await startTestServer({ stores, demo: false });
    expect((await supplier().ordering.lookUp({ key: 'dropped' })).order.status).toBe('ticketed');
    expect((await supplier().reprice(flight)).item.offer.seatsLeft).toBe(flight.offer.seatsLeft - 1);
  });

  it('undoes a write that fails halfway', async () => {
    const book = await bookOf(server);
    const failing = book.write(async (pages) => {
      await pages.put('key', 'half', 'done');
      throw new Error('Halfway');
    });
    await expect(failing).rejects.toThrow('Halfway');
    expect(await book.pages.get('key', 'half')).toBeUndefined();
    await book.close();
  });

  it('fails a search as worth retrying while the book cannot be read', async () => {
    const database = server.app.get(Database);
    const query = searchFor((await rides(supplier()))[0]);
    await database.query('ALTER TABLE sandbox.book RENAME TO away');
    const result = await supplier().search(query);
    await database.query('ALTER TABLE sandbox.away RENAME TO book');
    expect(result).toMatchObject({ status: 'failed', retryable: true });
  });
});
