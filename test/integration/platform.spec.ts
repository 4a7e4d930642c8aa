import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import pg from 'pg';
import { z } from 'zod';
import { Cache, Database, PendingWork, Workers } from '#platform';
import { Claim } from '../../libs/platform/work/claim.js';
import { CONCURRENCY, WakeUps } from '../../libs/platform/work/wake-ups.js';
import { eventually } from '../support/client.js';
import { gate } from '../support/server-script.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { ON_POSTGRES } from '../support/services.js';

let server, database, work;

beforeAll(async () => {
  server = await startTestServer({ demo: false });
  [database, work] = [server.app.get(Database), server.app.get(PendingWork)];
  await database.query('CREATE TABLE notes (text text PRIMARY KEY)');
});
afterAll(() => server?.stop());

const note = (text) => database.query('INSERT INTO notes VALUES ($1)', [text]);
const noted = async (text) => (await database.query('SELECT FROM notes WHERE text = $1', [text])).length > 0;

test('the migrations make exactly the schema that the entities describe', async () => {
  const { upQueries } = await database.manager.dataSource.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

describe('a transaction', () => {
  test('is joined by a nested one, and announces nothing after a rollback', async () => {
    const announce = jest.fn();
    const failing = database.transaction(async () => {
      await database.transaction(async () => {
        await note('nested');
        database.afterCommit(announce);
      });
      throw new Error('undo');
    });
    await expect(failing).rejects.toThrow('undo');
    expect(await noted('nested')).toBe(false);
    expect(announce).not.toHaveBeenCalled();
  });

  test('announces only after its commit', async () => {
    let seen;
    await database.transaction(async () => {
      database.afterCommit(() => (seen = noted('announced')));
      await note('announced');
      expect(seen).toBeUndefined();
    });
    expect(await seen).toBe(true);
  });

  test('refuses a pool query inside it', async () => {
    const pool = database.manager;
    await expect(database.transaction(() => pool.query('SELECT 1'))).rejects.toThrow('inside a transaction');
  });

  test('sends its connection one statement at a time, though they are asked together', async () => {
    const waiting = await database.transaction(async () => {
      const client = await database.manager.queryRunner.connect();
      const send = client.query.bind(client);
      const counts = [];
      let open = 0;
      const spy = jest.spyOn(client, 'query').mockImplementation((...given) => {
        counts.push(open++);
        return send(...given).finally(() => open--);
      });
      await Promise.all(['one', 'two', 'three'].map(note)).finally(() => spy.mockRestore());
      return counts;
    });
    expect(waiting).toEqual([0, 0, 0]);
  });

  test('stays apart from 200 others, half of which fail', async () => {
    const attempts = Array.from({ length: 200 }, (_, count) =>
      database.transaction(async () => {
        await note(`many ${count}`);
        await database.query('SELECT 1 / $1::integer', [count % 2]);
      }),
    );
    await Promise.allSettled(attempts);
    const kept = await database.query(
      `SELECT substr(text, 6)::integer AS count FROM notes WHERE text LIKE 'many %'`,
    );
    expect(kept).toHaveLength(100);
    expect(kept.every(({ count }) => count % 2 === 1)).toBe(true);
  });
});

describe('a connection', () => {
  const url = () => new URL(database.manager.dataSource.options.url);

  test('that drops inside a transaction leaves nothing behind, and holds up nobody', async () => {
    const client = new pg.Client(url().href).on('error', () => undefined);
    await client.connect();
    await client.query(`BEGIN; INSERT INTO notes VALUES ('dropped')`);
    client.connection.stream.destroy();
    await expect(note('dropped')).resolves.toEqual([]);
  });

  (ON_POSTGRES ? test.skip : test)('to the embedded database needs its password', async () => {
    const client = new pg.Client(Object.assign(url(), { password: 'wrong' }).href);
    await expect(client.connect()).rejects.toMatchObject({ code: '28P01' });
  });

  (ON_POSTGRES ? test : test.skip)('that PostgreSQL cuts is replaced', async () => {
    const cutAll = () =>
      database.query(
        'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()',
      );
    await expect(database.transaction(cutAll)).rejects.toThrow();
    await eventually(async () => (await fetch(`${server.url}/health/ready`)).ok);
  });
});

describe('pending work', () => {
  function kindOf(name, handler, traits = {}) {
    const kind = { name, payload: z.string(), ...traits };
    server.app.get(Workers).handle(kind, { maxAttempts: 2, ...handler });
    return kind;
  }
  const rows = (kind) => database.query('SELECT * FROM pending_work WHERE kind = $1', [kind.name]);
  const allDone = (kind) => eventually(async () => (await rows(kind)).length === 0);

  test('exists only if its cause commits', async () => {
    const run = jest.fn(async () => 'done');
    const kind = kindOf('caused', { run });
    const failing = database.transaction(async () => {
      await work.add(kind, 'undone');
      throw new Error('undo');
    });
    await expect(failing).rejects.toThrow('undo');
    await database.transaction(() => work.add(kind, 'kept'));
    await allDone(kind);
    expect(run.mock.calls.map(([payload]) => payload)).toEqual(['kept']);
  });

  test('waits until it is due, and is then found by the sweeper', async () => {
    const run = jest.fn(async () => 'done');
    const kind = kindOf('later', { run });
    await work.add(kind, 'next hour', new Date(Date.parse(SERVER_NOW) + 3_600_000));
    await work.add(kind, 'shortly', new Date(Date.parse(SERVER_NOW) + 100));
    await eventually(async () => (await rows(kind)).length === 1);
    expect(run.mock.calls.map(([payload]) => payload)).toEqual(['shortly']);
  });

  test('is woken again when the worker that took its wake-up never claims it', async () => {
    const kind = kindOf('dropped', { run: async () => 'done' });
    const hold = gate();
    const take = jest.spyOn(Claim, 'take').mockImplementationOnce(() => hold.pass().then(() => null));
    // Overdue already, so that the second wake-up is not long in coming.
    await database.query(
      `INSERT INTO pending_work (id, kind, payload, due_at)
       VALUES (gen_random_uuid(), 'dropped', '""', now() - interval '12 seconds')`,
    );
    await allDone(kind);
    expect(take.mock.calls.length).toBeGreaterThan(1);
    hold.open();
    take.mockRestore();
  });

  test('goes before the heavy work that was waiting', async () => {
    const [started, finishes] = [[], []];
    let held = true;
    const run = async (payload) => {
      started.push(payload);
      if (held) await new Promise((finish) => finishes.push(finish));
      return 'done';
    };
    const [heavy, light] = [kindOf('crowding', { run }, { heavy: true }), kindOf('urgent', { run })];
    for (let count = 0; count < CONCURRENCY + 3; count += 1) await work.add(heavy, 'plan');
    await eventually(async () => started.length === CONCURRENCY);
    const sent = jest.spyOn(server.app.get(WakeUps), 'send');
    await work.add(light, 'purchase');
    await Promise.all(sent.mock.results.map(({ value }) => value));
    sent.mockRestore();

    finishes[0]();
    await eventually(async () => started.length > CONCURRENCY);
    expect(started[CONCURRENCY]).toBe('purchase');
    held = false;
    for (const finish of finishes) finish();
    await allDone(heavy);
  });

  test('is retried up to its cap, and then given up once, with its cause kept', async () => {
    const run = jest.fn(() => Promise.reject(new Error('broken')));
    const kind = kindOf('failing', { run, giveUp: (payload) => note(payload) });
    await work.add(kind, 'given up');
    await eventually(() => noted('given up'));
    expect(run).toHaveBeenCalledTimes(2);
    expect(await rows(kind)).toMatchObject([
      { attempts: 2, last_error: 'broken', failed_at: expect.anything() },
    ]);
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    expect(metrics).toContain('tripdesk_pending_work{kind="failing",state="failed"} 1');
  });

  test('is marked as failed though giving up throws, with both causes and none of its writes', async () => {
    const giveUp = jest.fn((payload) => note(payload).then(() => Promise.reject(new Error('worse'))));
    const run = () => Promise.reject(new Error('broken'));
    const kind = kindOf('hopeless', { maxAttempts: 1, run, giveUp, progress: run });
    await work.add(kind, 'half given up');
    const failed = await eventually(async () => {
      await database.query(
        `UPDATE pending_work SET due_at = now() WHERE kind = 'hopeless' AND claim IS NULL`,
      );
      return (await rows(kind)).find((row) => row.failed_at);
    });
    expect(failed.last_error).toBe('broken; giving up failed too: worse');
    expect(giveUp).toHaveBeenCalledTimes(3);
    expect(await noted('half given up')).toBe(false);
  });

  test('uses up no attempt by asking to come again', async () => {
    let turns = 0;
    const kind = kindOf('patient', {
      maxAttempts: 1,
      run: async () => (++turns < 3 ? { againInMs: 0 } : 'done'),
    });
    await work.add(kind, '');
    await allDone(kind);
    expect(turns).toBe(3);
  });

  test('of a kind that this release does not know is left for one that does', async () => {
    const [unknown, known] = [
      { name: 'newer', payload: z.string() },
      kindOf('known', { run: async () => 'done' }),
    ];
    await work.add(unknown, '');
    await work.add(known, '', new Date(Date.parse(SERVER_NOW) + 100));
    await allDone(known);
    expect(await rows(unknown)).toMatchObject([{ attempts: 0, failed_at: null }]);
  });

  test('is all done, once each, though Redis is flushed again and again', async () => {
    const done = [];
    const kind = kindOf('flushed', {
      run: async (payload) => {
        done.push(payload);
        if (done.length % 25 === 1) await server.stores.flushRedis();
        return 'done';
      },
    });
    const payloads = Array.from({ length: 100 }, (_, count) => `job ${count}`);
    await database.transaction(async () => {
      for (const payload of payloads) await work.add(kind, payload);
    });
    await allDone(kind);
    expect(done.sort()).toEqual(payloads.sort());
  });
});

test('the cache keeps a value for its time and no longer', async () => {
  const cache = server.app.get(Cache);
  await Promise.all([
    cache.set('long', '长', 600_000),
    cache.set('short', 'x', 20.5),
    cache.set('none', 'x', 0),
  ]);
  expect(await cache.get('none')).toBeNull();
  await eventually(async () => (await cache.get('short')) === null);
  expect(await cache.get('long')).toBe('长');
});
