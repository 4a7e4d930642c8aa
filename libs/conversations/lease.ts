import type { Database } from '#platform';
import { LeaseLost } from './event-log.js';

const until = (holdMs: number): string => `now() + interval '${holdMs} milliseconds'`;
const FREE = 'lease_until = NULL, lease_epoch = lease_epoch + 1';

/** One worker's sole right to answer in a conversation. It lapses unless renewed. */
export class Lease {
  private readonly loss = new AbortController();
  /** Aborted when a renewal or a check finds that another worker has taken over, or that the run was stopped. */
  readonly lost = this.loss.signal;

  private constructor(
    private readonly database: Database,
    readonly conversationId: string,
    readonly ownerId: string,
    readonly epoch: number,
    private readonly holdMs: number,
  ) {}

  /** Null while another worker holds it, unless it is taken by force. */
  static async take(
    database: Database,
    conversationId: string,
    holdMs: number,
    force = false,
  ): Promise<Lease | null> {
    const [taken] = await database.query<{ ownerId: string; epoch: number }>(
      `UPDATE conversations SET lease_epoch = lease_epoch + 1, lease_until = ${until(holdMs)}
       WHERE id = $1 AND ($2 OR lease_until IS NULL OR lease_until <= now())
       RETURNING owner_id AS "ownerId", lease_epoch AS epoch`,
      [conversationId, force],
    );
    return taken ? new Lease(database, conversationId, taken.ownerId, taken.epoch, holdMs) : null;
  }

  /** Whoever holds it can write no more. */
  static async revoke(database: Database, conversationId: string): Promise<void> {
    await database.query(`UPDATE conversations SET ${FREE} WHERE id = $1`, [conversationId]);
  }

  async renew(): Promise<void> {
    if (!(await this.update(`lease_until = ${until(this.holdMs)}`))) this.loss.abort(new LeaseLost());
  }

  async check(): Promise<void> {
    const sql = 'SELECT 1 FROM conversations WHERE id = $1 AND lease_epoch = $2';
    const held = await this.database.query(sql, [this.conversationId, this.epoch]);
    if (held.length === 0) this.loss.abort(new LeaseLost());
  }

  /** Moves the epoch on as well, so that a tool which outlives its run cannot write. */
  async release(): Promise<void> {
    await this.update(FREE);
  }

  private async update(changes: string): Promise<boolean> {
    const sql = `UPDATE conversations SET ${changes} WHERE id = $1 AND lease_epoch = $2 RETURNING id`;
    return (await this.database.query(sql, [this.conversationId, this.epoch])).length > 0;
  }
}
