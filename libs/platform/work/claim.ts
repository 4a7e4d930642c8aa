import { randomUUID } from 'node:crypto';
import type { Database } from '../database/database.js';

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
    private readonly holdMs: number,
  ) {}

  /** Null when the work is done, not due, in other hands, or not of one of `kinds`. */
  static async take(database: Database, id: string, kinds: string[], holdMs: number): Promise<Claim | null> {
    const [work] = await database.query<ClaimedWork>(
      `UPDATE pending_work SET claim = $2, attempts = attempts + 1, ${DUE_IN}
       WHERE id = $1 AND due_at <= now() AND failed_at IS NULL AND kind = ANY($4)
       RETURNING id, claim, kind, payload, attempts`,
      [id, randomUUID(), holdMs, kinds],
    );
    return work ? new Claim(database, work, holdMs) : null;
  }

  /** If the last attempt got further than those before it, it counts as the first at that point. */
  async credit(progress: number): Promise<void> {
    const sql = `UPDATE pending_work SET attempts = 2, progress = $3 WHERE ${MINE} AND progress < $3 RETURNING id`;
    const credited = await this.database.query(sql, [this.work.id, this.work.claim, progress]);
    if (credited.length > 0) this.work.attempts = 2;
  }

  async extend(): Promise<void> {
    await this.update(DUE_IN, this.holdMs);
  }

  async complete(): Promise<void> {
    await this.database.query(`DELETE FROM pending_work WHERE ${MINE}`, [this.work.id, this.work.claim]);
  }

  /** Gives the attempt back. */
  async postpone(delayMs: number): Promise<void> {
    await this.update(`claim = NULL, attempts = attempts - 1, ${DUE_IN}`, delayMs);
  }

  /** Null keeps the error before. */
  async retry(delayMs: number, error: string | null): Promise<void> {
    await this.update(`claim = NULL, ${DUE_IN}, last_error = coalesce($4, last_error)`, delayMs, error);
  }

  /** False when another worker has taken over. */
  async fail(error: string | null = null): Promise<boolean> {
    return this.update(
      `claim = NULL, attempts = attempts - 1, failed_at = now(), last_error = nullif(concat_ws('; ', last_error, $3::text), '')`,
      error,
    );
  }

  private async update(changes: string, ...values: unknown[]): Promise<boolean> {
    const sql = `UPDATE pending_work SET ${changes} WHERE ${MINE} RETURNING id`;
    return (await this.database.query(sql, [this.work.id, this.work.claim, ...values])).length > 0;
  }
}
