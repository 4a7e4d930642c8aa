import { randomUUID } from 'node:crypto';
import type { Database } from '../database/database.js';

/** How long a silent worker keeps what it holds. With a sweep, it bounds the wait after a crash. */
export const HOLD_MS = 15_000;
export const HEARTBEAT_MS = 4000;

const MINE = 'id = $1 AND claim = $2';
const DUE_IN = `due_at = now() + $3 * interval '1 millisecond'`;

interface ClaimedWork {
  id: string;
  claim: string;
  kind: string;
  payload: unknown;
  attempts: number;
}

/** One worker's hold on a row of pending work. */
export class Claim {
  private constructor(
    private readonly database: Database,
    readonly work: ClaimedWork,
  ) {}

  /** Null when the work is done, not due, in other hands, or not of one of `kinds`. */
  static async take(database: Database, id: string, kinds: string[]): Promise<Claim | null> {
    const [work] = await database.query<ClaimedWork>(
      `UPDATE pending_work SET claim = $2, attempts = attempts + 1, ${DUE_IN}
       WHERE id = $1 AND due_at <= now() AND failed_at IS NULL AND kind = ANY($4)
       RETURNING id, claim, kind, payload, attempts`,
      [id, randomUUID(), HOLD_MS, kinds],
    );
    return work ? new Claim(database, work) : null;
  }

  /** If the last attempt got further than those before it, it counts as the first at that point. */
  async credit(progress: number): Promise<void> {
    const sql = `UPDATE pending_work SET attempts = 2, progress = $3 WHERE ${MINE} AND progress < $3 RETURNING id`;
    const credited = await this.database.query(sql, [this.work.id, this.work.claim, progress]);
    if (credited.length > 0) this.work.attempts = 2;
  }

  async extend(): Promise<void> {
    await this.update(DUE_IN, HOLD_MS);
  }

  async complete(): Promise<void> {
    await this.database.query(`DELETE FROM pending_work WHERE ${MINE}`, [this.work.id, this.work.claim]);
  }

  /** Gives the attempt back. */
  async postpone(delayMs: number): Promise<void> {
    await this.update(`claim = NULL, attempts = attempts - 1, ${DUE_IN}`, delayMs);
  }

  async retry(delayMs: number, error: string): Promise<void> {
    await this.update(`claim = NULL, ${DUE_IN}, last_error = $4`, delayMs, error);
  }

  /** False when another worker has taken over. */
  async fail(): Promise<boolean> {
    return this.update('claim = NULL, attempts = attempts - 1, failed_at = now()');
  }

  private async update(changes: string, ...values: unknown[]): Promise<boolean> {
    const sql = `UPDATE pending_work SET ${changes} WHERE ${MINE} RETURNING id`;
    return (await this.database.query(sql, [this.work.id, this.work.claim, ...values])).length > 0;
  }
}
