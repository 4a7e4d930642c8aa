import { AsyncLocalStorage } from 'node:async_hooks';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';

interface Transaction {
  manager: EntityManager;
  afterCommit: (() => void)[];
  /** False once it has ended: a timer that was started inside it still carries its context. */
  open: boolean;
}

/**
 * A connection takes one statement at a time, and pg is giving up its own queue. Code that gathers reads with
 * `Promise.all` cannot know that it has been called inside a transaction, so they wait their turn here.
 */
function oneAtATime(runner: QueryRunner): QueryRunner {
  const query = runner.query.bind(runner);
  let last: Promise<unknown> = Promise.resolve();
  runner.query = ((...given: Parameters<typeof query>) => {
    const turn = last.then(() => query(...given));
    last = turn.catch(() => undefined);
    return turn;
  }) as typeof query;
  return runner;
}

/** The one way to the database. Whatever is called inside `transaction` takes part in it. */
export class Database {
  private readonly ambient = new AsyncLocalStorage<Transaction>();

  constructor(private readonly source: DataSource) {
    // A second connection would miss the transaction's writes, and on the embedded database wait for ever.
    const createQueryRunner = source.createQueryRunner.bind(source);
    source.createQueryRunner = (mode) => {
      if (this.current) throw new Error('A pool query ran inside a transaction. Use `database.manager`.');
      return oneAtATime(createQueryRunner(mode));
    };
  }

  /** The open transaction's manager, or else the pool's. Read it at each use; never keep it. */
  get manager(): EntityManager {
    return this.current?.manager ?? this.source.manager;
  }

  /** The rows that a statement returns, whatever its kind. */
  async query<Row>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    const joined = this.current?.manager.queryRunner;
    const runner = joined ?? this.source.createQueryRunner();
    try {
      return (await runner.query(sql, parameters, true)).records as Row[];
    } finally {
      if (!joined) await runner.release();
    }
  }

  /** A nested call joins the outer one. Never call a model or a supplier inside. */
  async transaction<T>(work: () => Promise<T>): Promise<T> {
    if (this.current) return work();
    const afterCommit: (() => void)[] = [];
    const result = await this.source.transaction((manager) => {
      const transaction: Transaction = { manager, afterCommit, open: true };
      return this.ambient.run(transaction, work).finally(() => (transaction.open = false));
    });
    for (const announce of afterCommit) announce();
    return result;
  }

  /** Runs after the commit, never after a rollback, and at once outside a transaction. It must not throw. */
  afterCommit(announce: () => void): void {
    if (this.current) this.current.afterCommit.push(announce);
    else announce();
  }

  /** Makes other processes that ask for `name` wait until this transaction ends. */
  async lock(name: string): Promise<void> {
    await this.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`tripdesk:${name}`]);
  }

  async close(): Promise<void> {
    await this.source.destroy();
    // Until then, Node copies this storage into every promise that the process makes.
    this.ambient.disable();
  }

  private get current(): Transaction | undefined {
    const transaction = this.ambient.getStore();
    return transaction?.open ? transaction : undefined;
  }
}
